"""Scenario files: a position, and a script to play from it."""

from pathlib import Path
from typing import Any

from game.files.faults import FileFault
from game.files.scenarios.commands import split_commands
from game.files.scenarios.fight_file import FightScenario, read_fight
from game.files.scenarios.fight_script import WrongDice, fight_summary, play_fight
from game.files.scenarios.match_file import MatchScenario, read_match
from game.files.scenarios.match_script import match_summary, play_match
from game.files.typed import read_toml
from game.rules.combat.turns import from_decision, from_turn
from game.rules.match.turns import from_movement
from game.session.session import Session
from game.text.translation import _

Scenario = MatchScenario | FightScenario

MAX_COMMANDS = 2_000


def load_scenario(path: Path) -> Scenario:
    file = read_toml(path)
    is_match = file["game"].word(("match", "combat")) == "match"
    scenario = read_match(file) if is_match else read_fight(file)
    scripts = scenario.turns if isinstance(scenario, MatchScenario) else (scenario.script,)
    if sum(len(split_commands(script)) for script in scripts) > MAX_COMMANDS:
        message = _("The script has more than the limit of {limit} commands. Shorten it.")
        file.fail(message.format(limit=MAX_COMMANDS))
    return scenario


def open_scenario(scenario: Scenario) -> Session:
    if isinstance(scenario, MatchScenario):
        return Session(
            *from_movement(scenario.position),
            scenario.dice,
            brawl_rules=scenario.brawl_rules,
            arena_file=scenario.arena.path,
        )
    fight = scenario.position
    if fight.phase != "lines":
        return Session(*from_decision(fight), scenario.dice)
    return Session(*from_turn(fight, scenario.opener), scenario.dice)


def play_script(scenario: Scenario, session: Session) -> None:
    """Raises `IllegalCommand`, and leaves the game as far as it got."""
    if isinstance(scenario, MatchScenario):
        play_match(session, scenario.turns, scenario.known)
    else:
        try:
            play_fight(session, split_commands(scenario.script), scenario.known)
        except WrongDice as wrong:
            raise FileFault(scenario.path, str(wrong)) from wrong


def summary(scenario: Scenario, session: Session) -> dict[str, Any]:
    if isinstance(scenario, MatchScenario):
        return match_summary(scenario, session)
    return fight_summary(session)
