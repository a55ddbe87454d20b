"""The one place that knows every screen."""

from collections.abc import Callable

from game.files.house_rules import HouseRules
from game.session.session import Session
from game.ui.play.free_play import FreePlay
from game.ui.play.games import RESULTS, VIEWS
from game.ui.play.replay import replay_table
from game.ui.play.table import TableScreen
from game.ui.screens.lessons.menu import LessonList
from game.ui.screens.lessons.welcome import Welcome
from game.ui.screens.opening import open_file
from game.ui.screens.rulebook.scene import Rulebook
from game.ui.screens.saves import SaveList
from game.ui.screens.settings import SettingsDialog
from game.ui.screens.setup.fight import FightSetup
from game.ui.screens.setup.match import MatchSetup
from game.ui.screens.shortcuts import Shortcuts
from game.ui.screens.workshop.scene import Workshop
from game.ui.screens.workshop.sheet_dialog import SheetDialog
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.routes import Menu
from game.ui.shell.scene import Scene

_MENUS: dict[Menu, Callable[[App], Scene]] = {
    Menu.FIGHT_SETUP: FightSetup,
    Menu.LESSONS: LessonList,
    Menu.SAVES: SaveList,
    Menu.SETTINGS: SettingsDialog,
    Menu.SHORTCUTS: Shortcuts,
    Menu.WELCOME: Welcome,
    Menu.WORKSHOP: Workshop,
}


def navigate(app: App, route: routes.Route) -> None:
    match route:
        case Menu.SHORTCUTS if isinstance(app.scene, Shortcuts):
            app.back()
        case Menu():
            app.push(_MENUS[route](app))
        case routes.MatchSetup(arena):
            app.push(MatchSetup(app, arena))
        case routes.Play(session, first, autosave):
            session.settle()
            app.go_home()
            if any(seat.level for seat in session.seating.seats):
                app.computer_process.wake()
            app.autosaver.adopt(session, autosave)
            app.push(TableScreen(app, session, VIEWS, FreePlay(), first))
        case routes.Watch(session):
            app.push(replay_table(app, session))
        case routes.Result(session):
            app.push(RESULTS[session.position.game](app, session))
        case routes.Rulebook(rule, session):
            app.push(_rulebook(app, rule, session) if session else Rulebook(app, rule, None))
        case routes.OpenFile(path, watch):
            open_file(app, path, watch)
        case routes.EditSheet(sheet, colour, accept, taken_names):
            app.push(SheetDialog(app, sheet, colour, accept, taken_names))


def _rulebook(app: App, rule: str | None, session: Session) -> Rulebook:
    """With that game's house rules, and open at the game that is on."""
    position, waiting = session.position, session.state.waiting
    if position.game == "match":
        return Rulebook(app, rule, HouseRules(position.rules, session.brawl_rules))
    match_rules = waiting.position.rules if waiting else HouseRules().match
    return Rulebook(app, rule or "combat", HouseRules(match_rules, position.rules))
