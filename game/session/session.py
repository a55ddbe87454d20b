"""A game at the table, and the only door to it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.machine.chance import Chance, Roll
from game.machine.dice import Dice
from game.machine.history import History, Moment, Source
from game.machine.prompts import Answer, Done, Event, Misfit, Prompt, Refusal, Refused
from game.machine.state import State, refusal
from game.rules import brawl
from game.rules.combat import casting
from game.rules.combat.acting import Acting, turn_commands
from game.rules.combat.commands import Cast, EndTurn, LetGo
from game.rules.combat.ending import Judging
from game.rules.combat.foresight import is_turning_point
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Fight
from game.rules.combat.stack import Responding
from game.rules.match.brawling import Brawling
from game.session import turn_taking
from game.session.authority import owner_in, seat_refusal, speaks_for
from game.session.outcome import Outcome, outcome_of
from game.session.seats import TABLE, Seat, Seating
from game.session.turn_taking import OPEN_ENDED, StandAside, concerned, standing_aside

_ONE_SEAT_A_TEAM, _USUAL_RULES = Seating(), CombatRules()


class Session(History[Any]):
    def __init__(
        self,
        state: State[Any],
        events: Sequence[Event],
        dice: Dice,
        seating: Seating = _ONE_SEAT_A_TEAM,
        brawl_rules: CombatRules = _USUAL_RULES,
        arena_file: Path | None = None,
    ) -> None:
        super().__init__(state, events, dice)
        self.seating, self.brawl_rules = seating, brawl_rules
        self.arena_file = arena_file  # for its art; the rules are in the position

    def up_to(self, count: int) -> "Session":
        """Another session, which has had only the first `count` moments of this one."""
        first = self.moments[0].state
        session = Session(first, (), self.dice, self.seating, self.brawl_rules, self.arena_file)
        session.follow(self, count)
        return session

    def follow(self, whole: "Session", count: int | None) -> None:
        """Go to a moment of a game that is already played, as a replay or a lesson does."""
        self.moments[:] = whole.moments[:count]
        self._undone.clear()

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over, and any losers are judged."""
        return None if self.state.prompt else outcome_of(self.moments)

    # Who is asked.

    def reseat(self, seating: Seating) -> None:
        self.seating = seating
        self.settle()

    def owner(self, who: int) -> Seat:
        return owner_in(self.position, self.seating, who)

    def waiting(self, seat: Seat | None = None) -> list[int]:
        """The characters whose word is still awaited; with a seat, those whom it speaks for.

        A response window waits on both teams at once.
        """
        found = self._waiting(self.moments)
        return [who for who in found if seat is None or speaks_for(seat, self.owner(who))]

    def _waiting(self, moments: Sequence[Moment[Any]]) -> Sequence[int]:
        state = moments[-1].state
        position, prompt = state.position, state.prompt
        if not isinstance(prompt, OPEN_ENDED):
            return concerned(state)
        aside = standing_aside(moments)
        if not isinstance(prompt, Responding):
            return [who for who in concerned(state) if who not in aside]
        able = (who for who in prompt.everyone(position) if who not in aside)
        return [who for who in able if self._wants_window(position, who)]

    def _wants_window(self, fight: Fight, who: int) -> bool:
        seat = owner_in(fight, self.seating, who)
        if seat.level or (not fight.stack and is_turning_point(fight)):
            return True
        return fight.side(who) not in fight.skipping and bool(
            fight.stack or fight.phase in seat.stops
        )

    def _asked_first(self, moments: Sequence[Moment[Any]]) -> list[int]:
        """Those awaited on the team that the prompt is for."""
        state = moments[-1].state
        teams = state.prompt.teams if state.prompt else ()
        waiting = self._waiting(moments) if teams else ()
        return [who for who in waiting if state.position.side(who) == teams[0]]

    def computer_to_move(self) -> Seat | None:
        return self._computer_after(self.moments)

    def _computer_after(self, moments: Sequence[Moment[Any]]) -> Seat | None:
        """It goes before its human team-mates, who so decide last. It leaves judging to them."""
        state = moments[-1].state
        if not any(seat.level for seat in self.seating.seats):
            return None
        seats = [owner_in(state.position, self.seating, who) for who in self._asked_first(moments)]
        if isinstance(state.prompt, Judging) and not all(seat.level for seat in seats):
            return None
        return next((seat for seat in seats if seat.level), None)

    def seat_for(self, answer: Answer) -> Seat:
        """For a script: a window is let go by one team at a time, and all else by the table."""
        prompt = self.state.prompt
        if isinstance(prompt, Responding) and isinstance(answer, LetGo | Cast):
            return self.seating.of_team(prompt.side)
        return TABLE

    def played_by(self, seat: Seat) -> frozenset[int]:
        everyone = self.position.team("home") + self.position.team("away")
        return frozenset(who for who in everyone if speaks_for(seat, self.owner(who)))

    # Answering.

    def submit(
        self,
        seat: Seat,
        answer: Answer,
        *,
        to: Moment[Any] | None = None,
        unasked: bool = False,
        settle: bool = True,
    ) -> None:
        """Raises `Refused`, and changes nothing, if it is illegal or not this seat's to give.

        `to` is the moment whose prompt was answered. A default that was given `unasked` is undone
        with the decision before it. Scripts do not `settle`, since they stop at every prompt.
        `Done` for a die asks for the game's own.
        """
        if to is not None and to is not self.moments[-1]:
            raise Refused(Refusal(Misfit.PROMPT_PASSED))
        source: Source = "automatic" if unasked else "computer" if seat.level else "decision"
        for each in self._spelled_out(seat, answer):
            if isinstance(each, Done) and isinstance(die := self.state.prompt, Chance):
                each, source = self.face_for(die), "chance"
            self.answer(each, source)
            source = "automatic"
        if settle:
            self.settle()

    def why_not(self, seat: Seat, answer: Answer) -> Refusal | None:
        """Why `submit` would refuse a decision."""
        try:
            first = self._spelled_out(seat, answer)[0]
        except Refused as refused:
            return refused.refusal
        return None if isinstance(first, StandAside) else refusal(self.state, first)

    def _spelled_out(self, seat: Seat, answer: Answer) -> Sequence[Answer]:
        """What a seat's answer is to the rules, which know only teams."""
        state = self.state
        prompt = state.prompt
        if isinstance(prompt, Responding) and isinstance(answer, LetGo):
            return self._letting_go(seat, prompt, answer)
        if isinstance(prompt, Responding) and self._is_ahead(seat, prompt, answer):
            return LetGo(), answer
        try:
            why_not = seat_refusal(state, self.seating, seat, answer)
        except (IndexError, TypeError):  # it names nobody who is here, as the rules will say
            why_not = Refusal(Misfit.NOT_NOW)
        if why_not or isinstance(answer, StandAside):
            raise Refused(refusal(state, answer) or why_not or Refusal(Misfit.NOT_NOW))
        shared = self.seating.given and prompt and prompt.teams and not isinstance(prompt, Judging)
        if not (
            shared and isinstance(answer, Done) and not isinstance(prompt, Acting | Responding)
        ):
            return (answer,)
        own = self.waiting(seat)
        if len(own) == len(self.waiting()):
            return (answer,)
        if not own:
            raise Refused(Refusal(Misfit.PROMPT_PASSED))
        if why_not := turn_taking.done_refusal(state, own):
            raise Refused(why_not)
        return turn_taking.done_for(state, own)

    def _letting_go(self, seat: Seat, prompt: Responding, answer: LetGo) -> Sequence[Answer]:
        if seat.team and not self.seating.given and seat.is_same(self.seating.of_team(prompt.side)):
            return (answer,)  # it has the whole team
        fight, waiting = self.position, self.waiting()
        own = [who for who in waiting if speaks_for(seat, self.owner(who))]
        holding = {fight.side(who) for who in waiting if who not in own}
        early = tuple(who for who in own if fight.side(who) != prompt.side)
        if answer.skip:  # it is for one team's windows, so the other team is still asked
            own, early = [who for who in own if who not in early], ()
        if prompt.side in holding:
            if not own:
                raise Refused(Refusal(Misfit.NOT_ASKED))
            return (StandAside(tuple(own)),)
        if why_not := seat_refusal(self.state, self.seating, seat, answer):
            raise Refused(why_not)
        if not early:
            return (answer,)
        return answer, StandAside(early) if holding else LetGo()

    def _is_ahead(self, seat: Seat, prompt: Responding, answer: Answer) -> bool:
        """Whether it is a cast for the second team, by one who can pass for the first."""
        fight = self.position
        if not isinstance(answer, Cast) or answer.fighter not in prompt.everyone(fight):
            return False
        if fight.side(answer.fighter) == prompt.side or seat.team == prompt.side:
            return False
        if why_not := casting.cast_refusal(fight, answer) or seat_refusal(
            self.state, self.seating, seat, answer
        ):
            raise Refused(why_not)
        if not all(speaks_for(seat, self.owner(who)) for who in self._asked_first(self.moments)):
            raise Refused(Refusal(Misfit.RIVALS_FIRST))
        return True

    def advance(self, state: State[Any], answer: Answer) -> tuple[State[Any], list[Event]]:
        return (state, []) if isinstance(answer, StandAside) else brawl.advance(state, answer)

    # What nobody should have to click.

    def automatic(self) -> Answer | None:
        prompt = self.state.prompt
        if isinstance(prompt, Roll) and self.owner(prompt.roller).real_dice:
            return None
        if isinstance(prompt, Brawling):
            return brawl.BeginBrawl(self.brawl_rules)
        if isinstance(prompt, OPEN_ENDED) and prompt.teams and not self._asked_first(self.moments):
            return turn_taking.team_is_done(self.state)
        if isinstance(prompt, Acting) and _is_empty_phase(self.position):
            return EndTurn(self.position.turn.active)
        return super().automatic()

    def die_owner(self, state: State[Any], prompt: Prompt[Any] | None) -> int | None:
        roller = super().die_owner(state, prompt)
        if state.waiting and isinstance(brawling := state.waiting.prompt, Brawling):
            # A brawl numbers the match's players afresh, and the DM may have brought others in.
            return next((who for n, who in enumerate(brawling.players) if n == roller), None)
        return roller

    @property
    def can_undo(self) -> bool:
        """Not back to where the computer would play on at once, and so wipe out the redo."""
        if not super().can_undo:
            return False
        cut = self._last_deliberate()
        played_since = any(moment.source == "computer" for moment in self.moments[cut:])
        return not (played_since and self._computer_after(self.moments[:cut]))


def _is_empty_phase(fight: Fight) -> bool:
    return (
        fight.phase == "main2"
        and not fight.dm
        and not turn_commands(fight)
        and not casting.responders(fight, fight.active.side)
    )
