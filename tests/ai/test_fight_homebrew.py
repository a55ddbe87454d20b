"""The computer makes plain sense of dice, statuses, triggers and summons."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.combat import advise
from game.ai.combat.motives import Motive
from game.rules.combat.commands import Attack, Cast, EndTurn
from tests.by_hand import record_and_settle
from tests.combat.play import Ana, Rex, Sid, casting, sit, spell

DEFINED = {
    "statuses": {
        "dazed": {"forbids": ["attack", "cast"]},
        "mighty": {"changes": {"damage": 4}},
        "loud": {"taunts": True},
        "spiked": {"triggers": [{"when": "hurt", "target": "other", "effects": [{"damage": 9}]}]},
    },
    "creatures": {"imp": {"endurance": 8, "damage": 4}},
}

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])


def turn(level, rivals, cards=(), seed=1):
    """The advice for all of Ana's first turn. She cannot channel enough for a second card."""
    known = {f"card{n}": card for n, card in enumerate(cards)}
    ana = Ana(damage=3, resilience=0, **casting(*known))
    session, rng, given = sit([ana, *rivals], abilities=known, **DEFINED), Random(seed), []
    while session.state.prompt and session.position.turn.number == 1:
        given.append(advise(session.state, session.state.prompt.teams[0], level, rng))
        record_and_settle(session, given[-1].answer)
        assert len(given) < 100
    return given


def cast(given):
    return [each.answer for each in given if isinstance(each.answer, Cast)]


def test_it_goes_by_the_mean_of_dice(level):
    cards = [spell("rival", {"damage": amount}) for amount in (3, "3d6", "d20-16")]
    assert [each.ability for each in cast(turn(level, [Rex(damage=6)], cards))] == [1]


def test_it_stuns_the_rival_who_hits_hardest(level):
    stun = spell("rival", {"status": "dazed", "turns": 1})
    assert cast(turn(level, [Rex(damage=1), Sid(damage=9)], [stun]))[0].target == 2


def test_it_neither_helps_a_rival_nor_stuns_itself(level):
    cards = [spell("rival", {"status": "mighty"}), spell("self", {"status": "dazed"})]
    assert cast(turn(level, [Rex()], cards)) == []


def test_it_summons_and_says_why(level):
    given = turn(level, [Rex()], [spell("self", {"summon": "imp"})])
    assert Motive.SUMMON in [each.motive for each in given]


def test_it_keeps_off_thorns_and_obeys_a_taunt(level):
    def struck(*rivals):
        return [e.answer.target for e in turn(level, rivals) if isinstance(e.answer, Attack)]

    assert struck(Rex(traits=["spiked"]), Sid()) == [2]
    assert struck(Rex(current=1), Sid(traits=["loud"])) == [2]


def test_it_leaves_the_dms_cards_alone(level):
    assert cast(turn(level, [Rex()], [spell("rival", {"damage": 99}, {"by_dm": True})])) == []


@pytest.mark.parametrize("effect", [{"damage": 1}, {"gain_ap": 1, "on": "self"}, {"drain_ap": 1}])
def test_it_tires_of_a_card_that_pays_for_itself(level, effect):
    card = spell("rival", effect, {"gain_mana": 1, "colour": "red", "on": "self"})
    assert isinstance(turn(level, [Rex(endurance=500)], [card])[-1].answer, EndTurn)


def test_in_a_long_fight_it_braves_the_thorns(level):
    session = sit([Ana(damage=6, endurance=90), Rex(endurance=30, traits=["spiked"])], **DEFINED)
    state = session.state
    late = replace(state, position=replace(state.position, round=20))
    assert not isinstance(advise(state, "home", level, Random(1)).answer, Attack)
    assert isinstance(advise(late, "home", level, Random(1)).answer, Attack)


def test_two_teams_with_endless_mana_do_not_pile_up_the_stack(level):
    known = {"well": spell("self", {"gain_mana": 5, "colour": "red"})}
    known["dart"] = spell("rival", {"damage": 1})
    session = sit([Ana(**casting(*known)), Rex(**casting(*known))], abilities=known)
    rng, tallest = Random(1), 0
    for _ in range(60):
        state = session.state
        record_and_settle(session, advise(state, state.prompt.teams[0], level, rng).answer)
        tallest = max(tallest, len(session.position.stack))
        if session.position.result:
            break
    assert 0 < tallest <= 8
