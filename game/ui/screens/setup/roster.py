"""A side while it is picked: its team's characters, playing or not, and its creatures."""

from msgspec.structs import replace

from game.content.abilities import Line
from game.files.line_ups import LineUp, Pick, Supplies


class Roster:
    """Somebody always plays, and never more than `most`."""

    def __init__(
        self, supplies: Supplies, most: int, wanted: LineUp, size: int, usual: str
    ) -> None:
        """Whoever has gone from the library is left out. With no picks, the first `size` play."""
        self.supplies, self.most, self._size = supplies, most, size
        self.team = wanted.team if wanted.team in supplies.teams else usual
        self.club = wanted.club
        bench = {pick.id: pick for pick in self._lined_up(0)}
        self.picks: list[Pick] = []
        for pick in wanted.picks:
            if pick.creature and pick.id in supplies.known.creatures and self.room:
                self.picks.append(replace(pick, plays=True))
            elif not pick.creature and pick.id in bench:
                del bench[pick.id]
                self.picks.append(replace(pick, plays=pick.plays and self.room > 0))
        self.picks += bench.values()
        self._field_somebody()

    def _lined_up(self, size: int) -> list[Pick]:
        characters = self.supplies.teams[self.team].characters
        return [Pick(each.id, plays=place < size) for place, each in enumerate(characters)]

    def _field_somebody(self) -> None:
        if not self.line_up.playing:
            self.field(self._size)

    @property
    def line_up(self) -> LineUp:
        return LineUp(self.team, tuple(self.picks), self.club)

    def kept(self, size: int) -> LineUp:
        """With no picks if it is simply the team's first `size`."""
        return LineUp(self.team) if self.picks == self._lined_up(size) else self.line_up

    @property
    def room(self) -> int:
        return self.most - len(self.line_up.playing)

    @property
    def characters_playing(self) -> int:
        return sum(not pick.creature for pick in self.line_up.playing)

    def is_short_of(self, size: int) -> bool:
        return len(self.picks) == self.characters_playing < size

    def count(self, creature: str) -> int:
        return sum(pick.creature and pick.id == creature for pick in self.picks)

    def choose_team(self, team: str) -> None:
        """As many play as before. It takes the place of creatures who were alone."""
        playing = self.characters_playing
        creatures = [pick for pick in self.picks if pick.creature and playing]
        whole = playing == len(self.picks) - len(creatures)
        self.team, self.club = team, None
        self.picks = creatures + self._lined_up(0)
        self.field(max(playing, self._size) if whole else playing or self._size)

    def resize(self, size: int) -> None:
        """Creatures who are alone stay so."""
        self._size = size
        if self.characters_playing:
            self.field(size)

    def field(self, size: int | None = None) -> None:
        """That many of the team's characters, as far as there is room."""
        size = self._size if size is None else size
        size = min(size, self.room + self.characters_playing)
        places = [place for place, pick in enumerate(self.picks) if not pick.creature]
        for rank, place in enumerate(sorted(places, key=lambda n: not self.picks[n].plays)):
            self.picks[place] = replace(self.picks[place], plays=rank < size)
        if not size:
            self.picks.sort(key=lambda pick: not pick.plays)

    def tick(self, place: int) -> None:
        """A creature has no bench, and leaves."""
        pick = self.picks.pop(place)
        if not pick.creature:
            self.picks.insert(place, replace(pick, plays=not pick.plays))
        self._field_somebody()

    def set_count(self, creature: str, count: int, alone: bool) -> None:
        """If they are to be `alone`, the team's characters go to the bench."""
        places = [n for n, pick in enumerate(self.picks) if pick.creature and pick.id == creature]
        for place in reversed(places[count:]):
            del self.picks[place]
        playing = places or [n for n, pick in enumerate(self.picks) if pick.plays]
        after = playing[-1] + 1
        self.picks[after:after] = [Pick(creature, creature=True)] * (count - len(places))
        if alone:
            self.field(0)
        self._field_somebody()

    def move(self, place: int, to: int) -> None:
        self.picks.insert(to, self.picks.pop(place))

    def put_in_line(self, playing: int, line: Line) -> None:
        """`playing` counts only those who play."""
        place = [n for n, pick in enumerate(self.picks) if pick.plays][playing]
        self.picks[place] = replace(self.picks[place], line=line)
