"""Choosing one command at a time, by what it gains at once."""

from collections.abc import Sequence
from random import Random

from game.ai.combat.options import Option
from game.rules.combat.commands import Attack, Reposition, Revive
from game.rules.combat.position import Fight

_WORTHWHILE = 0.05


def _closes_the_turn(fight: Fight, option: Option) -> bool:
    retreat = isinstance(option.command, Reposition) and fight.active.line == "front"
    return retreat or isinstance(option.command, Revive)


def pick(fight: Fight, ranked: Sequence[Option]) -> Option | None:
    """The best of them, or first whatever it would rule out. None is to pass."""
    if not ranked or ranked[0].gain < _WORTHWHILE:
        return None
    best = ranked[0]
    if not _closes_the_turn(fight, best):
        return best
    sooner = [
        option
        for option in ranked
        if option.gain >= _WORTHWHILE
        and option.after.active.ap
        and not _closes_the_turn(fight, option)
        and not isinstance(option.command, Reposition)
    ]
    if isinstance(best.command, Revive):
        # A reviver is safest behind, but a melee fighter has to strike before going there.
        sooner += [o for o in ranked if _retreats_first(fight, o)]
    attacks = [option for option in sooner if isinstance(option.command, Attack)]
    return (attacks or sooner or [best])[0]


def _retreats_first(fight: Fight, option: Option) -> bool:
    retreat = isinstance(option.command, Reposition) and fight.active.line == "front"
    return retreat and option.gain >= _WORTHWHILE and option.after.active.ap > 0


def blurred(ranked: Sequence[Option], blur: float, rng: Random) -> list[Option]:
    """Each gain misjudged by some share of itself, so that a loss never looks like a gain."""
    seen = [Option(gain * rng.lognormvariate(0, blur), do, after) for gain, do, after in ranked]
    return sorted(seen, key=lambda option: -option.gain)
