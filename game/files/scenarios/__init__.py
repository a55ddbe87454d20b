"""Scenario files: a position, and a script to play from it."""

from pathlib import Path

from game.files.scenarios.match_file import MatchScenario, read_match
from game.files.typed import read_toml


def load_scenario(path: Path) -> MatchScenario:
    file = read_toml(path)
    file["game"].word(("match",))
    return read_match(file)
