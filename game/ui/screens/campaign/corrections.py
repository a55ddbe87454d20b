"""Writing a note, and putting something else in the place of a past entry."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.campaign import ledger
from game.campaign.ledger import Corrected, Deed, Note, Row
from game.content.sheets import Character
from game.text.campaign.names import standing_name, told
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import centred, columns
from game.ui.screens.campaign.amending import Amending
from game.ui.screens.campaign.boon_picker import BoonPicker
from game.ui.screens.campaign.debrief import Debrief
from game.ui.screens.campaign.keeper import Keeper
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, NameDialog, Question
from game.ui.widgets.page import Action, Page, bound
from game.ui.widgets.scroller import Scroller

MAX_NOTE = 4000  # characters
_OPTION = 62


class NoteDialog(Dialog):
    """It stays open, with its words, unless `keep` says that they are kept."""

    size = (1240, 760)
    holds_work = True

    def __init__(self, app: App, keep: Callable[[Note], bool], text: str = "") -> None:
        super().__init__(app)
        self._keep, self._first, self._text = keep, text, text
        if not text:
            self.focus("note")

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("The DM’s note"))
        area = FRect(box.x, box.y + 68, box.width, box.height - 180)
        hint = _("What happened away from the table?")
        page.text_area("note", area, self._text, self._write, hint=hint, limit=MAX_NOTE)
        count = f"{len(self._text)} / {MAX_NOTE}"
        page.text(count, (box.right, area.bottom + 22), 19, theme.QUIET, align="right")
        no, yes = columns(FRect(box.x, box.bottom - 62, box.width, 62), 2, 24)
        page.button("cancel", no, _("Cancel"), bound(self.cancel, False), size=23)
        why_not = None if self._text.strip() else _("Write something first.")
        page.primary("agree", yes, _("Keep the note"), self._confirm, why_not=why_not)

    def _write(self, text: str) -> None:
        self._text = text

    def _confirm(self) -> None:
        if self._text == self._first or self._keep(Note(self._text.strip())):
            self.app.back()

    def may_close(self, anyway: Action) -> bool:
        if unkept := self._text.strip() != self._first:
            body = _("What you have written would be lost.")
            self.app.push(Question(self.app, _("Leave the note?"), body, _("Leave"), anyway))
        return not unkept

    def cancel(self, escape: bool) -> None:
        if self.may_close(self.app.back):
            self.app.back()


class Alternatives(Dialog):
    def __init__(self, app: App, heading: str, options: Sequence[tuple[str, Action]]) -> None:
        super().__init__(app)
        self._heading, self._options, self._scroller = heading, options, Scroller("options")
        self.size = 1100, 220 + min(len(options), 8) * (_OPTION + 6)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, self._heading)
        area, options = FRect(box.x, box.y + 70, box.width, box.height - 154), self._options
        for index, cell in self._scroller.rows(page, area, range(len(options)), _OPTION):
            label, action = options[index]
            page.button(f"option:{index}", cell, label, bound(self._take, action), size=23)
        cancel = centred((280, 62), (box.centerx, box.bottom - 31))
        page.button("cancel", cancel, _("Cancel"), self.app.back, size=23)

    def _take(self, action: Action) -> None:
        self.app.back()
        action()


def why_not_corrected(row: Row) -> str | None:
    if row.struck:
        return _("Restore it first.")
    is_bare = isinstance(row.deed, ledger.TeamJoined) and not row.deed.characters
    if is_bare or isinstance(row.deed, ledger.Left | ledger.Rested):
        return _("It has nothing to correct, but it can be struck out.")
    return None


def correct(keeper: Keeper, row: Row) -> None:
    app, campaign, deed, number = keeper.app, keeper.campaign, row.deed, row.number
    known = keeper.folder.holdings.known

    def propose(**fields: Any) -> None:
        new: Deed = replace(deed, **fields)
        if new != deed:
            app.push(Amending(keeper, Corrected(number, new)))

    def pick(heading: str, options: Sequence[tuple[str, Action]]) -> None:
        app.push(Alternatives(app, heading, options))

    def sheets_then(*characters: str) -> list[Character]:
        members = keeper.folder.as_of(number).members
        return [members[key].sheet for key in characters if key in members]

    match deed:
        case ledger.Played():
            app.push(Debrief(keeper, deed, correcting=number))
        case Note(text):
            app.push(NoteDialog(app, lambda note: keeper.enter(Corrected(number, note)), text))
        case ledger.Chose(who):
            app.push(BoonPicker(app, known, lambda boon: propose(boon=boon), sheets_then(who)))
        case ledger.Gift(several):
            app.push(BoonPicker(app, known, lambda boon: propose(boon=boon), sheets_then(*several)))
        case ledger.Owned(_who, person):
            app.push(NameDialog(app, _("Correct it"), person, lambda name: propose(person=name)))
        case ledger.Ruled(_who, state):
            others = (each for each in ledger.STANDINGS if each != state)
            states = [(standing_name(each), partial(propose, state=each)) for each in others]
            pick(_("What should it have been?"), states)
        case ledger.Decided(key, choice):
            chapter = campaign.story.chapter(key) if campaign.story else None
            ways = [
                (told(campaign.story, way.text), partial(propose, choice=index))
                for index, way in enumerate(chapter.choices if chapter else ())
                if index != choice
            ]
            pick(_("What should it have been?"), ways)
        case ledger.Edited(who, _before, after):
            member = campaign.members.get(who)
            colour = campaign.clubs[member.team].colour if member else theme.BRASS
            app.go(routes.EditSheet(after, colour, lambda sheet: propose(after=sheet)))
        case ledger.TeamJoined(_team, club, sheets):

            def edit(old: Character) -> None:
                def accept(new: Character) -> None:
                    new = replace(new, id=old.id)
                    propose(characters=tuple(new if each is old else each for each in sheets))

                taken = [each.name for each in sheets if each is not old]
                app.go(routes.EditSheet(old, club.colour, accept, taken))

            pick(_("Whose first sheet?"), [(each.name, bound(edit, each)) for each in sheets])
