"""C10 and C11: paying for abilities."""

import pytest

from game.content.abilities import Cost
from game.rules.combat.mana import payments
from game.rules.combat.reasons import Why
from tests.combat.play import (
    Ana,
    Bo,
    Rex,
    casting,
    play,
    pool,
    refusal,
    spell,
)

DEAR = {"it": spell("self", {"shield": 1}, cost={"any": 2, "red": 1})}


@pytest.mark.parametrize(
    ("mana", "words", "left"),
    [
        ({"red": 3, "green": 3}, "", {"red": 1, "green": 2}),
        ({"white": 1, "blue": 1, "black": 1, "red": 2}, "", {"black": 1, "red": 1}),
        ({"red": 1, "blue": 1, "green": 5}, "", {"blue": 1, "green": 3}),
        ({"red": 1, "blue": 1, "green": 5}, "with red blue green", {"green": 4}),
    ],
)
def test_payment(mana, words, left):
    ending = play([Ana(knows=["it"], mana=mana), Rex()], f"Ana cast it {words}", abilities=DEAR)
    assert (ending.mana("Ana"), ending.Ana.ap) == (left, 3)


@pytest.mark.parametrize("words", ["red", "blue blue blue", "red red blue", "red blue blue blue"])
def test_a_wrong_payment(words):
    fighters = [Ana(knows=["it"], mana={"red": 1, "blue": 3}), Rex()]
    assert refusal(fighters, f"Ana cast it with {words}", abilities=DEAR) is Why.WRONG_PAYMENT


def test_the_ways_to_pay_start_with_the_default():
    ways = payments(pool(red=2, blue=3), Cost(pool(red=1), 1), 9)
    assert ways == [pool(red=1, blue=1), pool(red=2)]


def test_an_ally_casts_in_the_attack_phase():
    ending = play([Ana(), Bo(**casting("bolt")), Rex()], "Ana next; Bo cast bolt Rex")
    assert (ending.Rex.endurance, ending.moment) == (17, (1, "Ana", "attack"))


def test_the_downed_cannot_cast():
    assert (
        refusal([Ana(), Bo(current=0, **casting("bolt")), Rex()], "Bo cast bolt Rex")
        is Why.NOT_STANDING
    )


@pytest.mark.parametrize(
    ("energy", "use", "why"),
    [
        (3, "smash Rex", Why.NO_ENERGY),
        (0, "surge 1", Why.NO_ENERGY),
        (2, "surge 0", Why.X_NEEDED),
        (2, "surge 3", Why.X_NEEDED),
    ],
)
def test_energy_must_suffice(energy, use, why):
    assert (
        refusal([Ana(innate=["smash", "surge"], energy=energy), Rex()], f"Ana innate {use}") is why
    )


@pytest.mark.parametrize(("use", "energy"), [("jab", 5), ("smash", 0)])
def test_energy_changes_even_if_countered(use, energy):
    ending = play(
        [Ana(innate=[use], energy=4), Rex(**casting("deny"))],
        f"Ana innate {use} Rex; Rex respond deny",
    )
    assert (ending.Ana.energy, ending.Ana.ap, ending.Rex.endurance) == (energy, 3, 20)
