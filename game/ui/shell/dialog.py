"""A window over a dimmed picture of the scene beneath it."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.text.translation import _, language
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import LINE_HEIGHT, Point, Words, centred, columns
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Action, Page


class Dialog(Scene):
    size: tuple[float, float] = (640, 400)
    holds_work = False  # which a stray right-click must not close

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._beneath = app.scene
        self._picture: pygame.Surface | None = None
        self._look: object = None
        self.palette = app.scene.palette

    @property
    def room(self) -> Point:
        return self.size[0] + 24, self.size[1] + 24

    def compose_inside(self, page: Page, box: FRect) -> None:
        raise NotImplementedError

    def compose(self, page: Page) -> None:
        look = page.layer.size, self.app.settings.interface_size, language()
        if self._picture is None or look != self._look:
            self._look = look
            self._picture = self.app.still_of(self._beneath)
            self._picture.fill("#58546A", special_flags=pygame.BLEND_RGB_MULT)
        page.put(self._picture, (0, 0))
        box = centred(self.size, page.box.center)
        page.plate(box, shapes.WINDOW._replace(opacity=1))
        self.compose_inside(page, box.inflate(-80, -64))

    def close(self) -> None:
        self._picture = None  # a screenful, which would otherwise wait for the collector

    def right_click(self) -> None:
        if not self.holds_work:
            self.cancel(escape=False)

    def title(self, page: Page, box: FRect, words: Words) -> None:
        page.text(words, (box.centerx, box.y + 20), 38, theme.GOLD, "title", "centre", box.width)

    def close_button(self, page: Page, box: FRect, width: float = 280) -> None:
        close = centred((width, 62), (box.centerx, box.bottom - 31))
        page.primary("close", close, _("Close"), self.app.back)

    def cancel_or(
        self, page: Page, box: FRect, label: str, agree: Action, why_not: str | None = None
    ) -> None:
        no, yes = columns(FRect(box.x, box.bottom - 62, box.width, 62), 2, 24)
        page.button("cancel", no, _("Cancel"), self.app.back, size=23)
        page.primary("agree", yes, label, agree, why_not=why_not)


class Question(Dialog):
    size = (900, 340)

    def __init__(self, app: App, heading: str, body: str, label: str, agree: Action) -> None:
        super().__init__(app)
        self._heading, self._body, self._label, self._agree = heading, body, label, agree

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, self._heading)
        page.paragraph(self._body, FRect(box.x, box.y + 72, box.width, 110), 23, align="centre")
        self.cancel_or(page, box, self._label, self._confirm)

    def _confirm(self) -> None:
        self.app.back()
        self._agree()


class Message(Dialog):
    size: tuple[float, float] = (1000, 480)

    def __init__(self, app: App, heading: str, body: str) -> None:
        super().__init__(app)
        self._heading, self._body = heading, body

    def compose(self, page: Page) -> None:
        # As tall as its words, so that one line is not lost in an empty window.
        width, tallest = Message.size
        lines = [len(page.wrap(line, 21, width - 80)) for line in self._body.splitlines()[:5]]
        self.size = width, min(tallest, 232 + sum(count * 21 * LINE_HEIGHT + 6 for count in lines))
        super().compose(page)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, self._heading)
        y = box.y + 72
        for line in self._body.splitlines()[:5]:
            y = page.paragraph(line, FRect(box.x, y, box.width, box.bottom - 76 - y), 21) + 6
        self.close_button(page, box)


class NameDialog(Dialog):
    size = (860, 320)
    holds_work = True

    def __init__(self, app: App, heading: str, name: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self._heading, self._name, self._accept = heading, name, accept
        self.focus("name")

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, self._heading)
        line = FRect(box.x, box.y + 84, box.width, 62)
        page.field("name", line, self._name, self._rename, hint=_("Name"), enter=self._confirm)
        why_not = None if self._name.strip() else _("Type a name first.")
        self.cancel_or(page, box, self._heading, self._confirm, why_not)

    def _rename(self, name: str) -> None:
        self._name = name

    def _confirm(self) -> None:
        if name := " ".join(self._name.split()):
            self.app.back()
            self._accept(name)


def leave_game(app: App, go: Action) -> None:
    if may_leave_game(app, go):
        go()


def may_leave_game(app: App, anyway: Action) -> bool:
    """Asks instead if the game on the table is nowhere else."""
    if not (safe := app.autosaver.is_safe()):
        body = _("The autosave is failing, so the game in progress would be lost.")
        app.push(Question(app, _("Leave the game?"), body, _("Leave"), anyway))
    return safe
