"""Many games with no window, on every core."""

import math
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.ai.patience import Patience
from game.ai.players import decide, decision_seed
from game.ai.workers import Workers
from game.content.definitions import Definitions
from game.content.sheets import Team
from game.machine.dice import Dice
from game.machine.prompts import Done, Event
from game.machine.sides import SIDES, Result
from game.machine.state import State
from game.rules.combat import events as fight_events
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield, Fight
from game.rules.combat.turns import from_lines, muster
from game.rules.match.arena import Arena
from game.rules.match.events import Scored
from game.rules.match.house_rules import MatchRules
from game.rules.match.position import Match
from game.rules.match.turns import new_match
from game.session.seats import TABLE, Level, Seat, Seating
from game.session.session import Session

ROUND_LIMIT = 50
LONGEST_MATCH = 2000  # turns: a golden goal that never comes is called a draw
_AHEAD = 64  # games queued for each process
_Z = 1.96  # for 95%


class Trial(NamedTuple):
    place: Arena | Battlefield  # which also says which game it is
    teams: tuple[Team, Team]
    levels: tuple[Level, Level]
    match_rules: MatchRules = MatchRules()
    combat_rules: CombatRules = CombatRules()
    seed: int = 0
    known: Definitions = Definitions()  # what the match's house rules may list
    opening: State[Any] | None = None  # a start that is already laid out, as with wounds


class Played(NamedTuple):
    result: Result
    length: int  # in turns or rounds
    ending: str
    decisions: int
    yields: Counter[str]  # goals by element, or damage by the id of an ability or a status
    uses: Counter[str]  # by ability id


def play(trial: Trial, number: int) -> Played:
    """Game `number` of a trial. It depends on nothing else, so any worker gives the same."""
    rules = replace(trial.combat_rules, round_limit=trial.combat_rules.round_limit or ROUND_LIMIT)
    state: State[Any]
    story: Sequence[Event]
    if trial.opening:
        state, story = trial.opening, ()
    elif isinstance(trial.place, Arena):
        state, story = new_match(trial.place, *trial.teams, trial.match_rules, known=trial.known)
    else:
        state, story = from_lines(muster(trial.place, *trial.teams, rules))
    seed = decision_seed(trial.seed, number)
    seating = Seating(Seat("home", trial.levels[0]), Seat("away", trial.levels[1]))
    session = Session(state, story, Dice(seed), seating, rules)
    decisions = play_out(session, seed)
    state = session.state
    story = [event for moment in session.moments for event in moment.events]
    if isinstance(state.position, Match):
        return _match_played(state.position, story, decisions)
    return _fight_played(state.position, story, decisions)


def play_out(session: Session, seed: int) -> int:
    """Each team's own seat plays to the end, at its level. Gives the number of decisions."""
    state, seating, decisions = session.state, session.seating, 0
    seats = {side: seating.of_team(side) for side in SIDES}
    patience = Patience()
    while prompt := state.prompt:
        if teams := prompt.teams:
            seat = seats[teams[0]]
            answer = patience.tired_answer(state, teams[0])
            if answer is None:
                answer = decide(state, seat.level or "random", decision_seed(seed, decisions))
            patience.note(teams[0], answer)
            session.submit(seat, answer, settle=False)
            decisions += 1
        elif not session.go_on():
            session.submit(TABLE, Done(), settle=False)  # a brawl's end, or the DM's part
        elif _is_endless(session.position):  # a turn only ever begins by itself
            break
        state = session.moments[-1].state
    return decisions


def _is_endless(position: Match | Fight) -> bool:
    return isinstance(position, Match) and position.turn > LONGEST_MATCH


def _match_played(match: Match, story: list[Event], decisions: int) -> Played:
    ending = "points" if max(match.score) >= match.rules.points_to_win else "time"
    if not (match.team("home") and match.team("away")):
        ending = "nobody-standing"
    goals = Counter(str(event.element) for event in story if type(event) is Scored)
    return Played(match.result or "draw", match.turn, ending, decisions, goals, Counter())


def _fight_played(fight: Fight, story: list[Event], decisions: int) -> Played:
    damage: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    source = ending = ""
    for event in story:
        match event:
            case fight_events.Stacked(item) if item.ability:
                uses[item.ability.id] += 1
            case fight_events.Resolved(item) | fight_events.Triggered(item):
                source = item.ability.id if item.ability else "attack"
            case fight_events.Damaged(lost=lost, cause=cause):
                damage["burn" if cause == "burn" else source] += lost
            case fight_events.FightEnded(how=how):
                ending = how
    return Played(fight.result or "draw", fight.round, ending, decisions, damage, uses)


def play_all(trial: Trial, games: int, jobs: int) -> Generator[Played, None, None]:
    """In the order of their numbers. Closing the iterator stops the workers.

    Raises `WorkersLost`.
    """
    if jobs == 1 or games == 1:
        yield from map(partial(play, trial), range(games))
        return
    with closing(Workers[Played](min(jobs, games))) as workers:
        for number in range(games):
            workers.add(partial(play, trial, number))
            if len(workers) > _AHEAD * jobs:
                yield workers.take()
        while workers:
            yield workers.take()


class Tally:
    def __init__(self, games: Iterable[Played] = ()) -> None:
        self.results: Counter[Result] = Counter()
        self.endings: Counter[str] = Counter()
        self.yields: Counter[str] = Counter()
        self.uses: Counter[str] = Counter()
        self.lengths: list[int] = []
        self.decisions = 0
        for played in games:
            self.add(played)

    def add(self, played: Played) -> None:
        self.results[played.result] += 1
        self.endings[played.ending] += 1
        self.yields.update(played.yields)
        self.uses.update(played.uses)
        self.decisions += played.decisions
        self.lengths.append(played.length)

    @property
    def games(self) -> int:
        return len(self.lengths)

    @property
    def mean_length(self) -> float:
        return sum(self.lengths) / max(1, self.games)

    def share(self, count: int) -> float:
        return count / max(1, self.games)

    def interval(self, count: int) -> tuple[float, float]:
        """Wilson's 95% interval for the share of games."""
        if not self.games:
            return 0, 1
        share, weight = self.share(count), _Z**2 / self.games
        middle = (share + weight / 2) / (1 + weight)
        reach = (
            _Z
            * math.sqrt(share * (1 - share) / self.games + weight / (4 * self.games))
            / (1 + weight)
        )
        return max(0, middle - reach), min(1, middle + reach)
