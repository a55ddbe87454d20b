"""`spheres campaign`."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from game.campaign.charter import Charter, League
from game.cli.arguments import found, positive
from game.content.sheets import MAX_NAME
from game.files import library
from game.files.campaigns.autoplay import make_choices, play_next
from game.files.campaigns.charter_file import SEEDS
from game.files.campaigns.facts import campaign_facts
from game.files.campaigns.folder import CampaignFolder, NoEffect
from game.files.campaigns.founding import found_campaign, fresh_seed, holdings_for
from game.files.campaigns.story_file import load_story, stories
from game.files.faults import FileFault
from game.files.line_ups import library_supplies
from game.files.saves.reading import load_save
from game.files.teams import load_team
from game.files.typed import printable
from game.text.campaign.names import void_text
from game.text.campaign.overview import overview, score_line
from game.text.failures import write_failure
from game.text.translation import _

_Run = Callable[[argparse.Namespace], None]


def add_commands(parser: argparse.ArgumentParser) -> Iterable[argparse.ArgumentParser]:
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND", required=True)

    def command(name: str, about: str, run: _Run) -> Callable[..., object]:
        each = commands.add_parser(name, help=about)
        each.add_argument("folder", type=Path, metavar="FOLDER")
        each.set_defaults(run=_guarded(run))
        return each.add_argument

    either = _("an id, such as {example}, or a file")
    add = command("new", _("start a campaign in a new or empty folder"), _new)
    about = either.format(example="duskveil")
    add("--team", action="append", required=True, metavar="ID_OR_FILE", help=about)
    add("--league", choices=("match", "combat"), help=_("the teams meet each other once"))
    add("--story", metavar="ID", help=_("a story’s id, or a file; the first team is its party"))
    add("--seed", type=int, metavar="S", help=_("the same seed gives the same games"))
    add = command("record", _("enter a finished game"), _record)
    add("save", type=Path, metavar="SAVE")
    add = command("play", _("let the computer play the next fixtures or chapters"), _play)
    add("--games", type=positive, default=1, metavar="N", help=_("how many games; 1 by default"))
    levels = ("easy", "normal", "hard")
    add("--level", choices=levels, default="normal", help=_("how well the computer plays"))
    add = command("show", _("print the roster, schedule and standings"), _show)
    add("--json", action="store_true", help=_("print the summary as JSON"))
    return commands.choices.values()


def _guarded(run: _Run) -> Callable[[argparse.Namespace], int]:
    def guarded(given: argparse.Namespace) -> int:
        try:
            run(given)
        except OSError as error:
            if not error.filename:  # a closed pipe
                raise
            raise FileFault(given.folder, write_failure(error)) from error
        return 0

    return guarded


def _new(given: argparse.Namespace) -> None:
    if given.league and given.story:
        raise FileFault(given.folder, _("A campaign is a league or a story. Give only one."))
    supplies = library_supplies()
    by_id = library.teams().by_id
    teams = [
        found(each, by_id, lambda path: load_team(path, supplies.known)) for each in given.team
    ]
    book = None
    if given.story is not None:
        book = found(given.story, stories(supplies).by_id, lambda path: load_story(path, supplies))
    league = League(given.league, ()) if given.league else None
    name = " ".join(printable(given.folder.resolve().name).split())[:MAX_NAME].strip()
    seed = fresh_seed() if given.seed is None else given.seed % SEEDS[1]
    charter = Charter(name or _("Campaign"), seed, league=league)
    held = holdings_for(teams, supplies, league, book)
    print(*overview(found_campaign(given.folder, charter, teams, held).campaign), sep="\n")


def _opened(path: Path) -> CampaignFolder:
    folder = CampaignFolder(path)
    for fault in folder.damage():
        print(_("Warning: {warning}").format(warning=fault), file=sys.stderr)
    return folder


def _record(given: argparse.Namespace) -> None:
    folder, session = _opened(given.folder), load_save(given.save).session
    if not session.outcome:
        raise FileFault(given.save, _("This game is unfinished. Play it to its end first."))
    try:
        print(score_line(folder.record(session)))
    except NoEffect as refused:
        print(void_text(refused.why))


def _play(given: argparse.Namespace) -> None:
    folder = _opened(given.folder)
    for _game in range(given.games):
        if not (played := play_next(folder, given.level)):
            print(_("No fixture or chapter is left to play."))
            break
        print(score_line(played), flush=True)
    make_choices(folder)


def _show(given: argparse.Namespace) -> None:
    folder = _opened(given.folder)
    lines = [json.dumps(campaign_facts(folder))] if given.json else overview(folder.campaign)
    print(*lines, sep="\n")
