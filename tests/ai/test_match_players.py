"""The match's computer players: whole legal games, and positions with one right play."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.match import advise, search
from game.ai.match.asking import exact_endings, success
from game.ai.match.motives import Motive
from game.ai.match.worth import worth
from game.ai.players import decide
from game.ai.simulator import Trial, play
from game.content.sheets import Team
from game.files.scenarios import open_scenario
from game.files.teams import bundled_teams, load_team
from game.machine.futures import futures
from game.machine.prompts import Done
from game.machine.state import apply, refusal, start
from game.rules.match.actions import Brawl, Contact, Dash, Hurl, Pass, PickUp, Shoot, Wait
from game.rules.match.declaration import Changes, Changing, Consenting, Declaration, declare
from game.rules.match.geometry import distance, parse_square
from game.rules.match.house_rules import MatchRules
from game.rules.match.movement import Movement
from game.rules.match.odds import begin, odds
from game.rules.match.position import Match
from game.text.match.advice import motive_text
from tests.by_hand import record_answer
from tests.dm.random_dm import random_answer, random_edit, random_match
from tests.effort import scaled, seeds
from tests.match.play import Ana, Bo, Rex, Sid, bundled_arena, scenario

LEVELS = ("easy", "normal", "hard")
THOUGHTFUL = ("normal", "hard")
ROUGH = {"brawls": 2, "sweep_floors": True, "fumble_costs_turn": True, "shot_criticals": True}
STRICT = {"action_changes": False, "after_goal": "kickoff", "low_roll": "die"}


def trial(level, arena="courtyard", sizes=(3, 3), **rules):
    whole = map(load_team, bundled_teams().values())
    teams = (Team(team.club, team.characters[:n]) for team, n in zip(whole, sizes, strict=False))
    return Trial(bundled_arena(arena), tuple(teams), (level, "normal"), MatchRules(**rules))


def position(*players, **keys):
    return open_scenario(scenario(players, **keys)).position


def advice(match, step, level):
    return advise(start(match, step("home"))[0], "home", level, Random(0))


def action(match, level):
    return advice(match, Declaration, level).answer.action


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("arena", "sizes", "rules"),
    [
        ("courtyard", (1, 1), {"turn_limit": 12, **STRICT}),
        ("stadium", (3, 3), {"turn_limit": 5, **ROUGH}),
        ("ruins", (2, 4), {"turn_limit": 5, "feature_interval": 1, "earth_aura": "lying"}),
        ("colosseum", (6, 6), {"turn_limit": 1}),
    ],
)
def test_each_level_plays_a_whole_legal_game(level, arena, sizes, rules):
    rules = rules | {"turn_limit": min(rules["turn_limit"], scaled(3, 12))}
    assert play(trial(level, arena, sizes, **rules), 0).length == rules["turn_limit"]


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_gives_the_same_game_whatever_is_remembered(level):
    short = trial(level, sizes=(2, 2), turn_limit=scaled(3, 6))
    search._played_out.cache_clear()
    assert play(short, 1) == play(short, 1)


@pytest.mark.parametrize("seed", seeds(3, 6))
def test_answers_are_legal_whatever_a_dm_does(seed):
    rng = Random(seed)
    session = random_match(rng)
    for number in range(scaled(50, 120)):
        state = session.state
        if state.prompt is None:
            break
        if isinstance(state.position, Match) and state.prompt.teams:
            answer = decide(state, LEVELS[seed % 3], number)
            assert refusal(state, answer) is None
            record_answer(session, (rng.random() < 0.3 and random_edit(rng, state)) or answer)
        else:
            record_answer(session, random_answer(rng, session))


@pytest.mark.parametrize("level", LEVELS)
def test_changes_end_even_if_the_dm_allows_all_and_the_rivals_never_stop(level):
    match = replace(position(Ana("h5", holds="water"), Bo("h4"), Rex("i5"), Sid("i4")), dm=True)
    for who in range(4):
        match = declare(match, who, Wait())
    state, rng = start(match, Changes("home"))[0], Random(0)
    for number in range(200):
        if state.prompt is None:
            return
        if isinstance(state.prompt, Consenting):
            answer = Done()
        elif state.prompt == Changing("home"):
            answer = decide(state, level, number)
        else:
            answer = rng.choice(state.prompt.answers(state.position)[1:])
        state = apply(state, answer)[0]
    pytest.fail("The changes do not end.")


@pytest.mark.parametrize("level", LEVELS)
def test_takes_a_sure_goal(level):
    assert isinstance(action(position(Ana("l5", holds="fire")), level), Shoot)


@pytest.mark.parametrize("level", LEVELS)
def test_picks_up_a_sphere_at_its_feet(level):
    match = position(Ana("j5"), spheres=["fire k5"])
    assert action(match, level) == PickUp(parse_square("k5"))


@pytest.mark.parametrize("level", LEVELS)
def test_hurls_an_ignited_sphere(level):
    match = position(Ana("c5", holds="fire")).with_player(0, heat=4)
    assert isinstance(action(match, level), Hurl)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_passes_fire_before_it_ignites(level):
    match = position(Ana("e5", holds="fire"), Bo("f5")).with_player(0, heat=3)
    given = advice(match, Declaration, level)
    assert isinstance(given.answer.action, Pass) and given.motive is Motive.COOL


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_a_long_shot_is_for_the_last_turn_only(level):
    match = position(Ana("h5", holds="water"), Rex("a9"))
    assert isinstance(action(match, level), Dash)
    assert isinstance(action(replace(match, turn=30), level), Shoot)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_a_cheap_sphere_in_a_corner_is_fetched(level):
    match = position(Ana("e4"), Rex("m9"), spheres=["air a1"])
    assert distance(advice(match, Movement, level).answer.to, parse_square("a1")) == 3


def test_an_idle_player_is_worth_most_between_the_hoops():
    def at(square):
        return worth(position(Ana(square), Bo("k5", holds="water"), Rex("a9")), "home")

    assert at("g5") > at("g3") > at("g1")


def test_a_contested_sphere_favours_the_team_that_leads_next():
    match = position(Ana("f5"), Rex("h5"), spheres=["water g5"])
    assert worth(match, "away") > 0
    assert worth(replace(match, turn=2), "home") > 0


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_marks_a_rival_who_is_about_to_shoot(level):
    match = position(Ana("e3"), Rex("c5", holds="fire")).with_player(1, movement="moved")
    given = advice(replace(match, turn=2), Movement, level)
    assert distance(given.answer.to, parse_square("c5")) == 1 and given.motive is Motive.MARK


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_changes_to_tackle_a_rival_who_reaches_for_a_sphere(level):
    match = position(Ana("b5"), Rex("c5"), spheres=["fire d5"])
    match = declare(declare(match, 0, Wait()), 1, PickUp(parse_square("d5")))
    assert isinstance(advice(match, Changes, level).answer.action, Contact)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_brawls_only_when_it_clearly_pays(level):
    match = position(Ana("f5"), Rex("g5", holds="water"))
    match = replace(match, rules=MatchRules(brawls=1))
    assert not isinstance(action(match, level), Brawl)
    giant = replace(match.sheet(0), endurance=90, damage=12)
    assert action(match.with_player(0, sheet=giant), level) == Brawl(1)


@pytest.mark.parametrize("power", [False, True])
@pytest.mark.parametrize("guard", ["m4", "l5", "a9"])
def test_the_quick_odds_of_a_shot_are_the_real_ones(power, guard):
    match = position(Ana("j5", holds="air"), Rex(guard))
    assert success(match, 0, Shoot(power)) == pytest.approx(odds(match, 0, Shoot(power)).success)


@pytest.mark.parametrize("tried", [Contact("sweep", 2), Contact("tackle", 3), Pass(1), Shoot()])
def test_the_search_weighs_chance_exactly(tried):
    match = position(Ana("i5", holds="air"), Bo("l5"), Rex("k5", holds="water"), Sid("l4"))
    who = int(isinstance(tried, Contact))
    found = {}
    for chance, after in exact_endings(declare(match, who, tried), who):
        found[after] = found.get(after, 0) + chance
    real = futures(begin(match, who, tried)[0], None, lambda label, events: None)
    assert found == pytest.approx({each.state.position: float(p) for each, p in real.items()})


def test_every_motive_has_its_words():
    assert len({motive_text(motive) for motive in Motive}) == len(Motive)
