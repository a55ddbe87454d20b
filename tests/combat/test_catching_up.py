"""C5: the team that plays second."""

import pytest
from msgspec.structs import replace

from game.content.abilities import COLOURS, Ability, Cost, Effect
from game.content.sheets import Character, Club, Team
from game.machine.prompts import Done, Refused
from game.machine.state import apply
from game.rules.combat.forming import ChooseColour
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield
from game.rules.combat.turns import from_lines, from_turn, muster

GREEN = Cost(tuple(int(colour == "green") for colour in COLOURS), 2)
THORN = Ability("thorn", "Thorn", "enemy", (Effect("damage", 1),), cost=GREEN)
TEAM = Team(
    Club("Club", "#000000", "sun"),
    (Character("A", resilience=3, knows=(THORN,)), Character("B", resilience=2)),
)
NOTHING = [(0, {}), (0, {})]


def mustered(first="home", offered=("red", "green"), **rules):
    return muster(Battlefield("Field", mana=offered), TEAM, TEAM, CombatRules(**rules), first)


def after(fight, *picks):
    state = from_lines(fight)[0]
    for answer in (Done(), *picks, Done()):
        state = apply(state, answer)[0]
    return holdings(state.position)


def holdings(fight):
    pools = (zip(COLOURS, each.mana, strict=True) for each in fight.fighters)
    mana = [{colour: points for colour, points in pool if points} for pool in pools]
    return [(each.energy, pool) for each, pool in zip(fight.fighters, mana, strict=True)]


def test_the_second_team_gets_the_colour_that_its_cards_need_or_that_it_picks():
    usual = [(1, {"green": 3}), (1, {"red": 2})]
    assert after(mustered()) == NOTHING + usual
    assert after(mustered("away")) == usual + NOTHING
    assert after(mustered(), ChooseColour(2, "red"))[2] == (1, {"red": 3})


def test_it_is_one_channelling_so_the_cap_and_the_battlefield_hold():
    assert after(mustered(mana_cap=1))[2] == (1, {"green": 1})
    assert after(mustered(offered=("blue",)))[2] == (1, {"blue": 3})
    assert after(mustered(offered=()))[2] == (1, {})


def test_not_if_it_is_off_nor_in_a_brawl_or_a_written_position():
    assert after(mustered(catch_up=False)) == NOTHING * 2
    assert after(replace(mustered(), brawl=True)) == NOTHING * 2
    assert holdings(from_turn(mustered())[0].position) == NOTHING * 2


@pytest.mark.parametrize(
    ("fight", "pick"),
    [
        (mustered(), ChooseColour(2, "blue")),
        (mustered(), ChooseColour(0, "red")),
        (mustered(catch_up=False), ChooseColour(2, "red")),
    ],
)
def test_only_a_colour_on_offer_and_only_for_the_second_team(fight, pick):
    with pytest.raises(Refused):
        after(fight, pick)
