"""What a finished game came to, as a value that can be stored without the game."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct

from game.content.sheets import Club
from game.machine.history import Moment
from game.machine.sides import SIDES, Game, Result, Side
from game.report.figures import fighter_figures, player_figures
from game.rules.combat.ending import left_standing
from game.rules.combat.events import Ending, FightEnded
from game.rules.combat.position import Condition, Fate, Fight
from game.rules.match.position import Match


class CharacterOutcome(Struct, frozen=True):
    name: str
    side: Side
    condition: Condition
    endurance: int  # a match leaves no wounds, even after a brawl (C17)
    fate: Fate | None = None
    goals: int = 0
    felled: tuple[str, ...] = ()  # a rival's id for each time that they brought one down
    summoned: bool = False  # and so goes on to nothing (H9)


class Outcome(Struct, frozen=True):
    game: Game
    clubs: tuple[Club, Club]
    result: Result
    score: tuple[int, int]  # in a fight, how many were left standing
    length: int  # in turns or rounds
    characters: dict[str, CharacterOutcome]  # by id, in roster order
    ending: Ending | None = None  # of a fight


def outcome_of(moments: Sequence[Moment[Any]]) -> Outcome:
    position: Match | Fight = moments[-1].state.position
    assert position.result
    felled = _felled(moments)
    own = (moment for moment in moments if moment.state.position.game == position.game)
    events = [event for moment in own for event in moment.events]
    if isinstance(position, Match):
        characters = {
            player.sheet.id: CharacterOutcome(
                player.sheet.name,
                player.side,
                "dead" if player.dead else "standing",
                0 if player.dead else player.sheet.endurance,
                goals=figures.goals,
                felled=tuple(felled[player.sheet.id]),
            )
            for player, figures in zip(
                position.players, player_figures(position, events), strict=True
            )
        }
        score, ending = position.score, None
    else:
        characters = {
            fighter.sheet.id: CharacterOutcome(
                fighter.sheet.name,
                fighter.side,
                fighter.condition,
                fighter.endurance,
                fighter.fate,
                felled=tuple(felled[fighter.sheet.id]),
                summoned=fighter.summoned,
            )
            for fighter in position.fighters
        }
        home, away = (left_standing(position, side, events) for side in SIDES)
        score = home, away
        ending = next((event.how for event in events if isinstance(event, FightEnded)), None)
    return Outcome(
        position.game, position.clubs, position.result, score, position.period, characters, ending
    )


def _felled(moments: Sequence[Moment[Any]]) -> dict[str, list[str]]:
    """Over the fight, or over all of a match's brawls."""
    felled: dict[str, list[str]] = defaultdict(list)
    for game, run in groupby(moments, lambda moment: moment.state.position.game):
        if game == "combat":
            fought = list(run)
            fight = fought[-1].state.position
            for who, figures in enumerate(fighter_figures(fight, fought)):
                fallen = (fight.fighters[each] for each in figures.felled)
                known = [each.sheet.id for each in fallen if not (fight.brawl and each.summoned)]
                felled[fight.sheet(who).id] += known
    return felled
