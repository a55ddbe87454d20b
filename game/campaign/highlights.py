"""What is worth telling of a finished game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.campaign.ledger import Highlight, Mention
from game.content.sheets import Character
from game.machine.chance import Rolled
from game.machine.history import Moment
from game.report import report_of
from game.report.series import Mark
from game.rules.match.events import BrawlBrokeOut
from game.session.outcome import Outcome

_GREAT_FACE = 16  # a roll is great if it needed this or more
_DEFICIT = 2  # points that a match's winner was behind
_BRINK = 3  # a fight's winner had this many times less endurance than the loser


def highlights(
    moments: Sequence[Moment[Any]],
    outcome: Outcome,
    sheets: Mapping[str, Character],
    members: Mapping[str, str],
) -> tuple[Highlight, ...]:
    """`members` leads from ids in the game to the campaign's.

    A member's goals and fate are left to their line of the debrief, which the DM may correct.
    """
    cast = {
        key: Mention(each.name, each.side, members.get(key, ""))
        for key, each in outcome.characters.items()
    }
    found = [*_comeback(outcome, report_of(moments).series), *_great_roll(moments, outcome, cast)]
    if any(isinstance(event, BrawlBrokeOut) for moment in moments for event in moment.events):
        found.append(Highlight("brawl"))
    for key, played in outcome.characters.items():
        if fallen := tuple(cast[each] for each in dict.fromkeys(played.felled) if each in cast):
            found.append(Highlight("felled", cast[key], fallen))
        if key in members:
            continue
        if played.goals:
            found.append(Highlight("goals", cast[key], numbers=(played.goals,)))
        if played.summoned or sheets[key].minion:
            continue
        if played.condition == "dead" or played.fate == "slain":
            found.append(Highlight("dead", cast[key]))
        elif played.fate == "captured":
            found.append(Highlight("captured", cast[key]))
    return tuple(found)


def _comeback(outcome: Outcome, series: Sequence[Mark]) -> Iterator[Highlight]:
    if outcome.result == "draw":
        return
    tallies = [(m.home, m.away) if outcome.result == "home" else (m.away, m.home) for m in series]
    # Starting behind is no comeback in a fight: a boss has more endurance than the party.
    start = tallies[0]
    if outcome.game == "match":
        behind = [(own, rival) for own, rival in tallies if rival - own >= _DEFICIT]
    else:
        behind = [(own, rival) for own, rival in tallies if own * _BRINK <= min(rival, start[0])]
    if behind:
        worst = min(behind, key=lambda tally: tally[0] - tally[1])
        yield Highlight("comeback", Mention("", outcome.result), numbers=worst)


def _great_roll(
    moments: Sequence[Moment[Any]], outcome: Outcome, cast: Mapping[str, Mention]
) -> Iterator[Highlight]:
    # A brawl numbers its fighters afresh, so its rolls are left out.
    own = (each for each in moments if each.state.position.game == outcome.game)
    rolls = (event for each in own for event in each.events if isinstance(event, Rolled))
    made = [(each.roll.lowest_success() or 0, each) for each in rolls if each.success]
    if made:
        needed, best = max(made, key=lambda pair: pair[0])
        if needed >= _GREAT_FACE:
            roller = moments[-1].state.position.sheet(best.roll.roller)
            yield Highlight("roll", cast[roller.id], numbers=(needed, best.natural))
