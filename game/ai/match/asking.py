"""How an action can end, found by running the real rule with each die that matters."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from game.ai.match.brawls import brawl_chance
from game.machine.chance import D20, Chance, Face, Roll
from game.machine.prompts import Prompt
from game.machine.sides import other
from game.machine.state import Step, Table, apply, start
from game.rules.match.actions import Action, PlayerId
from game.rules.match.brawling import BrawlFought, Brawling
from game.rules.match.declaration import declare
from game.rules.match.geometry import Square
from game.rules.match.movement import walk
from game.rules.match.position import Match
from game.rules.match.resolution import Act

Endings = Iterator[tuple[float, Match]]
_Line = tuple[float, tuple[int, ...]]  # the chance of some faces, and those faces

_LOST, _WON = 0, 1  # a brawl is taken as a die with these faces
_CONTESTS: dict[tuple[object, ...], float] = {}


def endings(match: Match, who: PlayerId, action: Action) -> Endings:
    """Two or three where the rules have dozens, and each worked out only when it is wanted.

    The first is that of the best dice. One success, one failure and one draw stand for all.
    """
    return _followed(declare(match, who, action), who, rough=True)


@lru_cache(maxsize=256)
def best_ending(match: Match, who: PlayerId, action: Action) -> tuple[float, Match]:
    return next(endings(match, who, action))


def exact_endings(match: Match, who: PlayerId) -> Endings:
    """Every way in which a declared action can end."""
    return _followed(match, who, rough=False)


def success(match: Match, who: PlayerId, action: Action) -> float:
    """The chance that an action wins its player a sphere, or their team a goal."""
    chance, after = best_ending(match, who, action)
    won = after.players[who].holds and not match.players[who].holds
    return chance if won or len(after.scorers) > len(match.scorers) else 0


def stepped(match: Match, who: PlayerId, to: Square) -> Match:
    """However far it is."""
    return walk(match, Table(), who, (to,), dash=True)


def _followed(match: Match, who: PlayerId, rough: bool) -> Endings:
    lines: list[_Line] = [(1, ())]
    while lines:
        table = _Rigged(match, who, rough, lines)
        after = table.play()
        if table.chance:
            yield table.chance, after


class _Undecided(Exception):
    """The rule has asked something that no die answers."""


class _Rigged(Table):
    """Shows the faces of the last line, then the highest, and leaves a line for each other."""

    def __init__(self, match: Match, who: PlayerId, rough: bool, lines: list[_Line]) -> None:
        super().__init__(())
        self._match, self._act, self._rough, self._lines = match, Act(who), rough, lines
        self.chance, self._faces = lines.pop()
        self._shown = 0
        self._attack: Roll | None = None

    def play(self) -> Match:
        match = self._match
        agenda: tuple[Step, ...] = (self._act,)
        while agenda and not self.ends_game:
            self.events, self.following = [], ()
            try:
                match = agenda[0].run(match, self)
            except _Undecided:
                break
            agenda = self.following + agenda[1:]
        return match

    def ask(self, prompt: Prompt[Any]) -> Any:
        if not isinstance(prompt, Chance | Brawling):
            raise _Undecided
        if self._shown == len(self._faces):
            self._faces += (self._choose(prompt),)
        face = self._faces[self._shown]
        self._shown += 1
        if isinstance(prompt, Brawling):
            return BrawlFought(prompt.starter if face == _WON else other(prompt.starter))
        return Face(face)

    def _choose(self, die: Chance | Brawling) -> int:
        if isinstance(die, Brawling):
            won = brawl_chance(self._match, die.players, die.starter)
            self._lines.append((self.chance * (1 - won), (*self._faces, _LOST)))
            self.chance *= won
            return _WON
        if not isinstance(die, Roll):
            return 1 if self._rough else self._fork(die.bands())
        if attack := self._attack:
            # A contest is won or lost, so the two extreme pairs of dice stand for all 400.
            self._attack, won = None, self._contest(attack, die)
            lost = (1, D20) if attack.succeeds(1) else (1,)
            if won < 1:
                self._lines.append((self.chance * (1 - won), self._faces[:-1] + lost))
            self.chance *= won
            return 1
        if die.contested and (self._rough or die.dc is None):
            if die.succeeds(D20) and not die.twenty_succeeds:
                self._attack = die
                return D20
        elif self._rough:
            return self._pass_or_fail(die.lowest_success() or D20 + 1)
        return self._fork(die.bands())

    def _fork(self, bands: list[range]) -> int:
        *lower, highest = bands
        each = self.chance / sum(map(len, bands))
        self._lines += [(each * len(band), (*self._faces, band[0])) for band in lower]
        self.chance = each * len(highest)
        return highest[0]

    def _pass_or_fail(self, lowest: int) -> int:
        """The narrowest success and the narrowest failure, so no natural stands for the rest."""
        bands = range(lowest - 1, 0, -1), range(lowest, D20 + 1)
        return self._fork([band for band in bands if band])

    def _contest(self, attack: Roll, reply: Roll) -> float:
        key = attack.purpose, attack.bonus, attack.dc, attack.one_fails, reply.bonus
        if key not in _CONTESTS:
            state, faces = start(self._match, self._act)[0], range(1, D20 + 1)
            for face in self._faces[:-1]:
                state = apply(state, Face(face))[0]
            replies = [
                apply(state, Face(face))[0].prompt for face in filter(attack.succeeds, faces)
            ]
            _CONTESTS[key] = (
                sum(
                    not each.succeeds(face)
                    for each in replies
                    if isinstance(each, Roll)
                    for face in faces
                )
                / D20**2
            )
        return _CONTESTS[key]
