"""Whole games of seeded random play, checked after every answer."""

import random

import pytest
from msgspec.structs import replace

from game.content.abilities import COLOURS
from game.files.arenas import bundled_arenas
from game.files.battlefields import load_battlefield
from game.files.definitions import bundled_abilities
from game.files.teams import bundled_teams, load_team
from game.machine.chance import Chance
from game.machine.dice import Dice
from game.machine.history import History
from game.machine.prompts import Refusal
from game.machine.sides import SIDES
from game.machine.state import Edit, Edited, apply, legal_answers, refusal
from game.paths import ASSETS
from game.rules.combat import events as fight_events
from game.rules.combat.acting import Acting
from game.rules.combat.choices import Option, choice
from game.rules.combat.commands import Attack, Cast, UseInnate
from game.rules.combat.ending import BrawlOver
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import FATAL_FALL, TURNS_TO_DIE
from game.rules.combat.reasons import Why
from game.rules.combat.stack import Responding
from game.rules.combat.turns import from_lines, from_turn, muster
from game.rules.match import events
from game.rules.match.kick_off import Placing
from game.rules.match.position import Match
from game.text.log import log_entry, refusal_text
from tests.by_hand import record_answer
from tests.combat.play import Ana, Bo, Rex, Sid, casting, scenario, spell
from tests.dm.random_dm import (
    eager_answer,
    fighting_answer,
    random_answer,
    random_edit,
    random_fight,
    random_match,
)
from tests.effort import scaled
from tests.match.play import bundled_arena, kick_off

MOST_ANSWERS = 20_000
TRIED_PER_PROMPT = 3


def play_out(history, dice, choose, check):
    """Plays any game to its end. `check(history)` sees every state."""
    for _ in range(MOST_ANSWERS):
        check(history)
        before = history.state
        if before.prompt is None:
            return
        answers = legal_answers(before)
        assert answers, before.prompt
        assert [answer for answer in answers if refusal(before, answer)] == []
        for answer in dice.sample(answers, min(len(answers), TRIED_PER_PROMPT)):
            apply(before, answer)
        if isinstance(before.prompt, Chance):
            record_answer(history, history.face_for(before.prompt))
            assert not history.can_undo
            continue
        record_answer(history, choose(dice, before, answers))
        after = history.state
        history.undo()
        assert history.state == before
        history.redo()
        assert history.state == after
    pytest.fail("The game does not end.")


def check_match(history):
    match, prompt = history.position, history.state.prompt
    squares = [player.at for player in match.players]
    assert len(set(squares)) == len(squares)
    assert {*squares, *(sphere.at for sphere in match.spheres)} <= match.terrain.open
    for player in match.players:
        assert not (player.prone and player.holds)
        assert 0 <= player.heat <= (4 if player.holds == "fire" else 0)
    for sphere in match.spheres:
        if sphere.reserved:
            assert match.player_at(sphere.at) in (None, sphere.reserved.thrower)
            assert match.turn - sphere.reserved.turn <= 1
    assert (prompt is None) == (match.result is not None)
    # While dice are rolling a sphere may be in the air, and a kick-off starts with none.
    if not isinstance(prompt, Chance | Placing):
        held = sum(player.holds is not None for player in match.players)
        assert held + len(match.spheres) + len(match.scorers) == 2


def check_match_story(history):
    """The events account for the score and the spheres, and each can be logged."""
    match, score, in_play = history.position, {"home": 0, "away": 0}, []
    for event in history.events():
        log_entry(match, event)
        if isinstance(event, events.KickOffBegan):
            in_play.clear()
        elif isinstance(event, events.SphereAppeared):
            in_play.append(event.element)
        elif isinstance(event, events.Scored):
            in_play.remove(event.element)
            score[event.side] += {"fire": 4, "water": 3, "earth": 2, "air": 1}[event.element]
    held = [player.holds for player in match.players if player.holds]
    assert sorted(in_play) == sorted(held + [sphere.element for sphere in match.spheres])
    assert match.score == (score["home"], score["away"])
    assert match.result == ("draw" if len(set(match.score)) == 1 else max(score, key=score.get))


HOUSE_RULES = {
    "standard": {},
    "all changed": {
        "feature_interval": 1,
        "after_goal": "kickoff",
        "action_changes": False,
        "low_roll": "die",
        "stretch_catch": False,
        "shot_criticals": True,
        "sweep_floors": True,
        "fumble_costs_turn": True,
        "earth_aura": "lying",
    },
    "short": {
        "points_to_win": 4,
        "turn_limit": 8,
        "tiebreak": "golden_goal",
        "feature_interval": 0,
    },
}
SIZES = [(3, 3), (1, 1), (6, 6), (2, 5), (4, 1)]
MATCHES = [(arena, rules) for arena in bundled_arenas() for rules in HOUSE_RULES]


