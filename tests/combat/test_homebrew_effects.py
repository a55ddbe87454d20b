"""H2 to H5: dice, saves, conditions and the further effects."""

import pytest

from game.machine.prompts import Done
from game.rules.combat import events
from game.rules.combat.resolving import Interpreting
from tests.by_hand import record_and_settle
from tests.combat.play import Ana, Bo, Rex, Sid, casting, lost, play, sit, spell

SAVE = {"stat": "dex", "dc": 12}
STATUSES = {"wet": {}, "nimble": {"changes": {"dex": 3}}, "burly": {"changes": {"str": 3}}}


def cast(ability, target="", then="", ana=None, rex=None, others=(), **keys):
    fighters = [Ana(**casting("it"), **ana or {}), Rex(**rex or {}), *others]
    script = f"Ana cast it {target}; {then}"
    return play(fighters, script, abilities={"it": ability}, statuses=STATUSES, **keys)


@pytest.mark.parametrize(
    ("amount", "faces", "damage"), [("2d6", [2, 5], 7), ("1d8+2", [8], 10), ("d4-3", [1], 0)]
)
def test_one_throw_serves_every_target_and_the_cover(amount, faces, damage):
    blast = spell("rivals", {"damage": amount})
    end = cast(blast, others=[Sid()], cover={"away": 20}, dice={"Ana": faces})
    assert (lost(end.Rex), lost(end.Sid), 20 - end.fight.cover("away")) == (damage,) * 3
    assert end.summary["rolls"] == {"Ana": faces}


def test_one_throw_serves_all_of_a_burns_turns():
    burn = spell("rival", {"burn": "d6", "turns": 2})
    end = cast(burn, "Rex", "Ana end; Rex end; Ana end; Rex end", dice={"Ana": [4]})
    assert (lost(end.Rex), end.summary["rolls"]) == (8, {"Ana": [4]})


def test_nothing_is_thrown_for_nobody_or_for_a_finishing_blow():
    assert (
        cast(spell("rival", {"damage": "d6", "if": {"has": "wet"}}), "Rex").summary["rolls"] == {}
    )
    end = play([Ana(damage="d6"), Rex(current=0), Sid(line="back")], "Ana attack Rex")
    assert (end.Rex.condition, end.summary["rolls"]) == ("dead", {})


def test_dealt_is_what_fighters_of_both_teams_really_lost():
    effects = {"damage": 5}, {"damage": 1, "on": "self"}, {"shield": "dealt", "on": "self"}
    others = [Sid(current=2)]
    end = cast(spell("rivals", *effects), rex={"shield": 2}, others=others, cover={"away": 9})
    assert end.Ana.shield == 3 + 2 + 1


@pytest.mark.parametrize(("saved", "damage"), [(None, 0), ("none", 0), ("half", 3), ("full", 7)])
def test_a_save_follows_the_effects_key_and_cover_has_none(saved, damage):
    blast = spell("rivals", {"damage": 7} | ({"saved": saved} if saved else {}), save=SAVE)
    end = cast(blast, others=[Sid()], cover={"away": 9}, dice={"Rex": [12], "Sid": [11]})
    assert (lost(end.Rex), lost(end.Sid), end.fight.cover("away")) == (damage, 7, 2)


def test_half_leaves_turns_and_effects_with_no_amount_whole():
    effects = {"burn": 5, "turns": 3}, {"status": "wet", "turns": 3}, {"move": "back"}
    halved = spell("rival", *(each | {"saved": "half"} for each in effects), save=SAVE)
    rex = cast(halved, "Rex", dice={"Rex": [20]}).Rex
    assert (rex.lasting[0].amount, rex.lasting[0].turns) == (2, 3)
    assert (rex.statuses[0].turns, rex.line) == (3, "back")


@pytest.mark.parametrize(
    ("rex", "face", "dc", "damage"),
    [
        ({"dex": -2}, 20, 19, 3),
        ({"dex": 2}, 1, 3, 0),
        ({"traits": ["nimble"]}, 9, 12, 0),
        ({"traits": ["burly"]}, 9, 12, 3),
    ],
)
def test_a_save_adds_its_own_stat_and_naturals_mean_nothing(rex, face, dc, damage):
    bolt = spell("rival", {"damage": 3}, save=SAVE | {"dc": dc})
    assert lost(cast(bolt, "Rex", rex=rex, dice={"Rex": [face]}).Rex) == damage


