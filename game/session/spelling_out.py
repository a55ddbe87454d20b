"""What a seat's answer is to the rules, which know only teams."""

from collections.abc import Sequence
from functools import cache

from game.machine.prompts import NOT_NOW, Answer, Done, Misfit, Refusal, Refused
from game.machine.state import Edit, refusal
from game.rules.combat.casting import cast_refusal
from game.rules.combat.commands import Cast, LetGo, Surrender
from game.rules.combat.forming import Forming
from game.rules.combat.stack import Responding
from game.rules.match.team_prompt import TeamPrompt
from game.session.authority import seat_refusal, speaks_for
from game.session.awaited import Moments, awaited, seats_asked
from game.session.seats import Seat, Seating
from game.session.turn_taking import StandAside, done_for, done_refusal


@cache
def rules_hold_to_team(kind: type[Answer]) -> bool:
    """Whether the rules take such an answer only for the team that is asked."""
    return not issubclass(kind, Cast | Surrender | Edit | StandAside)


def spelled_out(moments: Moments, seating: Seating, seat: Seat, answer: Answer) -> Sequence[Answer]:
    """Raises `Refused` if it is not this seat's to give."""
    state = moments[-1].state
    prompt = state.prompt
    teams = prompt.teams if prompt else ()
    if isinstance(prompt, Responding):
        if isinstance(answer, LetGo):
            return _letting_go(moments, seating, seat, prompt, answer)
        if isinstance(answer, Cast) and seat.team != prompt.side:
            fight, who = state.position, answer.fighter
            if who in prompt.everyone(fight) and fight.side(who) != prompt.side:
                return _casting_ahead(moments, seating, seat, answer)
    try:
        why_not = seat_refusal(state, seating, seat, answer)
    except IndexError:  # it names nobody who is here, as the rules will say
        why_not = NOT_NOW
    if why_not or isinstance(answer, StandAside):
        raise Refused(refusal(state, answer) or why_not or NOT_NOW)
    if teams and isinstance(answer, Done) and isinstance(prompt, TeamPrompt | Forming):
        return _being_done(moments, seating, seat)
    return (answer,)


def _being_done(moments: Moments, seating: Seating, seat: Seat) -> Sequence[Answer]:
    state, own = moments[-1].state, awaited(moments, seating, seat)
    if own == awaited(moments, seating):
        return (Done(),)
    if why_not := done_refusal(state, own) if own else Refusal(Misfit.PROMPT_PASSED):
        raise Refused(why_not)
    return done_for(state, own)


def _letting_go(
    moments: Moments, seating: Seating, seat: Seat, prompt: Responding, answer: LetGo
) -> Sequence[Answer]:
    state, own = moments[-1].state, awaited(moments, seating, seat)
    side = state.position.side
    if answer.skip:  # it is for one team's windows, so the other team is still asked
        own = [who for who in own if side(who) == prompt.side]
    holding = {side(who) for who in awaited(moments, seating) if who not in own}
    if prompt.side in holding:
        if not own:
            raise Refused(Refusal(Misfit.NOT_ASKED))
        return (StandAside(tuple(own)),)
    if why_not := seat_refusal(state, seating, seat, answer):
        raise Refused(why_not)
    if early := tuple(who for who in own if side(who) != prompt.side):
        return answer, StandAside(early) if holding else LetGo()
    return (answer,)


def _casting_ahead(moments: Moments, seating: Seating, seat: Seat, cast: Cast) -> Sequence[Answer]:
    """For the team that is asked second, by one who can pass for the first."""
    state = moments[-1].state
    if why_not := cast_refusal(state.position, cast) or seat_refusal(state, seating, seat, cast):
        raise Refused(why_not)
    if not all(speaks_for(seat, asked) for asked in seats_asked(moments, seating)):
        raise Refused(Refusal(Misfit.RIVALS_FIRST))
    return LetGo(), cast