@pytest.mark.parametrize(
    ("seed", "arena", "rules"), [(n, *m) for n, m in enumerate(MATCHES)][:: scaled(2, 1)]
)
def test_a_random_match(seed, arena, rules):
    history = kick_off(bundled_arena(arena), SIZES[seed % len(SIZES)], seed, **HOUSE_RULES[rules])
    play_out(history, random.Random(seed), eager_answer, check_match)
    check_match_story(history)


def _has_had_more_ap(history):
    more = fight_events.ApGained, fight_events.StatusGiven
    return any(isinstance(event, more) for event in history.events())


def check_fight(history):
    fight, cap = history.position, history.position.rules.mana_cap
    assert min(fight.covers) >= 0
    assert (fight.phase == "over") == (fight.result is not None)
    resolving = isinstance(prompt := history.state.prompt, Chance)
    assert fight.result or resolving or (prompt and all(map(fight.standing, SIDES)))
    assert not fight.stack or resolving or isinstance(prompt, Responding)
    for fighter in fight.fighters:
        assert 0 <= fighter.endurance <= fighter.sheet.endurance
        assert fighter.standing == (fighter.endurance > 0)
        assert min(*fighter.mana, fighter.energy, fighter.shield, fighter.ap) >= 0
        assert fighter.ap <= fighter.sheet.action_points or _has_had_more_ap(history)
        assert not cap or sum(fighter.mana) <= cap
        if fighter.condition == "down":
            assert not (fight.result or fighter.shield or fighter.lasting)
            assert fighter.falls < FATAL_FALL and fighter.turns_down < TURNS_TO_DIE
        if fighter.revival:
            assert fighter.condition == "down" and fight.fighters[fighter.revival.reviver].standing
    if isinstance(history.state.prompt, Acting) and len(history.moments) % 5 == 0:
        check_menu(history.state)


def check_menu(state):
    """The active fighter's menu offers only legal answers, and explains the rest."""
    fight, answers = state.position, legal_answers(state)
    options = [Option(kind) for kind in ("attack", "reposition", "channel", "revive")]
    options += [Option("cast", n) for n in range(len(fight.active.sheet.knows))]
    options += [Option("innate", n) for n in range(len(fight.active.sheet.innate))]
    for option in options:
        legal, refused, why_not = choice(state, fight.turn.active, option)
        assert bool(legal) != bool(why_not)
        assert all(command in answers for command in legal)
        assert all(refusal_text(fight, why) for why in (*refused.values(), why_not) if why)


UNLOGGED = (fight_events.PhaseBegan, fight_events.Resolved, fight_events.ShieldFaded)


def fight_out(opening, seed, choose=fighting_answer):
    history = History(*opening, Dice(seed))
    play_out(history, random.Random(seed), choose, check_fight)
    for event in history.events():
        fall = isinstance(event, fight_events.WentDown)
        dies_instead = fall and history.position.sheet(event.fighter).minion
        assert isinstance(event, UNLOGGED) or dies_instead or log_entry(history.position, event)
    assert history.position.result
    return history


FIGHT_RULES = [
    CombatRules(),
    CombatRules(mana_cap=4, downed_stay=True, revive_on="reviver"),
    CombatRules(round_limit=3),
]
FIGHTS = [
    (path.stem, rules)
    for path in sorted((ASSETS / "battlefields").glob("*.toml"))
    for rules in FIGHT_RULES
]


@pytest.mark.parametrize(("seed", "field", "rules"), [(n, *f) for n, f in enumerate(FIGHTS)])
def test_a_random_fight(seed, field, rules):
    paths = random.Random(seed).sample(list(bundled_teams().values()), 2)
    home, away = (
        replace(team, characters=team.characters[:size])
        for team, size in zip(map(load_team, paths), SIZES[seed % len(SIZES)], strict=True)
    )
    battlefield = load_battlefield(ASSETS / "battlefields" / f"{field}.toml")
    fight_out(from_lines(muster(battlefield, home, away, rules, ("home", "away")[seed % 2])), seed)


@pytest.mark.parametrize("name", bundled_abilities())
def test_every_bundled_ability_in_a_random_fight(name):
    ability = bundled_abilities()[name]
    keys = {
        "knows" if ability.cost else "innate": [name],
        "mana": dict.fromkeys(COLOURS, ability.cost.total if ability.cost else 0),
        "energy": 9,
    }
    # Between them the teams offer every kind of target: the downed, a front and an exposed back.
    fighters = [
        Ana(**keys),
        Bo(current=0),
        Rex(line="back", weapon="ranged", **keys),
        Sid(current=0),
    ]
    fight = scenario(fighters, rules={"round_limit": 2}).position

    def choose(dice, state, answers):
        uses = [answer for answer in answers if isinstance(answer, Cast | UseInnate)]
        strikes = [answer for answer in answers if isinstance(answer, Attack)]
        return (
            dice.choice(uses or strikes)
            if uses or strikes
            else fighting_answer(dice, state, answers)
        )

    history = fight_out(from_turn(fight), 0, choose)
    assert ability in [
        e.item.ability for e in history.events() if isinstance(e, fight_events.Resolved)
    ]