def test_allies_save_whatever_the_condition_but_the_owner_does_not():
    odd = spell("allies", {"shield": 2, "if": {"has": "wet"}}, save=SAVE)
    assert cast(odd, others=[Bo()], dice={"Bo": [5]}).summary["rolls"] == {"Bo": [5]}


@pytest.mark.parametrize(
    ("condition", "rex", "lands"),
    [
        ({"has": "wet"}, {"traits": ["wet"]}, True),
        ({"has": "wet"}, {}, False),
        ({"lacks": "wet"}, {"statuses": [{"id": "wet"}]}, False),
        ({"lacks": "wet"}, {}, True),
        ({"line": "back"}, {}, False),
        ({"at_most": 50}, {"endurance": 21, "current": 10}, True),
        ({"at_most": 50}, {"endurance": 21, "current": 11}, False),
        ({"lacks": "wet", "line": "back"}, {}, False),
    ],
)
def test_a_condition_needs_every_key_and_never_lands_on_cover(condition, rex, lands):
    end = cast(spell("rivals", {"damage": 1, "if": condition}), rex=rex, cover={"away": 5})
    assert [event.target for event in end.told(events.Damaged)] == [1] * lands


def test_an_effect_on_the_owner_tests_the_owner():
    card = spell("rival", {"shield": 4, "on": "self", "if": {"has": "wet"}})
    assert cast(card, "Rex", rex={"traits": ["wet"]}).Ana.shield == 0
    assert cast(card, "Rex", ana={"traits": ["wet"]}).Ana.shield == 4


def test_an_effect_goes_through_the_roster_with_cover_last():
    end = cast(spell("rivals", {"damage": 1}), others=[Sid()], cover={"away": 5})
    assert [event.target for event in end.told(events.Damaged)] == [1, 2, "away"]


def test_remove_ends_a_status_but_never_a_trait():
    sid = Sid(traits=["wet"])
    end = cast(spell("rivals", {"remove": "wet"}), rex={"statuses": [{"id": "wet"}]}, others=[sid])
    assert (len(end.Rex.bearing), len(end.Sid.bearing)) == (0, 1)


@pytest.mark.parametrize(("gain", "drain", "ap"), [(2, 0, 5), (2, 4, 1), (1, 9, 0)])
def test_a_refill_adds_up_gains_and_drains(gain, drain, ap):
    card = spell("rival", {"drain_ap": drain}, {"gain_ap": gain}, {"gain_ap": 2, "on": "self"})
    assert cast(card, "Rex").Ana.ap == 5
    assert cast(card, "Rex", "Ana end; Rex next").Rex.ap == ap


def test_a_fall_forgets_gains_and_drains():
    card = spell("rival", {"gain_ap": 2}, {"drain_ap": 1}, {"damage": 99})
    rex = cast(card, "Rex", others=[Sid()]).Rex
    assert (rex.gained, rex.drained) == (0, 0)


def test_mana_of_any_colour_is_gained_up_to_the_cap():
    card = spell("self", {"gain_mana": 9, "colour": "blue"}, {"gain_energy": 2})
    end = cast(card, mana=["red"], rules={"mana_cap": 5})
    assert (end.Ana.mana, end.Ana.energy) == ((0, 5, 0, 0, 0), 2)


def test_the_table_stops_at_the_dms_part_of_a_card_and_a_script_goes_on():
    card = spell("rival", {"damage": 1}, {"by_dm": True}, {"damage": 2})
    assert lost(cast(card, "Rex").Rex) == 3
    session = sit([Ana(**casting("it")), Rex()], "Ana cast it Rex", abilities={"it": card})
    assert isinstance(session.state.prompt, Interpreting)
    assert lost(session.position.fighters[1]) == 1
    record_and_settle(session, Done())
    assert lost(session.position.fighters[1]) == 3
