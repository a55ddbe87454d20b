"""A computer player is only a source of answers. It is given the state, and never the dice."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random
from typing import Any

from game.ai import combat, match
from game.ai.advice import Advice, Own
from game.ai.combat.options import needs_the_dm
from game.machine.prompts import Answer
from game.machine.state import State, legal_answers
from game.rules.combat.commands import Cast, Command, Surrender
from game.session.seats import Level


def advise(state: State[Any], level: Level, seed: int, own: Own = None) -> Advice:
    """For the team that is asked first. The same state and seed give the same advice."""
    assert state.prompt is not None
    think = combat.advise if state.position.game == "combat" else match.advise
    return think(state, state.prompt.teams[0], level, Random(seed), own)


def decide(state: State[Any], level: Level, seed: int) -> Answer:
    if level == "random":
        answers = own_answers(state)
        return answers[seed % len(answers)]
    return advise(state, level, seed).answer


def own_answers(state: State[Any]) -> Sequence[Answer]:
    """The legal answers of the team that is asked first, bar surrender and the DM's cards."""
    assert state.prompt is not None
    position = state.position
    if position.game == "match":
        return state.prompt.answers(position)
    side = state.prompt.teams[0]
    return [
        answer
        for answer in legal_answers(state)
        if not isinstance(answer, Surrender)
        and not (isinstance(answer, Cast) and position.side(answer.fighter) != side)
        and not (isinstance(answer, Command) and needs_the_dm(position, answer))
    ]


def decision_seed(game_seed: int, decision: int) -> int:
    """Ties and slips differ from game to game, and give nothing away about the dice."""
    return int.from_bytes(blake2b(f"{game_seed} {decision}".encode(), digest_size=8).digest())
