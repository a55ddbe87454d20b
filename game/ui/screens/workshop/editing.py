"""A scene of forms, which drops nothing that was typed without asking."""

from collections.abc import Iterable
from functools import partial

import pygame

from game.text.translation import _
from game.ui.screens.workshop.inputs import Inputs
from game.ui.shell.dialog import Question
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Action


class Editing(Scene):
    _held: tuple[str | None, str, str | None] | None = None  # a typed number, under a dialog

    def all_inputs(self) -> Iterable[Inputs]:
        raise NotImplementedError

    @property
    def is_unfinished(self) -> bool:
        """Whether something typed is not in use yet."""
        typed = self._held or self._form_state.draft
        return bool(typed) or any(inputs.wrong() for inputs in self.all_inputs())

    def may_drop_typed(self, anyway: Action) -> bool:
        """Takes a number that is being typed, and asks about whatever cannot be taken."""
        form = self._form_state
        if form.draft and (field := self.page.fields.get(form.typing or "")) and field.commit:
            form.fault = field.commit()
            if not form.fault:
                self.focus(None)
        if not self.is_unfinished:
            return True

        def discard() -> None:
            self._held = None
            self.focus(None)
            for inputs in self.all_inputs():
                inputs.drafts.clear()
            anyway()

        self.ask_to_drop(discard)
        return False

    def ask_to_drop(self, discard: Action) -> None:
        heading, body = _("Discard what you typed?"), _("The value stays as it was before.")
        self.app.push(Question(self.app, heading, body, _("Discard"), discard))

    def commit_typing(self) -> bool:
        """A wrong number is not dropped here: `may_close` asks, and a dialog holds it."""
        return bool(self._form_state.fault) or super().commit_typing()

    def may_close(self, anyway: Action) -> bool:
        return self.may_drop_typed(partial(self.app.leave_for, anyway))

    def handle(self, event: pygame.Event) -> None:
        form = self._form_state
        pressed = event.button if event.type == pygame.MOUSEBUTTONDOWN else None
        escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
        if form.fault and pressed == pygame.BUTTON_LEFT:
            control = self.page.control_at(self.app.pointer)
            if not (control and control.key == form.typing):
                self.ask_to_drop(partial(self._drop_number, control.key if control else ""))
                return
        elif form.draft and (escape or pressed == pygame.BUTTON_RIGHT):
            self.ask_to_drop(partial(self._drop_number, ""))
            return
        super().handle(event)

    def _drop_number(self, clicked: str) -> None:
        self.focus(clicked if clicked in self.page.fields else None)
        self.press(clicked)

    def draw_still(self, screen: pygame.Surface) -> None:
        form = self._form_state
        if form.draft:
            self._held = form.typing, form.draft, form.fault
        super().draw_still(screen)

    def resume(self) -> None:
        super().resume()
        if self._held:
            (key, draft, fault), self._held = self._held, None
            self.focus(key)
            self._form_state.draft, self._form_state.fault = draft, fault
