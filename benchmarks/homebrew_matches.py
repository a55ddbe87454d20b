"""Seeded traits, spheres and obstacles for a match, none of them the game's own."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.ai.simulator import Trial
from game.content.definitions import Definitions
from game.content.field import Element, FeatureKind, Hazard
from game.content.sheets import Character, Team
from game.content.statuses import MATCH_CHANGES, MATCH_FORBIDDEN, THROW_CHANGES, Changes, Status


def _changes(rng: Random, keys: Sequence[str]) -> Changes:
    return tuple((key, rng.choice((-5, 5, 5, 10))) for key in rng.sample(keys, rng.randint(0, 2)))


def _obstacle(rng: Random, key: str) -> FeatureKind:
    if rng.random() < 0.25:
        return FeatureKind(key, key, rng.choice((("steps",), ("steps", "throws"))))
    hazard = Hazard(rng.choice(("str", "dex")), rng.randint(8, 20), rng.choice(("prone", "drop")))
    return FeatureKind(
        key,
        key,
        standing=_changes(rng, MATCH_CHANGES),
        forbids=tuple(rng.sample(MATCH_FORBIDDEN, rng.randint(0, 1))),
        crossing=_changes(rng, THROW_CHANGES),
        hazard=rng.choice((None, hazard)),
    )


def _sphere(rng: Random, key: str) -> Element:
    return Element(
        key,
        key,
        points=rng.randint(1, 5),
        holder=_changes(rng, MATCH_CHANGES),
        ignites_after=rng.choice((None, None, None, 1, 2, 4)),
        interception=rng.choice((-5, 0, 0, 5)),
        aura=_changes(rng, THROW_CHANGES) if rng.random() < 0.3 else (),
    )


def _player(rng: Random, key: str) -> Character:
    forbids = (rng.choice(MATCH_FORBIDDEN),) if rng.random() < 0.25 else ()
    trait = Status(key, key, _changes(rng, MATCH_CHANGES), forbids)
    return Character(
        key, strength=rng.randint(-1, 4), dexterity=rng.randint(-1, 4), traits=(trait,)
    )


def homebrew_trial(rng: Random, trial: Trial) -> Trial:
    """The same place and levels, with one new team against its own copy."""
    spheres = [_sphere(rng, f"sphere-{number}") for number in range(3)]
    obstacles = [_obstacle(rng, f"obstacle-{number}") for number in range(4)]
    club, size = trial.teams[0].club, len(trial.teams[0].characters)
    team = Team(club, tuple(_player(rng, f"player-{number}") for number in range(size)))
    rules = replace(
        trial.match_rules,
        elements=tuple(each.id for each in spheres),
        feature_kinds=tuple(each.id for each in obstacles),
    )
    known = Definitions.of([*spheres, *obstacles])
    return trial._replace(teams=(team, team), match_rules=rules, known=known)
