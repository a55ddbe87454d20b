"""Choosing a character's abilities from all the cards."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.content.abilities import Ability
from game.content.validity import length_faults
from game.text.combat import cards
from game.text.titles import title
from game.text.translation import _
from game.text.validity import why_not
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred
from game.ui.play.combat.ability_card import draw_card
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.search import Search, say_nothing_found


class AbilityPicker(Dialog):
    size = (1640, 990)

    def __init__(
        self,
        app: App,
        heading: str,
        offered: Sequence[Ability],
        held: tuple[Ability, ...],
        key: str,
        change: Callable[[tuple[Ability, ...]], object],
    ) -> None:
        super().__init__(app)
        self._heading, self._held, self._key, self._change = heading, held, key, change
        self._entries = [
            (each, f"{title(each)} {cards.effects_text(each)}", not each.bundled)
            for each in sorted(offered, key=lambda each: each not in held)
        ]
        self._search = Search("cards")

    def _toggle(self, ability: Ability) -> None:
        rest = tuple(each for each in self._held if each != ability)
        self._held = rest if ability in self._held else (*rest, ability)
        self._change(self._held)

    def compose_inside(self, page: Page, box: FRect) -> None:
        page.text(self._heading, (box.x, box.y + 22), 38, theme.GOLD, "title", room=1000)
        search = FRect(box.right - 440, box.y, 440, 48)
        found = self._search.box(page, search, self._entries, _("Search names and effects"))
        area = FRect(box.x, box.y + 66, box.width, box.height - 144)
        full = why_not(length_faults(self._key, len(self._held) + 1))
        for ability, cell in self._search.rows(page, area, found, 186, 10, across=7):
            held = ability in self._held
            refusal = None if held else full
            click = bound(self._toggle, ability)
            hovered = page.add(Control(f"card:{ability.id}", cell, click, why_not=refusal))
            edge = theme.GOOD if held else theme.GOLD if hovered and not refusal else None
            draw_card(page, ability, cell, edge, "" if refusal else None)
            if held:
                badge = centred((36, 36), (cell.x + 26, cell.y + 27))
                page.plate(badge, shapes.pill(theme.INK, theme.GOOD))
                page.icon("check", badge.center, 26, theme.INK)
        if not found:
            say_nothing_found(page, area)
        done = FRect(box.right - 300, box.bottom - 62, 300, 62)
        chosen = ", ".join(map(title, self._held)) or _("Click a card to choose it.")
        page.text(chosen, (box.x, done.centery), 22, room=done.x - box.x - 30)
        page.primary("done", done, _("Done"), self.app.back)
