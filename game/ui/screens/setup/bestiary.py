"""The bestiary: every creature, with what it does and how many of it join a side."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten

from pygame import FRect

from game.content.definitions import Definitions
from game.content.sheets import Character
from game.files.typed import printable
from game.machine.sides import Side
from game.text.combat.cards import effects_text
from game.text.definitions import status_text
from game.text.phrases import Phrase, Span
from game.text.titles import flavour, localised, title
from game.text.translation import _, pgettext
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import Words, columns
from game.ui.screens.setup.roster import Roster
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Control, Page
from game.ui.widgets.search import Entry, Search, say_nothing_found

_LONGEST = 110
_MOST_ROWS = 6


def no_room(most: int) -> str:
    return _("A side has 1 to {most} in this game.").format(most=most)


def _rank(sheet: Character) -> str:
    if sheet.minion:
        return pgettext("creature", "Minion")
    return pgettext("creature", "Boss") if sheet.turns_a_round > 1 else ""


def _bosses_first(sheet: Character) -> tuple[bool, bool, str]:
    return sheet.turns_a_round == 1, not sheet.minion, sheet.name.casefold()


def _details(sheet: Character) -> Phrase:
    """A line for each trait and card."""
    known = Definitions.carried_by([sheet])
    rows = [(title(each), status_text(each, known)) for each in sheet.traits]
    rows += [(title(each), effects_text(each, known=known)) for each in sheet.innate + sheet.knows]
    return tuple(
        span
        for name, words in rows[:_MOST_ROWS]
        for span in (Span(f"{name} ", "gold"), Span(f"{shorten(words, 180, placeholder='…')}\n"))
    )


def _cards(sheet: Character) -> str:
    return " · ".join([*map(title, sheet.traits), *map(title, sheet.innate + sheet.knows)])


class Bestiary(Dialog):
    size = (1840, 1030)

    def __init__(
        self,
        app: App,
        roster: Roster,
        side: Side,
        colour: str,
        note: Callable[[Character], Words],
        alone: bool,
        restock: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self._roster, self._side, self._colour, self._note = roster, side, colour, note
        self._search, self._restock = Search("bestiary"), restock
        self._entries = self._listed()
        self._alone = False
        if alone:
            self._set_alone(True)
        self.focus("bestiary-search")

    def _listed(self) -> list[Entry[Character]]:
        known = self._roster.supplies.known
        sheets = [localised(known.creature(key)) for key in known.creatures]
        return [
            (
                sheet,
                f"{sheet.name} {_rank(sheet)} {flavour(sheet)} {_cards(sheet)}",
                not sheet.bundled,
            )
            for sheet in sorted(sheets, key=_bosses_first)
        ]

    def _take(self, made: Character) -> None:
        self._restock()
        self._entries = self._listed()
        self._search.find(made.name)
        if self._room:
            self._roster.set_count(made.id, 1, self._alone)

    @property
    def _room(self) -> int:
        return self._roster.most - self._creatures if self._alone else self._roster.room

    @property
    def _creatures(self) -> int:
        return sum(pick.creature for pick in self._roster.picks)

    def _set_alone(self, alone: bool) -> None:
        self._alone = alone
        if alone and self._creatures:
            self._roster.field(0)
        elif not self._roster.characters_playing:
            self._roster.field()

    def compose_inside(self, page: Page, box: FRect) -> None:
        roster = self._roster
        self.title(page, box, _("Bestiary"))
        found = self._search.box(page, FRect(box.x, box.y, 520, 48), self._entries)
        area = FRect(box.x, box.y + 64, box.width, box.height - 140)
        room, new = self._room, FRect(box.right - 320, box.y, 320, 48)
        invent = partial(self.app.go, routes.Invent("creatures", self._take))
        page.button("invent", new, _("New creature"), invent, icon="plus")
        for sheet, cell in self._search.rows(page, area, found, 198, 10, across=3):
            self._compose_creature(page, cell, sheet, room)
        if not found:
            say_nothing_found(page, area)
        team = title(roster.supplies.teams[roster.team].club)
        company = [(False, _("With the team")), (True, _("Creatures alone"))]
        row = FRect(box.x, box.bottom - 58, 560, 54)
        page.options("alone", row, company, self._alone, self._set_alone, 22)
        count = _("{count} of {most} places taken")
        count = count.format(count=roster.most - room, most=roster.most)
        words = count if self._alone else f"{team} · {count}"
        page.text(words, (box.right, row.centery), 24, theme.QUIET, "bold", "right", 680)
        self.close_button(page, box)

    def _compose_creature(self, page: Page, cell: FRect, sheet: Character, room: int) -> None:
        key, roster = sheet.creature, self._roster
        here, text = roster.count(key), printable(flavour(sheet))
        page.add(Control(f"creature:{key}", cell, tip=_details(sheet) or None, tab_stop=False))
        page.plate(cell, shapes.ROW._replace(edge=theme.GOLD) if here else shapes.ROW)
        box = cell.inflate(-28, -20)
        face = medallions.portrait(sheet, self._colour, self._side, page.px(64))
        page.image(face, (box.x + 32, box.y + 32))
        left, y = box.x + 76, box.y + 16
        rank = page.text(_rank(sheet), (box.right, y), 18, theme.GOLD, "bold", "right")
        page.text(sheet.name, (left, y), 26, face="title", room=rank.x - left - 8)
        page.text(self._note(sheet), (left, y + 32), 19, theme.QUIET, room=box.right - left)
        short = text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
        page.paragraph(short, FRect(box.x, box.y + 68, box.width, 46), 19)
        page.text(_cards(sheet), (box.x, box.bottom - 56), 18, theme.BRASS, room=box.width)
        row = FRect(box.x, box.bottom - 40, box.width, 40)
        for count, chip in enumerate(columns(row, roster.most + 1, 5)):
            page.button(
                f"count:{key}:{count}",
                chip,
                str(count),
                partial(roster.set_count, key, count, self._alone),
                why_not=no_room(roster.most) if count > here + room else None,
                chosen=count == here > 0,
            )
