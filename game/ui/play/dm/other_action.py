"""A player says what other action they try."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.rules.rulings import MAX_TEXT
from game.text.phrases import fill
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.play.dm.ruling_form import kept_rulings
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page, bound
from game.ui.widgets.search import Search


class OtherActionDialog(Dialog):
    size = (1000, 560)
    holds_work = True

    def __init__(self, app: App, name: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self._name, self._accept, self._text, self._fault = name, accept, "", ""
        usual = [
            _("Taunt a rival"),
            _("Help a team-mate up"),
            _("Throw sand"),
            _("Play to the crowd"),
            _("Feint"),
            _("Vault over a rival"),
        ]
        self._ideas = list(dict.fromkeys([*kept_rulings(self._complain), *usual]))
        self._list = Search("ideas")
        self.focus("text")

    def handle(self, event: pygame.Event) -> None:
        # The field would take the first Esc, though there is nothing in it to lose.
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and not self._text:
            self.focus(None)
        super().handle(event)

    def _complain(self, fault: str) -> None:
        self._fault = fault

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, fill(_("What does {name} try?"), name=self._name))
        line = FRect(box.x, box.y + 70, box.width, 60)
        hint = _("Type it, or pick one below")
        page.field(
            "text", line, self._text, self._keep_text, hint=hint, limit=MAX_TEXT, enter=self._try
        )
        page.text(self._fault, (box.x, line.bottom + 14), 18, theme.BAD, room=box.width)
        area = FRect(box.x, line.bottom + 30, box.width, box.height - 250)
        found = self._list.matches((idea, idea, False) for idea in self._ideas)
        ideas = list(enumerate(each[0] for each in found))
        for (index, idea), cell in self._list.rows(page, area, ideas, 52, across=2):
            page.button(f"idea:{index}", cell, idea, bound(self._pick, idea))
        why_not = None if self._text.strip() else _("Say what they try first.")
        self.cancel_or(page, box, _("Try it"), self._try, why_not)

    def _keep_text(self, text: str) -> None:
        self._text = text
        self._list.find(text)

    def _pick(self, idea: str) -> None:
        self._text = idea
        self._try()

    def _try(self) -> None:
        if text := " ".join(self._text.split()):
            self.app.back()
            self._accept(text)
