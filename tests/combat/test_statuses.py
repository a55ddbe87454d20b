"""H6 and H7: statuses, traits and the numbers that they change."""

import pytest

from game.rules.combat import events
from game.rules.combat.acting import Acting
from game.rules.combat.reasons import Why
from tests.combat.play import Ana, Bo, Rex, Sid, casting, lost, play, refusal, sit, spell

EVERYTHING = ["attack", "cast", "innate", "channel", "reposition", "revive"]


def having(*ids, **keys):
    return {"statuses": [{"id": each, **keys} for each in ids]}


def borne(fighter):
    return [(each.status.id, each.turns) for each in fighter.statuses]


def give(turns, then="", rex=None):
    card = spell("rival", {"status": "it"} | ({} if turns is None else {"turns": turns}))
    fighters = [Ana(**casting("give")), Rex(**rex or {}), Sid()]
    script, statuses = f"Ana cast give Rex; {then}", {"it": {}, "young": {}}
    return play(fighters, script, abilities={"give": card}, statuses=statuses).Rex


@pytest.mark.parametrize(
    ("turns", "then", "left"),
    [
        (0, "", [("it", 0)]),
        (0, "Ana end", []),
        (1, "Ana end; Rex next", [("it", 0)]),
        (1, "Ana end; Rex end; Sid next", []),
        (2, "Ana end; Rex end; Sid end; Ana next", [("it", 1)]),
        (None, "Ana end; Rex end; Sid end; Ana end; Rex end", [("it", None)]),
    ],
)
def test_a_status_counts_its_bearers_turns(turns, then, left):
    assert borne(give(turns, then)) == left


@pytest.mark.parametrize(
    ("old", "new", "kept"), [(3, 1, 3), (1, 3, 3), (None, 1, None), (1, None, None)]
)
def test_giving_it_again_keeps_its_age_and_the_longer_count(old, new, kept):
    rex = {"statuses": [{"id": "it"} | ({"turns": old} if old else {}), {"id": "young"}]}
    assert borne(give(new, rex=rex)) == [("it", kept), ("young", None)]


def test_giving_a_trait_does_nothing():
    assert borne(give(2, rex={"traits": ["it"]})) == []


def test_a_fall_ends_statuses_and_leaves_traits():
    fighters = [Ana(damage=99), Rex(traits=["a"], **having("b")), Sid()]
    rex = play(fighters, "Ana attack Rex", statuses={"a": {}, "b": {}}).Rex
    assert [each.id for each in rex.bearing] == ["a"]


@pytest.mark.parametrize(
    ("deed", "command"),
    list(
        zip(
            EVERYTHING,
            [
                "attack Rex",
                "cast bolt Rex",
                "innate jab Rex",
                "channel red",
                "reposition",
                "revive Bo",
            ],
            strict=True,
        )
    ),
)
def test_each_ban_stops_its_own_deed_and_no_other(deed, command):
    fighters = [Ana(**casting("bolt"), innate=["jab"], traits=["it"]), Bo(current=0), Rex()]
    script, others = f"Ana {command}", [each for each in EVERYTHING if each != deed]
    assert refusal(fighters, script, statuses={"it": {"forbids": [deed]}}) == Why.FORBIDDEN
    play(fighters, script, statuses={"it": {"forbids": others}})


@pytest.mark.parametrize("command", ["attack Rex", "cast bolt Rex", "innate jab Rex"])
def test_an_item_fizzles_if_it_is_forbidden_meanwhile(command):
    end = play(
        [Ana(**casting("bolt"), innate=["jab"]), Rex(**casting("stun"))],
        f"Ana {command}; Rex respond stun Ana",
        abilities={"stun": spell("rival", {"status": "it"})},
        statuses={"it": {"forbids": EVERYTHING}},
    )
    assert (lost(end.Rex), len(end.told(events.Fizzled))) == (0, 1)


def test_a_ban_does_not_stop_a_revival_under_way():
    fighters = [Ana(traits=["it"]), Bo(current=0, revived_by="Ana"), Rex()]
    assert play(fighters, "Ana end", statuses={"it": {"forbids": EVERYTHING}}).Bo.standing


