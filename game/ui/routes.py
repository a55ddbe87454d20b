"""The ways from one screen to another. The scenes import this, so it imports them late."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.files.house_rules import HouseRules
from game.machine.dice import Dice
from game.match.position import Match
from game.rematch import rematch_of
from game.sitting import Sitting
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.game_scene import GameScene


def fresh_dice() -> Dice:
    return Dice(secrets.randbits(62))


def table_scene(app: "App", sitting: Sitting, first: int = 0) -> "GameScene[Any]":
    """The scene of the game that is on at moment `first`, which animates from there."""
    from game.ui.combat.scene import FightScene
    from game.ui.match.scene import MatchScene

    position = sitting.moments[min(first, len(sitting.moments) - 1)].state.position
    scene = (MatchScene if isinstance(position, Match) else FightScene)(app, sitting, first)
    scene.log.open_rule = lambda rule: rulebook(app, rule, sitting)
    return scene


def result_scene(app: "App", sitting: Sitting) -> Scene:
    from game.ui.combat.result import FightResult
    from game.ui.match.result import MatchResult

    return (MatchResult if isinstance(sitting.position, Match) else FightResult)(app, sitting)


def play(app: "App", sitting: Sitting, first: int = 0, autosave: Path | None = None) -> None:
    sitting.settle()
    app.go_home()
    if any(seat.level for seat in sitting.seats.values()):
        app.thinker.wake()
    app.keeper.adopt(sitting, autosave)
    app.push(table_scene(app, sitting, first))


def watch(app: "App", sitting: Sitting) -> None:
    from game.ui.replay import Replay

    app.push(Replay(app, sitting))


def rulebook(app: "App", rule: str | None = None, sitting: Sitting | None = None) -> None:
    """With a sitting, it shows that game's house rules, and opens at the game that is on."""
    from game.ui.rulebook import Rulebook

    rules = None
    if sitting:
        position, waiting = sitting.position, sitting.state.waiting
        if isinstance(position, Match):
            rules = HouseRules(position.rules, sitting.brawl_rules)
        else:
            match_rules = waiting.position.rules if waiting else HouseRules().match
            rules, rule = HouseRules(match_rules, position.rules), rule or "combat"
    app.push(Rulebook(app, rule, rules))


def rematch(app: "App", sitting: Sitting) -> None:
    play(app, rematch_of(sitting, fresh_dice()))


def lessons(app: "App") -> None:
    from game.ui.lessons.menu import LessonList

    app.push(LessonList(app))


def welcome(app: "App") -> None:
    from game.ui.lessons.welcome import Welcome

    app.push(Welcome(app))
