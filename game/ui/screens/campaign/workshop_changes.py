"""What bringing in the Workshop's changes would do, line by line, before it is done."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.campaign.ledger import Edited
from game.content.definitions import Definition, Definitions
from game.files.campaigns.workshop import Changes, workshop_changes
from game.files.line_ups import library_supplies
from game.files.team_store import reference_to
from game.text.campaign.debrief import edit_text
from game.text.phrases import phrase, plain
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import centred
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.workshop.previews import emblem, sentence
from game.ui.shell.dialog import Dialog, Message
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.scroller import Scroller

_ADDED = "added"  # it cannot be left out, because the other changes may name what is new


def offer_workshop_changes(keeper: Keeper) -> None:
    app, supplies = keeper.app, library_supplies()
    changes = workshop_changes(keeper.campaign, keeper.folder.holdings, supplies)
    if any(changes):
        app.push(WorkshopChanges(keeper, changes, supplies.known))
    else:
        lines = [_("The campaign's copies are the same as the Workshop's."), *supplies.faults]
        app.push(Message(app, _("Nothing to bring in"), "\n".join(map(str, lines))))


class _Line(NamedTuple):
    key: str
    name: str
    words: str
    shown: Edited | Definition | None = None  # what its picture is of


class WorkshopChanges(Dialog):
    size = (1400, 900)

    def __init__(self, keeper: Keeper, changes: Changes, known: Definitions) -> None:
        super().__init__(keeper.app)
        self._keeper, self._changes = keeper, changes
        self._lines = list(self._describe(known))
        self._left_out: set[str] = set()
        self._scroller = Scroller("changes")

    def _describe(self, known: Definitions) -> Iterator[_Line]:
        changes, held = self._changes, self._keeper.folder.holdings.known
        campaign = self._keeper.campaign
        for thing in changes.changed:
            table, key = reference_to(thing)
            old = plain(phrase(sentence(getattr(held, table)[key], held)))
            new = plain(phrase(sentence(thing, known)))
            words = _("Its details change.") if old == new else f"{old} → {new}"
            yield _Line(f"{table}:{key}", title(thing), words, thing)
        for edit in changes.sheets:
            words = edit_text(edit) or _("Its details change.")
            club = campaign.clubs[campaign.members[edit.character].team]
            name = f"{edit.before.name} · {title(club)}"
            yield _Line(f"sheet:{edit.character}", name, words, edit)
        for key, team in changes.teams.items():
            yield _Line(f"team:{key}", title(team.club), _("The rivals in encounters change."))
        for key, field in changes.battlefields.items():
            yield _Line(f"battlefield:{key}", title(field), _("Its details change."))
        if changes.added:
            yield _Line(_ADDED, _("New in the Workshop"), ", ".join(map(title, changes.added)))

    def _tick(self, key: str) -> None:
        self._left_out ^= {key}

    def _bring_in(self) -> None:
        keeper, out = self._keeper, self._left_out
        sheets, changed, added, teams, fields = self._changes
        wanted = Changes(
            [edit for edit in sheets if f"sheet:{edit.character}" not in out],
            [thing for thing in changed if ":".join(reference_to(thing)) not in out],
            added,
            {key: team for key, team in teams.items() if f"team:{key}" not in out},
            {key: field for key, field in fields.items() if f"battlefield:{key}" not in out},
        )
        self.app.back()
        if keeper.change_holdings(wanted.into):
            all(keeper.enter(edit) for edit in wanted.sheets)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Bring in the Workshop's changes"))
        note = _("Levels and rewards are kept. Untick what should stay as it is.")
        page.text(note, (box.centerx, box.y + 68), 21, theme.QUIET, align="centre", room=box.width)
        area = FRect(box.x, box.y + 98, box.width, box.height - 176)
        for line, row in self._scroller.rows(page, area, self._lines, 88):
            self._compose_line(page, row, line)
        nothing = len(self._left_out) == len(self._lines)
        why_not = _("Tick something first.") if nothing else None
        self.cancel_or(page, box, _("Bring them in"), self._bring_in, why_not)

    def _compose_line(self, page: Page, row: FRect, line: _Line) -> None:
        words = FRect(row.x + 96, row.y + 38, row.width - 170, 48)
        short = page.cut_to(line.words, words, 19)
        tip = None if short == line.words else line.words[:900]
        click = None if line.key == _ADDED else bound(self._tick, line.key)
        lit = page.add(Control(line.key, row, click, tip)) and click
        wanted = line.key not in self._left_out
        page.plate(row, shapes.HOVER if lit else shapes.ROW if wanted else shapes.DIMMED)
        centre, campaign = (row.x + 48, row.centery), self._keeper.campaign
        if isinstance(line.shown, Edited):
            colour = campaign.clubs[campaign.members[line.shown.character].team].colour
            page.image(medallions.portrait(line.shown.after, colour, "home", page.px(72)), centre)
        elif line.shown:
            emblem(page, line.shown, centre, 54)
        else:
            page.icon("import", centre, 48, theme.BRASS)
        page.text(line.name, (words.x, row.y + 21), 24, face="title", room=words.width)
        page.paragraph(short, words, 19, theme.QUIET)
        tick = centred((34, 34), (row.right - 36, row.centery))
        if click:
            page.plate(tick, shapes.WELL._replace(corner=5))
        if wanted:
            page.icon("check", tick.center, 28, theme.GOOD)