def test_somebody_who_cannot_cast_gets_no_window():
    fighters = [Ana(), Rex(**casting("deny"), traits=["it"])]
    session = sit(fighters, "Ana attack Rex", statuses={"it": {"forbids": ["cast"]}})
    assert isinstance(session.state.prompt, Acting) and lost(session.position.fighters[1])


def test_the_table_passes_a_helpless_turn_but_not_for_ever():
    statuses = {"it": {"forbids": EVERYTHING}}
    assert sit([Ana(traits=["it"]), Rex()], statuses=statuses).position.turn.active == 1
    stuck = sit([Ana(traits=["it"]), Rex(traits=["it"])], statuses=statuses)
    assert isinstance(stuck.state.prompt, Acting)


TAUNT = {"statuses": {"it": {"taunts": True}}, "cover": {"away": 5}}


@pytest.mark.parametrize("command", ["attack Sid", "attack cover", "cast bolt Sid"])
def test_a_taunter_must_be_named(command):
    fighters = [Ana(**casting("bolt")), Rex(traits=["it"]), Sid()]
    assert refusal(fighters, f"Ana {command}", **TAUNT) == Why.TAUNTED


def test_a_taunter_keeps_the_finishing_blow_off_the_downed():
    fighters = [Ana(), Rex(traits=["it"], line="back"), Sid(current=0)]
    assert refusal(fighters, "Ana attack Sid", statuses=TAUNT["statuses"]) == Why.TAUNTED


def test_a_protected_taunter_binds_only_what_has_reach():
    fighters = [Ana(**casting("bolt", "snipe")), Rex(traits=["it"], line="back"), Sid()]
    assert lost(play(fighters, "Ana cast bolt Sid", **TAUNT).Sid) == 3
    assert refusal(fighters, "Ana cast snipe Sid", **TAUNT) == Why.TAUNTED


def test_a_taunt_does_not_turn_what_is_on_the_stack():
    fighters = [Ana(damage=4), Rex(**casting("jeer")), Sid()]
    jeer = {"jeer": spell("self", {"status": "it"})}
    assert (
        lost(play(fighters, "Ana attack Sid; Rex respond jeer", abilities=jeer, **TAUNT).Sid) == 4
    )


def test_cleanse_ends_only_ailments_that_are_not_traits():
    ill = {"ailment": True}
    end = play(
        [Ana(**casting("wash"), traits=["a"], **having("b", "c")), Rex()],
        "Ana cast wash",
        abilities={"wash": spell("self", {"cleanse": True})},
        statuses={"a": ill, "b": ill, "c": {}},
    )
    assert [each.id for each in end.Ana.bearing] == ["a", "c"]


def changed(**changes):
    return {"statuses": {"a": {"changes": changes}, "b": {"changes": changes}}}


BOTH = {"traits": ["a"], **having("b")}


@pytest.mark.parametrize(("by", "damage", "ap", "mana"), [(1, 6, 5, 4), (-3, 0, 0, 0)])
def test_changes_add_up_and_stop_at_nothing(by, damage, ap, mana):
    fighters = [Ana(damage=4, resilience=2, **BOTH), Rex()]
    assert lost(play(fighters, "Ana attack Rex", **changed(damage=by)).Rex) == damage
    assert play(fighters, "Ana next", **changed(ap=by)).Ana.ap == ap
    assert sum(play(fighters, "Ana channel red", **changed(resilience=by)).Ana.mana) == mana


def test_dex_does_not_change_action_points():
    assert play([Ana(**BOTH), Rex()], "Ana next", **changed(dex=3)).Ana.ap == 3


@pytest.mark.parametrize(
    ("effect", "by", "shield", "loss"),
    [
        ({"damage": 0}, 1, 0, 2),
        ({"damage": 3}, -5, 0, 0),
        ({"damage": 9, "saved": "half"}, 1, 5, 1),
        ({"burn": 1, "turns": 1}, 1, 0, 1),
    ],
)
def test_taken_comes_after_halving_and_before_the_shield_and_spares_burns(effect, by, shield, loss):
    card = spell("rival", {"saved": "full"} | effect, save={"stat": "dex", "dc": 1})
    fighters = [Ana(**casting("it")), Rex(shield=shield, **BOTH)]
    script = "Ana cast it Rex; Ana end; Rex next"
    assert lost(play(fighters, script, abilities={"it": card}, **changed(taken=by)).Rex) == loss
