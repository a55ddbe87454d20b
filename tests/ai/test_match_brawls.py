"""The match's computer learns a brawl's odds and its spoils from the rules."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.homebrew import homebrew_fight
from game.ai.combat.prowess import prowess
from game.ai.match.asking import exact_endings
from game.content.abilities import Ability, Cost, Effect
from game.content.sheets import Character
from game.content.statuses import Status
from game.rules.match.actions import Brawl
from game.rules.match.declaration import declare
from game.rules.match.geometry import distance, parse_square
from game.rules.match.house_rules import MatchRules
from tests.ai.test_match_players import THOUGHTFUL, action, position
from tests.effort import seeds
from tests.match.play import Ana, Bo, Rex

METEOR = Ability("meteor", "Meteor", "rival", (Effect("damage", 30),), Cost(any=2))
PACIFIST = Status("pacifist", "Pacifist", forbids=("attack", "cast"))


def rough(*players):
    return replace(position(*players), rules=MatchRules(brawls=1))


def changed(match, who, **sheet):
    return match.with_player(who, sheet=replace(match.sheet(who), **sheet))


def test_a_plain_fighter_deals_their_weapon_and_stands_by_their_endurance():
    assert prowess(Character("Ana", damage=5, endurance=30)) == (5, 5)


def test_a_bout_ends_though_its_fighter_falls_or_never_stops_casting():
    assert prowess(Character("Ana", damage=5, endurance=1)) == (5, pytest.approx(1 / 3))
    endless = replace(METEOR, cost=Cost(), effects=(Effect("damage", 1),))
    assert prowess(Character("Ana", knows=(endless,))).harm > 20


@pytest.mark.parametrize("seed", seeds(5, 60))
def test_any_homebrew_sheet_can_be_tried(seed, tmp_path):
    for fighter in homebrew_fight(Random(seed), tmp_path).position.fighters:
        harm, stamina = prowess(fighter.sheet)
        assert harm >= 0 and stamina > 0


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_a_spell_or_a_trait_that_it_has_never_seen_decides_whether_to_brawl(level):
    match = rough(Ana("f5"), Rex("g5", holds="water"))
    mage = changed(match, 0, knows=(METEOR,))
    assert action(mage, level) == Brawl(1)
    assert not isinstance(action(changed(mage, 0, traits=(PACIFIST,)), level), Brawl)


def test_the_spoils_go_to_the_nearest_winner_with_empty_hands():
    match = rough(Ana("f5", holds="air"), Bo("e5"), Rex("g5", holds="water"))
    (chance, won), *losses = exact_endings(declare(match, 0, Brawl(2)), 0)
    assert [player.holds for player in won.players] == ["air", "water", None]
    assert chance == pytest.approx(0.8, abs=0.01)
    assert sum(share for share, _ in losses) == pytest.approx(1 - chance)
    # Rex has no hand free, so Ana's sphere scatters.
    landings = {lost.spheres[0].at for _, lost in losses}
    assert len(landings) == 8 and {distance(at, parse_square("f5")) for at in landings} == {1}
