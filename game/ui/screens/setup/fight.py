"""The new-fight screen. The lines are chosen next, on the battlefield itself."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.abilities import Line
from game.content.sheets import Character
from game.files.line_ups import OWN
from game.machine.sides import SIDES, Side
from game.rules.combat.position import Battlefield, Fight
from game.text.combat import names
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import art, shapes, theme
from game.ui.gfx.canvas import Canvas, Words
from game.ui.play.combat import glyphs
from game.ui.play.combat.figures import draw_bases, draw_figures
from game.ui.play.combat.stage import Stage
from game.ui.screens.setup.base import Setup
from game.ui.screens.workshop.battlefield_form import BattlefieldDialog
from game.ui.widgets.page import Control, Page
from game.ui.widgets.search import Entry


class FightSetup(Setup):
    game = "combat"

    @property
    def _fields(self) -> dict[str, Battlefield]:
        """The first is the default."""
        fields = self.supplies.battlefields.items()
        return dict(sorted(fields, key=lambda e: (e[0] != "ruins", not e[1].bundled)))

    def places(self) -> list[Entry[str]]:
        return [(place, title(each), not each.bundled) for place, each in self._fields.items()]

    @property
    def place(self) -> str:
        wanted = self.chosen.battlefield
        return wanted if wanted in self._fields else next(iter(self._fields))

    def go_to_place(self, place: str) -> None:
        self.choose(battlefield=place)

    @property
    def _field(self) -> Battlefield:
        return self._fields[self.place]

    def _take_field(self, path: Path) -> None:
        self.restock()
        self.go_to_place(OWN + path.stem)

    def compose_beside_place(self, page: Page, box: FRect) -> None:
        def invent() -> None:
            self.app.push(BattlefieldDialog(self.app, self._take_field))

        page.button("place-new", box, "", invent, icon="plus", tip=_("New battlefield"))

    def titles(self) -> tuple[str, str]:
        return _("New fight"), _("Choose lines")

    def note(self, sheet: Character) -> Words:
        return names.stats(sheet)

    def place_note(self, number: int, count: int) -> str:
        home, away = self._field.cover
        cover = _("Cover {home} and {away}") if home or away else _("No cover")
        place = _("battlefield {number} of {count}").format(number=number, count=count)
        return f"{cover.format(home=home, away=away)} · {place}"

    def ground(self) -> Battlefield:
        return self._field

    def compose_preview(self, page: Page, view: FRect) -> None:
        area = page.pixels(view)
        page.put(art.backdrop(art.backdrop_name(self._field), area.size), area.topleft)
        # The real layout, on a canvas at half the scale.
        small = Canvas(page.put, page.scale / 2, page.palette)
        doubled = FRect(view.x * 2, view.y * 2, view.width * 2, view.height * 2 - 20)
        fight = self.session().position
        stage = Stage(fight, doubled)
        draw_bases(small, stage, {})
        draw_figures(small, stage, 0)
        self._compose_lines(page, fight, stage)
        strip = FRect(view.x, view.bottom - 70, view.width, 70)
        page.plate(strip, shapes.flat(theme.NIGHT, 0, 0.8))
        label = page.text(_("Mana"), (strip.x + 18, strip.centery), 21, theme.BRASS, "title")
        for index, colour in enumerate(self._field.mana):
            glyphs.glyph(page, colour, (label.right + 30 + 42 * index, strip.centery), 38)
        starts: list[tuple[Side, str]] = [("home", _("Home starts")), ("away", _("Away starts"))]
        row = FRect(strip.right - 512, strip.y + 10, 500, 50)
        page.options("first", row, starts, self.chosen.first, self._let_start)

    def _let_start(self, side: Side) -> None:
        self.choose(first=side)

    def _compose_lines(self, page: Page, fight: Fight, stage: Stage) -> None:
        for side, roster in zip(SIDES, (self.home, self.away), strict=True):
            for place, who in enumerate(fight.team(side)):
                fighter, body = fight.fighters[who], stage.spot(who).body
                line: Line = "back" if fighter.line == "front" else "front"
                tip = _("{name}: {line}. Click to change lines.")
                tip = tip.format(name=fighter.sheet.name, line=names.line(fighter.line))
                box = FRect(*(along / 2 for along in body))
                click = partial(roster.put_in_line, place, line)
                page.add(Control(f"figure:{who}", box, click, tip))
