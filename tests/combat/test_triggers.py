"""H8: what sets a trigger off, in what order they fire, and why every chain ends."""

import pytest

from game.rules.combat import events
from game.rules.combat.stack import Responding
from tests.combat.play import Ana, Bo, Rex, Sid, casting, lost, play, sit, spell

MARK = {"gain_energy": 1}
BY_REVIVER = {"revive_on": "reviver"}
ROUND = "Ana end; Rex end;"


def on(when, *effects, **keys):
    return {"triggers": [{"when": when, "effects": list(effects or [MARK]), **keys}]}


def fired(end):
    items = (event.item for event in end.told(events.Triggered))
    return [f"{end.fight.sheet(item.owner).name} {item.ability.id}" for item in items]


IT = {"traits": ["it"]}


@pytest.mark.parametrize(
    ("keys", "times"), [({}, 1), ({"round": 2}, 0), ({"turn": {"of": "Ana"}}, 0)]
)
def test_the_fight_starts_only_at_its_start(keys, times):
    end = play([Ana(), Rex(**IT)], ROUND, statuses={"it": on("fight_starts")}, **keys)
    assert end.Rex.energy == times


def test_upkeep_comes_after_burns_and_before_the_refill():
    statuses = {"it": on("upkeep", {"gain_ap": 1, "if": {"at_most": 50}})}
    rex = Rex(endurance=10, lasting=[{"kind": "burn", "amount": 5, "turns": 1}], **IT)
    assert play([Ana(), rex], "Ana end; Rex next", statuses=statuses).Rex.ap == 4


@pytest.mark.parametrize(("spent", "opens"), [([], True), ([{"id": "it"}], False)])
def test_an_upkeep_trigger_opens_a_window_unless_it_is_spent(spent, opens):
    fighters = [Ana(spent=spent, **IT), Rex(**casting("bolt"))]
    statuses = {"it": on("upkeep", once="fight")}
    state = sit(fighters, statuses=statuses).moments[0].state
    assert isinstance(state.prompt, Responding) == opens


def test_end_comes_after_regens_and_before_anyone_rises():
    regen = [{"kind": "regen", "amount": 1, "turns": 2}]
    fighters = [Ana(current=5, lasting=regen, **IT), Bo(current=0), Rex()]
    end = play(
        fighters, "Ana revive Bo; Rex end; Ana end", statuses={"it": on("end")}, rules=BY_REVIVER
    )
    told = end.told((events.Healed, events.Triggered, events.Rose))
    assert [type(event) for event in told[-3:]] == [events.Healed, events.Triggered, events.Rose]


@pytest.mark.parametrize("when", ["fight_starts", "end"])
def test_a_strengthening_from_a_trigger_lasts_its_turns_and_no_more(when):
    statuses = {"it": on(when, {"strengthen": 2, "turns": 1}, once="fight")}
    script = ROUND * (when == "end") + f"Ana attack Rex; {ROUND} Ana attack Rex"
    end = play([Ana(damage=1, **IT), Rex()], script, statuses=statuses)
    assert [event.lost for event in end.told(events.Damaged)] == [3, 1]


@pytest.mark.parametrize(
    ("when", "rex", "command", "times"),
    [
        ("hits", {}, "attack Rex", 1),
        ("hits", {"shield": 9}, "attack Rex", 0),
        ("hits", {}, "attack cover", 0),
        ("hits", {}, "cast bolt Rex", 0),
        ("casts", {}, "cast bolt Rex", 1),
        ("casts", casting("deny"), "cast bolt Rex; Rex respond deny", 0),
        ("casts", {}, "innate jab Rex", 0),
        ("rival_falls", {"current": 1}, "attack Rex", 1),
        ("rival_falls", {"current": 0}, "attack Rex", 0),
        ("ally_falls", {"current": 1}, "attack Rex", 0),
    ],
)
def test_what_a_doer_sets_off(when, rex, command, times):
    fighters = [Ana(**casting("bolt"), innate=["jab"], **IT), Rex(**rex), Sid(line="back")]
    cover = {"away": 9 * ("cover" in command)}
    end = play(fighters, f"Ana {command}", statuses={"it": on(when)}, cover=cover)
    assert len(fired(end)) == times


@pytest.mark.parametrize(
    ("when", "current", "command", "times"),
    [
        ("hurt", 10, "Ana attack Rex", 1),
        ("hurt", 10, "Ana cast bolt Rex", 1),
        ("hurt", 3, "Ana attack Rex", 0),
        ("hurt", 10, "Ana cast ignite Rex; Ana end", 0),
        ("hurt", 10, "Sid cast slap Rex", 0),
        ("bloodied", 8, "Ana attack Rex", 1),
        ("bloodied", 9, "Ana attack Rex", 0),
        ("bloodied", 5, "Ana attack Rex", 0),
        ("bloodied", 6, "Sid cast slap Rex", 1),
        ("bloodied", 6, "Ana cast ignite Rex; Ana end", 1),
        ("bloodied", 10, "dm set Rex endurance 2", 0),
        ("falls", 3, "Ana attack Rex", 1),
        ("falls", 3, "dm set Rex endurance 0", 0),
    ],
)
def test_what_a_victim_sets_off(when, current, command, times):
    rex = Rex(endurance=10, current=current, statuses=[{"id": "it"}])
    fighters = [Ana(damage=3, **casting("bolt", "ignite")), rex, Sid(**casting("slap"))]
    slap = {"slap": spell("ally", {"damage": 3})}
    end = play(fighters, command, abilities=slap, statuses={"it": on(when)}, dm=True)
    assert len(fired(end)) == times


