"""Reading the command line, and the commands that are short."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.cli import campaign, importing, simulate
from game.cli.argparse_words import translate_argparse
from game.content.sheets import MAX_NAME
from game.files.checking import check_file
from game.files.faults import FileFault
from game.files.saves.writing import write_save
from game.files.scenarios import load_scenario, open_scenario, play_script, summary
from game.files.scenarios.commands import IllegalCommand
from game.paths import user_folder
from game.text.failures import write_failure
from game.text.log import log_entry
from game.text.translation import LANGUAGES, _

ILLEGAL_COMMAND = 1
WRONG_FILE = 2


def run_command(argv: Sequence[str]) -> int:
    translate_argparse()
    arguments = _parser().parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except FileFault as fault:
        print(fault, file=sys.stderr)
        return WRONG_FILE
    except IllegalCommand as illegal:
        print(f"{arguments.file}: {illegal}", file=sys.stderr)
        return ILLEGAL_COMMAND


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spheres",
        description=_("Elemental Spheres. With no command, it opens the title menu."),
        epilog=_("Your saves, teams and arenas are in: {folder}").format(
            folder=str(user_folder()).replace("%", "%%")
        ),
    )
    version = f"Elemental Spheres {__version__}"
    parser.add_argument(
        "--version", action="version", version=version, help=_("show the version and exit")
    )
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND")

    scenario = commands.add_parser("scenario", help=_("play a scenario’s script with no window"))
    scenario.add_argument("file", type=Path, metavar="FILE")
    scenario.add_argument("--json", action="store_true", help=_("print only the final position"))
    scenario.add_argument("--save", type=Path, metavar="OUT", help=_("also write a saved game"))
    scenario.set_defaults(run=_scenario)

    opener = commands.add_parser("open", help=_("open a file or a campaign in the window"))
    opener.add_argument("file", type=Path, metavar="FILE")
    opener.set_defaults(run=_open)

    check = commands.add_parser("check", help=_("check a file or a campaign, with no window"))
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--json", action="store_true", help=_("print the summary as JSON"))
    check.set_defaults(run=_check)

    about = _("bring a pack in, or make an arena of a battle map")
    importing.add_arguments(commands.add_parser("import", help=about))
    simulate.add_arguments(
        commands.add_parser("simulate", help=_("let the computer play many games"))
    )
    keeping = commands.add_parser("campaign", help=_("start, play or show a campaign"))
    for each in (parser, *commands.choices.values(), *campaign.add_commands(keeping)):
        about = _("the language; by default the one in the settings, or the system’s")
        each.add_argument("--lang", choices=LANGUAGES, type=str.lower, help=about)
    return parser


def _check(arguments: argparse.Namespace) -> int:
    report = check_file(arguments.file)
    if arguments.json:
        print(json.dumps(report.facts))
        return 0
    print(f"{arguments.file}: {report.summary}")
    for warning in report.warnings:
        print(_("Warning: {warning}").format(warning=warning))
    return 0


def _scenario(arguments: argparse.Namespace) -> int:
    scenario = load_scenario(arguments.file)
    history = open_scenario(scenario)
    try:
        play_script(scenario, history)
        if arguments.save:  # before the log, whose reader may not wait for all of it
            try:
                write_save(arguments.save, history, arguments.file.stem[:MAX_NAME])
            except OSError as error:
                raise FileFault(arguments.save, write_failure(error)) from error
    finally:
        # The log so far is what explains an illegal command.
        if not arguments.json:
            for _index, position, event in history.story():
                if entry := log_entry(position, event):
                    print(entry)
    if arguments.json:
        print(json.dumps(summary(scenario, history)))
    return 0


def _play(arguments: argparse.Namespace) -> int:
    from game.ui.launch import run_window

    return run_window()


def _open(arguments: argparse.Namespace) -> int:
    from game.ui.first_scene import file_scene
    from game.ui.launch import run_window

    return run_window(file_scene(arguments.file))
