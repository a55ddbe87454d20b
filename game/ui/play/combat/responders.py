"""A response window's cards: each person who could answer, with what, and their own Pass."""

from collections import defaultdict
from collections.abc import Callable, Collection

from pygame import FRect

from game.machine.sides import SIDES, Side
from game.rules.combat.casting import casts
from game.rules.combat.commands import LetGo
from game.rules.combat.position import Fight, FighterId
from game.session.seats import Seat
from game.text.seats import seat_name
from game.text.titles import title
from game.text.translation import _, ngettext, pgettext
from game.ui.gfx import shapes, theme
from game.ui.play.table import TableScreen
from game.ui.widgets.page import Control, Page, bound

_HEIGHT, _MOST_ROWS = 66, 3
_LOW, _NARROWEST = 42, 250
_STACK_CLEARANCE = 216


def _abilities(fight: Fight, fighters: list[FighterId]) -> list[str]:
    theirs = (cast for cast in casts(fight) if cast.fighter in fighters)
    known = (fight.sheet(cast.fighter).knows[cast.ability] for cast in theirs)
    return list(dict.fromkeys(map(title, known)))


def could_cast(fight: Fight, who: FighterId, veiled: Collection[FighterId]) -> str:
    abilities = "?" if who in veiled else ", ".join(_abilities(fight, [who]))
    return _("{fighter}: {abilities}").format(fighter=fight.sheet(who).name, abilities=abilities)


def _in_short(page: Page, whole: str, abilities: list[str], room: float) -> str:
    """The longest wording that fits. The card's tip has it whole."""
    counted = ngettext("{count} ability", "{count} abilities", len(abilities))
    fitting = (each for each in (whole, ", ".join(abilities)) if page.measure(each, 18) <= room)
    return next(fitting, counted.format(count=len(abilities)))


def compose_responders(
    table: TableScreen,
    page: Page,
    view: FRect,
    select: Callable[[FighterId], None],
    veiled: Collection[FighterId],
) -> None:
    """Two plain teams need none: the portraits in the prompt line say it all."""
    session, fight = table.session, table.session.position
    seats: dict[Side, dict[Seat, list[FighterId]]] = {side: defaultdict(list) for side in SIDES}
    for who in table.waiting:
        seats[fight.side(who)][session.owner(who)].append(who)
    if all(seat.team for side in SIDES for seat in seats[side]):
        return
    for side in SIDES:
        room = view.width / 2 - _STACK_CLEARANCE - 12
        width = min(470, room / (1 + (len(seats[side]) > _MOST_ROWS)))
        height, rows = _HEIGHT, _MOST_ROWS
        if low := width < _NARROWEST:  # one column, with the abilities left to the tips
            width, height, rows = room, _LOW, len(seats[side])
        for index, (seat, fighters) in enumerate(seats[side].items()):
            column, row = divmod(index, rows)
            inset = 12 + width * column
            x = view.x + inset if side == "home" else view.right - inset - width + 6
            box = FRect(x, view.top + 10 + (height + 6) * row, width - 6, height)
            what = " · ".join(could_cast(fight, who, veiled) for who in fighters)
            page.add(Control(f"responder:{fighters[0]}", box, bound(select, fighters[0]), what))
            page.plate(box, shapes.CARD)
            name, words = seat_name(seat, fight.clubs, side), box.width - 136
            page.text(name, (box.x + 16, box.y + 20), 22, face="bold", room=words)
            if not low:
                seen = [who for who in fighters if who not in veiled]
                short = _in_short(page, what, _abilities(fight, seen), words)
                page.text(short, (box.x + 16, box.y + 46), 18, theme.QUIET, room=words)
            page.button(
                f"pass:{fighters[0]}",
                FRect(box.right - 112, box.y, 100, height).inflate(0, -8 if low else -20),
                pgettext("window", "Pass"),
                bound(lambda passing: table.submit(LetGo(), passing), seat),
            )
