"""A real game at the table: every tool, the computer's turns, the autosave and the result."""

import pygame
from pygame import FRect

from game.text.failures import write_failure
from game.text.translation import _
from game.ui.play.seats_dialog import SeatsDialog
from game.ui.play.table import Companion, TableScreen
from game.ui.shell.dialog import Message, Question
from game.ui.widgets.page import Page, Tool


class FreePlay(Companion):
    is_saved = True
    _laid_out = False  # in this frame

    def tools(self, table: TableScreen) -> list[Tool]:
        def open_seats() -> None:
            table.app.push(SeatsDialog(table))

        def crown() -> None:
            if desk.position.dm:
                desk.toggle()
                return
            body = _("A DM rules on other actions, and can change anything in the game.")
            table.app.push(Question(table.app, _("Seat a DM?"), body, _("Seat a DM"), desk.toggle))

        desk, computer = table.view.desk, table.computer
        dm_tip = _("The DM’s panel") if desk.position.dm else _("Seat a DM at the table")
        hint_tip, no_hint = _("Hint: what the computer would do (H)"), computer.why_no_hint()
        return [
            *super().tools(table),
            Tool("seats", "people", open_seats, _("Seats: who plays whom, and how")),
            Tool("dm", "dm", crown, dm_tip, chosen=desk.showing, for_onlookers=False),
            Tool("hint", "bulb", computer.toggle_hint, hint_tip, no_hint, computer.hinting),
        ]

    def update(self, table: TableScreen, seconds: float) -> None:
        app, story = table.app, table.story
        if failure := app.autosaver.new_failure():
            body = _("You can play on. The game will try again after every answer.")
            app.push(Message(app, _("The autosave failed"), f"{write_failure(failure)}\n{body}"))
            return
        if table.computer.play(seconds, not (story.animator.busy or story.next_game)):
            table.catch_up()
        if not (story.animator.busy or story.next_game or story.state.prompt or table.result_shown):
            table.show_result()

    def compose(self, table: TableScreen, page: Page, view: FRect) -> None:
        self._laid_out = True

    def drawn(self, table: TableScreen, screen: pygame.Surface) -> None:
        # A picture waits for a frame that has no page to lay out as well.
        quiet, self._laid_out = not self._laid_out, table.is_behind
        is_still = not (table.story.animator.busy or table.is_behind)
        if is_still and (quiet or table.app.settings.reduced_motion):
            shown = table.story.shown
            table.app.autosaver.photograph(screen, (shown.result, shown.period))
