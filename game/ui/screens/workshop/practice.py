"""Try it: a table that is never saved, where the mouse plays both sides."""

from typing import Any

from pygame import FRect

from game.content.definitions import Definitions
from game.content.sheets import Character
from game.files import library
from game.files.arenas import bundled_arenas, load_arena
from game.files.team_store import up_to_date
from game.session.practice import is_for_the_match, practice_fight, practice_match
from game.text.titles import localised
from game.text.translation import _, pgettext
from game.ui.play.games import VIEWS
from game.ui.play.table import Companion, TableScreen
from game.ui.screens.workshop.inputs import Inputs
from game.ui.shell.app import App
from game.ui.widgets.page import Page, Tool


class Practice(Companion):
    def tools(self, table: TableScreen) -> list[Tool]:
        desk = table.view.desk
        return [
            Tool("menu", "left", table.app.back, _("Back to the Workshop (Esc)")),
            Tool("dm", "dm", desk.toggle, _("The DM’s panel"), None, desk.showing, False),
        ]


class PracticeTable(TableScreen):
    """The autosaver never adopts its session, and every way out leads to the Workshop."""

    def open_menu(self) -> None:
        self.app.back()

    def show_result(self) -> None:
        self.app.back()


def _try(app: App, thing: Any, known: Definitions) -> None:
    teams = library.teams().by_id
    home, away = teams["ember-court"], teams["tidewardens"]
    if isinstance(thing, Character):
        thing = localised(up_to_date(thing, known))
    if is_for_the_match(thing):
        arena = load_arena(bundled_arenas()["stadium"])
        session = practice_match(thing, known, arena.arena, home, away)
        session.arena_file = arena.path
    else:
        session = practice_fight(thing, known, library.battlefields().by_id["ruins"], home, away)
    table = PracticeTable(app, session, VIEWS, Practice())
    if table.view.desk.showing:
        table.view.desk.toggle()
    app.push(table)


def compose_try_it(page: Page, box: FRect, inputs: Inputs, thing: Any, known: Definitions) -> None:
    page.button(
        "try",
        box,
        pgettext("practice", "Try it"),
        lambda: _try(inputs.scene.app, thing, known),
        icon="play",
        tip=_("A practice game with it in play. You play both sides, and nothing is saved."),
        why_not=inputs.why_not_done(page),
        size=25,
    )
