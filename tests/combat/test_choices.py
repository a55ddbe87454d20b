"""What the screen asks of the rules: menus and previews."""

import pytest

from game.rules.combat import events
from game.rules.combat.choices import Option, choice
from game.rules.combat.commands import Attack, Cast, UseInnate
from game.rules.combat.foresight import foresee, is_turning_point, pending_effects
from game.rules.combat.reasons import Why
from tests.by_hand import always_asked, record_and_settle
from tests.combat.play import (
    Ana,
    Rex,
    Sid,
    answer,
    casting,
    play,
    sit,
)


def test_a_choice_gives_a_reason_for_each_other_target():
    found = choice(sit([Ana(), Rex(), Sid(line="back")]).state, 0, Option("attack"))
    assert (found.legal, found.why_not) == ([Attack(0, 1)], None)
    assert {target: why.reason for target, why in found.refused.items()} == {
        0: Why.NOT_A_RIVAL,
        2: Why.PROTECTED,
        "away": Why.NO_COVER,
    }


@pytest.mark.parametrize(
    ("who", "option", "why"),
    [
        (0, Option("attack"), Why.MELEE_FROM_BACK),
        (0, Option("revive"), Why.NOBODY_DOWN),
        (0, Option("channel"), Why.COLOUR_NOT_OFFERED),
        (0, Option("innate"), Why.NO_ENERGY),
        (0, Option("cast", 0), Why.NOTHING_TO_COUNTER),
        (0, Option("cast", 1), Why.NO_TARGET),
        (1, Option("cast"), Why.NO_MANA),
        (1, Option("reposition"), Why.NOT_THEIR_TURN),
    ],
)
def test_why_a_whole_option_is_out(who, option, why):
    fighters = [Ana(line="back", innate=["surge"], **casting("deny", "raise")), Rex(knows=["bolt"])]
    found = choice(sit(fighters, mana=[]).state, who, option)
    assert (found.legal, found.why_not.reason) == ([], why)


def test_x_is_offered_at_its_largest():
    state = sit([Ana(innate=["surge"], energy=3), Rex()]).state
    assert choice(state, 0, Option("innate")).legal == [UseInnate(0, 0, None, 3)]


def test_a_window_offers_casts_to_whoever_has_not_let_it_go():
    session = sit([Ana(**casting("ward")), Rex(**casting("ward"))], "Ana attack Rex")
    assert choice(session.state, 0, Option("cast")).legal == [Cast(0, 0, 0)]
    assert choice(session.state, 0, Option("channel")).why_not.reason is Why.STACK_WAITING
    record_and_settle(always_asked(session), answer(session, "away pass"))
    assert choice(session.state, 1, Option("cast")).why_not.reason is Why.OTHER_TEAM


def test_foresight_agrees_with_what_happens():
    session = sit([Ana(), Rex(**casting("ward"))], "Ana attack Rex")
    assert foresee(session.position)[0].fighters[1].endurance == 16
    foreseen, _ = foresee(session.position, Cast(1, 0, 1))
    record_and_settle(session, Cast(1, 0, 1))
    assert foreseen.fighters == session.position.fighters


def test_foresight_sees_the_result():
    assert foresee(sit([Ana(), Rex(current=4)]).position, Attack(0, 1))[0].result == "home"


@pytest.mark.parametrize(("current", "turning"), [(2, True), (3, False)])
def test_a_burn_is_foreseen(current, turning):
    ending = play(
        [Ana(**casting("ignite")), Rex(current=current, **casting("ward"))],
        "Ana cast ignite Rex; Ana end",
    )
    [fight] = [
        m.state.position for m in ending.session.moments if m.state.position.phase == "upkeep"
    ]
    assert pending_effects(fight)[0] == events.Damaged(1, 2, 0, current - 2, "burn")
    assert is_turning_point(fight) is turning
