"""What the table is given for each game."""

from collections.abc import Callable

from game.machine.sides import Game
from game.session.session import Session
from game.ui.play.combat.result import FightResult
from game.ui.play.combat.view import FightView
from game.ui.play.match.result import MatchResult
from game.ui.play.match.view import MatchView
from game.ui.play.table import Views
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

VIEWS: Views = {"match": MatchView, "combat": FightView}
RESULTS: dict[Game, Callable[[App, Session], Scene]] = {
    "match": MatchResult,
    "combat": FightResult,
}
