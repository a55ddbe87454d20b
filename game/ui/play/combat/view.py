"""The fight view: it shows the prompt's legal answers, sends one, and animates the events."""

from pygame import FRect, Vector2

from game.machine.chance import Rolled, Threw
from game.machine.prompts import Answer, Done, Event
from game.machine.sides import SIDES
from game.rules.combat import events
from game.rules.combat.acting import Acting, other_line
from game.rules.combat.choices import Option
from game.rules.combat.commands import EndTurn, Improvise, LetGo, NextPhase, Reposition
from game.rules.combat.forming import ChooseLine, Forming
from game.rules.combat.position import Fight, FighterId, Target
from game.rules.combat.resolving import Interpreting
from game.rules.combat.stack import Responding
from game.session.authority import owner_in
from game.text.translation import _
from game.ui.gfx import fonts, theme
from game.ui.gfx.animation import Beat, Script
from game.ui.gfx.canvas import LAYOUT, Canvas, Point, columns
from game.ui.play import controls
from game.ui.play.combat import figures, guidance, notices, previews, stack_view
from game.ui.play.combat.board import Board, Handlers
from game.ui.play.combat.choreography import NUMBERS, WORDS, Choreography
from game.ui.play.combat.desk import FightDesk
from game.ui.play.combat.hand import Hand
from game.ui.play.combat.line_buttons import (
    compose_casters,
    compose_colours,
    compose_hold,
    compose_side_answer,
)
from game.ui.play.combat.pace import Pace
from game.ui.play.combat.ranks import Rank
from game.ui.play.combat.responders import compose_responders
from game.ui.play.combat.selection import Selection
from game.ui.play.combat.stage import UNIT
from game.ui.play.combat.top_bar import PHASES, compose_top_bar
from game.ui.play.combat.tray import compose_tray
from game.ui.play.die import draw_roll, draw_throw
from game.ui.play.dm.other_action import OtherActionDialog
from game.ui.play.story import Story
from game.ui.play.table import TableScreen
from game.ui.play.view import GameView
from game.ui.shell.staged import Stages
from game.ui.widgets.page import Control, Page, Tool, bound

_TOP, _BOTTOM, _DRAWER, _CORNER = 92, 250, 380, 340
_NARROW_LOG = 300
_ONE_TIER = 5  # fighters a side
_ROOMS = ((1536, 864), (1728, 972), LAYOUT)  # a crowd, and the open log, each need one more
_READING = 0.8  # seconds for a card that the computer plays, since nobody here chose it


