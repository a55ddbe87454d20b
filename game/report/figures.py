"""What each player or fighter did."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence

from msgspec import Struct

from game.machine.history import Moment
from game.machine.prompts import Event
from game.machine.state import Edited
from game.report.series import with_endurance
from game.rules.combat import events as fought
from game.rules.combat.edits import SetGauge
from game.rules.combat.position import Fight, FighterId, Lasting
from game.rules.match import events as played
from game.rules.match.actions import Pass, Shoot
from game.rules.match.position import Match


class PlayerFigures(Struct):
    points: int = 0
    goals: int = 0
    shots: int = 0
    completed: int = 0
    passes: int = 0  # to a team-mate
    interceptions: int = 0
    contests: int = 0  # steals, pushes, sweeps and tackles: made or held off
    pick_ups: int = 0


class FighterFigures(Struct):
    dealt: int = 0  # endurance that rivals lost; shields and cover do not count
    taken: int = 0
    healing: int = 0  # given
    abilities: int = 0
    falls: int = 0
    felled: tuple[FighterId, ...] = ()  # a rival for each time that they brought one down


def player_figures(match: Match, events: Iterable[Event]) -> list[PlayerFigures]:
    figures = [PlayerFigures() for _player in match.players]
    actor, action = 0, None
    for event in events:
        match event:
            case played.ActionBegan():
                actor, action = event.player, event.action
            case played.Thrown(who):
                figures[who].shots += isinstance(action, Shoot)
                figures[who].passes += isinstance(action, Pass)
            case played.Caught() if isinstance(action, Pass):
                figures[actor].completed += 1
            case played.Scored(who, element=element):
                figures[who].goals += 1
                figures[who].points += match.element(element).points
            case played.Intercepted(who):
                figures[who].interceptions += 1
            case played.Clashed(who, rival, won=won):
                figures[who if won else rival].contests += 1
            case played.PickedUp(who):
                figures[who].pick_ups += 1
    return figures


class _Authors:
    """Who is behind each burn and regeneration. They tick in the order in which they were laid."""

    def __init__(self) -> None:
        self._queues: dict[tuple[FighterId, str], deque[tuple[FighterId | None, int]]]
        self._queues = defaultdict(deque)

    def lay(self, who: FighterId, lasting: Lasting, author: FighterId | None) -> None:
        self._queues[who, lasting.kind].append((author, lasting.turns))

    def tick(self, who: FighterId, kind: str) -> FighterId | None:
        queue = self._queues[who, kind]
        author, turns = queue.popleft() if queue else (None, 0)
        if turns > 1:
            queue.append((author, turns - 1))
        return author

    def clear(self, who: FighterId, *kinds: str) -> None:
        for kind in kinds:
            self._queues[who, kind].clear()


def fighter_figures(fight: Fight, moments: Sequence[Moment[Fight]]) -> list[FighterFigures]:
    figures = [FighterFigures() for _fighter in fight.fighters]
    authors = _Authors()
    owner: FighterId | None = None
    cures: Counter[FighterId | str] = Counter()  # any other healing is a regeneration
    for moment in moments:
        for event in moment.events:
            match event:
                case fought.Stacked(item) if item.ability:
                    figures[item.owner].abilities += 1
                case fought.Resolved() | fought.Triggered():
                    owner, cures = event.item.owner, _cures(event)
                case fought.PhaseBegan() | fought.FighterTurnBegan():
                    cures.clear()  # a save or a condition kept them from landing
                case fought.Afflicted(who, lasting):
                    authors.lay(who, lasting, owner)
                case fought.Cleansed(who):
                    authors.clear(who, "burn")
                case fought.Damaged(int(who), lost, cause="dm"):
                    figures[who].taken += lost
                case fought.Damaged(int(who), lost, left=left, cause=cause):
                    figures[who].taken += lost
                    author = authors.tick(who, "burn") if cause == "burn" else owner
                    if author is not None and fight.side(author) != fight.side(who):
                        figures[author].dealt += lost
                        figures[author].felled += (who,) * (not left)
                case fought.Healed(who, amount, by_dm=False):
                    author = owner if cures[who] > 0 else authors.tick(who, "regen")
                    cures[who] -= 1
                    if author is not None:
                        figures[author].healing += amount
                case fought.WentDown(who, falls):
                    # The DM takes a fall away from the dead whom they raise.
                    figures[who].falls = min(figures[who].falls + 1, falls)
                    authors.clear(who, "burn", "regen")
        if moment is moments[0]:
            for who, fighter in enumerate(moment.state.position.fighters):
                for lasting in fighter.lasting:
                    authors.lay(who, lasting, None)
    for event, had in with_endurance(moments):
        match event:
            case Edited(SetGauge(who, "endurance", value)):
                figures[who].taken += max(0, had[who] - value)
    return figures


def _cures(resolved: fought.Resolved | fought.Triggered) -> Counter[FighterId | str]:
    item = resolved.item
    return Counter(
        target
        for effect in (item.ability.effects if item.ability else ())
        if effect.kind == "heal"
        for target in ((item.owner,) if effect.on_self else resolved.targets)
    )
