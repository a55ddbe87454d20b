"""The match view: it shows the prompt's legal answers, sends one, and animates the events."""

import pygame
from pygame import FRect

from game.machine.chance import Roll, Rolled
from game.machine.prompts import Done, Event
from game.rules.match import events
from game.rules.match.actions import Other, PlayerId
from game.rules.match.choices import Verb
from game.rules.match.declaration import ActionPrompt, Changing, Consenting, Declare, Declaring
from game.rules.match.geometry import Square
from game.rules.match.kick_off import Placing
from game.rules.match.movement import Moving, spent_movement_refusal
from game.rules.match.position import Match
from game.rules.match.proposal import Proposing
from game.rules.rulings import Adjudicating, Applying
from game.session.authority import character_refusal, owner_in
from game.session.seats import TABLE, Seat
from game.ui.gfx import theme
from game.ui.gfx.animation import Script
from game.ui.gfx.canvas import Canvas, Point
from game.ui.play import controls
from game.ui.play.dm.desk import DESK_WIDTH
from game.ui.play.dm.other_action import OtherActionDialog
from game.ui.play.match import guidance
from game.ui.play.match.action_bar import compose_action_bar
from game.ui.play.match.board import Board
from game.ui.play.match.choreography import Choreography
from game.ui.play.match.consent import compose_consent
from game.ui.play.match.desk import MatchDesk
from game.ui.play.match.field import arena_art
from game.ui.play.match.hover import compose_cards, lit_targets
from game.ui.play.match.pace import needs
from game.ui.play.match.pieces import figure_box
from game.ui.play.match.roster import compose_roster, least_height
from game.ui.play.match.scoreboard import compose_corner, compose_scoreboard
from game.ui.play.match.selection import Selection
from game.ui.play.story import Story
from game.ui.play.table import TableScreen
from game.ui.play.view import GameView
from game.ui.shell.staged import Stages
from game.ui.widgets.page import Page

_TOP, _BOTTOM, _SIDE = 85, 124, 380
_NARROW = 1840  # below this width, the phases and Undo have rows of their own
_ROW = 46
_PAN_KEYS = {
    pygame.K_LEFT: (160, 0),
    pygame.K_RIGHT: (-160, 0),
    pygame.K_UP: (0, 160),
    pygame.K_DOWN: (0, -160),
}