def test_a_status_that_a_cast_gave_counts_for_it():
    card = {"give": spell("self", {"status": "it"})}
    fighters, statuses = [Ana(**casting("give")), Rex()], {"it": on("casts")}
    assert play(fighters, "Ana cast give", abilities=card, statuses=statuses).Ana.energy == 1


def test_other_ignores_protection_and_dealt_is_the_blow():
    statuses = {"it": on("hurt", {"damage": "dealt"}, {"damage": "dealt"}, target="other")}
    fighters = [Ana(damage=4, weapon="ranged", line="back"), Bo(), Rex(shield=1, **IT)]
    assert lost(play(fighters, "Ana attack Rex", statuses=statuses).Ana) == 6


def test_with_no_target_it_does_nothing_even_to_its_owner():
    statuses = {"it": on("bloodied", MARK | {"on": "self"}, target="other")}
    fighters = [Ana(**casting("ignite")), Rex(endurance=4, **IT)]
    assert play(fighters, "Ana cast ignite Rex; Ana end", statuses=statuses).Rex.energy == 0


def test_the_downed_take_only_revive_until_they_stand():
    statuses = {"it": on("falls", {"shield": 1}, {"cover": 3}, {"revive": True}, {"shield": 2})}
    end = play([Ana(damage=99), Rex(**IT)], "Ana attack Rex", statuses=statuses)
    assert (end.Rex.shield, end.fight.cover("away"), end.fight.result) == (2, 3, None)


def test_one_blow_goes_by_the_table_then_the_roster_then_traits_and_age():
    statuses = {key: on("falls") for key in ("trait", "old", "young")}
    statuses |= {"hit": on("hits"), "foe": on("rival_falls"), "pal": on("ally_falls")}
    rex = Rex(current=1, traits=["trait"], statuses=[{"id": "old"}, {"id": "young"}])
    fighters = [Sid(traits=["pal"]), rex, Ana(traits=["foe", "hit"])]
    assert fired(play(fighters, "Ana attack Rex", statuses=statuses)) == [
        *("Ana hit", "Rex trait", "Rex old", "Rex young", "Ana foe", "Sid pal")
    ]


def test_triggers_wait_for_the_whole_item_and_the_fallens_are_dropped():
    card = {"twice": spell("rival", {"damage": 1}, {"damage": 99})}
    fighters = [Ana(**casting("twice")), Rex(**IT), Sid()]
    end = play(fighters, "Ana cast twice Rex", abilities=card, statuses={"it": on("hurt")})
    assert fired(end) == []


def test_one_whose_status_has_ended_still_fires():
    card = {"strip": spell("rival", {"damage": 1}, {"remove": "it"})}
    fighters = [Ana(**casting("strip")), Rex(statuses=[{"id": "it"}])]
    end = play(fighters, "Ana cast strip Rex", abilities=card, statuses={"it": on("hurt")})
    assert (end.Rex.energy, end.Rex.statuses) == (1, ())


def test_a_chain_fires_each_trigger_once_for_each_other():
    statuses = {"it": on("hurt", {"damage": 1}, target="rivals")}
    end = play([Ana(damage=1, **IT), Bo(**IT), Rex(**IT)], "Ana attack Rex", statuses=statuses)
    assert fired(end) == ["Rex it", "Ana it", "Bo it", "Rex it"]


def test_the_end_of_the_fight_waits_for_the_chain():
    statuses = {"it": on("falls", {"damage": 99}, target="other")}
    end = play([Ana(damage=99), Rex(**IT)], "Ana attack Rex", statuses=statuses)
    assert end.fight.result == "draw"


@pytest.mark.parametrize(("once", "times"), [("turn", 2), ("fight", 1)])
def test_once_is_for_anybodys_turn_and_regaining_does_not_renew_it(once, times):
    bolt = "Ana cast bolt Rex;"
    script = f"{bolt} dm clear Rex it; dm status Rex it; {bolt} Ana end; {bolt} {bolt}"
    fighters = [Ana(**casting("bolt", mana=4)), Rex(statuses=[{"id": "it"}])]
    statuses = {"it": on("hurt", once=once)}
    assert play(fighters, script, statuses=statuses, dm=True).Rex.energy == times


def test_once_is_spent_even_if_nothing_landed():
    statuses = {"it": on("hurt", MARK | {"if": {"at_most": 50}}, once="fight")}
    fighters = [Ana(**casting("bolt", mana=2)), Rex(endurance=10, **IT)]
    assert play(fighters, "Ana cast bolt Rex;" * 2, statuses=statuses).Rex.energy == 0


def test_a_burns_chain_can_end_later_burns_and_those_it_adds_wait():
    statuses = {"it": on("bloodied", {"cleanse": True}, {"burn": 1, "turns": 1})}
    rex = Rex(endurance=10, lasting=[{"kind": "burn", "amount": 5, "turns": 1}] * 2, **IT)
    end = play([Ana(), rex], "Ana end; Rex next", statuses=statuses)
    assert (end.Rex.endurance, [each.amount for each in end.Rex.lasting]) == (5, [1])


def test_a_triggers_damage_breaks_a_revival():
    statuses = {"it": on("upkeep", {"damage": 1}, target="rivals")}
    fighters = [Ana(), Bo(current=0), Rex(**IT)]
    end = play(fighters, "Ana revive Bo; Rex next", statuses=statuses, rules=BY_REVIVER)
    assert end.told(events.RevivalFailed)
