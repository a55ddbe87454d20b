"""Who plays a team, and with whose dice."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.machine.sides import Side
from game.session.seats import Level, Seat
from game.text.simulation import level_name
from game.text.translation import _
from game.ui.widgets.page import Page, bound

LEVELS_OFFERED: tuple[Level | None, ...] = (None, "easy", "normal", "hard")


def compose_seat(
    page: Page, box: FRect, side: Side, seat: Seat, reseat: Callable[[Seat], None]
) -> None:
    row = box.move_to(height=48)
    players = [(level, level_name(level)) for level in LEVELS_OFFERED]
    page.options(
        f"level:{side}",
        row,
        players,
        seat.level,
        lambda level: reseat(replace(seat, team=side, level=level, name="", dm=False)),
        19,
    )
    page.toggle(
        f"real-dice:{side}",
        row.move(0, 54),
        _("Real dice"),
        bound(reseat, replace(seat, real_dice=not seat.real_dice)),
        seat.real_dice,
        icon="dice",
        tip=_("This team rolls its own d20s, and types in the faces."),
    )
