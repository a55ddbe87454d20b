"""The computer players of a fight."""

from random import Random
from typing import Any

from game.ai.advice import Advice, Own, is_own
from game.ai.combat import reserves
from game.ai.combat.appraisal import appraise
from game.ai.combat.instinct import blurred, pick
from game.ai.combat.motives import Motive, motive_of, motive_to_pass
from game.ai.combat.options import Option, is_free, options
from game.ai.combat.search import search
from game.content.abilities import Colour
from game.machine.prompts import Done
from game.machine.sides import Side
from game.machine.state import State, Table
from game.rules.combat.acting import Acting
from game.rules.combat.catching_up import CatchUp, colour_of
from game.rules.combat.commands import Cast, EndTurn, LetGo
from game.rules.combat.foresight import is_turning_point
from game.rules.combat.forming import ChooseColour, ChooseLine, Forming
from game.rules.combat.position import Fight, FighterId
from game.rules.combat.stack import Responding
from game.session.seats import Level

_BLUR: dict[Level, float] = {"easy": 1.0, "normal": 0.3}
_OVERLOOKED: dict[Level, float] = {"easy": 0.4, "normal": 0.1}  # of its options, each time
_DOZES: dict[Level, float] = {"easy": 0.7, "normal": 0.15}  # through this share of its windows
_TIRES_OF_FREE_CASTS = 0.2  # so that a rival who keeps undoing one is not stuck with it
_TALL_STACK = 4  # or two teams with endless mana would answer each other for ever
_MOST_AP_TO_SEARCH = 6  # with more, nothing has to be given up, and a turn has too many steps


def advise(state: State[Any], side: Side, level: Level, rng: Random, own: Own = None) -> Advice:
    fight: Fight = state.position
    if isinstance(state.prompt, Forming):
        return _form(fight, state.prompt, level, own)
    if isinstance(state.prompt, Acting):
        option, passing = _act(fight, side, level, rng, own), EndTurn(fight.turn.active)
        if option is None:
            return Advice(passing, motive_to_pass(fight, side))
    elif isinstance(state.prompt, Responding):
        if (option := _respond(fight, side, level, rng, own)) is None:
            return Advice(LetGo(), Motive.KEEP_MANA)
    else:
        return Advice(Done(), Motive.MERCY)
    return Advice(option.command, motive_of(fight, side, option.command))


def _form(fight: Fight, prompt: Forming, level: Level, own: Own) -> Advice:
    """Each change is for the better, so the changes come to an end."""
    advice, best = Advice(Done(), Motive.READY), appraise(fight, prompt.side)
    for answer in prompt.answers(fight) if level != "easy" else ():
        if isinstance(answer, ChooseLine) and is_own(answer.fighter, own):
            worth = appraise(fight.with_fighter(answer.fighter, line=answer.line), prompt.side)
            if worth > best:
                motive = Motive.ADVANCE if answer.line == "front" else Motive.RETREAT
                advice, best = Advice(answer, motive), worth
    if isinstance(advice.answer, Done) and level != "easy":
        for who in prompt.pickers(fight):
            if is_own(who, own) and (colour := _best_colour(fight, who)) != colour_of(fight, who):
                return Advice(ChooseColour(who, colour), Motive.CHANNEL)
    return advice


def _best_colour(fight: Fight, who: FighterId) -> Colour:
    """To catch up in. Of equals, the one that they have."""

    def worth(colour: Colour) -> tuple[float, bool]:
        fighter = CatchUp().run(fight.with_fighter(who, picked=colour), Table()).fighters[who]
        prospects = reserves.prospects(fighter.sheet, fighter.mana, fight.field.mana)
        return prospects, colour == colour_of(fight, who)

    return max(fight.field.mana, key=worth)


def _could_go_on(fight: Fight, side: Side, option: Option) -> bool:
    """A cast that is free, or gives its team the mana back."""
    had, has = (
        sum(sum(fighter.mana) for fighter in each.fighters if fighter.side == side)
        for each in (fight, option.after)
    )
    return isinstance(option.command, Cast) and (has >= had or is_free(fight, option.command))


def _seen(fight: Fight, side: Side, level: Level, rng: Random, own: Own) -> list[Option]:
    ranked = [option for option in options(fight, side) if is_own(option.command.fighter, own)]
    if rng.random() < _TIRES_OF_FREE_CASTS or len(fight.stack) >= _TALL_STACK:
        ranked = [option for option in ranked if not _could_go_on(fight, side, option)]
    if level in _OVERLOOKED:
        ranked = [option for option in ranked if rng.random() > _OVERLOOKED[level]]
    return blurred(ranked, _BLUR[level], rng) if level in _BLUR else ranked


def _act(fight: Fight, side: Side, level: Level, rng: Random, own: Own) -> Option | None:
    ranked = _seen(fight, side, level, rng, own)
    if level == "hard" and fight.active.ap <= _MOST_AP_TO_SEARCH:
        return search(fight, side, ranked, rng)
    return pick(fight, ranked)


def _respond(fight: Fight, side: Side, level: Level, rng: Random, own: Own) -> Option | None:
    if not _is_pressing(fight, side) or rng.random() < _DOZES.get(level, 0):
        return None
    return pick(fight, _seen(fight, side, level, rng, own))


def _is_pressing(fight: Fight, side: Side) -> bool:
    """Whether a window offers anything that the team's own turn would not."""
    if fight.stack:
        return fight.side(fight.stack[-1].owner) != side
    if fight.phase == "upkeep":
        return fight.active.side == side and is_turning_point(fight)
    return any(each.revival and each.side != side for each in fight.fighters)
