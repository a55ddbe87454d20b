"""Scenarios written in Python, and played through the same reader as a file."""

import json
import tempfile
from functools import cache, partial
from pathlib import Path

import pytest

from game.content.sheets import Team
from game.files.arenas import bundled_arenas, load_arena
from game.files.scenarios import load_scenario, open_scenario
from game.files.scenarios.commands import IllegalCommand
from game.files.scenarios.match_script import match_summary, play_match
from game.files.teams import bundled_teams, load_team
from game.machine.dice import Dice
from game.machine.history import History
from game.rules.match.arena import Arena, Half
from game.rules.match.geometry import distance, parse_square
from game.rules.match.house_rules import MatchRules
from game.rules.match.turns import new_match


def _player(name, team, at, **keys):
    return {"name": name, "team": team, "at": at, **keys}


Ana, Bo, Cy = (partial(_player, name, "home") for name in ("Ana", "Bo", "Cy"))
Rex, Sid, Tom = (partial(_player, name, "away") for name in ("Rex", "Sid", "Tom"))


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value)


def scenario(players, *turns, spheres=(), features=(), **keys):
    """Spheres and features are written like "fire c3". A missing team gets a bystander."""
    players = list(players)
    for bystander in (Cy("a1"), Tom("m9")):
        if all(player["team"] != bystander["team"] for player in players):
            players.append(bystander)
    file = {
        "game": "match",
        "players": players,
        "turns": turns,
        "spheres": [dict(zip(("element", "at"), each.split(), strict=True)) for each in spheres],
        "features": [dict(zip(("kind", "at"), each.split(), strict=True)) for each in features],
        **keys,
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scenario.toml")
        path.write_text("\n".join(f"{k} = {_toml(v)}" for k, v in file.items()), encoding="utf-8")
        return load_scenario(path)


class Ending:
    def __init__(self, summary):
        players = summary["players"]
        self.turn, self.score, self.result = summary["turn"], summary["score"], summary["result"]
        self.at = {name: player["at"] for name, player in players.items()}
        self.held = {name: p["holds"] for name, p in players.items() if p["holds"] != "none"}
        self.prone = {name for name, player in players.items() if player["prone"]}
        self.spheres = sorted(f"{each['element']} {each['at']}" for each in summary["spheres"])
        self.features = sorted(f"{each['kind']} {each['at']}" for each in summary["features"])

    def scattered_from(self, square):
        [sphere] = self.spheres
        return distance(parse_square(sphere.split()[1]), parse_square(square)) == 1


def play(players, *turns, **keys):
    """Also checks that exactly the given dice were thrown."""
    opened = scenario(players, *turns, **keys)
    history = open_scenario(opened)
    play_match(history, opened.turns, opened.known)
    summary = match_summary(opened, history)
    assert summary["rolls"] == keys.get("dice", {})
    return Ending(summary)


def refusal(players, *turns, **keys):
    """The message for the script's illegal command."""
    opened = scenario(players, *turns, **keys)
    with pytest.raises(IllegalCommand) as raised:
        play_match(open_scenario(opened), opened.turns, opened.known)
    return str(raised.value)


@cache
def bundled_arena(name):
    return load_arena(bundled_arenas()[name]).arena


def drawn_arena(*rows, centre):
    """`h`, `a`: halves; `H`, `A`: hoops; `.`: neither; `#`: wall. Spawns face the other hoop."""
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}

    def squares(*wanted):
        return [square for square, mark in marks.items() if mark in wanted]

    def half(letter, forwards):
        [hoop] = squares(letter.upper())
        floor = squares(letter)
        return Half(frozenset([hoop, *floor]), hoop, (hoop[0] + forwards, hoop[1]), (*floor[:6],))

    size, zone = (len(rows[0]), len(rows)), frozenset(map(parse_square, centre.split()))
    return Arena(size, frozenset(marks), frozenset(squares("#")), zone, half("h", 1), half("a", -1))


@cache
def _teams():
    return [load_team(path) for path in bundled_teams().values()][:2]


def kick_off(arena, sizes=(3, 3), seed=0, **rules):
    """A new match, waiting for the first placement."""
    teams = (
        Team(team.club, team.characters[:size]) for team, size in zip(_teams(), sizes, strict=True)
    )
    return History(*new_match(arena, *teams, MatchRules(**rules)), Dice(seed))
