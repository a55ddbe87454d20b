"""How well a character fights, found by a short bout against a plain rival under the real rules."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.combat.instinct import pick
from game.ai.combat.options import options
from game.ai.patience import passing
from game.content.sheets import Character, Club, Team
from game.machine.chance import Face, OwnDie
from game.machine.luck import middling
from game.machine.prompts import Answer, Done
from game.machine.state import State, apply
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield, Fight
from game.rules.combat.turns import from_lines, muster

_ROUNDS = 3
_MOST_ANSWERS = 150  # free abilities could keep a turn going for ever
_BLOW = 6
_LEAST_HARM = 0.5  # of each blow: wards and heals are worth less against a whole team
_CLUB = Club("", "", "sun")
_PARTNER = Character("partner", endurance=999, damage=_BLOW)


class Prowess(NamedTuple):
    harm: float  # a round
    stamina: float  # the rounds for which they would stand


@lru_cache(maxsize=256)
def prowess(sheet: Character) -> Prowess:
    teams = Team(_CLUB, (sheet,)), Team(_CLUB, (_PARTNER,))
    state = from_lines(muster(Battlefield(""), *teams, CombatRules(round_limit=_ROUNDS)))[0]
    for _ in range(_MOST_ANSWERS):
        if state.position.result or not state.position.fighters[0].standing:
            break
        state = apply(state, _answer(state))[0]
    fight = state.position
    (fighter, partner, *summoned), rounds = fight.fighters, min(fight.round, _ROUNDS)
    left = sum(each.endurance for each in (fighter, *summoned))
    taken = max(sheet.endurance - left, _LEAST_HARM * _BLOW * rounds)
    return Prowess(
        (_PARTNER.endurance - partner.endurance) / rounds, rounds * sheet.endurance / taken
    )


def _answer(state: State[Fight]) -> Answer:
    fight, prompt = state.position, state.prompt
    if isinstance(prompt, OwnDie):
        return Face(middling(prompt))
    if not (prompt and (the_pass := passing(state))):
        return Done()
    option = pick(fight, options(fight, prompt.teams[0]))
    return option.command if option else the_pass
