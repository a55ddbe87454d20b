"""A game at the table, and the only door to it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.content.names import fold
from game.machine.chance import Chance, OwnDie
from game.machine.dice import Dice
from game.machine.history import History, Moment, Source
from game.machine.prompts import Answer, Done, Event, Misfit, Prompt, Refusal, Refused
from game.machine.state import State, refusal
from game.rules import brawl
from game.rules.combat import casting
from game.rules.combat.acting import Acting, turn_commands
from game.rules.combat.commands import Cast, EndTurn, LetGo
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Fight
from game.rules.combat.stack import Responding
from game.rules.dm_dice import Throwing
from game.rules.match.brawling import Brawling
from game.session import turn_taking
from game.session.authority import owner_in, speaks_for
from game.session.awaited import awaited, computer_asked, seats_asked
from game.session.dm_throws import with_faces
from game.session.outcome import Outcome, outcome_of
from game.session.seats import TABLE, Seat, Seating
from game.session.spelling_out import rules_hold_to_team, spelled_out
from game.session.turn_taking import OPEN_ENDED, StandAside
from game.session.windows import HoldOpen, has_just_stacked

_ONE_SEAT_A_TEAM, _USUAL_RULES = Seating(), CombatRules()
_IDLE_ROUNDS = 3


class Session(History[Any]):
    _to_move: tuple[object, object, Seat | None] = None, None, None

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

    def furthest(self) -> "Session":
        """Another session, as this one was before its latest run of undos."""
        session = self.up_to(len(self.moments))
        session.moments += (moment for step in self.undone for moment in step)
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
        """The characters whose word is awaited; with a seat, those whom it speaks for."""
        return awaited(self.moments, self.seating, seat)

    def computer_to_move(self) -> Seat | None:
        """A screen asks many times a frame, so the answer is kept."""
        moment, seating, seat = self._to_move
        if moment is not self.moments[-1] or seating is not self.seating:
            seat = computer_asked(self.moments, self.seating)
            self._to_move = self.moments[-1], self.seating, seat
        return seat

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
        hold: bool = False,
    ) -> None:
        """Raises `Refused`, and changes nothing, if it is illegal or not this seat's to give.

        `to` is the moment whose prompt was answered. A default that was given `unasked` is undone
        with the decision before it. Scripts do not `settle`, since they stop at every prompt.
        `Done` for a die asks for the game's own. To `hold` is to be asked about one's own item.
        """
        if to is not None and to is not self.moments[-1]:
            raise Refused(Refusal(Misfit.PROMPT_PASSED))
        source: Source = "automatic" if unasked else "computer" if seat.level else "decision"
        prompt, seating = self.moments[-1].state.prompt, self.seating
        teams = prompt.teams if prompt and not (seating.given or seating.minions) else ()
        if teams and seat is seating.of_team(teams[0]) and rules_hold_to_team(type(answer)):
            self._record(answer, source)  # it has the whole team, as in every simulated game
        else:
            for each in spelled_out(self.moments, seating, seat, answer):
                if isinstance(each, Done) and isinstance(prompt, Chance):
                    each, source = self.face_for(prompt), "chance"
                elif isinstance(each, Throwing):
                    each = with_faces(each, self.moments, self.dice.seed)
                self._record(each, source)
                source = "automatic"
        if hold and has_just_stacked(self.moments):
            self._record(HoldOpen(), "automatic")
        if settle:
            self.settle()

    def why_not(self, seat: Seat, answer: Answer) -> Refusal | None:
        """Why `submit` would refuse a decision."""
        try:
            first = spelled_out(self.moments, self.seating, seat, answer)[0]
        except Refused as refused:
            return refused.refusal
        return None if isinstance(first, StandAside) else refusal(self.state, first)

    def advance(self, state: State[Any], answer: Answer) -> tuple[State[Any], list[Event]]:
        unseen = type(answer) in (StandAside, HoldOpen)
        return (state, []) if unseen else brawl.advance(state, answer)

    # What nobody should have to click.

    def resume(self) -> None:
        """A window at which the game was left stays open, whoever would be asked in it today."""
        if not (isinstance(self.state.prompt, Responding) and self.position.stack):
            self.settle()

    def automatic(self) -> Answer | None:
        prompt = self.state.prompt
        if isinstance(prompt, Chance):
            is_real = isinstance(prompt, OwnDie) and self.owner(prompt.roller).real_dice
            return None if is_real else self.face_for(prompt)
        if isinstance(prompt, Brawling):
            return brawl.BeginBrawl(self.brawl_rules)
        open_ended = isinstance(prompt, OPEN_ENDED) and prompt.teams
        if open_ended and not seats_asked(self.moments, self.seating):
            return turn_taking.team_is_done(self.state)
        if isinstance(prompt, Acting) and self._has_nothing_to_do(self.position):
            return EndTurn(self.position.turn.active)
        return super().automatic()

    def _has_nothing_to_do(self, fight: Fight) -> bool:
        if not fight.active.is_helpless:
            return _is_empty_phase(fight)
        # If nobody can ever act, the table must get a word in, to surrender or call the DM.
        spoken = (m for m in reversed(self.moments) if m.source not in ("automatic", "chance"))
        then = next(spoken).state.position
        return fight.round - (then.round if isinstance(then, Fight) else 1) < _IDLE_ROUNDS

    def presets_of(self, owner: int) -> tuple[int, ...]:
        name = (self.state.waiting or self.state).position.sheet(owner).name
        return super().presets_of(owner) or self.dice.named.get(fold(name), ())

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
        return not (played_since and computer_asked(self.moments[:cut], self.seating))


def _is_empty_phase(fight: Fight) -> bool:
    return (
        fight.phase == "main2"
        and not fight.dm
        and not turn_commands(fight)
        and not casting.responders(fight, fight.active.side)
    )
