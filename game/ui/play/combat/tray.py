"""The strip over the hand where a colour, an X or the mana to pay with is picked."""

from collections.abc import Callable

from pygame import FRect

from game.machine.prompts import Answer
from game.rules.combat.commands import Channel
from game.text.combat import cards, names
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.play.combat import glyphs
from game.ui.play.combat.previews import next_channel
from game.ui.play.combat.selection import Selection
from game.ui.widgets.page import Control, Page, bound

_HEIGHT = 60
_MOST_CHIPS = 5


def compose_tray(
    page: Page, view: FRect, selection: Selection, submit: Callable[[Answer], None]
) -> None:
    option = selection.option
    if option and option.kind == "channel":
        commands = [each for each in selection.choice(option).legal if isinstance(each, Channel)]
        cells = _open(page, view, _("Channel"), len(commands), 150)
        for cell, command in zip(cells, commands, strict=True):
            tip = next_channel(selection.fight)
            page.button(f"channel:{command.colour}", cell, "", bound(submit, command), tip=tip)
            glyphs.glyph(page, command.colour, (cell.x + 28, cell.centery), 36)
            label = cards.capitalised(names.colour(command.colour))
            page.text(label, (cell.x + 52, cell.centery), 20, face="bold", room=cell.width - 58)
    elif selection.picks_x(option):
        _pick_x(page, view, selection)
    elif len(selection.payments(option)) > 1:
        _pick_payment(page, view, selection)


def _open(page: Page, view: FRect, label: str, count: int, width: float) -> list[FRect]:
    lead = page.measure(label, 21, "title") + 36
    box = FRect(0, 0, lead + count * (width + 6) + 6, _HEIGHT)
    box.midbottom = view.centerx, view.bottom + 11
    page.add(Control("tray", box))
    page.plate(box, shapes.CARD._replace(opacity=1))
    page.text(label, (box.x + 18, box.centery), 21, theme.GOLD, "title")
    return [
        FRect(box.x + lead + n * (width + 6), box.y + 7, width, _HEIGHT - 14) for n in range(count)
    ]


def _pick_x(page: Page, view: FRect, selection: Selection) -> None:
    def pick(x: int) -> None:
        selection.x = x

    energy = selection.fight.fighters[selection.fighter].energy
    # With much energy the row slides along with the choice, and keeps both ends.
    first = max(1, min(selection.x - 4, energy - 8))
    values = sorted({1, energy, *range(first, min(energy, first + 8) + 1)})
    for cell, x in zip(_open(page, view, "X", len(values), 58), values, strict=True):
        page.button(f"x:{x}", cell, str(x), bound(pick, x), chosen=x == selection.x, size=24)


def _pick_payment(page: Page, view: FRect, selection: Selection) -> None:
    def pick(index: int) -> None:
        selection.payment = index

    ways = selection.payments(selection.option)
    first = selection.payment // _MOST_CHIPS * _MOST_CHIPS
    shown, more = ways[first : first + _MOST_CHIPS], len(ways) > _MOST_CHIPS
    width = max(glyphs.pool_width(page, way, 20) for way in ways) + 24
    cells = _open(page, view, _("Pay with"), len(shown) + more, width)
    for index, (cell, way) in enumerate(zip(cells, shown, strict=False), first):
        chosen = index == selection.payment
        page.button(
            f"pay:{index}", cell, "", bound(pick, index), chosen=chosen, tip=names.mana(way)
        )
        glyphs.draw_pool(
            page, way, (cell.centerx + 3 - glyphs.pool_width(page, way, 20) / 2, cell.centery), 20
        )
    if more:
        following = first + _MOST_CHIPS if first + _MOST_CHIPS < len(ways) else 0
        page.button(
            "pay-more", cells[-1], "", bound(pick, following), icon="right", tip=_("Other mana")
        )
