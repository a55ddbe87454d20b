"""Editing a battlefield: its backdrop, its mana and its cover."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect, Surface

from game.content.abilities import COLOURS
from game.content.names import spare_name
from game.content.validity import RANGES
from game.files import library
from game.files.store import Store
from game.rules.combat.position import BACKDROPS, Battlefield
from game.text.combat import names
from game.text.combat.cards import capitalised
from game.text.translation import _
from game.ui.gfx import art, theme
from game.ui.gfx.canvas import columns
from game.ui.play.combat import glyphs
from game.ui.screens.own_picture.dialog import picture_button, take_pictures
from game.ui.screens.workshop.definition_form import NameField
from game.ui.screens.workshop.inputs import captioned
from game.ui.screens.workshop.value_dialog import ValueDialog
from game.ui.shell.app import App
from game.ui.widgets.page import Page, bound


@lru_cache(maxsize=3 * len(BACKDROPS))
def _painting(backdrop: str, size: tuple[int, int]) -> Surface:
    """The tab shows each at three sizes, which is more than `art` keeps."""
    return art.backdrop(backdrop, size)


def paint_backdrop(page: Page, backdrop: str, box: FRect) -> None:
    area = page.pixels(box)
    page.put(_painting(backdrop, area.size), area.topleft)


def compose_battlefield(
    page: Page,
    app: App,
    box: FRect,
    field: Battlefield,
    edit: Callable[[Battlefield], object],
    name_field: NameField,
) -> None:
    name, covers = columns(box.move_to(height=80), 2, 24)
    name_field(page, captioned(page, name, _("Name")))
    home, away = columns(covers, 2, 16)

    def cover(*amounts: int) -> None:
        edit(replace(field, cover=amounts))

    (ours, theirs), span = field.cover, RANGES["amount"]
    row = captioned(page, home, _("Home’s cover"))
    page.number("cover-home", row, ours, lambda amount: cover(amount, theirs), *span)
    row = captioned(page, away, _("Away’s cover"))
    page.number("cover-away", row, theirs, lambda amount: cover(ours, amount), *span)
    row = captioned(page, FRect(box.x, box.y + 108, box.w, 84), _("Mana that can be channelled"))
    for cell, colour in zip(columns(row, len(COLOURS)), COLOURS, strict=True):
        mana = tuple(each for each in COLOURS if (each in field.mana) != (each == colour))
        click, label = (
            bound(edit, replace(field, mana=mana)),
            capitalised(names.colour(colour)),
        )
        page.toggle(f"mana:{colour}", cell, label, click, colour in field.mana)
        glyphs.glyph(page, colour, (cell.x + 30, cell.centery), 36)
    area = captioned(page, FRect(box.x, box.y + 212, box.w, box.h - 212), _("Picture"))
    shown = art.backdrop_name(field)
    paint_backdrop(page, shown, area.move_to(width=area.width - 380))
    own = FRect(area.x + 14, area.y + 14, 260, 56)
    picture_button(page, app, "own-picture", own, field, edit, _("Your own"))
    take_pictures(page, app, box, field, edit)
    pitch = 524 / len(BACKDROPS)
    for index, backdrop in enumerate(BACKDROPS):
        cell = FRect(area.right - 350, area.y + index * pitch, 350, pitch - 8)
        click, chosen = (
            bound(edit, replace(field, backdrop=backdrop, picture="")),
            backdrop == shown,
        )
        page.button(f"backdrop:{backdrop}", cell, "", click, chosen=chosen)
        paint_backdrop(page, backdrop, cell.inflate(-14, -14))
        if chosen:
            page.tag("", (cell.x + 34, cell.y + 30), theme.GOLD, "check")


class BattlefieldDialog(ValueDialog[Battlefield]):
    """A new one, whose file is then accepted."""

    size = (1482, 960)

    def __init__(self, app: App, accept: Callable[[Path], object]) -> None:
        self._store: Store[Battlefield] = Store(library.BATTLEFIELDS)
        self._accept, self._taken = accept, self._store.names()
        super().__init__(app, Battlefield(spare_name(_("New battlefield"), self._taken)))
        self.focus("name")

    def confirm(self) -> None:
        item = self._store.add(self.value)
        if self.saves(partial(self._store.write, item)) and item.path:
            self.app.back()
            self._accept(item.path)

    def _name_field(self, page: Page, box: FRect) -> None:
        def rename(name: str) -> None:
            self.change(replace(self.value, name=name))

        self.inputs.name(page, "name", box, self.value.name, rename, self._taken)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("New battlefield"))
        form = FRect(box.x, box.y + 54, box.width, 756)
        compose_battlefield(page, self.app, form, self.value, self.change, self._name_field)
        self.compose_buttons(page, box)
