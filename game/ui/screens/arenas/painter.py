"""The arena painter's screen."""

from pathlib import Path

import pygame
from pygame import FRect

from game.files.battle_maps.draft import Draft, Step, open_draft
from game.files.battle_maps.plan import judge
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Canvas, Point, columns
from game.ui.screens.arenas.chooser import MapChooser
from game.ui.screens.arenas.easel import Easel
from game.ui.screens.arenas.panel import Panel
from game.ui.screens.arenas.strokes import Stroke, moved_grid
from game.ui.screens.arenas.waiting import Waiting
from game.ui.screens.backdrop import compose_backdrop
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Question
from game.ui.shell.input_keys import COMMAND
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Action, Page, Tool, bound

_PANEL = 420


def open_painter(app: App, path: Path) -> None:
    def show(draft: Draft) -> None:
        if isinstance(app.scene, MapChooser | ArenaPainter):  # a painter has agreed to close
            app.back()
        app.push(ArenaPainter(app, draft))

    failed = _("It cannot be opened")
    app.push(Waiting(app, _("Reading the map…"), failed, lambda: open_draft(path), show))


class ArenaPainter(Scene):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft, self.easel, self._panel = draft, Easel(draft.ground), Panel(draft)
        self._stroke: Stroke | None = None
        self._trial: Step | None = None  # as it will be if the drag ends here
        self._pointer: Point | None = None

    def compose(self, page: Page) -> None:
        box, draft = compose_backdrop(page), self.draft
        page.text(_("Arena painter"), (box.x + 8, box.y + 32), 46, theme.GOLD, "title", room=_PANEL)
        self._panel.compose(page, FRect(box.x, box.y + 78, _PANEL, box.height - 172))
        view = FRect(box.x + _PANEL + 20, box.y + 81, box.width - _PANEL - 23, box.height - 178)
        self._compose_tools(page, FRect(view.x - 3, box.y + 4, view.width + 6, 58))
        step = self._trial or draft.step
        verdict = draft.verdict if step.plan is draft.step.plan else judge(step.plan)
        page.plate(view.inflate(6, 6), shapes.flat(theme.BRASS, 3))
        page.layer.set_clip(page.pixels(view))
        self.easel.compose_ground(page, view)
        if draft.is_lined_up:
            self.easel.compose_plan(page, step, verdict.squares)
        else:
            self.easel.compose_grid(page, step.grid, "#FFE9B0E0")
            self.easel.compose_handles(page, step.grid)
        if self._panel.shows_guides:
            self.easel.compose_guides(page)
        page.layer.set_clip(None)
        self._compose_foot(page, FRect(box.x, box.bottom - 80, box.width, 80), verdict.faults)

    def _compose_tools(self, page: Page, row: FRect) -> None:
        draft, camera = self.draft, self.easel.camera
        name = row.move_to(width=560)
        page.field("name", name, draft.title, self._rename, hint=_("Name"))
        fitted = None if camera.level else _("The whole field is in view.")
        closer = _("Zoom in (wheel). Drag with the right button to pan.")
        no_past = None if draft.past else _("Nothing to undo.")
        no_future = None if draft.future else _("Nothing to redo.")
        tools = (
            Tool("undo", "undo", draft.undo, _("Undo"), no_past),
            Tool("redo", "redo", draft.redo, _("Redo"), no_future),
            Tool("zoom-out", "minus", bound(camera.zoom, -1), _("Zoom out"), fitted),
            Tool("zoom-in", "plus", bound(camera.zoom, 1), closer),
            Tool("zoom-fit", "fit", camera.fit, _("Fit the field"), fitted),
        )
        cells = columns(FRect(row.right - 340, row.y, 340, row.height), len(tools))
        for cell, tool in zip(cells, tools, strict=True):
            page.tool(cell, tool)

    def _compose_foot(self, page: Page, row: FRect, faults: tuple[str, ...]) -> None:
        page.back_button(FRect(row.x, row.y + 9, 260, 62), lambda: self.cancel(False))
        go = FRect(row.right - 344, row.y + 6, 340, 68)
        status = FRect(row.x + 276, row.y, go.x - row.x - 296, row.height)
        edge = theme.BAD if faults else theme.EDGE
        page.plate(status, shapes.WINDOW._replace(corner=10, edge=edge))
        icon, colour = ("close", theme.BAD) if faults else ("check", theme.GOOD)
        page.icon(icon, (status.x + 36, status.centery), 30, colour)
        words = faults[0] if faults else _("This arena can be played.")
        room = status.width - 86
        height = min(len(page.wrap(words, 21, room)), 2) * 28
        page.paragraph(words, FRect(status.x + 66, status.centery - height / 2, room, 60), 21)
        if self.draft.is_lined_up:
            unnamed = None if self.draft.title.strip() else _("Type a name first.")
            why_not = faults[0] if faults else unnamed
            page.primary("save", go, _("Save arena"), self._save, why_not=why_not)
        else:
            page.primary("next", go, _("Paint the rules"), bound(self._panel.line_up, True))

    def draw_moving(self, canvas: Canvas) -> None:
        grid, view = self.draft.step.grid, self.easel.camera.view
        if self.draft.is_lined_up and self._pointer and view.collidepoint(self._pointer):
            square = self.easel.square_at(grid, self._pointer)
            if grid.has(square):
                box = canvas.pixels(self.easel.box(grid, square).clip(view))
                frame = pygame.Surface(box.size, pygame.SRCALPHA)
                pygame.draw.rect(frame, theme.GOLD, frame.get_rect(), max(2, canvas.px(3)))
                canvas.put(frame, box.topleft)

    def _rename(self, title: str) -> None:
        self.draft.title = title

    def _save(self) -> None:
        def play(path: Path) -> None:
            self.app.back()
            self.app.go(routes.MatchSetup(path))

        heading, failed = _("Saving the arena…"), _("Nothing was changed")
        self.app.push(Waiting(self.app, heading, failed, self.draft.save, play))

    def point(self, at: Point | None) -> None:
        self._pointer = at

    def click(self, at: Point) -> None:
        self.drop(at, at)

    def drag(self, start: Point, at: Point, by: Point, button: int) -> None:
        before = self._trial
        if button == pygame.BUTTON_LEFT:
            self._follow(start, at)
        else:
            self.easel.camera.pan(by)
        if not before or self._trial != before:
            self.refresh()

    def drop(self, start: Point, at: Point) -> None:
        self._follow(start, at)
        self.draft.take(self._trial or self.draft.step)
        self.drag_broken()

    def drag_broken(self) -> None:
        self._stroke = self._trial = None

    def _follow(self, start: Point, at: Point) -> None:
        easel, step, panel = self.easel, self.draft.step, self._panel
        if not easel.camera.view.collidepoint(start):
            return
        if self.draft.is_lined_up:
            first = easel.square_at(step.grid, start)
            self._stroke = self._stroke or Stroke(step, panel.brush, panel.boxed, first)
            self._trial = self._stroke.reach(easel.square_at(step.grid, at))
        else:
            self._trial = moved_grid(easel, step, start, at)

    def wheel(self, at: Point, notches: float) -> None:
        if self.easel.camera.view.collidepoint(at) and not self._trial:
            self.easel.camera.zoom(notches, at)

    def key(self, key: int, modifiers: int) -> None:
        if modifiers & COMMAND and key in (pygame.K_z, pygame.K_y):
            self.press("redo" if key == pygame.K_y or modifiers & pygame.KMOD_SHIFT else "undo")
        else:
            super().key(key, modifiers)

    def cancel(self, escape: bool) -> None:
        if self.may_close(self.app.back):
            self.app.back()

    def may_close(self, anyway: Action) -> bool:
        if self.draft.is_changed:
            body = _("What you have painted is not saved. If you leave now, it is lost.")
            self.app.push(Question(self.app, _("Leave without saving?"), body, _("Leave"), anyway))
        return not self.draft.is_changed
