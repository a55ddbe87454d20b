"""`spheres simulate`."""

import argparse
import json
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from game.ai.simulator import Tally, Trial, play_all
from game.ai.workers import WorkersLost, cores
from game.cli.arguments import INTERRUPTED, found, positive
from game.content.definitions import Definitions
from game.content.sheets import MAX_TEAM_SIZE, Team
from game.files import library
from game.files.arenas import bundled_arenas, load_arena
from game.files.battlefields import load_battlefield
from game.files.house_rules import HouseRules, load_house_rules, read_house_rules, rules_table
from game.files.teams import load_team
from game.files.typed import Value, fold
from game.rules.combat.position import Battlefield
from game.rules.match.arena import Arena
from game.session.seats import LEVELS
from game.text.failures import workers_lost
from game.text.simulation import RESULTS, report_lines
from game.text.titles import title
from game.text.translation import _

WORKERS_LOST = 4
TERMINATED = 143


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", choices=("match", "combat"), default="match", help=_("which game to play"))
    add("--home", choices=LEVELS, default="normal", help=_("the home team’s level"))
    add("--away", choices=LEVELS, default="normal", help=_("the away team’s level"))
    add(
        "--games",
        type=positive,
        default=100,
        metavar="N",
        help=_("how many games; 100 by default"),
    )
    add("--seed", type=int, default=0, metavar="S", help=_("the same seed gives the same games"))
    add(
        "--jobs",
        type=positive,
        default=cores(),
        metavar="J",
        help=_("processes; one per core by default"),
    )
    either = _("an id, such as {example}, or a file")
    add(
        "--home-team", default="ember-court", metavar="TEAM", help=either.format(example="duskveil")
    )
    add("--away-team", metavar="TEAM", help=_("the same as the home team by default"))
    sizes = range(1, MAX_TEAM_SIZE + 1)
    add("--size", type=int, choices=sizes, default=3, help=_("players a side; 3 by default"))
    add("--arena", default="stadium", help=either.format(example="courtyard"))
    add("--battlefield", default="ruins", help=either.format(example="glacier"))
    add("--rules", metavar="PRESET", help=_("house rules: a preset’s id, or a file"))
    add(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=_("one house rule; may be repeated"),
    )
    add("--json", action="store_true", help=_("print the results as JSON"))
    parser.set_defaults(run=run)


def _rules(preset: str | None, changes: list[str], known: Definitions) -> HouseRules:
    rules = (
        found(
            preset, library.PRESETS.listed().by_id, lambda path: load_house_rules(path, known)
        ).rules
        if preset
        else HouseRules()
    )
    table = rules_table(rules)
    for change in changes:
        name, _equals, value = change.partition("=")
        table[fold(name)] = value
    return read_house_rules(Value(Path("--rule"), "", table), known)


def _trial(given: argparse.Namespace) -> Trial:
    def team(name: str) -> Team:
        whole = found(
            name, library.teams().by_id, lambda path: load_team(path, library.definitions())
        )
        return Team(whole.club, whole.characters[: given.size], defines=whole.defines)

    place: Arena | Battlefield
    if given.game == "match":
        place = load_arena(found(given.arena, bundled_arenas(), Path)).arena
    else:
        place = found(given.battlefield, library.battlefields().by_id, load_battlefield)
    teams = team(given.home_team), team(given.away_team or given.home_team)
    known = library.definitions() | Definitions.of(teams[1].defines + teams[0].defines)
    rules = _rules(given.rules, given.rule, known)
    return Trial(
        place, teams, (given.home, given.away), rules.match, rules.combat, given.seed, known
    )


def _facts(tally: Tally, is_match: bool) -> dict[str, Any]:
    lengths = tally.lengths or [0]
    return {
        "games": tally.games,
        **{result: tally.results[result] for result in RESULTS},
        "decisions": tally.decisions,
        "intervals": {
            result: [round(end, 4) for end in tally.interval(tally.results[result])]
            for result in RESULTS
        },
        "length": {"mean": round(tally.mean_length, 2), "min": min(lengths), "max": max(lengths)},
        "endings": dict(tally.endings),
        **(
            {"goals": dict(tally.yields)}
            if is_match
            else {"damage": dict(tally.yields), "uses": dict(tally.uses)}
        ),
    }


def _play_into(tally: Tally, trial: Trial, games: int, jobs: int) -> int:
    """Returns the exit status."""
    from tqdm import tqdm  # slow to import, and every command loads this module

    before = signal.signal(signal.SIGTERM, lambda *_frame: sys.exit(TERMINATED))
    try:
        with closing(play_all(trial, games, jobs)) as results:
            # The bar shows only on a terminal.
            for played in tqdm(results, total=games, unit="", leave=False, disable=None):
                tally.add(played)
    except KeyboardInterrupt:
        return INTERRUPTED
    except SystemExit:
        return TERMINATED
    except WorkersLost:
        print(workers_lost(), file=sys.stderr)
        return WORKERS_LOST
    finally:
        signal.signal(signal.SIGTERM, before or signal.SIG_DFL)
    return 0


def run(given: argparse.Namespace) -> int:
    trial, tally, is_match = _trial(given), Tally(), given.game == "match"
    status = _play_into(tally, trial, given.games, given.jobs)
    sheets = [sheet for team in trial.teams for sheet in team.characters]
    names = {each.id: title(each) for sheet in sheets for each in sheet.knows + sheet.innate}
    print(
        json.dumps(_facts(tally, is_match))
        if given.json
        else "\n".join(report_lines(tally, is_match, names))
    )
    if tally.games == given.games:
        return 0
    print(
        _("Stopped after {done} of {games} games.").format(done=tally.games, games=given.games),
        file=sys.stderr,
    )
    return status
