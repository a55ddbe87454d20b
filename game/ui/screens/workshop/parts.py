"""Controls that several of the Workshop's forms have."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import Ability, SavingThrow, Stat
from game.content.amounts import Amount, throw_of
from game.content.names import fold
from game.content.statuses import Changes, Forbidden, change
from game.content.validity import RANGES, amount_faults
from game.text.combat.cards import capitalised
from game.text.definitions import change_name, deed_name
from game.text.phrases import signed
from game.text.translation import _, pgettext
from game.text.validity import why_not
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.screens.workshop.ability_edits import with_save
from game.ui.screens.workshop.inputs import captioned
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller

USUAL_DC = 12


def amount_field(
    page: Page, key: str, box: FRect, value: Amount, edit: Callable[[Amount], object], *words: str
) -> None:
    """A number, dice, or one of the `words`. On dice, − and + change how many are thrown."""
    said = {word: pgettext("amount", "dealt") if word == "dealt" else word for word in words}
    throw = throw_of(value)

    def take(typed: str) -> str | None:
        word = next((w for w in words if fold(typed) in (fold(w), fold(said[w]))), None)
        digits = typed.removeprefix("+")
        amount = word or (int(digits) if digits.isdecimal() else str(throw_of(typed) or typed))
        if not (fault := why_not(amount_faults(amount, *words))):
            edit(amount)
        return fault

    def step(to: int) -> None:
        edit(str(throw._replace(dice=to)) if throw else to)

    count = throw.dice if throw else value if isinstance(value, int) else 0
    text = said.get(str(value), str(value))
    page.number(key, box, count, step, *RANGES["dice" if throw else "amount"], freely=(text, take))


def reach_toggle(
    page: Page, box: FRect, ability: Ability, edit: Callable[[Ability], object]
) -> None:
    click = bound(edit, replace(ability, reach=not ability.reach))
    tip = _("It can touch protected rivals in the back line.")
    page.toggle("reach", box, _("Reach"), click, ability.reach, icon="diamond-empty", tip=tip)


def dc_field(page: Page, box: FRect, dc: int, edit: Callable[[int], object]) -> None:
    page.number("dc", box, dc, edit, *RANGES["dc"], label=_("DC {dc}").format(dc=dc))


def save_picker(
    page: Page, box: FRect, ability: Ability, edit: Callable[[Ability], object]
) -> None:
    save = ability.save

    def choose(stat: Stat | None, dc: int = save.dc if save else USUAL_DC) -> None:
        edit(with_save(ability, SavingThrow(stat, dc) if stat else None))

    stats: list[tuple[Stat | None, str]] = [
        (None, _("No save")),
        ("str", _("STR save")),
        ("dex", _("DEX save")),
    ]
    tip = _("Each target rolls first. Each effect says what a success spares them.")
    left = box.move_to(width=box.width - 190)
    page.dropdown("save", left, stats, save.stat if save else None, choose, tip=tip)
    if save:
        dc_field(
            page, box.move_to(x=left.right + 10, width=180), save.dc, partial(choose, save.stat)
        )


def deed_toggles(
    page: Page,
    cells: Sequence[FRect],
    deeds: Sequence[Forbidden],
    chosen: tuple[Forbidden, ...],
    edit: Callable[[tuple[Forbidden, ...]], object],
) -> None:
    for cell, deed in zip(cells, deeds, strict=True):
        click = bound(edit, tuple(each for each in deeds if (each in chosen) != (each == deed)))
        label = _("Dash") if deed == "dash" else capitalised(deed_name(deed))
        page.toggle(f"forbids:{deed}", cell, label, click, deed in chosen, size=19)


def _with_change(changes: Changes, keys: Sequence[str], key: str, amount: int) -> Changes:
    amounts = dict(changes) | {key: amount}
    return tuple((each, amounts[each]) for each in keys if amounts.get(each))


def change_numbers(
    page: Page,
    name: str,
    box: FRect,
    changes: Changes,
    keys: Sequence[str],
    edit: Callable[[Changes], object],
    across: int = 4,
) -> None:
    """A number for every key, in rows 84 apart."""
    for index, key in enumerate(keys):
        row = FRect(box.x, box.y + index // across * 84, box.width, 74)
        cell = captioned(
            page, columns(row, across, 16)[index % across], capitalised(change_name(key))
        )
        _change_number(page, name, cell, changes, keys, key, edit)


def _change_number(
    page: Page,
    name: str,
    box: FRect,
    changes: Changes,
    keys: Sequence[str],
    key: str,
    edit: Callable[[Changes], object],
) -> None:
    amount, step = change(changes, key), 5 if key == "speed" else 1
    most = RANGES["change"][1] // step * step

    def put(to: int) -> None:
        edit(_with_change(changes, keys, key, round(to / step) * step))

    label = signed(amount) if amount else "0"
    page.number(f"{name}-{key}", box, amount, put, -most, most, label=label, step=step)


class ChangeList:
    """For when there is no room for every key: only those in use, and a list of the rest."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys, self._scroller = keys, Scroller("changes")
        self._zeroed: set[str] = set()  # these stay in view, so that a number can step through 0

    def forget(self) -> None:
        self._zeroed.clear()

    def compose(
        self, page: Page, box: FRect, changes: Changes, edit: Callable[[Changes], object]
    ) -> None:
        keys = self._keys
        shown = [key for key in keys if change(changes, key) or key in self._zeroed]

        def put(new: Changes) -> None:
            self._zeroed = {*shown} - dict(new).keys()
            edit(new)

        def add(key: str) -> None:
            self._scroller.reveal(sum(keys.index(each) < keys.index(key) for each in shown))
            put(_with_change(changes, keys, key, 5 if key == "speed" else 1))

        def remove(key: str) -> None:
            self._zeroed.discard(key)
            edit(_with_change(changes, keys, key, 0))

        page.heading(_("Changes"), FRect(box.x, box.y, box.width - 396, 42))
        if rest := [(key, capitalised(change_name(key))) for key in keys if key not in shown]:
            more = FRect(box.right - 380, box.y, 380, 42)
            page.dropdown("change-add", more, rest, None, add, hint=_("Add a change"))
        area = FRect(box.x, box.y + 48, box.width, box.height - 48)
        if not shown:
            page.text(_("It changes no number."), (area.x, area.y + 22), 20, theme.QUIET)
        for key, row in self._scroller.rows(page, area, shown, 46, across=2):
            page.plate(row, shapes.ROW)
            page.text(
                capitalised(change_name(key)), (row.x + 12, row.centery), 20, room=row.w - 214
            )
            number = FRect(row.right - 196, row.y + 3, 150, 40)
            _change_number(page, "change", number, changes, keys, key, put)
            end, click = FRect(row.right - 42, row.y + 3, 39, 40), bound(remove, key)
            page.button(f"change-{key}-remove", end, "", click, icon="close", tip=_("Remove"))
