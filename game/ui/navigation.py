"""The one place that knows every screen. Each is imported on first use, for a quick start."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from game.files.house_rules import HouseRules
from game.ui.gfx import surface_cache
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.routes import Menu

if TYPE_CHECKING:
    from game.session.session import Session

_MENUS = {
    Menu.CAMPAIGNS: "campaign.listing:CampaignList",
    Menu.FIGHT_SETUP: "setup.fight:FightSetup",
    Menu.LESSONS: "lessons.menu:LessonList",
    Menu.MAPS: "arenas.chooser:MapChooser",
    Menu.PACKS: "sharing.browser:PackBrowser",
    Menu.SAVES: "saves:SaveList",
    Menu.SETTINGS: "settings:SettingsDialog",
    Menu.SHORTCUTS: "shortcuts:Shortcuts",
    Menu.STORIES: "campaign.story_editor.scene:StoryEditor",
    Menu.WELCOME: "lessons.welcome:Welcome",
    Menu.WORKSHOP: "workshop.scene:Workshop",
}


def navigate(app: App, route: routes.Route) -> None:
    match route:
        case Menu():
            menu = resolve_name(f"game.ui.screens.{_MENUS[route]}")
            if isinstance(app.scene, menu):
                app.back()
            else:
                app.push(menu(app))
        case routes.MatchSetup(arena):
            from game.ui.screens.setup.match import MatchSetup

            if arena and isinstance(app.scene, MatchSetup):
                app.scene.show_arena(arena)
            else:
                app.push(MatchSetup(app, arena))
        case routes.PaintArena(path):
            from game.ui.screens.arenas.painter import open_painter

            open_painter(app, path)
        case routes.Prepare(encounter):
            from game.ui.screens.setup.fight import FightSetup
            from game.ui.screens.setup.match import MatchSetup

            setup = MatchSetup(app) if encounter.game == "match" else FightSetup(app)
            setup.take(encounter)
            app.push(setup)
        case routes.Play(session, first, autosave):
            from game.ui.play.free_play import FreePlay
            from game.ui.play.games import VIEWS
            from game.ui.play.table import TableScreen

            session.resume()
            app.go_home()
            app.computer_process.close()  # with all that it remembers of the last game
            if any(seat.level for seat in session.seating.seats):
                app.computer_process.wake()
            app.autosaver.adopt(session, autosave)
            app.push(TableScreen(app, session, VIEWS, FreePlay(), first))
        case routes.Watch(session):
            from game.ui.play.replay import replay_table

            app.push(replay_table(app, session))
        case routes.Result(session):
            from game.ui.play.games import RESULTS

            surface_cache.release()
            app.push(RESULTS[session.position.game](app, session))
        case routes.Rulebook(rule, session):
            from game.ui.screens.rulebook.scene import Rulebook

            app.push(Rulebook(app, *(_page_for(session, rule) if session else (rule, None))))
        case routes.Learn(lesson):
            from game.files.lessons import bundled_lessons
            from game.ui.screens.lessons.coach import start_lesson

            start_lesson(app, next(each for each in bundled_lessons() if each.id == lesson))
        case routes.OpenFile(path, watch):
            from game.ui.screens.opening import open_file

            open_file(app, path, watch)
        case routes.OpenCampaign(path):
            from game.ui.screens.campaign.scene import open_campaign

            open_campaign(app, path)
        case routes.ToCampaign(session):
            from game.ui.screens.campaign.listing import take_to_campaign

            take_to_campaign(app, session)
        case routes.StartStory(path):
            from game.ui.screens.campaign.new_campaign import start_story

            start_story(app, path)
        case routes.Invent():
            from game.ui.screens.workshop.definition_dialog import DefinitionDialog

            app.push(DefinitionDialog(app, route))
        case routes.DesignFigure():
            from game.ui.screens.workshop.figure_designer import FigureDesigner

            app.push(FigureDesigner(app, route))
        case routes.EditSheet(sheet, colour, accept, taken_names):
            from game.ui.screens.workshop.sheet_dialog import SheetDialog

            app.push(SheetDialog(app, sheet, colour, accept, taken_names))


def _page_for(session: "Session", rule: str | None) -> tuple[str | None, HouseRules]:
    """The rulebook opens at the game that is on, with its house rules."""
    position, waiting = session.position, session.state.waiting
    if position.game == "match":
        return rule, HouseRules(position.rules, session.brawl_rules)
    match_rules = waiting.position.rules if waiting else HouseRules().match
    return rule or "combat", HouseRules(match_rules, position.rules)
