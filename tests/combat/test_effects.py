"""Every kind of effect and of target."""

import pytest

from game.rules.combat import events
from game.rules.combat.reasons import Why
from tests.combat.play import (
    Ana,
    Bo,
    Cy,
    Rex,
    Sid,
    Tom,
    casting,
    play,
    refusal,
    spell,
)


def cast(ability, target="", then="", ana=None, rex=None, others=(), **keys):
    fighters = [Ana(**casting("it"), **ana or {}), Rex(**rex or {}), *others]
    return play(fighters, f"Ana cast it {target}; {then}", abilities={"it": ability}, **keys)


ROUND = "Ana end; Rex end;"


@pytest.mark.parametrize(
    ("aim", "reach", "hit", "cover"),
    [
        ("self", False, "Ana", 6),
        ("allies", False, "Ana Bo", 6),
        ("rivals", False, "Rex", 5),
        ("rivals", True, "Rex Sid", 5),
        ("rival_front", True, "Rex", 5),
        ("rival_back", True, "Sid", 6),
    ],
)
def test_whom_a_target_means(aim, reach, hit, cover):
    others = [Bo(line="back"), Cy(current=0), Sid(line="back"), Tom(current=0)]
    fight = cast(spell(aim, {"damage": 1}, reach=reach), others=others, cover={"away": 6}).fight
    assert {f.sheet.name for f in fight.fighters if f.endurance == 19} == set(hit.split())
    assert fight.covers == (0, cover)


@pytest.mark.parametrize(
    ("use", "why"),
    [
        ("bolt Bo", Why.NOT_A_RIVAL),
        ("snipe Sid", Why.NOT_STANDING),
        ("ward Rex", Why.NOT_AN_ALLY),
        ("cure Bo", Why.NOT_STANDING),
        ("ward cover", Why.NOT_COVER),
        ("raise Ana", Why.NOT_DOWN),
        ("raise Sid", Why.NOT_AN_ALLY),
        ("it", Why.NO_TARGET),
    ],
)
def test_illegal_targets(use, why):
    fighters = [Ana(**casting(use.split()[0])), Bo(current=0), Rex(), Sid(current=0)]
    assert (
        refusal(fighters, f"Ana cast {use}", abilities={"it": spell("rival_back", {"damage": 1})})
        is why
    )


def test_those_exposed_by_a_sweep_are_not_hit_by_it():
    ending = cast(
        spell("rivals", {"damage": 3}, {"damage": 3}), rex={"current": 3}, others=[Sid(line="back")]
    )
    assert (ending.Rex.falls, ending.Sid.endurance) == (1, 20)


def test_effects_apply_in_order():
    assert cast(spell("self", {"shield": 2}, {"damage": 3})).Ana.endurance == 19
    assert cast(spell("self", {"damage": 3}, {"shield": 2})).Ana.endurance == 17


def test_a_target_that_goes_down_skips_the_rest():
    it = spell("rival", {"damage": 20}, {"heal": 5}, {"move": "front"}, {"burn": 1, "turns": 1})
    rex = cast(it, "Rex", others=[Sid()]).Rex
    assert (rex.endurance, rex.line, rex.lasting) == (0, "back", ())


@pytest.mark.parametrize(("falls", "condition"), [(1, "down"), (3, "dead")])
def test_a_revived_target_that_falls_again_skips_the_rest(falls, condition):
    it = spell("downed", {"revive": True}, {"damage": 20}, {"move": "front"}, {"revive": True})
    bo = cast(it, "Bo", others=[Bo(current=0, falls=falls)]).Bo
    assert (bo.condition, bo.line) == (condition, "back")


def test_effects_after_a_revival_land():
    bo = cast(
        spell("downed", {"move": "front"}, {"revive": True}, {"shield": 2}),
        "Bo",
        others=[Bo(current=0)],
    ).Bo
    assert (bo.endurance, bo.line, bo.shield) == (10, "front", 2)


def test_healing_stops_at_the_maximum():
    assert cast(spell("ally", {"heal": 5}), "Ana", ana={"current": 18}).Ana.endurance == 20


def test_shields_add_up_and_fade_at_the_next_upkeep():
    it = spell("self", {"shield": 3}, {"shield": 3})
    assert cast(it, then="Ana end; Rex attack Ana").Ana.shield == 2
    assert cast(it, then=ROUND).Ana.shield == 0


def test_each_burn_and_regen_keeps_its_own_count():
    burns = spell("rival", {"burn": 1, "turns": 1}, {"burn": 2, "turns": 3})
    assert [e.lost for e in cast(burns, "Rex", ROUND * 4).told(events.Damaged)] == [1, 2, 2, 2]
    regens = spell("self", {"regen": 1, "turns": 2}, {"regen": 3, "turns": 1})
    assert [e.amount for e in cast(regens, "", ROUND * 3, {"current": 1}).told(events.Healed)] == [
        1,
        3,
        1,
    ]


def test_strength_lasts_its_turns():
    ending = cast(spell("self", {"strengthen": 2, "turns": 2}), then=f"Ana attack Rex; {ROUND}" * 3)
    assert [event.lost for event in ending.told(events.Damaged)] == [6, 6, 4]


def test_weakness_stops_at_no_damage():
    ending = cast(
        spell("rival", {"weaken": 9, "turns": 1}), "Rex", "Ana end; Rex attack Ana; Rex end;" * 2
    )
    assert [event.lost for event in ending.told(events.Damaged)] == [0, 4]


def test_drained_ap_go_at_once_or_from_one_refill():
    assert cast(spell("self", {"drain_ap": 9})).Ana.ap == 0
    it = spell("rival", {"drain_ap": 2})
    assert [cast(it, "Rex", ROUND * n + "Ana end").Rex.ap for n in (0, 1)] == [1, 3]


@pytest.mark.parametrize(("amount", "left"), [(2, {"blue": 1, "green": 1}), (9, {})])
def test_mana_drains_from_the_most_plentiful(amount, left):
    ending = cast(
        spell("rival", {"drain_mana": amount}), "Rex", rex={"mana": {"blue": 1, "green": 3}}
    )
    assert ending.mana("Rex") == left


def test_cover_is_raised_once_for_the_team():
    assert cast(spell("allies", {"cover": 4}), others=[Bo()], cover={"home": 1}).fight.covers == (
        5,
        0,
    )


def test_a_cleanse_ends_only_ailments():
    lasting = ({kind: 1, "turns": 2} for kind in ("burn", "regen", "weaken", "strengthen"))
    rex = cast(spell("rival", *lasting, {"drain_ap": 1}, {"cleanse": True}), "Rex").Rex
    assert ([each.kind for each in rex.lasting], rex.drained) == (["regen", "strengthen"], 0)


def test_an_effect_on_oneself_lands_once():
    ending = cast(
        spell("rivals", {"damage": 1}, {"heal": 2, "on": "self"}),
        ana={"current": 5},
        others=[Sid()],
    )
    assert (ending.Ana.endurance, ending.Rex.endurance, ending.Sid.endurance) == (7, 19, 19)
