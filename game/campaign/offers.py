"""The three offers of a level. They follow from the seed, so they never reroll."""

from collections.abc import Iterator
from hashlib import blake2b

from game.campaign.boons import Boon, Raise, gaining, improved, learning
from game.campaign.charter import NUMBERS, Charter, Number, Offered
from game.content.abilities import Ability
from game.content.definitions import Definitions
from game.content.sheets import Character

OFFERS = 3
_IN_A_MATCH: tuple[Number, ...] = ("strength", "dexterity")


def offers(
    charter: Charter, offered: Offered, known: Definitions, sheet: Character, level: int
) -> list[Boon]:
    """A number, a new card or trait, and an evolution, as far as there are any."""
    known |= Definitions.carried_by([sheet])
    matches_only = charter.league is not None and charter.league.game == "match"

    def drawn(candidates: dict[str, Boon]) -> Iterator[Boon]:
        # Each has its own lot, so gaining or losing one leaves the others' order as it is.
        def lot(name: str) -> bytes:
            return blake2b(f"{charter.seed}|{sheet.id}|{level}|{name}".encode()).digest()

        in_order = (candidates[name] for name in sorted(candidates, key=lot))
        return (boon for boon in in_order if improved(sheet, boon))

    raises: dict[str, Boon] = {
        number: Raise(number, by)
        for number in (_IN_A_MATCH if matches_only else NUMBERS)
        if (by := getattr(charter.raises, number))
    }
    cards: dict[str, Boon] = {
        f"trait {key}": gaining(known.statuses[key], known)
        for key in offered.traits
        if key in known.statuses
    }
    evolutions: dict[str, Boon] = {}
    if not matches_only:
        learnable = (known.abilities[key] for key in offered.abilities if key in known.abilities)
        cards |= {f"ability {each.id}": learning(each, known) for each in learnable}
        evolutions = {
            f"{old.id} {key}": learning(known.abilities[key], known, old)
            for old in sheet.innate
            for key in _evolves(old, known)
            if key in known.abilities and not known.abilities[key].cost
        }
    piles = [drawn(raises), drawn(cards), drawn(evolutions)]
    dealt = (next(pile, None) for pile in piles * OFFERS)
    return [boon for boon in dealt if boon][:OFFERS]


def _evolves(ability: Ability, known: Definitions) -> tuple[str, ...]:
    """A sheet that comes from an older save has bundled abilities that list none."""
    current = known.abilities.get(ability.id, ability)
    return ability.evolves or (current.evolves if ability.bundled and current.bundled else ())