class FightView(GameView[Fight]):
    foot = _BOTTOM
    story_events = (
        events.Resolved,
        events.Fizzled,
        events.Damaged,
        events.Died,
        events.Rose,
        events.FightEnded,
        events.Triggered,
        events.Summoned,
        Rolled,
        Threw,
    )

    def __init__(self, table: TableScreen) -> None:
        self.table, self.app = table, table.app
        self.story: Story[Fight] = table.story
        self.board = Board(
            self.story.shown, Handlers(self._click_target, self._drop_target, self.table.submit)
        )
        self._pace = Pace()
        self.hand = Hand(self._arm)
        self.selection = self._selection()
        self.log_open = False
        self.log_beside = True  # while the DM's panel shows
        self._warmed: object = None
        self.desk: FightDesk = FightDesk(
            table.app, table.session, self.story.state, table.hooks, self._select
        )

    def animate(self, event: Event) -> Script:
        stage = self.board.stage
        computers = self._computers(self.story.state.position)
        self._pace.follow(event, stage.fight, computers)
        script = Choreography(stage, self.story.effects, self.story.announce).act(event)
        yield from self._pace.timed(script)
        unread = isinstance(event, events.Stacked) and event.item.owner in computers
        if unread and not self._pace.hurried:
            yield Beat(_READING)

    def show_position(self) -> None:
        self.board.stage.show(self.story.shown)

    def moment_played(self) -> None:
        # Between two dice the position is still as it was before the card.
        if not self.story.between_dice:
            self.show_position()

    def prompt_changed(self) -> None:
        self._select(self.desk.subject if self.desk.showing and self.desk.holds_subject else None)

    def _selection(self, who: FighterId | None = None, option: Option | None = None) -> Selection:
        state = self.story.state
        return Selection(state, self._computers(state.position), self.table.waiting, who, option)

    def _computers(self, fight: Fight) -> list[FighterId]:
        seating = self.table.session.seating
        return [who for who in fight.order if owner_in(fight, seating, who).level]

    def phase(self) -> object:
        return len(self.table.session.moments)

    def turn(self) -> object:
        return self.story.shown.turn.active

    def warning(self, about: object) -> str | None:
        if not isinstance(about, EndTurn):
            return None
        words = _("{name}’s turn has just begun. Press again to end it.")
        return words.format(name=self.story.state.position.active.sheet.name)

    # The page.

    @property
    def room(self) -> Point:
        fight = self.story.shown
        most = max(len(fight.team(side)) for side in SIDES)
        crowded = any(fight.field.cover) or most > 3
        return LAYOUT if most > _ONE_TIER else _ROOMS[crowded + self.log_open]

    def footing(self) -> object:
        return self.board.stage.view

    def stages(self, page: Page) -> Stages:
        width, height = page.box.size
        panel = _DRAWER * self.desk.showing
        drawer = _NARROW_LOG * self.log_beside if panel else _DRAWER * self.log_open
        view = FRect(0, _TOP, width - panel - drawer, height - _TOP - _BOTTOM)
        selection = None if self.table.watching else self.selection
        self._veil()
        self.board.compose_ground(page, view, self.table.session.arena_file)
        if self._warmed != (view.size, page.scale):
            self._warmed = view.size, page.scale
            self._warm_up(page)
        page.bar(FRect(0, 0, width, _TOP))
        page.bar(FRect(0, view.bottom, width, _BOTTOM))
        side = FRect(view.right, _TOP, drawer, view.height)
        if panel:
            self.desk.compose(page, side.move_to(x=side.right, width=panel))
        if drawer:
            page.fill(side, "#1D2130", theme.BAR)
            page.trim(side.move_to(width=3))
            self.story.log.compose(page, side.inflate(-28, -16))
        for y in (view.top - 3, view.bottom):
            page.trim(FRect(0, y, width, 3))
        log = Tool("log-open", "log", self._toggle_log, _("Log"), chosen=bool(drawer))
        left = controls.compose_tools(self.table, page, (width - 14, 46), log)
        yield
        top = FRect(0, 0, left, _TOP)
        strip = yield from compose_top_bar(page, top, self.board.stage.fight, self._select)
        self._compose_next_phase(page, strip)
        yield
        yield from self._compose_controls(page, FRect(0, view.bottom, width, _BOTTOM))
        yield
        hovered = self.hand.hovered
        yield from self.board.compose_fighters(
            page, selection, hovered[0] if hovered else self.selection.option
        )
        page.lift()
        yield from self.board.compose_overlay(page, selection)
        yield
        if selection and isinstance(selection.prompt, Responding):
            compose_responders(self.table, page, view, self._select, selection.veiled)
        if selection and isinstance(selection.prompt, Interpreting):
            tools = None if self.desk.showing else self._open_desk
            notices.compose_by_dm(page, self.board.stage, selection.prompt, tools)
        controls.compose_floating(
            self.table, page, view, lambda who: self.board.stage.spot(who).body, self.desk.veiled
        )
        if selection:
            compose_tray(page, view, selection, self.table.submit)
            if hovered and hovered[0] != selection.option:
                yield from self.board.explain_option(page, selection, *hovered)
            elif isinstance(selection.prompt, Responding) and page.pointed_at == LetGo():
                if card := previews.forecast_card(page, selection.seen):
                    card.show(FRect(width - _CORNER, view.bottom, _CORNER, _BOTTOM), view)
            elif not self.table.dragged:
                yield from self.board.explain_target(page, selection)
        self.board.explain_tags(page)

    def _veil(self) -> None:
        hidden = self.board.stage.veiled = self.selection.veiled = self.desk.veiled
        if self.selection.fighter in hidden and self.selection.ability(self.selection.option):
            self.selection.option = None

    def _warm_up(self, page: Page) -> None:
        """Lay out every fighter's hand unseen, so that no turn begins with a slow frame."""
        figures.warm_up(page, self.board.stage)
        fonts.warm_up_large((WORDS, NUMBERS), page.scale)
        unseen = Page(page.layer, page.scale, page.palette, None)
        unseen.lift()
        fight = self.story.state.position
        for who in fight.standing("home") + fight.standing("away"):
            list(Hand(self._arm).stages(unseen, _hand_box(page.box), self._selection(who)))
            stack_view.warm_up(unseen, fight, who)

    def _compose_next_phase(self, page: Page, strip: FRect) -> None:
        fight = self.selection.fight
        if isinstance(self.selection.prompt, Acting) and not self.table.watching:
            cell = columns(strip, len(PHASES), -10)[PHASES.index(fight.phase) + 1]
            click = bound(self.table.submit, NextPhase(fight.turn.active))
            page.add(Control("next-phase", cell, click, _("Go on to this phase.")))

    def _compose_controls(self, page: Page, bar: FRect) -> Stages:
        selection, fight = self.selection, self.selection.fight
        line = FRect(56, bar.y + 9, bar.width - 70, 36)
        if not self.table.watching:
            # Hold comes first, so that it keeps its place from one prompt to the next.
            line.width = compose_hold(page, line.midright, selection, self.table) - line.x
            end = compose_side_answer(page, line, selection, self.table.submit, self._improvise)
            end = compose_colours(page, (end, line.centery), selection, self.table.submit)
            end = compose_casters(page, (end, line.centery), selection, self._select)
            line.width = end - line.x - 16
        words = guidance.instruction(selection, self.table.addressed)
        controls.compose_prompt_line(self.table, page, line, words, selection.side)
        page.fill(FRect(16, bar.y + 50, bar.width - 32, 1), theme.EDGE)
        hand = _hand_box(page.box)
        corner = hand.move_to(x=hand.right + 18, width=bar.right - hand.right - 36)
        yield
        yield from self.hand.stages(page, hand, selection)
        yield
        if isinstance(selection.prompt, Responding) and not self.table.watching:
            said = corner.move_to(height=44)
            page.add(Control("forecast", said, about=LetGo()))
            page.paragraph(previews.forecast(selection.seen), said, 17, theme.QUIET)
        answer: Answer = Done()
        if selection.untargeted:
            answer = selection.untargeted
        elif isinstance(selection.prompt, Acting | Responding):
            answer = EndTurn(fight.turn.active) if isinstance(selection.prompt, Acting) else LetGo()
        box = FRect(corner.x, corner.y + 50, corner.width, 74)
        controls.compose_primary(self.table, page, box, guidance.done_label(selection), answer)
        controls.compose_undo(
            self.table, page, FRect(corner.x, corner.bottom - 46, corner.width, 46)
        )

    def draw_moving(self, canvas: Canvas) -> None:
        stage = self.board.stage
        held = self.board.target_of(self.table.dragged)
        if held is not None:
            stage.shifts[held] = Vector2(self.app.pointer[0] - stage.spot(held).feet.x, -14)
        self.board.draw(canvas, self.app.sway)
        if held is not None:
            del stage.shifts[held]

    def draw_topmost(self, canvas: Canvas) -> None:
        self.story.effects.draw(canvas, lambda at: (at.x * UNIT, at.y * UNIT), UNIT)
        stage = self.board.stage
        if stage.firing:
            notices.draw_trigger(canvas, stage, *stage.firing)
        match stage.die:
            case Rolled() as rolled, progress:
                roller = stage.spot(rolled.roll.roller).body
                draw_roll(canvas, stage.fight, rolled, progress, roller, stage.view)
            case Threw() as threw, progress:
                roller = stage.spot(threw.roller).body
                draw_throw(canvas, stage.fight, threw, progress, roller, stage.view)
        self.story.draw_banner(canvas, self.board.stage.view)

    # Input.

    def _improvise(self) -> None:
        fight = self.story.state.position

        def attempt(text: str) -> None:
            self.table.submit(Improvise(fight.turn.active, text))

        self.app.push(OtherActionDialog(self.app, fight.active.sheet.name, attempt))

    def _open_desk(self) -> None:
        self.desk.open = True

    def _toggle_log(self) -> None:
        if self.desk.showing:
            self.log_beside = not self.log_beside
        else:
            self.log_open = not self.log_open

    def _select(self, who: FighterId | None) -> None:
        """With none, whoever is asked."""
        arrived = who is None or who < len(self.story.state.position.fighters)
        self.selection = self._selection(who if arrived else None)
        self.desk.pick_subject(self.selection.fighter)

    def _arm(self, option: Option) -> None:
        selection = self.selection
        if why_not := selection.choice(option).why_not:
            self.table.notify(selection.explain(why_not, option))
        elif command := selection.at_once(option):
            self.table.submit(command)
        else:
            armed = None if option == selection.option else option
            self.selection = self._selection(selection.fighter, armed)

    def _click_target(self, target: Target) -> None:
        selection = self.selection
        if isinstance(selection.prompt, Forming) and isinstance(target, int):
            self.table.submit(ChooseLine(target, other_line(selection.fight.fighters[target].line)))
        elif command := selection.targets(selection.option).get(target):
            self.table.submit(selection.tuned(command))
        elif why_not := selection.why_not(target):
            self.table.notify(selection.explain(why_not, selection.option))
        elif isinstance(target, int) and not selection.option:
            # A double click on a target keeps one's own hand.
            idle = isinstance(selection.prompt, Responding) and target not in selection.casters
            if self.desk.showing or not idle:
                self._select(target)

    def _drop_target(self, target: Target, rank: Rank) -> None:
        fight = self.selection.fight
        if isinstance(target, str) or (rank.side, other_line(rank.line)) != (
            fight.side(target),
            fight.fighters[target].line,
        ):
            return
        forming = isinstance(self.selection.prompt, Forming)
        self.table.submit(ChooseLine(target, rank.line) if forming else Reposition(target))

    def cancel(self, escape: bool) -> bool:
        selection = self.selection
        if selection.option:
            self._select(selection.fighter)
        elif selection.fighter != self._selection().fighter:
            self._select(None)
        else:
            return False
        return True


def _hand_box(window: FRect) -> FRect:
    corner = _CORNER if window.width > 1800 else _CORNER - 50
    return FRect(16, window.bottom - _BOTTOM + 56, window.width - corner - 34, _BOTTOM - 66)
