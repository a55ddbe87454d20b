"""The DM picks any boon: experience, a number, an ability, an evolution or a trait."""

from collections.abc import Callable, Sequence
from typing import Literal

from pygame import FRect

from game.campaign.boons import Boon, Experience, Raise, gaining, improved, learning
from game.campaign.charter import NUMBERS, Number
from game.campaign.state import Void
from game.content.abilities import Ability
from game.content.definitions import Definitions
from game.content.sheets import Character
from game.content.statuses import Status
from game.text.campaign.names import boon_name, number_name, void_text
from game.text.definitions import status_text
from game.text.phrases import signed
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred, columns
from game.ui.play.combat.ability_card import draw_card
from game.ui.screens.workshop.previews import emblem, sentence
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.search import Search, say_nothing_found

Kind = Literal["experience", "number", "ability", "evolution", "trait"]

NUMBER_ICONS: dict[Number, str] = {
    "endurance": "heart",
    "strength": "power",
    "dexterity": "dash",
    "resilience": "mana",
    "damage": "attack",
}
_MOST = 999


class BoonPicker(Dialog):
    """With `sheets`, it offers only what at least one of them can take."""

    size = (1500, 900)

    def __init__(
        self,
        app: App,
        known: Definitions,
        accept: Callable[[Boon], object],
        sheets: Sequence[Character] = (),
        heading: str = "",
    ) -> None:
        super().__init__(app)
        self._known = known | Definitions.carried_by(sheets)
        self._accept, self._sheets, self._heading = accept, sheets, heading
        innate = [each for sheet in sheets for each in sheet.innate]
        if not sheets:
            innate = [each for each in known.abilities.values() if not each.cost]
        self._innate = {each.id: each for each in innate}
        self._old = next(iter(self._innate), "")
        self._kind: Kind = "experience"
        self._number: Number = "endurance"
        self._amount = 1
        self._thing: Ability | Status | None = None
        self._search = Search("boons")

    @property
    def boon(self) -> Boon | None:
        if self._kind == "experience":
            return Experience(self._amount) if self._amount else None
        if self._kind == "number":
            return Raise(self._number, self._amount) if self._amount else None
        return self._boon_of(self._thing) if self._thing else None

    def _boon_of(self, thing: Ability | Status) -> Boon:
        if isinstance(thing, Status):
            return gaining(thing, self._known)
        old = self._innate[self._old] if self._kind == "evolution" else None
        return learning(thing, self._known, old)

    def _refusal(self, boon: Boon) -> str | None:
        fits = not self._sheets or any(improved(sheet, boon) for sheet in self._sheets)
        return None if fits else void_text(Void.CANNOT_TAKE)

    def _open(self, kind: Kind) -> None:
        self._kind, self._thing = kind, None
        self._search.find("")

    def _evolve(self, old: str) -> None:
        self._old = old
        self._open("evolution")

    def _give(self) -> None:
        if boon := self.boon:
            self.app.back()
            self._accept(boon)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, self._heading or _("Give a reward"))
        kinds: list[tuple[Kind, str, str]] = [
            ("experience", _("Experience"), "chart"),
            ("number", _("A number"), "strengthen"),
            ("ability", _("An ability"), "book"),
            ("evolution", _("An evolution"), "energy"),
            ("trait", _("A trait"), "status"),
        ]
        cells = columns(FRect(box.x, box.y + 62, box.width, 58), len(kinds))
        for cell, (kind, label, icon) in zip(cells, kinds, strict=True):
            lacks = kind == "evolution" and not self._innate
            why_not = _("There is no innate ability to evolve.") if lacks else None
            click, chosen = bound(self._open, kind), kind == self._kind
            page.button(
                f"kind:{kind}", cell, label, click, icon=icon, chosen=chosen, why_not=why_not
            )
        area = FRect(box.x, box.y + 136, box.width, box.height - 214)
        if self._kind in ("experience", "number"):
            self._compose_amount(page, area)
        else:
            self._compose_things(page, area)
        give, boon = FRect(box.right - 300, box.bottom - 62, 300, 62), self.boon
        page.button("cancel", give.move_to(x=box.x), _("Cancel"), self.app.back, size=23)
        if boon:
            at = box.centerx, give.centery
            page.text(boon_name(boon), at, 30, theme.GOLD, "title", "centre", box.width - 640)
        why_not = self._refusal(boon) if boon else _("Choose a reward first.")
        page.primary("give", give, _("Give"), self._give, why_not=why_not)

    def _compose_amount(self, page: Page, box: FRect) -> None:
        stage = centred((box.width - 160, 220), (box.centerx, box.y + 200))
        if self._kind == "number":
            for cell, number in zip(columns(stage, len(NUMBERS), 16), NUMBERS, strict=True):
                chosen, click = number == self._number, bound(self._pick_number, number)
                page.button(f"number:{number}", cell, "", click, chosen=chosen)
                ink = theme.GOLD if chosen else theme.TEXT
                page.icon(NUMBER_ICONS[number], (cell.centerx, cell.y + 86), 104, ink)
                at = cell.centerx, cell.bottom - 42
                page.text(number_name(number), at, 28, ink, "title", "centre", cell.width - 20)
        else:
            page.glow(stage.center, (620, 380), theme.GOLD, 0.3)
            page.icon("chart", stage.center, 190, theme.GOLD)
        field = centred((380, 84), (box.centerx, stage.bottom + 110))
        label = signed(self._amount)
        page.number("amount", field, self._amount, self._set_amount, -_MOST, _MOST, label=label)
        at = box.centerx, field.bottom + 36
        page.text(_("Less than 0 takes away."), at, 21, theme.QUIET, align="centre")

    def _pick_number(self, number: Number) -> None:
        self._number = number

    def _set_amount(self, amount: int) -> None:
        self._amount = amount

    def _pick(self, thing: Ability | Status) -> None:
        self._thing = thing

    def _things(self) -> Sequence[Ability | Status]:
        if self._kind == "trait":
            return sorted(self._known.statuses.values(), key=lambda s: (s.ailment, title(s)))
        cards = sorted(self._known.abilities.values(), key=lambda a: (not a.cost, title(a)))
        if self._kind == "ability":
            return cards
        old = self._innate[self._old]
        others = (each for each in cards if not each.cost and each.id != old.id)
        return sorted(others, key=lambda each: each.id not in old.evolves)

    def _compose_things(self, page: Page, box: FRect) -> None:
        known, search = self._known, FRect(box.right - 440, box.y, 440, 48)
        entries = [
            (each, f"{title(each)} {sentence(each, known)}", False) for each in self._things()
        ]
        found = self._search.box(page, search, entries, _("Search names and effects"))
        if self._kind == "evolution":
            olds = [(key, title(each)) for key, each in self._innate.items()]
            page.dropdown("old", search.move_to(x=box.x, width=380), olds, self._old, self._evolve)
            page.text(_("becomes:"), (box.x + 396, search.centery), 24, theme.BRASS, "title")
            at, key = (search.x - 24, search.centery), _("Its own evolutions")
            placed = page.text(key, at, 20, theme.QUIET, align="right")
            page.icon("diamond", (placed.x - 20, at[1]), 26, theme.GOLD)
        area = FRect(box.x, box.y + 58, box.width, box.height - 58)
        height, across = (104, 3) if self._kind == "trait" else (181, 6)
        for thing, cell in self._search.rows(page, area, found, height, 10, across):
            refusal, words = self._refusal(self._boon_of(thing)), sentence(thing, known)
            control = Control(f"boon:{thing.id}", cell, bound(self._pick, thing), words, refusal)
            lit, chosen = page.add(control) and not refusal, thing == self._thing
            if isinstance(thing, Ability):
                edge = theme.GOOD if chosen else theme.GOLD if lit else None
                draw_card(page, thing, cell, edge, "" if refusal else None, known)
                if self._kind == "evolution" and thing.id in self._innate[self._old].evolves:
                    page.icon("diamond", (cell.x + 22, cell.y + 24), 34, theme.INK)
                    page.icon("diamond", (cell.x + 22, cell.y + 24), 26, theme.GOLD)
                continue
            resting = shapes.DIMMED if refusal else shapes.HOVER if lit else shapes.ROW
            page.plate(cell, shapes.CHOSEN if chosen else resting)
            emblem(page, thing, (cell.x + 42, cell.centery), 52)
            text = FRect(cell.x + 82, cell.y + 42, cell.width - 92, 56)
            page.text(title(thing), (text.x, cell.y + 24), 23, face="title", room=text.width)
            page.paragraph(page.cut_to(status_text(thing, known), text, 19), text, 19, theme.QUIET)
        if not found:
            say_nothing_found(page, area)
