"""Choosing a character's abilities from all the cards."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import Ability, Cost, Effect
from game.content.definitions import Definitions
from game.content.validity import held_faults, length_faults
from game.text.combat import cards
from game.text.titles import title
from game.text.translation import _
from game.text.validity import why_not
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred
from game.ui.play.combat.ability_card import draw_card
from game.ui.screens.workshop.bench import Bench, swapped
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.search import Entry, Search, say_nothing_found


class AbilityPicker(Dialog):
    size = (1640, 990)

    def __init__(
        self,
        bench: Bench,
        heading: str,
        held: tuple[Ability, ...],
        key: str,
        change: Callable[[tuple[Ability, ...]], object],
        but: str | None = None,
    ) -> None:
        super().__init__(bench.app)
        self._heading, self._held, self._key, self._change = heading, held, key, change
        self._bench, self._first = bench, {each.id for each in held}
        self._search, self._but = Search("cards"), but

    def _entries(self, known: Definitions) -> list[Entry[Ability]]:
        offered = (a for a in known.abilities.values() if not any(held_faults(self._key, [a])))
        return [
            (each, f"{title(each)} {cards.effects_text(each, known=known)}", not each.bundled)
            for each in sorted(offered, key=lambda each: each.id not in self._first)
            if each.id != self._but
        ]

    def _holds(self, ability: Ability) -> bool:
        return any(each.id == ability.id for each in self._held)

    def _invent(self) -> None:
        def take(ability: Ability) -> None:
            self._search.find("")
            self._first.add(ability.id)
            self._toggle(ability)

        price = {"cost": Cost(any=1)} if self._key == "knows" else {"energy": 1}
        blank = Ability("", _("New ability"), "rival", (Effect("damage", 2),))
        self._bench.invent("abilities", take, replace(blank, **price))

    def _swap(self, old: Ability, new: Ability) -> None:
        self._held = swapped(self._held, old, new)
        self._change(self._held)

    def _toggle(self, ability: Ability) -> None:
        rest = swapped(self._held, ability)
        self._held = rest if self._holds(ability) else (*rest, ability)
        self._change(self._held)

    def compose_inside(self, page: Page, box: FRect) -> None:
        page.text(self._heading, (box.x, box.y + 22), 38, theme.GOLD, "title", room=760)
        search = FRect(box.right - 440, box.y, 440, 48)
        known = self._bench.known()
        found = self._search.box(page, search, self._entries(known), _("Search names and effects"))
        area = FRect(box.x, box.y + 66, box.width, box.height - 144)
        full = why_not(length_faults(self._key, len(self._held) + 1))
        new = FRect(search.x - 312, box.y, 300, 48)
        page.button("invent", new, _("New ability"), self._invent, icon="plus", why_not=full)
        for ability, cell in self._search.rows(page, area, found, 186, 10, across=7):
            held = self._holds(ability)
            refusal = None if held else full
            click = bound(self._toggle, ability)
            tip = cards.effects_text(ability, known=known)
            hovered = page.add(Control(f"card:{ability.id}", cell, click, tip, refusal))
            edge = theme.GOOD if held else theme.GOLD if hovered and not refusal else None
            draw_card(page, ability, cell, edge, "" if refusal else None, known)
            corner = FRect(cell.x + 90, cell.y + 36, 30, 30)
            if not ability.bundled:
                self._bench.pencil(page, "card", corner, ability, partial(self._swap, ability))
            if held:
                badge = centred((30, 30), (cell.x + 15, cell.y + 15))
                page.plate(badge, shapes.pill(theme.INK, theme.GOOD))
                page.icon("check", badge.center, 22, theme.INK)
        if not found:
            say_nothing_found(page, area)
        done = FRect(box.right - 300, box.bottom - 62, 300, 62)
        chosen = ", ".join(map(title, self._held)) or _("Click a card to choose it.")
        page.text(chosen, (box.x, done.centery), 22, room=done.x - box.x - 30)
        page.primary("done", done, _("Done"), self.app.back)
