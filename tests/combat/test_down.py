"""C13 and C14: going down, dying and rising."""

import pytest

from game.rules.combat import events
from game.rules.combat.reasons import Why
from tests.combat.play import (
    Ana,
    Bo,
    Cy,
    Rex,
    Sid,
    casting,
    play,
    pool,
    refusal,
)

BURNT = "Ana cast ignite Rex; Ana end"
TO_UPKEEP = "Ana cast ignite Rex; home pass; Ana end; home pass;"


def test_the_downed_lose_lasting_effects_and_keep_mana_and_energy():
    fighters = [Ana(**casting("ignite")), Rex(current=4, energy=2, mana={"blue": 1}), Sid()]
    rex = play(fighters, "Ana cast ignite Rex; Ana attack Rex").Rex
    assert (rex.lasting, rex.energy, rex.mana, rex.line) == ((), 2, pool(blue=1), "back")


@pytest.mark.parametrize(("rounds", "condition"), [(2, "down"), (3, "dead")])
def test_the_upkeep_of_a_fall_does_not_count(rounds, condition):
    ending = play(
        [Ana(**casting("ignite")), Rex(current=2), Sid()], BURNT + "; Sid end; Ana end" * rounds
    )
    assert ending.Rex.condition == condition


@pytest.mark.parametrize("script", ["Rex cast bolt Ana", "Ana end; Rex respond bolt Ana"])
def test_a_fall_ends_one_s_own_turn_and_does_not_count(script):
    ending = play([Ana(current=3), Bo(), Rex(**casting("bolt"))], script)
    assert (ending.moment, ending.Ana.turns_down) == ((1, "Bo", "main"), 0)


def test_rising_at_once_does_not_give_the_turn_back():
    fighters = [Ana(current=3), Bo(**casting("raise")), Rex(**casting("bolt"))]
    ending = play(fighters, "Ana attack Rex; Rex respond bolt Ana; Bo respond raise Ana")
    assert (ending.moment, ending.Ana.endurance) == ((1, "Bo", "main"), 10)


def test_a_fall_in_the_upkeep_window_leads_straight_to_the_end_phase():
    fighters = [Ana(**casting("ignite", "bolt", mana=2)), Rex(current=3), Sid(**casting("raise"))]
    ending = play(fighters, TO_UPKEEP + "Ana respond bolt Rex")
    states = [moment.state for moment in ending.session.moments]
    assert [s.position.phase for s in states if s.position.turn.fell] == ["end"]


def test_whoever_falls_and_rises_in_their_upkeep_has_no_main_phase():
    fighters = [Ana(**casting("ignite", "bolt", mana=3)), Rex(current=3), Sid(**casting("raise"))]
    # The first bolt keeps the stack from emptying before the revival.
    script = TO_UPKEEP + "Ana respond bolt Sid; Ana respond bolt Rex; Sid respond raise Rex"
    ending = play(fighters, script)
    phases = [event.phase for event in ending.told(events.PhaseBegan)]
    assert phases[3:] == ["upkeep", "end", "upkeep", "main"]
    assert (ending.moment, ending.Rex.endurance) == ((1, "Sid", "main"), 10)


def test_a_finishing_blow_is_judged_when_it_resolves():
    fell = play(
        [Ana(**casting("bolt")), Rex(current=3), Sid(line="back")],
        "Ana attack Rex; Ana respond bolt Rex",
    )
    rose = play(
        [Ana(), Rex(current=0), Sid(line="back", **casting("raise"))],
        "Ana attack Rex; Sid respond raise Rex",
    )
    assert (fell.Rex.condition, rose.Rex.endurance) == ("dead", 6)


def test_the_protected_cannot_be_finished():
    assert refusal([Ana(), Rex(current=0), Sid()], "Ana attack Rex") is Why.PROTECTED


@pytest.mark.parametrize(
    ("most", "falls", "left"), [(21, 1, 10), (21, 2, 5), (21, 3, 2), (5, 3, 1)]
)
def test_each_rising_halves(most, falls, left):
    assert (
        play(
            [Ana(), Bo(endurance=most, current=0, falls=falls), Rex()], "Ana revive Bo"
        ).Bo.endurance
        == left
    )


def test_a_rival_may_be_revived_but_not_twice():
    fighters = [Ana(line="back"), Bo(), Rex(current=0), Sid()]
    assert play(fighters, "Ana revive Rex; Bo end").Rex.standing
    assert refusal(fighters, "Ana revive Rex; Bo revive Rex") is Why.BEING_REVIVED


@pytest.mark.parametrize(("revive_on", "condition"), [("patient", "standing"), ("reviver", "dead")])
def test_a_revival_before_the_third_turn(revive_on, condition):
    ending = play(
        [Ana(), Bo(current=0), Rex()],
        "Ana end; Rex end;" * 2 + "Ana revive Bo; Rex end; Ana end",
        rules={"revive_on": revive_on},
    )
    assert ending.Bo.condition == condition


@pytest.mark.parametrize(
    ("then", "standing"),
    [("Rex end", False), ("Rex end; Ana end", True), ("Rex attack Ana; Rex end; Ana end", False)],
)
def test_rising_on_the_reviver_s_next_turn(then, standing):
    ending = play(
        [Ana(), Bo(current=0), Rex()], f"Ana revive Bo; {then}", rules={"revive_on": "reviver"}
    )
    assert ending.Bo.standing is standing


@pytest.mark.parametrize(
    ("spell_id", "current", "standing"),
    [("bolt", 20, False), ("push", 20, True), ("ignite", 20, True), ("ignite", 2, False)],
)
def test_what_interrupts_a_revival(spell_id, current, standing):
    fighters = [Ana(current=current), Bo(current=0), Cy(), Rex(**casting(spell_id))]
    script = f"Ana revive Bo; Cy end; Rex cast {spell_id} Ana; Rex end" + "; Ana end" * (
        current > 2
    )
    assert play(fighters, script, rules={"revive_on": "reviver"}).Bo.standing is standing


@pytest.mark.parametrize(
    ("damage", "shield", "state"),
    [(0, 0, "down"), (0, 1, "standing"), (2, 2, "standing"), (3, 2, "down")],
)
def test_any_hit_breaks_a_revival_unless_a_shield_takes_it_whole(damage, shield, state):
    fighters = [Bo(current=0), Ana(), Rex(damage=damage)]
    script = f"Ana revive Bo; dm set Ana shield {shield}; Rex attack Ana; Rex end"
    assert play(fighters, script, dm=True).Bo.condition == state
