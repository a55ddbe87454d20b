"""C1 to C4: fighters, cover, lines and protection."""

import pytest
from msgspec.structs import replace

from game.content.sheets import Character, Club, Team
from game.machine.dice import Dice
from game.machine.history import History
from game.machine.prompts import Done, Refused
from game.machine.state import legal_answers
from game.rules.combat.forming import ChooseLine, Forming, LeaveToDm
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield
from game.rules.combat.reasons import Why
from game.rules.combat.turns import from_lines, muster
from tests.by_hand import record_answer
from tests.combat.play import (
    Ana,
    Rex,
    Sid,
    casting,
    play,
    refusal,
    spell,
)


def forming(first="home", dm=False):
    team = Team(Club("Club", "#000000", "sun"), (Character("A"), Character("B", weapon="ranged")))
    fight = muster(Battlefield("Field", cover=(2, 5)), team, team, CombatRules(), first)
    return History(*from_lines(replace(fight, dm=dm)), Dice(0))


def lines(history):
    return [fighter.line for fighter in history.position.fighters]


@pytest.mark.parametrize(
    ("keys", "ap"),
    [({"dex": -1}, 2), ({}, 3), ({"dex": 3}, 3), ({"dex": 4}, 4), ({"dex": 4, "ap": 1}, 1)],
)
def test_action_points_follow_dex_unless_given(keys, ap):
    ending = play([Ana(**keys), Rex()])
    assert (ending.Ana.ap, ending.Rex.ap) == (ap, 0)


def test_a_fight_starts_fresh_with_melee_in_front():
    history = forming()
    assert lines(history) == ["front", "back"] * 2
    assert history.position.covers == (2, 5)
    assert {(f.endurance, sum(f.mana), f.energy) for f in history.position.fighters} == {(20, 0, 0)}


def test_each_team_chooses_only_its_own_lines_and_away_may_start():
    history = forming("away")
    assert history.state.prompt == Forming("away")
    for illegal in (ChooseLine(0, "back"), ChooseLine(9, "back"), LeaveToDm()):
        with pytest.raises(Refused):
            record_answer(history, illegal)
    for each in (ChooseLine(3, "front"), Done(), ChooseLine(0, "back"), Done()):
        record_answer(history, each)
    assert lines(history) == ["back", "back", "front", "front"]
    assert (history.position.turn.active, history.position.phase) == (2, "main")


def test_the_dm_chooses_for_those_who_have_not():
    history = forming(dm=True)
    record_answer(history, ChooseLine(0, "back"))
    record_answer(history, LeaveToDm())
    assert legal_answers(history.state) == [Done(), ChooseLine(1, "front")]


def test_damage_beyond_the_cover_is_lost():
    ending = play([Ana(), Rex(line="back")], "Ana attack cover", cover={"away": 1})
    assert (ending.fight.covers, ending.Rex.endurance) == ((0, 0), 20)


def test_cover_takes_damage_and_no_other_effect():
    blast = spell("rival", {"burn": 2, "turns": 2}, {"heal": 9}, {"damage": 2}, {"move": "back"})
    ending = play(
        [Ana(**casting("it")), Rex()],
        "Ana cast it cover; Ana end",
        cover={"away": 6},
        abilities={"it": blast},
    )
    assert ending.fight.covers == (0, 4)


def test_one_s_own_cover_is_no_target():
    assert refusal([Ana(), Rex()], "Ana attack cover", cover={"home": 5}) is Why.NO_COVER


def test_cover_does_not_protect_the_front_line():
    assert play([Ana(), Rex()], "Ana attack Rex", cover={"away": 5}).Rex.endurance == 16


def test_protection_stops_rivals_abilities_but_not_allies():
    fighters = [Ana(**casting("bolt")), Rex(**casting("ward")), Sid(line="back")]
    assert refusal(fighters, "Ana cast bolt Sid") is Why.PROTECTED
    assert play(fighters, "Rex cast ward Sid").Sid.shield == 5


def test_the_downed_protect_nobody_even_where_they_stay():
    ending = play(
        [Ana(**casting("bolt")), Rex(current=3), Sid(line="back")],
        "Ana cast bolt Rex; Ana attack Sid",
        rules={"downed_stay": True},
    )
    assert (ending.Rex.line, ending.Sid.endurance) == ("front", 16)
