"""C12: windows, the stack and fizzles."""

import pytest

from game.rules.combat import events
from game.rules.combat.reasons import Why
from game.rules.combat.stack import Responding
from tests.combat.play import (
    Ana,
    Bo,
    Rex,
    Sid,
    casting,
    play,
    refusal,
    spell,
)


def asked(ending):
    states = (moment.state for moment in ending.session.moments)
    return [
        (s.prompt.side, s.position.phase, len(s.position.stack))
        for s in states
        if isinstance(s.prompt, Responding)
    ]


def test_rivals_are_asked_first_and_the_item_below_gets_a_new_window():
    fighters = [Ana(**casting("ward")), Rex(**casting("ward", mana=2))]
    ending = play(fighters, "Ana attack Rex; Rex respond ward Rex")
    assert [(side, depth) for side, _, depth in asked(ending)] == [
        ("away", 1),
        ("home", 2),
        ("away", 2),
        ("away", 1),
        ("home", 1),
    ]


def test_the_end_window_opens_again_when_the_stack_empties():
    ending = play([Ana(), Rex(**casting("bolt", mana=2))], "Ana end; Rex respond bolt Ana")
    assert asked(ending) == [("away", "end", 0), ("away", "end", 1), ("away", "end", 0)]


@pytest.mark.parametrize("rex", [casting("bolt", mana=0), casting("raise"), casting("deny")])
def test_a_team_needs_mana_and_a_target_to_be_asked(rex):
    assert asked(play([Ana(), Rex(**rex)], "Ana end")) == []


def test_only_an_upkeep_with_a_burn_has_a_window():
    fighters = [Ana(**casting("ignite")), Rex(**casting("ward"))]
    assert ("away", "upkeep", 0) not in asked(play(fighters, "Ana end"))
    assert ("away", "upkeep", 0) in asked(play(fighters, "Ana cast ignite Rex; Ana end"))


@pytest.mark.parametrize(
    "script",
    [
        "Rex respond ward Rex",
        "Ana attack Rex; home pass",
        "Ana attack Rex; away pass; Rex respond ward Rex",
    ],
)
def test_a_window_that_never_comes(script):
    assert refusal([Ana(), Rex(**casting("ward"))], script) is None


def test_a_counter_needs_a_rival_s_item():
    fighters = [Ana(**casting("deny", "ward")), Rex()]
    assert refusal(fighters, "Ana cast deny") is Why.NOTHING_TO_COUNTER
    assert refusal(fighters, "Ana attack Rex; Ana respond deny") is Why.NOTHING_TO_COUNTER


def test_a_countered_attack_is_spent():
    ending = play([Ana(), Rex(**casting("deny"))], "Ana attack Rex; Rex respond deny")
    assert (ending.Rex.endurance, ending.Ana.ap, ending.fight.phase) == (20, 2, "main2")


@pytest.mark.parametrize(
    ("response", "why"),
    [
        ("bolt Ana", Why.NOT_STANDING),
        ("push Ana", Why.MELEE_FROM_BACK),
        ("hide", Why.PROTECTED),
        ("wall", Why.PROTECTED),
    ],
)
def test_an_attack_fizzles(response, why):
    abilities = {
        "hide": spell("self", {"move": "back"}),
        "wall": spell("self", {"cover": 1}, {"move": "back"}),
    }
    fighters = [
        Ana(current=3),
        Bo(),
        Rex(**casting("bolt", "push", "hide", "wall")),
        Sid(line="back" if response == "wall" else "front"),
    ]
    ending = play(fighters, f"Ana attack Rex; Rex respond {response}", abilities=abilities)
    assert [event.reason for event in ending.told(events.Fizzled)] == [why]
    assert ending.Rex.endurance == 20


def test_a_ranged_attack_survives_a_push():
    assert (
        play(
            [Ana(weapon="ranged"), Rex(**casting("push"))], "Ana attack Rex; Rex respond push Ana"
        ).Rex.endurance
        == 16
    )


def test_a_heal_fizzles_with_no_refund_when_its_target_falls():
    ending = play(
        [Ana(**casting("cure")), Bo(current=3), Rex(**casting("bolt"))],
        "Ana cast cure Bo; Rex respond bolt Bo",
    )
    assert (ending.Bo.condition, ending.mana("Ana")) == ("down", {})


def test_an_attack_on_fallen_cover_fizzles():
    ending = play(
        [Ana(**casting("bolt")), Rex()],
        "Ana attack cover; Ana respond bolt cover",
        cover={"away": 3},
    )
    assert [event.reason for event in ending.told(events.Fizzled)] == [Why.NO_COVER]
