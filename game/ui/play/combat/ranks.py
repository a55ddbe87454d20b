"""Where the four ranks lie, and where everyone stands in them."""

import math
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import clamp

from game.content.abilities import Line
from game.machine.sides import SIDES, Side
from game.rules.combat.position import Fight, FighterId, Target
from game.ui.gfx.figures.rig import Rig
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.play.combat.places import REAR_FIRST, Places, in_line, on_field

PLATE_HEIGHT, LOW_PLATE = 106, 68
_LABEL = 38
_WIDEST_PLATE = 214
_NARROWEST_PLACE = 150  # with less, a crowd stands in two tiers
_EMPTY_RANK = 0.8  # of one fighter's room
_FIGURE_WIDTH, _FIGURE_HEIGHT = 190, 225
_HEADGEAR = 20
GIANT = 290  # a figure so tall has a wider place, with nobody behind it
_GIANTS_ROOM, _MOST_GIANTS = (1.4, 2.2), 2
_FOOTROOM, _LOW_FOOTROOM = 52, 36  # from the feet down to the plate
_TAG_ROOM = 78
_STACK_ROOM = 150  # over the far tier, for the top card
_LEAST_SHARE = 0.3  # of the field, for a side


class Spot(NamedTuple):
    feet: Vector2
    size: float
    room: float  # the width that is this one's alone
    plate: FRect
    sky: float = 0  # the top of what is this one's alone
    height: float = _FIGURE_HEIGHT  # in the drawing's units
    badged: bool = False  # with no room overhead, its tags stand on its plate

    @property
    def body(self) -> FRect:
        width = min(self.room, max(_FIGURE_WIDTH, self.height * 0.8) * self.size)
        height = self.height * self.size
        return FRect(self.feet.x - width / 2, self.feet.y - height, width, height + 26)

    @property
    def girth(self) -> float:
        """The size of its base."""
        return self.size * (1.1 if self.height >= GIANT else 1)

    @property
    def chest(self) -> Vector2:
        return self.feet - (0, 0.47 * self.height * self.size)


class Rank(NamedTuple):
    side: Side
    line: Line
    floor: FRect
    label: FRect


class Layout(NamedTuple):
    ranks: list[Rank]
    spots: dict[Target, Spot]
    tiered: bool

    def rank_at(self, x: float) -> Rank:
        return min(self.ranks, key=lambda rank: max(rank.floor.left - x, x - rank.floor.right))


class _Place(NamedTuple):
    """Across its rank, in plates' widths."""

    member: Target
    middle: float
    room: float = 1
    far: bool = False


class _Row(NamedTuple):
    places: list[_Place]
    width: float


_Rows = dict[Side, dict[Line, _Row]]


def rig_for(fight: Fight, who: FighterId) -> Rig:
    return rig_of(fight.sheet(who).look, fight.club(fight.side(who)).colour)


def _height(fight: Fight, target: Target) -> float:
    return _FIGURE_HEIGHT if isinstance(target, str) else rig_for(fight, target).height + _HEADGEAR


def _breadth(fight: Fight, who: FighterId) -> float:
    """Roughly, from its outermost joint."""
    return 2 * max(abs(bone.pivot[0]) for bone in rig_for(fight, who).bones) + 140


def _giants(fight: Fight, side: Side) -> dict[FighterId, float]:
    """The tallest few, each with its room."""
    tall = [who for who in on_field(fight, side) if _height(fight, who) >= GIANT]
    tall.sort(key=lambda who: -_height(fight, who))
    return {who: clamp(_breadth(fight, who) / 200, *_GIANTS_ROOM) for who in tall[:_MOST_GIANTS]}


def _row(members: list[Target], giants: dict[FighterId, float], tiered: bool) -> _Row:
    """Giants stand at the rear. In two tiers the others zigzag, and the foremost is near."""
    places, start, step = [], 0.0, 0.5 if tiered else 1
    for giant, room in giants.items():
        places.append(_Place(giant, start + room / 2, room))
        start += room
    others = [each for each in members if each not in giants]
    for index, member in enumerate(others):
        far = tiered and (len(others) - index) % 2 == 0
        places.append(_Place(member, start + 0.5 + index * step, far=far))
    width = places[-1].middle + places[-1].room / 2 if places else _EMPTY_RANK
    return _Row(places, width)


def _rows(fight: Fight, places: Places, tiered: bool) -> _Rows:
    def row(side: Side, line: Line) -> _Row:
        cover: list[Target] = [side] * (line == "front" and fight.cover(side) > 0)
        there = in_line(fight, side, line)
        giants = {who: room for who, room in _giants(fight, side).items() if who in there}
        return _row([*places[side, line], *cover], giants, tiered)

    return {side: {line: row(side, line) for line in REAR_FIRST} for side in SIDES}


