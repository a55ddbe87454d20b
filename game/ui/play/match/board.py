"""The board: the arena in its view, with what the pointer would do there."""

import math
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.files.arenas import MapArt
from game.machine.prompts import Answer
from game.machine.state import State, refusal
from game.rules.match.choices import verb_of
from game.rules.match.declaration import Declare
from game.rules.match.edits import SetFeatures
from game.rules.match.geometry import Square
from game.rules.match.position import Feature, Match, Terrain
from game.rules.match.proposal import Repaint
from game.text.match.refusals import refusal_text
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.effects import Effects
from game.ui.play.die import draw_glance, draw_roll
from game.ui.play.match import marks, odds_card, picking
from game.ui.play.match.brush import Brush, features
from game.ui.play.match.camera import Camera
from game.ui.play.match.field import Field
from game.ui.play.match.pieces import Pieces, figure_box
from game.ui.play.match.selection import Selection
from game.ui.play.match.square_card import square_card
from game.ui.play.match.stage import Stage
from game.ui.play.match.tags import Tags
from game.ui.widgets.cards import Card, place
from game.ui.widgets.page import Control, Page, Tool, bound

_OPTION_HEIGHT = 50


class Board:
    def __init__(self, match: Match, tiles: MapArt | None) -> None:
        self.camera = Camera(match.arena.size)
        self.stage = Stage()
        self.stage.show(match)
        self.hovered: Square | None = None
        self.preview: Answer | None = None
        self.explained: tuple[tuple[Answer, ...], FRect | None] | None = None  # by the odds card
        self.pinnable = True  # a right-click is first of all for cancelling
        self.just_played: Square | None = None  # gets no card until the pointer has left it
        self.pinned = False  # the odds card stays, so that the pointer can reach its rows
        self.links: list[tuple[FRect, str]] = []
        self.marked: tuple[Square, ...] = ()  # whom the DM's panel is about
        self._arena = match.arena
        self._carrying: tuple[Square, Square] | None = None
        self._brushed: tuple[tuple[Feature, ...], Square | None] = (), None
        self._with_brush: Terrain | None = None  # it knows the kind on the DM's brush
        self._field = Field(match.arena, tiles, match.clubs)
        self._tags = Tags()
        self._targets: dict[Square, list[Answer]] = {}

    def square_under(self, point: Point | None, selection: Selection | None) -> Square | None:
        if point is None or not self.camera.view.collidepoint(point):
            return None
        if selection is None:
            square = self.camera.square_at(point)
            return square if square in self._arena.field else None
        square = picking.square_meant(self.camera, self.stage, selection, point)
        return square if square in selection.match.arena.field else None

    def compose_ground(self, page: Page, view: FRect, targets: dict[Square, list[Answer]]) -> None:
        self.camera.frame(view, page.scale)
        self._field.draw(page, self.camera)
        self._targets = targets

    def forget_previews(self) -> None:
        self.preview, self._brushed = None, ((), None)
        self._carrying = self._with_brush = None
        self.explained = self.explained if self.pinned else None

    def explain_brush(self, page: Page, state: State[Match], brush: Brush) -> None:
        """What the DM's tool would paint under the pointer, or why it may not."""
        state = brush.informed(state)
        self._with_brush = state.position.terrain
        answer = brush.answer(state, self.hovered) if self.hovered else None
        new: tuple[Feature, ...] = ()
        if answer and self.hovered and (why_not := refusal(state, answer)):
            card = Card(page).text(refusal_text(state.position, why_not), theme.BAD)
            card.show(self.camera.box(self.hovered), self.camera.view)
        elif isinstance(answer, Repaint | SetFeatures) and brush.tool != "pin":
            new = tuple(each for each in answer.features if each not in features(state))
        if answer and brush.carried and self.hovered:
            self._carrying = brush.carried, self.hovered
        self._brushed = new, brush.carried

    def compose_explanations(
        self, page: Page, selection: Selection, submit: Callable[[Answer], None]
    ) -> None:
        """Cards and the menu of actions, which lie over the figures."""
        match, square = selection.match, self.hovered
        if selection.menu_at:
            self._menu(page, selection, selection.menu_at, submit)
        elif square is not None:
            answers = selection.targets.get(square, [])
            if answers and isinstance(answers[0], Declare):
                self.explain(page, match, *answers)
            else:
                self.preview = next(iter(answers), None)
                if square != self.just_played:
                    self._describe(page, selection, square)

    def _describe(self, page: Page, selection: Selection, square: Square) -> None:
        match = selection.match
        why_not = selection.why_not(square)
        occupied = match.player_at(square) is not None and selection.verb is None
        reason = refusal_text(match, why_not) if why_not and not occupied else None
        if card := square_card(page, match, square, reason, selection.player):
            lit = [self.camera.box(each) for each in selection.targets]
            card.show(figure_box(self.camera, square), self.camera.view, lit[:30])

    def explain(
        self, page: Page, match: Match, *answers: Answer, beside: FRect | None = None
    ) -> None:
        """The first action in full, and the others that the same click offers."""
        first, *others = (answer for answer in answers if isinstance(answer, Declare))
        self.preview = first
        end = figure_box(self.camera, marks.landing(match, first.player, first.action))
        path = end.union(figure_box(self.camera, match.players[first.player].at))
        card = odds_card.odds_card(page, match, first.player, first.action)
        if others:
            odds_card.other_rows(card, match, first.player, [other.action for other in others])
        if self.pinnable:
            odds_card.pin_row(card, self.pinned)
        card.show(beside or path, self.camera.view, [path, *self._busy(match)])
        self.explained, self.links = (answers, beside), card.links

    def _busy(self, match: Match) -> list[FRect]:
        figures = [figure_box(self.camera, player.at) for player in match.players]
        return figures + [self.camera.box(sphere.at) for sphere in match.spheres]

    def _menu(
        self, page: Page, selection: Selection, square: Square, submit: Callable[[Answer], None]
    ) -> None:
        match = selection.match
        options = [answer for answer in selection.targets[square] if isinstance(answer, Declare)]
        box = FRect(0, 0, 300, len(options) * _OPTION_HEIGHT + 14)
        box = place(box, figure_box(self.camera, square), self.camera.view, self._busy(match))
        page.plate(box, shapes.CARD)
        for index, option in enumerate(options):
            row = FRect(box.x + 9, box.y + 9 + index * _OPTION_HEIGHT, 282, _OPTION_HEIGHT - 4)
            hovered = page.add(Control(f"option:{index}", row, bound(submit, option), about=option))
            page.plate(row, shapes.HOVER if hovered else shapes.BUTTON)
            page.icon(verb_of(option.action), (row.x + 26, row.centery), 30)
            chance = odds_card.chance_span(match, option.player, option.action)
            shown = page.text(chance, (row.right - 12, row.centery), 20, align="right")
            label = odds_card.option_label(match, option.action)
            page.text(label, (row.x + 50, row.centery), 20, face="bold", room=shown.x - row.x - 56)
        for option in options:
            if page.pointed_at == option:
                self.explain(page, match, option, beside=box)

    def compose_zoom(self, page: Page) -> None:
        camera = self.camera
        fitted = None if camera.level else _("The whole field is in view.")
        nearest = None if camera.can_zoom_in else _("This is as close as it gets.")
        closer = _("Zoom in (wheel). Drag the field to pan.")
        tools = (
            Tool("zoom-plus", "plus", partial(camera.zoom, 1), closer, nearest),
            Tool("zoom-minus", "minus", partial(camera.zoom, -1), _("Zoom out"), fitted),
            Tool("zoom-fit", "fit", camera.fit, _("Fit the field"), fitted),
        )
        for index, tool in enumerate(tools):
            box = FRect(camera.view.right - 50, camera.view.bottom - 138 + 44 * index, 40, 40)
            page.tool(box, tool)

    def draw(
        self,
        canvas: Canvas,
        match: Match,
        selected: int | None,
        effects: Effects,
        clock: float,
    ) -> None:
        camera, stage = self.camera, self.stage
        canvas = canvas.within(camera.view)
        self._field.draw_moving(canvas, clock)
        if self._with_brush and self._brushed[0]:
            match = replace(match, terrain=self._with_brush)
        pieces = Pieces(canvas, camera, stage, match, clock)
        drawn = marks.Marks(canvas, camera, match, clock)
        marks.light_targets(canvas, camera, self._targets)
        if isinstance(self.preview, Declare):
            marks.light_line(canvas, camera, match, self.preview.player, self.preview.action)
        if self.hovered:
            drawn.brackets(
                self.hovered, "#FFFFFF" if self.hovered in self._targets else theme.QUIET
            )
        pieces.draw_ground(selected)
        for square in self._arena.centre if stage.ghosts else ():
            canvas.plate(camera.box(square).inflate(-4, -4), shapes.flat(theme.GOLD, 4, 0.1))
        ghosts = (ghost.at for ghost in stage.ghosts)
        for square in filter(None, (*ghosts, self._brushed[1], *self.marked)):
            drawn.brackets(square, theme.GOLD)
        drawn.intents(stage, on_the_ground=True)
        pieces.draw_standing(stage.ghosts + self._brushed[0])
        if self._carrying:
            drawn.carry(*self._carrying)
        drawn.pins(stage)
        drawn.intents(stage, on_the_ground=False)
        if self.preview:
            drawn.preview(self.preview)
        drawn.reservations(stage)
        self._tags.draw(canvas, camera, stage, match, selected)
        if selected is not None:
            above = stage.puppets[selected].at - Vector2(0, 1.36 + 0.04 * math.sin(clock * 4))
            canvas.icon("pointer", camera.project(above), max(18, camera.unit * 0.36), theme.GOLD)
        effects.draw(canvas, camera.project, camera.unit)
        pieces.draw_spheres()
        for puppet in stage.puppets:
            if puppet.die:
                draw_glance(canvas, *puppet.die, camera.project(puppet.at - (0, 1.5)))
        if stage.die:
            at = stage.puppets[stage.die[0].roll.roller].at
            beside = figure_box(camera, (int(at.x), int(at.y))).inflate(
                camera.unit, camera.unit / 2
            )
            draw_roll(canvas, match, *stage.die, beside, camera.view)
