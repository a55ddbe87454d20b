"""Which characters a prompt waits on, and how several seats share one team's prompt."""

from collections.abc import Sequence
from typing import Any

from game.machine.chance import OwnDie
from game.machine.history import Moment
from game.machine.prompts import Answer, Done, Refusal
from game.machine.state import State
from game.rules.combat.acting import Acting
from game.rules.combat.commands import Command, LetGo
from game.rules.combat.ending import Judging
from game.rules.combat.forming import ChooseColour, ChooseLine, Forming
from game.rules.combat.stack import Responding
from game.rules.match.actions import Wait
from game.rules.match.declaration import ActionPrompt, Changing, Declare
from game.rules.match.kick_off import Place, Placing
from game.rules.match.movement import Move, Moving
from game.rules.match.position import Match
from game.rules.match.reasons import Why
from game.rules.match.team_prompt import TeamPrompt

# These go on until the whole team is done, so each of its seats says so for itself.
OPEN_ENDED = (Placing, Changing, Forming, Responding)


class StandAside(Answer, frozen=True, tag="stand-aside"):
    """A seat has nothing more to say for these characters, while others still may.

    The rules never see it. It is in the history so that undo, saves and replays keep it.
    """

    characters: tuple[int, ...]


def concerned(state: State[Any]) -> Sequence[int]:
    """The characters whose seats the prompt is for, if it is not a window."""
    position, prompt = state.position, state.prompt
    match prompt:
        case TeamPrompt() | Forming(by_dm=False):
            return prompt.pending(position)
        case Acting():
            return [position.turn.active]
        case Judging(side):
            return list(position.team(side))
        case OwnDie(roller=who):
            return [who]
    return ()


def subjects(state: State[Any], answer: Answer) -> Sequence[int]:
    """The characters whom an answer moves or speaks for. None for a team's or the DM's."""
    match answer:
        case Move() | Declare():
            return (answer.player,)
        case Command() | ChooseLine() | ChooseColour():
            return (answer.fighter,)
        case Place(who, at) if isinstance(state.position, Match):
            swapped = state.position.player_at(at)
            return (who,) if swapped is None else (who, swapped)
    return ()


def standing_aside(moments: Sequence[Moment[Any]]) -> set[int]:
    """Who has stood aside in this phase or window. Any edit of the DM's asks everyone again."""
    aside: set[int] = set()
    for moment in reversed(moments):
        answer = moment.answer
        # Letting go tells nothing when the same window only goes on to the other team.
        same_window = isinstance(answer, LetGo) and not moment.events
        if isinstance(answer, StandAside):
            aside.update(answer.characters)
        elif not (same_window or isinstance(answer, Place | ChooseLine | ChooseColour | Declare)):
            break
    return aside


def team_is_done(state: State[Any]) -> Answer:
    return LetGo() if isinstance(state.prompt, Responding) else Done()


def done_refusal(state: State[Any], characters: Sequence[int]) -> Refusal | None:
    for who in characters if isinstance(state.prompt, ActionPrompt) else ():
        player = state.position.players[who]
        if state.position.ignited(who) and not player.action:
            return Refusal(Why.MUST_HURL, who)
    return None


def done_for(state: State[Any], characters: Sequence[int]) -> list[Answer]:
    """What “done” comes to when it is said for only some of a team."""
    if isinstance(state.prompt, OPEN_ENDED):
        return [StandAside(tuple(characters))]
    if isinstance(state.prompt, Moving):
        return [Move(who, state.position.players[who].at) for who in characters]
    return [Declare(who, Wait()) for who in characters]
