"""How an action can end, found by running the real rule with each die that matters."""

from collections.abc import Iterator
from functools import lru_cache

from game.ai.match.brawls import brawl_endings
from game.machine.chance import D20, Chance, Face, Roll
from game.machine.state import State, Table, apply, start
from game.rules.match.actions import Action, Brawl, PlayerId
from game.rules.match.brawling import Brawling
from game.rules.match.declaration import declare
from game.rules.match.geometry import Square
from game.rules.match.movement import walk
from game.rules.match.position import Match
from game.rules.match.resolution import Act

Endings = Iterator[tuple[float, Match]]
_Forks = Iterator[tuple[float, State[Match]]]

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
    return walk(match, Table(()), who, (to,), dash=True)


def passes(roll: Roll) -> float:
    return sum(map(roll.succeeds, range(1, D20 + 1))) / D20


def _followed(match: Match, who: PlayerId, rough: bool) -> Endings:
    return _onwards(1, start(match, Act(who))[0], who, match.players[who].action, rough)


def _onwards(
    chance: float, state: State[Match], who: PlayerId, action: Action | None, rough: bool
) -> Endings:
    if isinstance(state.prompt, Chance):
        for share, after in _forks(state, state.prompt, rough):
            yield from _onwards(chance * share, after, who, action, rough)
    elif isinstance(state.prompt, Brawling) and isinstance(action, Brawl):
        yield from brawl_endings(state.position, who, action)
    else:
        yield chance, state.position


def _shown(state: State[Match], face: int) -> State[Match]:
    return apply(state, Face(face))[0]


def _forks(state: State[Match], die: Chance, rough: bool) -> _Forks:
    if isinstance(die, Roll) and die.contested and (rough or die.dc is None):
        high = _shown(state, D20)
        if die.succeeds(D20) and isinstance(high.prompt, Roll):
            yield from _contest(state, die, high, high.prompt)
            return
    if not rough or (isinstance(die, Roll) and die.contested):
        for band in reversed(die.bands()):
            yield len(band) / die.sides, _shown(state, band[0])
    elif isinstance(die, Roll):
        lowest = die.lowest_success() or D20 + 1
        if lowest <= D20:
            yield (D20 + 1 - lowest) / D20, _shown(state, lowest)
        if lowest > 1:
            yield (lowest - 1) / D20, _shown(state, lowest - 1)
    else:
        yield 1, _shown(state, 1)


def _contest(state: State[Match], attack: Roll, high: State[Match], reply: Roll) -> _Forks:
    """It is won or lost, so the two extreme pairs of dice stand for all 400."""
    key = attack.purpose, attack.bonus, attack.dc, attack.one_fails, reply.bonus
    if key not in _CONTESTS:
        faces = filter(attack.succeeds, range(1, D20 + 1))
        replies = (_shown(state, face).prompt for face in faces)
        _CONTESTS[key] = sum(1 - passes(each) for each in replies if isinstance(each, Roll)) / D20
    won = _CONTESTS[key]
    if won:
        yield won, _shown(high, 1)
    if won < 1:
        low = _shown(state, 1)
        yield 1 - won, _shown(low, D20) if attack.succeeds(1) else low