def _pitches(rows: _Rows, view: FRect, home_share: float) -> dict[Side, float]:
    shares = zip(SIDES, (home_share, 1 - home_share), strict=True)
    return {side: (view.width * share - 36) / _width(rows, side) for side, share in shares}


def _width(rows: _Rows, side: Side) -> float:
    return sum(row.width for row in rows[side].values())


def _home_share(rows: _Rows, view: FRect) -> float:
    """Half of the field, unless a crowd needs the room that a few can spare."""
    if min(_pitches(rows, view, 0.5).values()) >= _NARROWEST_PLACE:
        return 0.5
    share = _width(rows, "home") / (_width(rows, "home") + _width(rows, "away"))
    return clamp(round(share, 1), _LEAST_SHARE, 1 - _LEAST_SHARE)


def _tier_height(fight: Fight, rows: _Rows, far: bool) -> float:
    """Of its tallest, so that a troll is drawn to the same scale as a hero."""
    places = (place for side in SIDES for row in rows[side].values() for place in row.places)
    heights = [_height(fight, p.member) for p in places if p.far == far and p.room == 1]
    return clamp(max(heights, default=0), _FIGURE_HEIGHT, GIANT)


def _stepped(size: float) -> float:
    """Few sizes, as each is drawn afresh."""
    return max(1, math.floor(size * 20 + 0.01)) / 20


def lay_out(fight: Fight, view: FRect, places: Places) -> Layout:
    rows = _rows(fight, places, False)
    share = _home_share(rows, view)
    if tiered := min(_pitches(rows, view, share).values()) < _NARROWEST_PLACE:
        rows = _rows(fight, places, True)
    pitches = _pitches(rows, view, share)
    plate_height, footroom = (LOW_PLATE, _LOW_FOOTROOM) if tiered else (PLATE_HEIGHT, _FOOTROOM)
    label_top = view.bottom - _LABEL - 8
    near = label_top - plate_height - 6 - footroom
    size = min(1.1, min(pitches.values()) / _FIGURE_WIDTH)
    headroom = near - view.top - 12
    if tiered:
        front, behind = _tier_height(fight, rows, False), _tier_height(fight, rows, True)
        spare = near - view.top - _STACK_ROOM - plate_height - footroom
        size = _stepped(min(size, spare / (front + behind)))
        far = near - (front * size + 6 + plate_height + footroom)
    else:
        tallest = max((_height(fight, who) for s in SIDES for who in on_field(fight, s)), default=1)
        size = _stepped(min(size, (headroom - _TAG_ROOM + 12) / _FIGURE_HEIGHT, headroom / tallest))
        far = near

    def spot(place: _Place, x: float, pitch: float) -> Spot:
        height, is_giant = _height(fight, place.member), place.room > 1
        y = far if place.far else near
        under_another = tiered and not (place.far or is_giant)
        sky = far + footroom + plate_height if under_another else view.top
        own = size
        if is_giant and isinstance(place.member, int):
            widest = 1.1 * pitch * place.room / _breadth(fight, place.member)
            own = min(1.35 * size if tiered else size, widest)
        own = _stepped(min(own, (y - sky - 16 * is_giant) / height))
        plate = FRect(0, 0, min(_WIDEST_PLATE, pitch * place.room - 6), plate_height)
        plate.midtop = x, y + footroom
        y -= 16 * (is_giant and tiered)  # for its larger base
        badged = tiered or y - height * own - sky < _TAG_ROOM - 24
        return Spot(Vector2(x, y), own, pitch * place.room - 2, plate, sky, height, badged)

    layout = Layout([], {}, tiered)
    for side in SIDES:
        pitch, edge = pitches[side], 12.0

        def across(inset: float, side: Side = side) -> float:
            return view.left + inset if side == "home" else view.right - inset

        for line, row in rows[side].items():
            width = pitch * row.width
            left, top = min(across(edge + 5), across(edge + width - 5)), far - 66 + 26 * tiered
            floor = FRect(left, top, width - 10, near + footroom - 8 - top)
            layout.ranks.append(Rank(side, line, floor, floor.move_to(y=label_top, height=_LABEL)))
            present = [*in_line(fight, side, line), side]
            for place in (each for each in row.places if each.member in present):
                layout.spots[place.member] = spot(place, across(edge + pitch * place.middle), pitch)
            edge += width
    return layout
