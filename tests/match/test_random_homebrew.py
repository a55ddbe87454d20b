"""Random traits, features and spheres, in short matches with a meddling DM and the computer."""

import random

import pytest
from msgspec.structs import replace

from game.ai.match.asking import best_ending, success
from game.ai.players import decide
from game.content.definitions import Definitions
from game.content.field import Element, FeatureKind, Hazard
from game.content.sheets import Character, Club, Team
from game.content.statuses import MATCH_CHANGES, MATCH_FORBIDDEN, THROW_CHANGES, Status
from game.files.arenas import bundled_arenas
from game.files.saves.writing import write_save
from game.files.scenarios.export import is_exportable
from game.machine.dice import Dice
from game.machine.state import refusal
from game.rules.match.actions import Contact, PickUp, Shoot
from game.rules.match.declaration import Declare
from game.rules.match.field_edits import DefineElement, DefineFeature
from game.rules.match.house_rules import MatchRules
from game.rules.match.odds import odds
from game.rules.match.turns import new_match
from game.session.session import Session
from game.text.log import log_entry
from tests.by_hand import record_answer
from tests.dm.random_dm import random_answer
from tests.dm.test_export import read_back
from tests.effort import seeds
from tests.files.saves.games import holds
from tests.match.play import bundled_arena

MOST_ANSWERS = 3000


def some(rng, options, most=2):
    picked = rng.sample(options, rng.randint(0, min(most, len(options))))
    return tuple(each for each in options if each in picked)


def changes(rng, keys):
    return tuple((key, rng.choice((-95, -10, -5, 5, 5, 10, 25))) for key in some(rng, keys, 3))


def feature_kind(rng):
    key = rng.choice(("mud", "pillar", "bog", "web", "rift"))
    hazard = Hazard(rng.choice(("str", "dex")), rng.randint(1, 25), rng.choice(("prone", "drop")))
    return FeatureKind(
        key,
        key.title(),
        rng.choice(((), (), (), ("steps",), ("steps", "throws"))),
        changes(rng, MATCH_CHANGES),
        some(rng, MATCH_FORBIDDEN),
        changes(rng, THROW_CHANGES),
        rng.choice((None, hazard)),
    )


def element(rng):
    key = rng.choice(("fire", "void", "ember", "dm"))
    return Element(
        key,
        key.title(),
        rng.choice((0, 1, 5, 99)),
        changes(rng, MATCH_CHANGES),
        rng.choice((None, None, 0, 2)),
        rng.randint(-9, 9),
        changes(rng, THROW_CHANGES),
        rng.choice((None, "black")),
    )


def team(rng, name):
    def player(key):
        trait = Status(key, key, changes(rng, MATCH_CHANGES), some(rng, MATCH_FORBIDDEN, 1))
        return Character(key, traits=(trait,) * rng.randint(0, 1))

    return Team(Club(name, "#112233", "sun"), tuple(player(f"{name}{n}") for n in range(3)))


def begin(rng):
    known = Definitions.of(make(rng) for make in (feature_kind, element) * 3)
    rules = MatchRules(
        turn_limit=7,
        feature_interval=rng.randint(1, 2),
        earth_aura=rng.choice(("held", "lying")),
        elements=tuple(known.elements),
        feature_kinds=some(rng, list(known.feature_kinds), 3) + some(rng, ["gale"]),
    )
    name = rng.choice(list(bundled_arenas()))
    opening = new_match(bundled_arena(name), team(rng, "h"), team(rng, "a"), rules, True, known)
    session = Session(*opening, Dice(rng.randrange(2**32)))
    session.arena_file = bundled_arenas()[name]
    return session


def next_answer(rng, session):
    state, luck = session.state, rng.random()
    if luck < 0.03 and not state.waiting:
        drawn = rng.random() < 0.5
        edits = DefineFeature(feature_kind(rng), drawn), DefineElement(element(rng), drawn)
        if not refusal(state, edit := rng.choice(edits)):
            return edit
    if luck > 0.6 and state.prompt.teams and not state.waiting:
        return decide(state, "hard" if luck > 0.995 else rng.choice(("easy", "normal")), 1)
    return random_answer(rng, session)


def check_the_computers_sums(match, who, action):
    match action:
        case Shoot() | PickUp() | Contact("steal"):
            guess = success(match, who, action)
        case Contact("sweep" | "tackle", rival):
            chance, after = best_ending(match, who, action)
            # Any roll of theirs spends a DM's bonus, even one that holds the attacker off.
            then, now = (replace(each.players[rival], bonus=0) for each in (after, match))
            guess = chance * (then != now)
        case _:
            return
    assert guess == pytest.approx(odds(match, who, action).success)


@pytest.mark.parametrize("seed", seeds(4, 8))
def test_it_ends_and_can_be_told_saved_and_exported(seed, tmp_path):
    rng = random.Random(seed)
    session = begin(rng)
    while session.state.prompt:
        assert len(session.moments) < MOST_ANSWERS
        answer = next_answer(rng, session)
        if isinstance(answer, Declare):
            check_the_computers_sums(session.position, answer.player, answer.action)
        if not session.state.waiting and is_exportable(session.state) and rng.random() < 0.2:
            match, again = session.position, read_back(session, tmp_path).position
            assert again.rules == match.rules
            assert again.terrain.kind_at == match.terrain.kind_at
            assert again.terrain.features == match.terrain.features
            assert again.terrain.elements == match.terrain.elements
        record_answer(session, answer)
    for _index, position, event in session.story():
        log_entry(position, event)
    write_save(path := tmp_path / "game.spheres", session)
    assert holds(path, session)
