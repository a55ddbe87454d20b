"""Choosing a definition's picture from the game's own."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import Ability
from game.content.definitions import Definition
from game.content.field import Element, FeatureKind
from game.text.translation import _
from game.ui.gfx import ability_art, art, field_art
from game.ui.screens.workshop.previews import emblem
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller


class PicturePicker(Dialog):
    def __init__(self, app: App, thing: Definition, choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self._thing, self._choose, self._scroller = thing, choose, Scroller("pictures")
        if isinstance(thing, FeatureKind | Element):
            self._words, self._across = field_art.pictures(type(thing)), 6
        elif isinstance(thing, Ability):
            self._words, self._across = ability_art.gallery(), 13
        else:
            self._words, self._across = tuple(sorted(art.icon_names())), 14
        self._side = 1200 / self._across - 6
        rows = min(8, -(-len(self._words) // self._across))
        self.size = 1280, 216 + rows * (self._side + 6)

    def _pick(self, word: str) -> None:
        self.app.back()
        self._choose(word)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Picture"))
        area, thing = FRect(box.x, box.y + 66, box.width, box.height - 146), self._thing
        for word, cell in self._scroller.rows(page, area, self._words, self._side, 6, self._across):
            page.button(
                f"picture:{word}", cell, "", bound(self._pick, word), chosen=word == thing.picture
            )
            share = 0.7 if isinstance(thing, Ability) else 0.6
            emblem(page, replace(thing, picture=word), cell.center, self._side * share)
        self.cancel_or(page, box, _("Let the game choose"), bound(self._pick, ""))
