"""H1, H9 and C1: definitions, minions, bosses and the summoned."""

import pytest

from game.files.faults import FileFault
from game.rules.combat import events
from tests.combat.play import Ana, Bo, Rex, Sid, casting, play, scenario, spell

IMP = {"imp": {"endurance": 5, "weapon": "ranged"}}


def names(end, side):
    return [end.fight.sheet(who).name for who in end.fight.team(side)]


def summon(others=(), then="", count=1, target="self", creatures=IMP, **keys):
    call = {"call": spell(target, {"summon": "imp", "count": count})}
    fighters, script = [Ana(**casting("call")), Rex(), *others], f"Ana cast call; {then}"
    return play(fighters, script, abilities=call, creatures=creatures, **keys)


def test_a_name_defaults_to_the_id_and_a_bundled_id_is_replaced_whole():
    fighters = [Ana(traits=["stunned"]), {"creature": "cave-newt", "team": "away"}]
    end = play(fighters, creatures={"cave-newt": {}}, statuses={"stunned": {}})
    assert (names(end, "away"), end.Ana.bearing[0].forbids) == (["Cave Newt"], ())


@pytest.mark.parametrize(
    "keys",
    [
        {"statuses": {"it": {"script": "x"}}},
        {"creatures": {"it": {"traits": ["unheard-of"]}}},
        {"creatures": {"it": {"turns_a_round": 4}}},
        {"abilities": {"it": spell("self", {"summon": "unheard-of"})}},
        {"abilities": {"it": spell("rival", {"damage": "21d6"})}},
        {"abilities": {"it": spell("rival", {"damage": "1d101"})}},
        {"abilities": {"it": spell("rival", {"burn": 1, "turns": "d4"})}},
        {"abilities": {"it": spell("self", {"summon": "wolf", "count": "d4"})}},
        {"abilities": {"it": spell("stack", {"counter": True, "if": {"line": "front"}})}},
    ],
)
def test_what_the_rules_do_not_allow_is_a_fault_of_the_file(keys):
    with pytest.raises(FileFault, match="it"):
        scenario([Ana(), Rex()], **keys)


def test_a_side_has_at_most_eight():
    crowd = [{"creature": "imp", "team": "away"}] * 8
    assert names(play([Ana(), *crowd], creatures=IMP), "away")[-1] == "Imp 8"
    with pytest.raises(FileFault, match="8"):
        scenario([Ana(), Rex(), *crowd], creatures=IMP)


def test_a_minion_dies_at_once():
    end = play([Ana(damage=99), Rex(minion=True), Sid()], "Ana attack Rex")
    assert end.Rex.condition == "dead"


def test_each_of_several_turns_is_a_whole_turn():
    burn = [{"kind": "burn", "amount": 1, "turns": 5}]
    ana = Ana(turns_a_round=3, lasting=burn, statuses=[{"id": "it", "turns": 5}])
    end = play([ana, Rex(endurance=40)], "Ana attack Rex; Ana end;" * 3, statuses={"it": {}})
    assert end.moment[:2] == (1, "Rex")
    assert (end.Ana.lasting[0].turns, end.Ana.statuses[0].turns) == (2, 2)


def test_the_downed_take_one_turn_a_round():
    end = play([Ana(turns_a_round=3, current=0), Bo(), Rex()], "Bo next")
    assert end.Ana.turns_down == 1


def test_the_summoned_come_once_as_fresh_minions_and_play_in_their_place():
    end = summon([Bo()], "Ana end; Bo end", target="allies")
    assert (names(end, "home"), end.moment[1]) == (["Ana", "Bo", "Imp"], "Imp")
    assert (end.Imp.sheet.minion, end.Imp.line, end.Imp.endurance) == (True, "back", 5)


def test_a_name_in_use_even_by_the_dead_gets_the_lowest_free_number():
    others = [Sid(name="Imp", current=0, dead=True), Sid(name="Imp 3")]
    assert names(summon(others, count=2), "home") == ["Ana", "Imp 2", "Imp 4"]


def test_the_limit_counts_the_downed_but_not_the_dead():
    others = [Bo(current=0), Bo(name="Cy", current=0, dead=True)]
    assert len(summon(others, count=8).told(events.Summoned)) == 6


def test_the_fight_never_starts_for_the_summoned():
    statuses = {"it": {"triggers": [{"when": "fight_starts", "effects": [{"summon": "imp"}]}]}}
    creatures = {"imp": {"traits": ["it"]}}
    end = play([Ana(traits=["it"]), Rex()], statuses=statuses, creatures=creatures)
    assert names(end, "home") == ["Ana", "Imp"]


def test_a_dead_owner_still_summons():
    statuses = {"it": {"triggers": [{"when": "falls", "effects": [{"summon": "imp"}]}]}}
    fighters = [Ana(damage=99), Rex(minion=True, traits=["it"])]
    end = play(fighters, "Ana attack Rex", statuses=statuses, creatures=IMP)
    assert (names(end, "away"), end.fight.result) == (["Rex", "Imp"], None)


def test_the_summoned_carry_what_their_own_traits_name():
    statuses = {"it": {"triggers": [{"when": "end", "effects": [{"status": "wet"}]}]}}
    end = summon(creatures={"imp": {"traits": ["it"]}}, statuses=statuses)
    assert [each.id for each in end.Imp.sheet.statuses_used] == ["wet"]
