"""Fights written in Python, and played through the same reader as a file."""

from functools import partial
from pathlib import Path

import pytest

from game.content.abilities import COLOURS
from game.files.scenarios import open_scenario
from game.files.scenarios.commands import IllegalCommand, split_commands
from game.files.scenarios.fight_commands import parse_command
from game.files.scenarios.fight_file import read_fight
from game.files.scenarios.fight_script import fight_summary, play_fight
from game.files.typed import Fields
from game.machine.prompts import Refused
from tests.by_hand import record_and_settle


def _fighter(name, team, /, **keys):
    return {"name": name, "team": team, **keys}


Ana, Bo, Cy = (partial(_fighter, name, "home") for name in ("Ana", "Bo", "Cy"))
Rex, Sid, Tom = (partial(_fighter, name, "away") for name in ("Rex", "Sid", "Tom"))


def spell(target, *effects, **keys):
    return {"cost": {"any": 1}, "target": target, "effects": list(effects), **keys}


def knack(energy, target, *effects):
    return {"energy": energy, "target": target, "effects": list(effects)}


ABILITIES = {
    "bolt": spell("rival", {"damage": 3}),
    "snipe": spell("rival", {"damage": 3}, reach=True),
    "ignite": spell("rival", {"burn": 2, "turns": 2}),
    "push": spell("rival", {"move": "back"}),
    "ward": spell("ally", {"shield": 5}),
    "cure": spell("ally", {"heal": 5}),
    "raise": spell("downed", {"revive": True}),
    "deny": spell("stack", {"counter": True}),
    "jab": knack(1, "rival", {"damage": 1}),
    "smash": knack(-4, "rival", {"damage": 9}),
    "surge": knack("-X", "rivals", {"damage": "X"}),
}


def casting(*knows, mana=1):
    """The keys of a fighter who can afford that many casts."""
    return {"knows": list(knows), "mana": {"red": mana}}


def scenario(fighters, abilities=None, **keys):
    file = {"game": "combat", "fighters": fighters, "abilities": ABILITIES | (abilities or {})}
    return read_fight(Fields(Path("fight.toml"), "", file | keys))


def sit(fighters, *commands, **keys):
    """The table after these commands, with the windows passing as they do on screen."""
    session = open_scenario(scenario(fighters, **keys))
    session.settle()
    for command in commands:
        record_and_settle(session, answer(session, command))
    return session


def answer(session, command):
    return parse_command(session.position, command).answer


class Ending:
    """Fighters are attributes: `ending.Ana.endurance`."""

    def __init__(self, session):
        self.session, self.state, self.fight = session, session.state, session.position
        self.summary = fight_summary(session)
        self.moment = tuple(self.summary[key] for key in ("round", "active", "phase"))
        vars(self).update({fighter.sheet.name: fighter for fighter in self.fight.fighters})

    def told(self, kind):
        return [event for event in self.session.events() if isinstance(event, kind)]

    def mana(self, name):
        return self.summary["fighters"][name]["mana"]


def play(fighters, script="", **keys):
    session = open_scenario(written := scenario(fighters, **keys))
    play_fight(session, split_commands(script), written.known)
    return Ending(session)


def refusal(fighters, script, **keys):
    """Why the script's last command is illegal; none if its window never came."""
    with pytest.raises(IllegalCommand) as raised:
        play(fighters, script, **keys)
    assert raised.value.command == script.split(";")[-1].strip()
    cause = raised.value.__cause__
    return cause.refusal.reason if isinstance(cause, Refused) else None


def pool(**points):
    return tuple(points.get(colour, 0) for colour in COLOURS)


def lost(fighter):
    return fighter.sheet.endurance - fighter.endurance
