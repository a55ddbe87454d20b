"""Where the four ranks lie, and where everyone stands in them."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.content.abilities import Line
from game.machine.sides import SIDES, Side
from game.rules.combat.position import Fight, FighterId, Target

PLATE_HEIGHT = 106
_LABEL = 38
_WIDEST_PLATE = 214
_NARROWEST_PLATE = 172
_EMPTY_RANK = 0.8  # of one fighter's room
_ROOM_FOR_THE_DEAD = 6  # they lie on the field while their side is no bigger
_FIGURE_HEIGHT = 225
_HEADROOM = 130  # for the ground under a figure, and its tags


class Spot(NamedTuple):
    feet: Vector2
    size: float
    room: float  # the width that is this one's alone
    plate: FRect
    sky: float = 0  # the top of the view

    @property
    def body(self) -> FRect:
        width, height = min(self.room, 190 * self.size), _FIGURE_HEIGHT * self.size
        return FRect(self.feet.x - width / 2, self.feet.y - height, width, height + 26)

    @property
    def chest(self) -> Vector2:
        return self.feet - (0, 105 * self.size)


class Rank(NamedTuple):
    side: Side
    line: Line
    floor: FRect
    label: FRect


class Layout(NamedTuple):
    ranks: list[Rank]
    spots: dict[Target, Spot]

    def rank_at(self, x: float) -> Rank:
        return min(self.ranks, key=lambda rank: max(rank.floor.left - x, x - rank.floor.right))


def on_field(fight: Fight, side: Side) -> list[FighterId]:
    """The living, and those of the dead who are no minions and for whom there is room."""
    team = fight.team(side)
    living = [who for who in team if fight.fighters[who].alive]
    dead = [who for who in team if who not in living and not fight.sheet(who).minion]
    return sorted(living + dead[: max(0, _ROOM_FOR_THE_DEAD - len(living))])


def _members(fight: Fight, side: Side, line: Line) -> list[Target]:
    """From the rear to the middle of the field."""
    members: list[Target] = [
        who for who in on_field(fight, side) if fight.fighters[who].line == line
    ]
    return members + [side] * (line == "front" and fight.cover(side) > 0)


def lay_out(fight: Fight, view: FRect) -> Layout:
    lines: tuple[Line, ...] = ("back", "front")
    members = {(side, line): _members(fight, side, line) for side in SIDES for line in lines}
    shares = {key: len(each) or _EMPTY_RANK for key, each in members.items()}
    half = view.width / 2 - 36
    busiest = max(shares[side, "back"] + shares[side, "front"] for side in SIDES)
    # A crowd stands in two staggered rows, so that each plate can be two places wide.
    rows = 1 if half / busiest >= _NARROWEST_PLATE else 2
    label_top = view.bottom - _LABEL - 8
    plates_top = label_top - rows * (PLATE_HEIGHT + 4) - 2
    size = min(1.1, half / (busiest + rows - 1) / (190 if rows == 1 else 150))
    size = min(size, (plates_top - view.top - _HEADROOM) / _FIGURE_HEIGHT)
    layout = Layout([], {})
    for side in SIDES:
        pitch = half / (shares[side, "back"] + shares[side, "front"] + rows - 1)
        margin, count = pitch * (rows - 1) / 2, 0
        edge = 12 + margin

        def across(inset: float, side: Side = side) -> float:
            return view.left + inset if side == "home" else view.right - inset

        for line in lines:
            width = pitch * shares[side, line]
            start, end = (
                (edge - margin, edge + width) if line == "back" else (edge, edge + width + margin)
            )
            left = min(across(start + 5), across(end - 5))
            floor = FRect(left, plates_top - 118, end - start - 10, 110)
            layout.ranks.append(Rank(side, line, floor, floor.move_to(y=label_top, height=_LABEL)))
            for index, member in enumerate(members[side, line]):
                x, near = across(edge + pitch * (index + 0.5)), count % rows
                plate = FRect(0, 0, min(_WIDEST_PLATE, pitch * rows - 6), PLATE_HEIGHT)
                plate.midtop = x, plates_top + near * (PLATE_HEIGHT + 4)
                feet = Vector2(x, plates_top - (52 if rows == 1 else 88 - 50 * near))
                layout.spots[member] = Spot(feet, round(size, 1), pitch, plate, view.top)
                count += 1
            edge += width
    return layout