def test_a_random_fight_in_which_both_teams_fall_together():
    doom = spell("rivals", {"damage": 99}, {"damage": 99, "on": "self"}, reach=True)
    fighters = [Ana(damage=0, **casting("doom", mana=0)), Rex(damage=0, **casting("doom", mana=0))]
    fight = fight_out(from_turn(scenario(fighters, {"doom": doom}).position), 0).position
    assert (fight.result, [fighter.falls for fighter in fight.fighters]) == ("draw", [1, 1])


@pytest.mark.parametrize("why", Why)
def test_every_refusal_of_a_fight_has_words(why):
    text = refusal_text(scenario([Ana(), Rex()]).position, Refusal(why, 0, number=1))
    assert text.endswith(".") and "{" not in text


def check_dm_match(state):
    """What holds of a match whatever the DM does."""
    match = state.position
    squares = [player.at for player in match.players if not player.out]
    assert len(set(squares)) == len(squares)
    assert {*squares, *(sphere.at for sphere in match.spheres)} <= match.terrain.open
    assert (state.prompt is None) == (match.result is not None)
    assert match.result or (match.team("home") and match.team("away"))
    assert match.result or max(match.score) < match.rules.points_to_win
    assert 1 <= match.turn <= match.rules.turn_limit
    for player in match.players:
        assert player.holds == "fire" or not player.heat
        assert not player.out or (player.prone and not player.holds and not player.action)
    for sphere in match.spheres:
        if sphere.reserved:
            assert match.player_at(sphere.at) in (None, sphere.reserved.thrower)
            assert 0 <= match.turn - sphere.reserved.turn <= 1


def check_dm_fight(state):
    """What holds of a fight whatever the DM does."""
    fight = state.position
    assert (fight.phase == "over") == (fight.result is not None)
    assert fight.result or (state.prompt and fight.standing("home") and fight.standing("away"))
    assert not fight.stack or isinstance(state.prompt, Responding)
    assert fight.brawl == (state.waiting is not None)
    assert isinstance(state.prompt, BrawlOver) == bool(fight.brawl and fight.result)
    for fighter in fight.fighters:
        assert 0 <= fighter.endurance <= fighter.sheet.endurance
        assert fighter.standing == (fighter.endurance > 0)
        assert min(*fighter.mana, fighter.energy, fighter.shield, fighter.ap) >= 0
        assert fighter.standing or not (fighter.shield or fighter.lasting)
        assert not fighter.alive or fighter.falls < FATAL_FALL
        if fighter.revival:
            assert fighter.condition == "down" and not fighter.beyond_help
            assert fight.fighters[fighter.revival.reviver].standing


def check_dm_moment(state, told):
    (check_dm_match if isinstance(state.position, Match) else check_dm_fight)(state)
    for event in told:
        entry = log_entry(state.position, event)
        assert entry or not isinstance(event, Edited)
        str(entry)


def play_with_a_dm(begin, seed):
    """Plays to the end, and returns the kinds of prompt at which an edit was tried."""
    rng, edited = random.Random(seed), set()
    session = begin(rng)
    for _ in range(MOST_ANSWERS):
        before = session.state
        # Rare prompts would seldom meet an edit, so one more is tried on the side.
        if edit := random_edit(rng, before):
            check_dm_moment(*session.advance(before, edit))
            edited.add(type(before.prompt).__name__)
        if before.prompt is None:
            return edited
        answers = legal_answers(before)
        assert answers and not refusal(before, rng.choice(answers))
        answer = random_answer(rng, session)
        record_answer(session, answer)
        after = session.state
        check_dm_moment(after, session.moments[-1].events)
        if isinstance(answer, Edit) or not isinstance(before.prompt, Chance):
            session.undo()
            assert session.state == before
            session.redo()
            assert session.state == after
    pytest.fail("The game does not end.")


def test_random_matches_with_a_dm():
    edited = set().union(*(play_with_a_dm(random_match, seed) for seed in range(12)))
    assert edited >= {
        *("Placing", "Moving", "Declaring", "Changing", "Consenting", "Proposing", "TurnBreak"),
        *("Roll", "Draw", "Adjudicating", "Applying", "Brawling", "Forming", "Acting"),
    }


def test_random_fights_with_a_dm():
    edited = set().union(*(play_with_a_dm(random_fight, seed) for seed in range(36)))
    assert edited >= {
        *("Forming", "Acting", "Responding", "Adjudicating", "Roll", "Applying", "Judging")
    }
