"""The computer players of a fight."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.combat import advise
from game.ai.combat.motives import Motive
from game.ai.combat.options import options
from game.content.abilities import Ability, Cost, Effect
from game.content.sheets import Character, Club, Team
from game.files.teams import bundled_teams, load_team
from game.machine.state import apply
from game.rules.combat.commands import (
    Attack,
    Cast,
    Channel,
    LetGo,
    Reposition,
    Revive,
    Surrender,
    UseInnate,
)
from game.rules.combat.forming import ChooseColour
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield, Lasting, Revival
from game.rules.combat.turns import from_decision, from_lines, from_turn, muster
from game.text.combat.advice import motive_text
from tests.effort import scaled

LEVELS = ("easy", "normal", "hard")
CAREFUL = ("normal", "hard")
FIELD = Battlefield("Moor")
RED = (0, 0, 0, 1, 0)
PLAIN = Character("Plain")
ARCHER = Character("Archer", weapon="ranged")


def spell(target, *effects, cost=Cost(RED)):  # noqa: B008
    return Ability("spell", "Spell", target, effects, cost)


def team(*characters):
    return Team(Club("Us", "#E8922A", "sun"), characters)


def bundled(name, size):
    return team(*load_team(bundled_teams()[name]).characters[:size])


def fight_of(home, away, field=FIELD, **rules):
    return muster(field, home, away, CombatRules(**{"round_limit": 30} | rules))


def play(fight, levels, seed=0):
    """The last position and every answer. `apply` refuses an illegal one."""
    state, rng, answers = from_lines(fight)[0], Random(seed), []
    while state.prompt:
        side = state.prompt.teams[0]
        answer, motive = advise(state, side, levels[side == "away"], rng)
        assert isinstance(motive, Motive) and not isinstance(answer, Surrender)
        assert not hasattr(answer, "fighter") or state.position.side(answer.fighter) == side
        assert len(answers) < 3000
        answers.append(answer)
        state = apply(state, answer)[0]
    assert state.position.result
    return state.position, answers


def deciding(fight, who=0):
    fight = fight.with_turn(active=who, number=5).with_fighter(who, ap=3)
    return from_decision(replace(fight, phase="main"))[0]


def downed(fight, who, **changes):
    return fight.with_fighter(who, condition="down", endurance=0, line="back", falls=1, **changes)


def answer_of(state, level):
    return advise(state, state.prompt.teams[0], level, Random(0)).answer


def turn_of(state, level):
    number, answers = state.position.turn.number, []
    while state.prompt and state.position.turn.number == number and not state.position.result:
        answers.append(answer_of(state, level))
        state = apply(state, answers[-1])[0]
    return state.position, answers


@pytest.mark.parametrize(
    ("levels", "sizes", "rules"),
    [
        (("easy", "normal"), (3, 3), {}),
        (("normal", "easy"), (6, 6), {"downed_stay": True}),
        (("normal", "normal"), (2, 5), {"revive_on": "reviver", "mana_cap": 2}),
        (("hard", "easy"), (1, 1), {"mana_cap": 1}),
        (("normal", "hard"), (2, 2), {"revive_on": "reviver", "downed_stay": True}),
        (("hard", "normal"), (6, 6), {"round_limit": 1}),
    ],
)
def test_whole_games_are_legal(levels, sizes, rules):
    teams = map(bundled, ("ember-court", "tidewardens"), sizes)
    rules = scaled({"round_limit": 3}, {}) | rules
    play(fight_of(*teams, Battlefield("Wall", cover=(4, 0)), **rules), levels)


@pytest.mark.parametrize("level", LEVELS)
def test_a_brawl_on_a_field_with_no_mana(level):
    fight = fight_of(bundled("duskveil", 1), team(PLAIN), Battlefield("Void", mana=()))
    state = from_turn(replace(fight, brawl=True).with_fighter(0, mana=(0, 0, 3, 0, 0)))[0]
    while state.prompt.teams:
        state = apply(state, answer_of(state, level))[0]
    assert state.position.result


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "free",
    [
        [spell("rival", Effect("damage", 1)), spell("stack", Effect("counter"))],
        [spell("ally", Effect("heal", 2)), spell("rival", Effect("burn", 1, 9))],
        [spell("self", Effect("shield", 3)), spell("self", Effect("cover", 4))],
        [spell("self", Effect("strengthen", 2, 2)), spell("rival", Effect("drain_ap", 1))],
        [spell("ally", Effect("move", line="back")), spell("ally", Effect("move", line="front"))],
    ],
)
def test_free_abilities_do_not_go_on_for_ever(level, free):
    odd = team(replace(PLAIN, knows=tuple(replace(each, cost=Cost()) for each in free)))
    play(fight_of(odd, odd, round_limit=3), (level, level))


@pytest.mark.parametrize("level", LEVELS)
def test_huge_reserves_are_spent(level):
    surge = Ability("surge", "Surge", "rival", (Effect("damage", "X"),), energy="-X")
    rich = replace(PLAIN, ap=99, innate=(surge,), knows=(spell("ally", Effect("shield", 1)),))
    fight = fight_of(team(rich), team(replace(PLAIN, endurance=900)))
    fight = fight.with_fighter(0, energy=999, mana=(999,) * 5)
    assert play(fight, (level, "easy"))[0].result == "home"


@pytest.mark.parametrize("level", LEVELS)
def test_the_seed_decides_the_game(level):
    fight = fight_of(bundled("ember-court", 2), bundled("duskveil", 2), round_limit=scaled(1, 2))
    games = [play(fight, (level, level), seed)[1] for seed in (1, 2, 3, 1)]
    assert games[0] == games[3]
    assert games[0] != games[1] or games[0] != games[2]


@pytest.mark.parametrize("level", CAREFUL)
class TestTheRightPlay:
    def test_the_weakest_rival_is_downed(self, level):
        fight = fight_of(team(PLAIN), team(PLAIN, PLAIN)).with_fighter(2, endurance=4)
        assert Attack(0, 2) in turn_of(deciding(fight), level)[1]

    def test_the_colour_of_the_winning_spell_is_channelled(self, level):
        mage = replace(ARCHER, damage=0, knows=(spell("rival", Effect("damage", 10)),))
        fight, answers = turn_of(deciding(fight_of(team(mage), team(PLAIN))), level)
        assert Channel(0, "red") in answers and fight.result == "home"

    def test_spells_are_not_hoarded_against_a_giant(self, level):
        mage = replace(ARCHER, damage=0, knows=(spell("rival", Effect("damage", 5)),))
        giant = replace(PLAIN, endurance=200, damage=0)
        assert play(fight_of(team(mage), team(giant)), (level, "easy"))[0].result == "home"

    def test_a_melee_fighter_steps_forward_to_win(self, level):
        fight = fight_of(team(PLAIN), team(PLAIN)).with_fighter(0, line="back")
        answers = turn_of(deciding(fight.with_fighter(1, endurance=2)), level)[1]
        assert answers == [Reposition(0), Attack(0, 1)]

    def test_the_wounded_strike_and_step_back(self, level):
        fight = fight_of(team(PLAIN, PLAIN), team(PLAIN, PLAIN)).with_fighter(0, endurance=3)
        fight = turn_of(deciding(fight), level)[0]
        assert fight.fighters[0].line == "back"
        assert sum(each.endurance for each in fight.fighters[2:]) == 36

    def test_an_ally_is_revived_from_safety(self, level):
        fight = downed(fight_of(team(ARCHER, PLAIN, PLAIN), team(PLAIN, PLAIN)), 2)
        assert turn_of(deciding(fight), level)[1][-1] == Revive(0, 2)

    def test_a_reviver_is_interrupted(self, level):
        fight = fight_of(team(PLAIN), team(PLAIN, PLAIN, PLAIN)).with_fighter(2, endurance=15)
        fight = downed(fight, 1, revival=Revival(3, 4))
        assert Attack(0, 3) in turn_of(deciding(fight), level)[1]

    def test_a_rival_about_to_rise_is_finished(self, level):
        fight = fight_of(team(PLAIN), team(PLAIN, ARCHER)).with_fighter(2, shield=9)
        fight = downed(fight, 1, revival=Revival(2, 4))
        assert Attack(0, 1) in turn_of(deciding(fight), level)[1]

    @pytest.mark.parametrize(
        "saving", [spell("stack", Effect("counter")), spell("ally", Effect("shield", 5))]
    )
    def test_a_fatal_blow_is_answered(self, level, saving):
        fight = fight_of(team(PLAIN), team(replace(PLAIN, knows=(saving,))))
        state = deciding(fight.with_fighter(1, endurance=2, mana=RED))
        assert isinstance(answer_of(apply(state, Attack(0, 1))[0], level), Cast)

    def test_a_counter_is_kept_for_better_than_a_scratch(self, level):
        wary = replace(PLAIN, knows=(spell("stack", Effect("counter")),))
        fight = fight_of(team(replace(PLAIN, damage=1)), team(wary)).with_fighter(1, mana=RED)
        assert answer_of(apply(deciding(fight), Attack(0, 1))[0], level) == LetGo()

    def test_a_fatal_burn_is_met_in_the_upkeep(self, level):
        healer = replace(PLAIN, knows=(spell("ally", Effect("heal", 5)),))
        fight = fight_of(team(healer), team(PLAIN))
        fight = fight.with_fighter(0, endurance=2, mana=RED, lasting=(Lasting("burn", 3, 1),))
        assert answer_of(from_turn(fight)[0], level) == Cast(0, 0, 0)


def test_every_motive_has_its_own_words():
    assert len(set(map(motive_text, Motive))) == len(Motive)


@pytest.mark.parametrize("level", CAREFUL)
def test_it_catches_up_in_the_colour_of_its_best_card(level):
    weak = spell("rival", Effect("damage", 1), cost=Cost((0, 0, 0, 2, 0)))
    strong = spell("rival", Effect("damage", 6), cost=Cost((0, 1, 0, 0, 0)))
    mage = Character("Mage", resilience=2, knows=(weak, strong))
    answers = play(fight_of(team(PLAIN), team(mage), round_limit=1), (level, level))[1]
    assert [each for each in answers if isinstance(each, ChooseColour)] == [ChooseColour(1, "blue")]


@pytest.mark.parametrize("level", CAREFUL)
def test_it_spends_its_damage_cards_on_a_tough_harmless_rival(level):
    mage = Character("Mage", resilience=0, knows=(spell("rival", Effect("damage", 4)),))
    fight = fight_of(team(mage), team(Character("Ox", endurance=300, damage=0, resilience=0)))
    state = deciding(fight.with_fighter(0, mana=(0, 0, 0, 3, 0)).with_turn(attacked=True))
    assert isinstance(answer_of(state, level), Cast)


def test_a_lone_defender_raises_a_shield_sooner_than_scratch_a_rival():
    parry = Ability("parry", "Parry", "self", (Effect("shield", 4),), energy=0)
    scratch = Ability("scratch", "Scratch", "rival", (Effect("damage", 2),), energy=0)
    fight = fight_of(team(Character("Guard", innate=(parry, scratch))), team(PLAIN, PLAIN))
    ranked = options(deciding(fight).position, "home")
    assert next(each.command.ability for each in ranked if type(each.command) is UseInnate) == 0
