"""C5 to C9: turns, phases and what action points buy."""

import pytest

from game.rules.combat import events
from game.rules.combat.reasons import Why
from game.rules.combat.turns import from_turn
from tests.combat.play import (
    Ana,
    Bo,
    Rex,
    Sid,
    play,
    refusal,
    scenario,
)


def test_a_round_goes_team_by_team_and_leaves_out_the_dead():
    ending = play([Rex(), Ana(), Sid(current=0, falls=4), Bo()], "Ana end; Bo end; Rex end")
    assert [e.fighter for e in ending.told(events.FighterTurnBegan)] == [1, 3, 0, 1]
    assert ending.moment == (2, "Ana", "main")


def test_a_start_from_the_last_fighter_who_is_dead_finds_a_living_one():
    dead = {"current": 0, "falls": 4}
    state, told = from_turn(scenario([Ana(**dead), Bo(), Rex(), Sid(**dead)]).position, 3)
    assert [event.fighter for event in told if isinstance(event, events.FighterTurnBegan)] == [1]
    assert state.position.phase == "main"


def test_five_phases():
    ending = play([Ana(), Rex()], "Ana next; Ana next; Ana next")
    phases = [event.phase for event in ending.told(events.PhaseBegan)]
    assert phases == ["upkeep", "main", "attack", "main2", "end", "upkeep", "main"]


def test_action_points_are_refilled_and_not_saved():
    ana = play([Ana(), Rex()], "Ana reposition; Ana end; Rex end").Ana
    assert (ana.ap, ana.line) == (3, "back")


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("Ana next; Ana reposition", Why.MAIN_ONLY),
        ("Ana next; Ana channel red", Why.MAIN_ONLY),
        ("Ana next; Ana innate jab Rex", Why.MAIN_ONLY),
        ("Ana next; Ana revive Bo", Why.MAIN_ONLY),
        ("Ana next; Ana next; Ana attack Rex", Why.ATTACK_PHASE_PAST),
        ("Ana channel red; Ana channel red; Ana attack Rex", Why.NO_AP),
        ("Ana channel red; Ana attack Rex; Ana channel red", Why.NO_AP),
        ("Ana attack Bo", Why.NOT_A_RIVAL),
        ("Rex channel red", Why.NOT_THEIR_TURN),
        ("Rex end", Why.NOT_THEIR_TURN),
    ],
)
def test_illegal_commands(script, why):
    assert refusal([Ana(innate=["jab"]), Bo(current=0), Rex()], script) is why


@pytest.mark.parametrize("line", ["front", "back"])
def test_a_ranged_weapon_strikes_from_either_line(line):
    ending = play([Ana(weapon="ranged", line=line, damage=7), Rex()], "Ana attack Rex")
    assert (ending.Rex.endurance, ending.Ana.ap, ending.moment) == (13, 2, (1, "Ana", "main2"))


@pytest.mark.parametrize(
    ("cap", "mana"), [(0, {"red": 3, "blue": 3}), (4, {"red": 3, "blue": 1}), (3, {"red": 3})]
)
def test_channelling_stops_at_the_cap(cap, mana):
    ending = play(
        [Ana(resilience=3), Rex()],
        "Ana channel red; Ana channel blue; Ana end; Rex end",
        rules={"mana_cap": cap},
    )
    assert ending.mana("Ana") == mana
