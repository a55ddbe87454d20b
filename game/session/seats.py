"""Who sits at the table, and whose each character is."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.content.sheets import MAX_NAME, Character
from game.machine.sides import Side

Level = Literal["random", "easy", "normal", "hard"]  # of a computer player
Stop = Literal["upkeep", "end", "stack"]

LEVELS: tuple[Level, ...] = get_args(Level)


class Seat(Struct, frozen=True, omit_defaults=True):
    """A named person, the DM, or a team's own seat, which with a level is the computer's."""

    team: Side | None = None
    level: Level | None = None
    name: str = ""
    dm: bool = False
    # How it likes to play, which changes nothing in the game itself.
    real_dice: bool = False
    stops: tuple[Stop, ...] = ()  # the windows in which it is always asked

    def is_same(self, other: "Seat") -> bool:
        """Whether it is the same player, however they like to play."""
        return self is other or self._identity() == other._identity()

    def _identity(self) -> tuple[object, ...]:
        return self.team, self.level, self.name.casefold(), self.dm


DM = Seat(dm=True)
TABLE = Seat()  # all the people at the table, speaking together; it owns nobody


def person(name: str) -> Seat:
    return Seat(name=" ".join(name.split())[:MAX_NAME])


class Seating(Struct, frozen=True):
    """It goes by ids, so it fits any game, and characters who are not in that game do no harm."""

    home: Seat = Seat("home")  # has whoever of that team was given to nobody else
    away: Seat = Seat("away")
    given: tuple[tuple[str, Seat], ...] = ()  # by character id
    minions: tuple[Seat, ...] = ()  # each has its team's other minions, even those yet to come

    def of_team(self, side: Side) -> Seat:
        return self.home if side == "home" else self.away

    def owner(self, sheet: Character, side: Side, otherwise: Seat | None = None) -> Seat:
        for character, seat in self.given:
            if character == sheet.id and seat.team in (None, side):
                return seat
        return (sheet.minion and self.of_minions(side)) or otherwise or self.of_team(side)

    def of_minions(self, side: Side) -> Seat | None:
        return next((seat for seat in self.minions if seat.team == side), None)

    def hand_minions(self, side: Side, roster: Iterable[Character]) -> "Seating":
        """To the computer. The minions of `roster` who had other seats leave them."""
        ids = {sheet.id for sheet in roster if sheet.minion}
        given = tuple(each for each in self.given if each[0] not in ids)
        seat = self._known(Seat(side, self.of_team(side).level or "normal"))
        return replace(self, given=given, minions=(*self.take_minions(side).minions, seat))

    def take_minions(self, side: Side) -> "Seating":
        return replace(self, minions=tuple(seat for seat in self.minions if seat.team != side))

    def owners(self, roster: Iterable[Character], side: Side) -> list[Seat]:
        return list(dict.fromkeys(self.owner(sheet, side) for sheet in roster))

    @property
    def seats(self) -> list[Seat]:
        given = (seat for _id, seat in self.given)
        return list(dict.fromkeys((self.home, self.away, *given, *self.minions)))

    def give(self, sheet: Character, seat: Seat) -> "Seating":
        others = tuple(each for each in self.given if each[0] != sheet.id)
        return replace(self, given=(*others, (sheet.id, self._known(seat))))

    def give_team(self, side: Side, seat: Seat, roster: Iterable[Character] = ()) -> "Seating":
        """Also whoever joins it later. Those of `roster` who had other seats leave them."""
        ids = {sheet.id for sheet in roster}
        given = tuple(each for each in self.given if each[0] not in ids)
        return replace(self.take_minions(side), given=given, **{side: self._known(seat)})

    def seat_team(self, side: Side, seat: Seat) -> "Seating":
        """Another player or other likings for a team. Characters with their own seats keep them."""
        old = self.of_team(side)
        return self.change(old, seat) if seat.is_same(old) else self.give_team(side, seat)

    def change(self, old: Seat, new: Seat) -> "Seating":
        """Another name or other likings for a seat, which keeps its characters."""
        new = new if new.is_same(old) else self._known(new)

        def changed(seat: Seat) -> Seat:
            return new if seat.is_same(old) else seat

        given = tuple((character, changed(seat)) for character, seat in self.given)
        minions = tuple(map(changed, self.minions))
        return Seating(changed(self.home), changed(self.away), given, minions)

    def _known(self, seat: Seat) -> Seat:
        """Someone who already sits here keeps their likings."""
        return next((each for each in self.seats if each.is_same(seat)), seat)
