"""What would happen if nobody responded, from the real rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple

from game.content.amounts import throw_of
from game.machine.chance import D20, Face, OwnDie, Rolled
from game.machine.luck import Luck, every_way, middling, samples, showing, sums
from game.machine.prompts import Done, Event, Prompt
from game.machine.state import Step, Table
from game.rules.combat import events
from game.rules.combat.acting import perform
from game.rules.combat.commands import Command
from game.rules.combat.position import Fight, Target
from game.rules.combat.stack import Resolve
from game.rules.combat.statuses import status_named
from game.rules.combat.turns import EndEffects, UpkeepEffects

_TURNING_POINTS = (events.WentDown, events.Died, events.Rose)
_OWN_TURN = ("fight_starts", "upkeep", "end")
_MOST_WAYS = 64  # that are tried one by one
_SAMPLES = 24


class Assuming(Table):
    """Answers for the dice and for the DM, so that no step pauses."""

    def __init__(self, luck: Luck) -> None:
        super().__init__(())
        self._luck = luck

    def ask(self, prompt: Prompt[Any]) -> Any:
        return Face(self._luck(prompt)) if isinstance(prompt, OwnDie) else Done()

    def play_out(self, fight: Fight, step: Step) -> Fight:
        agenda = [step]
        while agenda and not fight.result:
            self.following = ()
            fight = agenda.pop(0).run(fight, self)
            agenda[:0] = self.following
        return fight


def foresee(
    fight: Fight, command: Command | None = None, luck: Luck = middling
) -> tuple[Fight, list[Event]]:
    """A legal command, if one is given, and then the whole stack."""
    table = Assuming(luck)
    if command:
        fight = perform(fight, table, command)
    while fight.stack and not fight.result:
        fight = table.play_out(fight, Resolve())
    return fight, table.events


def pending_effects(fight: Fight) -> list[Event]:
    """What an upkeep or an end phase brings once its window has closed."""
    table = Assuming(middling)
    table.play_out(fight, UpkeepEffects() if fight.phase == "upkeep" else EndEffects())
    return table.events


def is_turning_point(fight: Fight) -> bool:
    """Whether someone is about to fall, die or rise in this upkeep or end phase."""
    return any(isinstance(event, _TURNING_POINTS) for event in pending_effects(fight))


class Outlook(NamedTuple):
    """For one fighter or cover. Endurance regained is positive, and endurance lost negative."""

    lowest: int
    highest: int
    mean: Fraction
    falls: Fraction  # the chance that they go down or die, or that the cover breaks
    saves: Fraction | None  # the chance of their first save, if they roll one


class Forecast(NamedTuple):
    outlooks: dict[Target, Outlook]  # of those who may be hit or healed, or roll a save
    exact: bool  # if not, an estimate from samples


_Toll = tuple[int, bool]  # the change in endurance, and whether it ends in a fall
_Odds = dict[Target, Counter[_Toll]]  # each with its weight


class _Trials:
    """Runs the stack with one luck after another, and notes who is concerned."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.saves: dict[Target, Fraction] = {}
        self.hit: set[Target] = set()
        self.helped: set[Target] = set()

    def __call__(self, luck: Luck) -> dict[Target, _Toll]:
        change: dict[Target, int] = defaultdict(int)
        fallen: set[Target] = set()
        for event in foresee(self.fight, None, luck)[1]:
            if isinstance(event, events.Damaged):
                self.hit.add(event.target)
                change[event.target] -= event.lost
                if not event.left:
                    fallen.add(event.target)
            elif isinstance(event, Rolled) and event.roll.roller not in self.saves:
                fails = (event.roll.lowest_success() or D20 + 1) - 1
                self.saves[event.roll.roller] = Fraction(D20 - fails, D20)
            elif isinstance(event, events.Healed | events.Rose):
                self.helped.add(event.fighter)
                healed = isinstance(event, events.Healed)
                change[event.fighter] += getattr(event, "amount" if healed else "endurance")
            elif isinstance(event, events.Died):
                change[event.fighter] += 0
                self.hit.add(event.fighter)
                fallen.add(event.fighter)
            elif isinstance(event, events.FightEnded):
                break
        return {target: (by, target in fallen) for target, by in change.items()}

    @property
    def concerned(self) -> list[Target]:
        targets = {*self.hit, *self.helped, *self.saves}
        return sorted(targets, key=lambda target: (isinstance(target, str), target))

    def odds(self, runs: Iterable[tuple[dict[Target, _Toll], Any]]) -> _Odds:
        listed = list(runs)
        found: _Odds = {target: Counter() for target in self.concerned}
        for tolls, weight in listed:
            for target, odds in found.items():
                odds[tolls.get(target, (0, False))] += weight
        return found


