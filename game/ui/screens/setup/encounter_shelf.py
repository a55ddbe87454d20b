"""The user's encounters: keeping the set-up as one, and loading or deleting another."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from game.files.disk import delete_together
from game.files.encounter_games import load_encounter
from game.files.encounters import Encounter, keep_encounter, own_encounters
from game.files.faults import FileFault
from game.files.line_ups import Supplies, fielded
from game.files.store import failure_cause
from game.files.typed import fold, printable
from game.text.encounters import rivals_text
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, Message, Question
from game.ui.widgets.page import Action, Control, Page
from game.ui.widgets.search import Search


class EncounterShelf(Dialog):
    size = (1200, 880)
    holds_work = True

    def __init__(
        self, app: App, supplies: Supplies, shown: Encounter, take: Callable[[Encounter], object]
    ) -> None:
        super().__init__(app)
        self._supplies, self._shown, self._take = supplies, shown, take
        self._name, self._search = shown.name, Search("encounters")
        self._list()
        self.focus("encounter-name")

    def _list(self) -> None:
        entries = own_encounters(self._supplies).entries
        entries.sort(key=lambda each: (each.value.game != self._shown.game, fold(each.value.name)))
        self._entries = [((e.path, e.value), self._summary(e.value), True) for e in entries]

    def _rivals(self, encounter: Encounter) -> str:
        return rivals_text(fielded(encounter.rivals, self._supplies))

    def _summary(self, encounter: Encounter) -> str:
        return f"{encounter.name} {self._rivals(encounter)}"

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Encounters"))
        page.heading(_("Keep this set-up"), FRect(box.x, box.y + 60, box.width, 30))
        line = FRect(box.x, box.y + 96, box.width - 252, 56)
        page.field(
            "encounter-name", line, self._name, self._rename, hint=_("Name"), enter=self._keep
        )
        why_not = None if self._name.strip() else _("Type a name first.")
        keep = line.move_to(x=line.right + 12, width=240)
        page.button("keep", keep, _("Keep"), self._keep, icon="save", why_not=why_not, size=23)
        note = _("It holds the away side, the place and the house rules. Any party can face it.")
        page.text(note, (box.x, line.bottom + 22), 20, theme.QUIET, room=box.width)
        page.heading(_("Your encounters"), FRect(box.x, box.y + 208, box.width, 30))
        area = FRect(box.x, box.y + 246, box.width, box.height - 326)
        for (path, encounter), row in self._search.over(page, area, self._entries, 76):
            self._compose_row(page, row, path, encounter)
        if not self._entries:
            page.text(_("You have kept none yet."), area.center, 24, theme.QUIET, align="centre")
        self.close_button(page, box)

    def _compose_row(self, page: Page, row: FRect, path: Path, encounter: Encounter) -> None:
        box = row.move_to(width=row.width - row.height - 6)
        hovered = page.add(Control(f"encounter:{path.name}", box, partial(self._load, path)))
        page.plate(box, shapes.HOVER if hovered else shapes.ROW)
        icon = "shoot" if encounter.game == "match" else "attack"
        page.icon(icon, (box.x + 38, box.centery), 40, theme.BRASS)
        left, room = box.x + 76, box.width - 90
        page.text(encounter.name, (left, box.centery - 15), 26, face="title", room=room)
        page.text(self._rivals(encounter), (left, box.centery + 18), 19, theme.QUIET, room=room)
        delete = partial(self._change, partial(delete_together, [path]))
        body = _("“{name}” will be gone for good.").format(name=encounter.name)
        page.button(
            f"delete:{path.name}",
            row.move_to(x=row.right - row.height, width=row.height),
            "",
            partial(self._ask, _("Delete this encounter?"), body, _("Delete"), delete),
            icon="trash",
            tip=_("Delete"),
        )

    def _ask(self, heading: str, body: str, label: str, agree: Action) -> None:
        self.app.push(Question(self.app, heading, body, label, agree))

    def _rename(self, name: str) -> None:
        self._name = name

    def _keep(self) -> None:
        if not (name := " ".join(printable(self._name).split())):
            return
        encounter = replace(self._shown, name=name)
        keep = partial(keep_encounter, encounter, self._supplies)
        for (path, old), _words, _own in self._entries:
            if (fold(old.name), old.game) == (fold(name), encounter.game):
                body = _("You already have an encounter called “{name}”.").format(name=old.name)
                over = partial(self._change, partial(keep, path))
                self._ask(_("Replace this encounter?"), body, _("Replace"), over)
                return
        self._change(keep)

    def _change(self, change: Action) -> None:
        try:
            change()
        except (OSError, FileFault) as error:
            self.app.push(Message(self.app, _("Nothing was changed"), failure_cause(error)))
        self._list()

    def _load(self, path: Path) -> None:
        try:
            encounter = load_encounter(path, self._supplies)
        except FileFault as fault:
            self.app.push(Message(self.app, _("It cannot be opened"), str(fault)))
            return
        self.app.back()
        self._take(encounter)
