from fractions import Fraction
from random import Random

import pytest

from benchmarks.forecast import blast
from game.machine.luck import every_way, sums
from game.rules.combat import events
from game.rules.combat.commands import Attack, Cast
from game.rules.combat.foresight import Outlook, forecast, foresee
from tests.combat.play import Ana, Bo, Rex, Sid, casting, sit, spell

DEX = {"stat": "dex", "dc": 11}
THORNS = {"triggers": [{"when": "hurt", "target": "other", "effects": [{"damage": "1d4"}]}]}


def test_the_sums_of_dice():
    assert sums(2, 3) == {2: 1, 3: 2, 4: 3, 5: 2, 6: 1}
    assert sum(sums(20, 6).values()) == 6**20


def test_a_weapons_dice():
    fight = sit([Ana(damage="1d6"), Rex(current=5)]).position
    assert forecast(fight, Attack(0, 1)) == (
        {1: Outlook(-5, -1, Fraction(-20, 6), Fraction(2, 6), None)},
        True,
    )


def test_a_huge_blast_is_exact():
    odds = forecast(blast("20d6").with_fighter(1, endurance=500), Cast(0, 0))
    assert odds.exact
    assert odds.outlooks[1] == (
        -120,
        -10,
        -(14 * 70 + 6 * Fraction(139, 4)) / 20,
        0,
        Fraction(3, 10),
    )


@pytest.mark.parametrize("seed", range(40))
def test_it_agrees_with_a_walk_through_every_outcome(seed):
    rng = Random(seed)
    saved = {"saved": rng.choice(["none", "half", "full"])}
    effects = [{rng.choice(["damage", "damage", "heal"]): rng.choice(["3d6", "2d8-5"])} | saved]
    effects += rng.choice([[], [{"damage": 2}], [{"heal": 3}], [{"heal": "dealt", "on": "self"}]])
    card = spell(rng.choice(["rivals", "allies"]), *effects, save=DEX)
    people = [Ana(current=9, **casting("card")), Bo(), Rex(dex=3), Sid(traits=["tough"])]
    tough = {"tough": {"changes": {"taken": rng.randint(-4, 2)}}}
    fight = sit(people, abilities={"card": card}, statuses=tough).position.with_cover("away", 7)
    for who in (1, 2, 3):
        fight = fight.with_fighter(who, endurance=rng.randint(1, 20), shield=rng.randint(0, 6))
    ways = every_way(lambda luck: foresee(fight, Cast(0, 0), luck)[1], 1000)
    odds = forecast(fight, Cast(0, 0))
    assert odds.exact
    for target, outlook in odds.outlooks.items():
        tolls = [(_toll(story, target), chance) for story, chance in ways]
        changes = [change for (change, _fell), _chance in tolls]
        mean = sum(change * chance for (change, _fell), chance in tolls)
        falls = sum(chance for (_change, fell), chance in tolls if fell)
        assert outlook[:4] == (min(changes), max(changes), mean, falls)


def _toll(story, target):
    blows = [e for e in story if isinstance(e, events.Damaged) and e.target == target]
    healed = sum(e.amount for e in story if isinstance(e, events.Healed) and e.fighter == target)
    return healed - sum(e.lost for e in blows), any(not e.left for e in blows)


@pytest.mark.parametrize(("dice", "exact"), [("1d6", True), ("8d6", False)])
def test_throws_that_interact_are_exact_while_they_are_few(dice, exact):
    people = [Ana(damage=dice), Rex(endurance=99, traits=["thorny"])]
    odds = forecast(sit(people, statuses={"thorny": THORNS}).position, Attack(0, 1))
    assert odds.exact == exact
    assert odds.outlooks[0][:3] == (-4, -1, Fraction(-5, 2))
    assert odds.outlooks[1].lowest == -6 * int(dice[0])