def _stands_alone(fight: Fight) -> bool:
    """Whether each fighter's lot follows from one throw and their own save, and nothing else."""
    if len(fight.stack) != 1:
        return False
    effects = fight.stack[0].ability.effects if fight.stack[0].ability else ()
    given = {effect.names for effect in effects if effect.kind == "status"}
    statuses = [status for each in fight.fighters for status in each.bearing]
    statuses += (s for each in fight.fighters for s in each.sheet.statuses_used if s.id in given)
    triggers = (each for s in statuses for each in s.triggers if each.when not in _OWN_TURN)
    return (
        sum(throw_of(effect.amount) is not None for effect in effects) <= 1
        and not any(e.amount == "dealt" and e.kind in ("damage", "heal") for e in effects)
        and not any(e.only_if and e.only_if.at_most is not None for e in effects[1:])
        and not any(
            e.kind in ("damage", "heal", "revive", "status")
            and (e.kind != "status" or _may_set_off_more(fight, e.names))
            for each in triggers
            for e in each.effects
        )
    )


def _may_set_off_more(fight: Fight, status: str) -> bool:
    named = status_named(fight, status)
    return bool(named and named.triggers)


def _one_by_one(trials: _Trials) -> _Odds | None:
    """Exact odds from a few runs, in which everyone saves or nobody does."""
    fight, item = trials.fight, trials.fight.stack[0]
    effects = item.ability.effects if item.ability else ()
    thrown = next((effect for effect in effects if throw_of(effect.amount)), None)
    throw = throw_of(thrown.amount if thrown else 0 if effects else fight.sheet(item.owner).damage)
    weights, bonus = (sums(throw.dice, throw.sides), throw.bonus) if throw else ({0: 1}, 0)
    run = lru_cache(None)(lambda total, saved: trials(showing(total, saved)))
    for total in (min(weights), max(weights)):
        run(total, False), run(total, True)
    if trials.hit & trials.helped:
        return None
    found: _Odds = {}
    for target in trials.concerned:
        found[target] = Counter()
        rolls = item.ability and item.ability.save and target != item.owner
        saves = int(D20 * trials.saves.get(target, 0)) if rolls else 0
        for saved, faces in ((False, D20 - saves), (True, saves)):
            share = 2 if saved and thrown and thrown.saved == "half" else 1
            amounts = {total: max(0, total + bonus) // share for total in weights if faces}
            totals = {amount: total for total, amount in amounts.items()}
            tolls = _traced(totals, partial(_toll, run, target, saved))
            for total, amount in amounts.items():
                found[target][tolls[amount]] += faces * weights[total]
    return found


def _toll(run: Callable[[int, bool], Any], target: Target, saved: bool, total: int) -> Any:
    return run(total, saved).get(target, (0, False))


def _traced(totals: dict[int, int], toll: Callable[[int], _Toll]) -> dict[int, _Toll]:
    """The toll of each amount. One more point costs one more or nothing, so few need trying."""
    found: dict[int, _Toll] = {}
    spans = [(min(totals), max(totals))] if totals else []
    for low, high in spans:
        found[low], found[high] = first, last = toll(totals[low]), toll(totals[high])
        rise = abs(last[0] - first[0])
        if rise in (0, high - low):
            step = (last[0] - first[0]) // (rise or 1)
            found |= {at: (first[0] + step * (at - low), first[1]) for at in range(low + 1, high)}
        elif high - low > 1:
            # It most likely rises and then stays level, or else does so the other way round.
            middle = low + rise if last[1] or first[0] else high - rise
            middle = min(max(middle, low + 1), high - 1)
            spans += [(low, middle), (middle, high)]
    return found


@lru_cache(maxsize=64)
def forecast(fight: Fight, command: Command | None = None) -> Forecast:
    """The odds of what `foresee` shows for one luck."""
    trials = _Trials(perform(fight, Table(), command) if command else fight)
    odds = _one_by_one(trials) if _stands_alone(trials.fight) else None
    if odds is None and (ways := every_way(trials, _MOST_WAYS)):
        odds = trials.odds(ways)
    if not (exact := odds is not None):
        extremes = (showing(total, saved) for total in (0, 10**6) for saved in (False, True))
        runs = [(trials(luck), 0) for luck in extremes]  # only for the range
        odds = trials.odds(runs + [(trials(luck), 1) for luck in samples(_SAMPLES)])
    assert odds is not None
    outlooks = {target: _outlook(odds[target], trials.saves.get(target)) for target in odds}
    return Forecast(outlooks, exact)


def _outlook(odds: Counter[_Toll], saves: Fraction | None) -> Outlook:
    changes, whole = [change for change, _fell in odds], odds.total()
    mean = Fraction(sum(change * weight for (change, _fell), weight in odds.items()), whole)
    falls = Fraction(sum(weight for (_change, fell), weight in odds.items() if fell), whole)
    return Outlook(min(changes), max(changes), mean, falls, saves)
