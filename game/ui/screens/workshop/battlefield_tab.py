"""Editing a battlefield: its backdrop, its mana and its cover."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import COLOURS
from game.content.definitions import Definitions
from game.content.validity import RANGES
from game.files import library
from game.files.store import Store
from game.rules.combat.position import BACKDROPS, Battlefield
from game.text.combat import names
from game.text.combat.cards import capitalised
from game.text.translation import _
from game.ui.gfx import art, theme
from game.ui.gfx.canvas import Point, centred, columns
from game.ui.play.combat import glyphs
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.inputs import captioned
from game.ui.screens.workshop.practice import compose_try_it
from game.ui.screens.workshop.tab import Tab
from game.ui.widgets.page import Page, bound


def _paint(page: Page, backdrop: str, box: FRect) -> None:
    area = page.pixels(box)
    page.put(art.backdrop(backdrop, area.size), area.topleft)


class BattlefieldTab(Tab[Battlefield]):
    def __init__(self, scene: Editing, edited: Callable[[], None]) -> None:
        super().__init__(scene, Store(library.BATTLEFIELDS), edited)

    def label(self) -> tuple[str, str]:
        return _("Battlefields"), "map"

    def blank(self) -> Battlefield:
        return Battlefield(_("New battlefield"))

    def emblem(self, page: Page, value: Battlefield, centre: Point) -> None:
        _paint(page, value.backdrop, centred((52, 44), centre))

    def compose_form(self, page: Page, box: FRect) -> None:
        field = self.item.value
        name, covers = columns(box.move_to(height=80), 2, 24)
        self.name_field(page, captioned(page, name, _("Name")))
        home, away = columns(covers, 2, 16)

        def cover(*amounts: int) -> None:
            self.edit(replace(field, cover=amounts))

        (ours, theirs), span = field.cover, RANGES["amount"]
        row = captioned(page, home, _("Home’s cover"))
        page.number("cover-home", row, ours, lambda amount: cover(amount, theirs), *span)
        row = captioned(page, away, _("Away’s cover"))
        page.number("cover-away", row, theirs, lambda amount: cover(ours, amount), *span)
        row = captioned(
            page, FRect(box.x, box.y + 108, box.w, 84), _("Mana that can be channelled")
        )
        for cell, colour in zip(columns(row, len(COLOURS)), COLOURS, strict=True):
            mana = tuple(each for each in COLOURS if (each in field.mana) != (each == colour))
            click, label = (
                bound(self.edit, replace(field, mana=mana)),
                capitalised(names.colour(colour)),
            )
            page.toggle(f"mana:{colour}", cell, label, click, colour in field.mana)
            glyphs.glyph(page, colour, (cell.x + 30, cell.centery), 36)
        area = captioned(page, FRect(box.x, box.y + 212, box.w, box.h - 212), _("Picture"))
        _paint(page, field.backdrop, area.move_to(width=area.width - 380))
        for index, backdrop in enumerate(BACKDROPS):
            cell = FRect(area.right - 350, area.y + index * 131, 350, 123)
            click, chosen = (
                bound(self.edit, replace(field, backdrop=backdrop)),
                backdrop == field.backdrop,
            )
            page.button(f"backdrop:{backdrop}", cell, "", click, chosen=chosen)
            _paint(page, backdrop, cell.inflate(-14, -14))
            if chosen:
                page.tag("", (cell.x + 34, cell.y + 30), theme.GOLD, "check")
        button = FRect(box.right - 350, box.bottom - 62, 350, 62)
        compose_try_it(page, button, self.inputs, field, Definitions())