class MatchView(GameView[Match]):
    desk: MatchDesk
    foot = _BOTTOM
    story_events = (
        Rolled,
        events.ActionBegan,
        events.ActionLost,
        events.FieldChanged,
        events.Ignited,
        events.MatchEnded,
        events.BrawlBrokeOut,
    )

    def __init__(self, table: TableScreen) -> None:
        self.table, self.app = table, table.app
        self.story: Story[Match] = table.story
        match = self.story.shown
        self.board = Board(match, arena_art(table.session.arena_file, match.arena))
        self.selection = self._selection()
        self.desk = MatchDesk(table.app, table.session, self.story.state, table.hooks, self._pick)

    def animate(self, event: Event) -> Script:
        story, board = self.story, self.board
        if isinstance(event, events.ActionBegan):
            board.camera.reveal(story.shown.players[event.player].at)
        acts = Choreography(
            story.shown, board.stage, story.effects, story.announce, self._computers
        )
        return acts.act(event)

    def needs(self, event: Event) -> set[object] | None:
        return needs(event, self._computers)

    @property
    def _computers(self) -> list[int]:
        match, seating = self.story.shown, self.table.session.seating
        return [who for who in range(len(match.players)) if owner_in(match, seating, who).level]

    def show_position(self) -> None:
        stage, state = self.board.stage, self.story.state
        stage.show(self.story.shown)
        if isinstance(state.prompt, Proposing) and self.story.shown is state.position:
            stage.features, stage.ghosts = (), state.prompt.features

    def prompt_changed(self) -> None:
        self.board.pinned = False
        before, self.selection = self.selection, self._selection()
        placed = isinstance(before.prompt, Placing) and before.state is not self.story.state
        if placed and before.prompt == self.selection.prompt:
            self.selection = self._selection(before.following())
        elif (
            self.desk.on_players
            and self.desk.holds_subject
            and before.state is not self.story.state
        ):
            self._turn_to(self.desk.subject)
        self.desk.pick_subject(self.selection.player)
        if self.selection.player is not None and not self.table.watching:
            self.board.camera.reveal(self.selection.match.players[self.selection.player].at)

    def _selection(self, who: PlayerId | None = None, verb: Verb | None = None) -> Selection:
        return Selection(self.story.state, self.table.waiting, who, verb)

    def phase(self) -> object:
        seat = self._seat_that_rests()
        return self.story.state.position.turn, self.story.state.prompt, seat

    # The page.

    @property
    def room(self) -> Point:
        return 1440, max(810, _TOP + _BOTTOM + _ROW + least_height(self.story.shown))

    def footing(self) -> object:
        camera = self.board.camera
        return camera.view, camera.origin, camera.pixels

    def stages(self, page: Page) -> Stages:
        width, height = page.box.size
        row = _ROW * (width < _NARROW)
        side = FRect(width - _SIDE, _TOP, _SIDE, height - _TOP - _BOTTOM)
        view = FRect(0, _TOP + row, side.x - DESK_WIDTH * self.desk.showing, side.height - row)
        selection = None if self.table.watching else self.selection
        lit = lit_targets(page, selection) if selection and not self.desk.tool else {}
        self.board.compose_ground(page, view, lit)
        self.board.marked = self.desk.marked(page.pointed_at) if selection else ()
        page.bar(FRect(0, 0, width, view.top))
        page.bar(FRect(0, view.bottom, width, _BOTTOM))
        page.fill(side, "#1D2130", theme.BAR)
        if self.desk.showing:
            self.desk.compose(page, FRect(view.right, view.top, DESK_WIDTH, view.height))
        yield
        top = FRect(0, 0, side.x, _TOP)
        below = FRect(0, _TOP, side.x, row) if row else None
        compose_scoreboard(
            page, top, below, self.story.shown, self.board.stage, self._phase_index()
        )
        tools = controls.compose_tools(self.table, page, (width - 14, 42))
        compose_corner(page, FRect(side.x, 0, tools - side.x, _TOP), self.story.shown)
        page.trim(FRect(0, view.top - 3, side.x, 3))
        page.trim(FRect(side.x, side.top - 3, _SIDE, 3))
        page.trim(FRect(0, view.bottom, width, 3))
        page.trim(FRect(side.x, 0, 3, view.bottom))
        inside = side.inflate(-28, -12).move(1, 0)
        if row:
            inside.height -= row
            controls.compose_undo(self.table, page, inside.move_to(y=inside.bottom + 4, height=40))
        yield
        listed = self.story.state.position if selection else self.story.shown
        end = yield from compose_roster(page, inside, listed, selection, self._pick)
        self.story.log.compose(
            page, FRect(inside.x, end + 2, inside.width, inside.bottom - end - 2)
        )
        yield
        self._compose_controls(page, FRect(0, view.bottom, width, _BOTTOM))
        page.lift()
        yield
        self.board.forget_previews()
        self.board.compose_zoom(page)
        controls.compose_floating(self.table, page, view, self._locate)
        if self.table.computer.hinting and self.table.computer.hint:
            self.board.preview = self.table.computer.hint.answer
        if selection and isinstance(prompt := self.story.state.prompt, Consenting):
            self.board.preview = Declare(prompt.player, prompt.action)
            compose_consent(
                page, view, self.story.shown, prompt, self._locate(prompt.player), self.table.submit
            )
        elif selection and self.desk.tool:
            self.board.explain_brush(page, self.story.state, self.desk.brush)
        elif selection:
            compose_cards(page, self.board, selection, self.table.submit, self.story.log.open_rule)

    def _locate(self, who: PlayerId) -> FRect:
        return figure_box(self.board.camera, self.story.state.position.players[who].at)

    def _phase_index(self) -> int:
        prompt = self.story.state.prompt
        if self.board.stage.resolving or isinstance(prompt, Roll | Adjudicating | Applying):
            return len(guidance.PHASES)
        kind = Changing if isinstance(prompt, Consenting) else type(prompt)
        return next((n for n, phase in enumerate(guidance.PHASES) if phase is kind), -1)

    def _compose_controls(self, page: Page, bar: FRect) -> None:
        selection = self.selection
        narrow = bar.width < _NARROW
        line = FRect(56, bar.y + 8, bar.width - 66 - (0 if narrow else _SIDE), 34)
        side = selection.prompt.side if selection.prompt else None
        words = guidance.instruction(selection, self.table.addressed)
        if self.desk.tool:
            words = guidance.tool_guidance(self.desk.tool, bool(self.desk.brush.carried))
            side = None
        controls.compose_prompt_line(self.table, page, line, words, side)
        buttons = FRect(16, bar.y + 46, bar.width - (340 if narrow else _SIDE + 200), 68)
        compose_action_bar(
            page, buttons, selection, self.table.watching, self._arm, self.table.submit
        )
        if narrow:
            box = buttons.move_to(x=buttons.right + 12, width=300)
        else:
            undo = FRect(buttons.right + 18, buttons.y, 162, 68)
            controls.compose_undo(self.table, page, undo, stacked=True)
            box = FRect(bar.right - _SIDE + 18, bar.y + 24, _SIDE - 38, 82)
        label, seat = guidance.done_label(selection), self._seat_that_rests()
        if seat is not TABLE and selection.player is not None and side:
            label = guidance.own_done_label(
                selection, self.table.addressed([selection.player], side)
            )
        controls.compose_primary(self.table, page, box, label, Done(), seat)

    def _seat_that_rests(self) -> Seat:
        """One person's “the rest stay” must not cost a team-mate their move or action."""
        selection, owner = self.selection, self.table.session.owner
        if selection.player is None or not isinstance(selection.prompt, Moving | Declaring):
            return TABLE
        seat = owner(selection.player)
        return TABLE if all(owner(who) == seat for who in selection.pending) else seat

    def draw_moving(self, canvas: Canvas) -> None:
        picked = self.desk.subject if self.desk.on_players else self.selection.player
        selected = None if self.table.watching else picked
        self.board.draw(canvas, self.story.shown, selected, self.story.effects, self.app.sway)
        self.story.draw_banner(canvas, self.board.camera.view)

    # Input.

    def _pick(self, who: PlayerId) -> None:
        """A click on a player, which also turns the DM's panel to them."""
        if who in self.selection.pending or not self.desk.on_players:
            self._select(who)
        else:
            self._turn_to(who)

    def _turn_to(self, who: PlayerId) -> None:
        """The DM may pick one who has nothing to answer, and then nobody else is selected."""
        self.selection = self._selection(who)
        if who not in self.selection.pending:
            self.selection.player = None
        self.desk.pick_subject(who)

    def _select(self, who: PlayerId) -> None:
        prompt, match = self.selection.prompt, self.selection.match
        if who in self.selection.pending:
            self._turn_to(who)
            self.board.camera.reveal(match.players[who].at)
        elif prompt:
            spent = prompt.spent if isinstance(prompt, ActionPrompt) else spent_movement_refusal
            why_not = prompt.stranger(match, who) or spent(match, who)
            if why_not := why_not or character_refusal(
                match, self.table.session.seating, TABLE, who
            ):
                self.table.refuse(why_not)

    def _arm(self, verb: Verb | None) -> None:
        if verb == "other" and (who := self.selection.player) is not None:

            def declare(text: str) -> None:
                self.table.submit(Declare(who, Other(text)))

            self.app.push(OtherActionDialog(self.app, self.story.shown.sheet(who).name, declare))
            return
        verb = None if verb == self.selection.verb else verb
        self.selection = self._selection(self.selection.player, verb)

    def point(self, at: Point | None) -> None:
        if at and self.board.just_played and self._square_under(at) != self.board.just_played:
            self.board.just_played = None
        square = None if self.table.watching else self._square_under(at)
        if square != self.board.hovered:
            self.board.hovered = square
            self.table.refresh()

    def _square_under(self, at: Point | None) -> Square | None:
        return self.board.square_under(at, None if self.desk.tool else self.selection)

    def click(self, at: Point) -> None:
        selection, square = self.selection, self._square_under(at)
        if self.desk.tool and square:
            self.desk.click(square)
            return
        if selection.menu_at or square is None:
            selection.menu_at = None
            return
        answers, there = selection.targets.get(square, []), selection.match.player_at(square)
        if there is not None and (isinstance(selection.prompt, Placing) or not answers):
            if selection.verb and (why_not := selection.why_not(square)):
                self.table.refuse(why_not)
            else:
                self._pick(there)
        elif len(answers) == 1:
            self.board.just_played = square
            self.table.submit(answers[0])
        elif answers:
            selection.menu_at = square
        elif why_not := selection.why_not(square):
            self.table.refuse(why_not)

    def _grabbed(self, start: Point) -> PlayerId | None:
        square = self.board.square_under(start, self.selection)
        if square is None or self.table.watching:
            return None
        who = self.selection.match.player_at(square)
        return who if who in self.selection.pending else None

    def drag(self, start: Point, at: Point, by: Point, button: int) -> None:
        if self.desk.tool and button == pygame.BUTTON_LEFT:
            if not self.table.watching:
                self.desk.drag(self._square_under(start), self._square_under(at))
            return
        who = self._grabbed(start) if button == pygame.BUTTON_LEFT else None
        if who is None:
            self.board.camera.pan(by)
            self.table.refresh()
        elif who != self.selection.player:
            self._select(who)
            self.table.refresh()

    def drop(self, start: Point, at: Point) -> None:
        if self.desk.tool:
            if not self.table.watching:
                self.desk.drop(self._square_under(start), self._square_under(at))
            return
        square = self.board.square_under(at, self.selection)
        if square == self.board.square_under(start, self.selection) and not self.board.camera.level:
            # A hand that slips a little while clicking still means a click.
            if not self.table.swallows_click(at, None):
                self.click(at)
        elif self._grabbed(start) is not None and square is not None:
            if isinstance(self.selection.prompt, Placing) and square in self.selection.targets:
                self.table.submit(self.selection.targets[square][0])
            else:
                self.click(at)

    def drag_broken(self) -> None:
        self.desk.brush.carried = None
        self.desk.brush.stroke.clear()

    def wheel(self, at: Point, notches: float) -> None:
        if self.board.camera.view.collidepoint(at):
            self.board.camera.zoom(notches, at)

    def cancel(self, escape: bool) -> bool:
        if self.board.pinned or (self.board.explained and self.board.pinnable and not escape):
            self.board.pinned = not self.board.pinned
        elif self.desk.brush.tool or self.desk.brush.carried:
            self.desk.brush.hold(None)
        elif self.selection.menu_at or self.selection.verb:
            self._arm(None)
        elif self.selection.player is None and self.selection.pending:
            self._turn_to(self.selection.pending[0])
        else:
            return False
        return True

    def key(self, key: int) -> bool:
        if key == pygame.K_TAB and (who := self.selection.following()) is not None:
            self._select(who)
        elif key in _PAN_KEYS:
            self.board.camera.pan(_PAN_KEYS[key])
        else:
            return False
        return True
