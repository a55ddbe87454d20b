"""The computer at the table: its turns, at a pace that people can follow, and its hints."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.ai.advice import Advice
from game.ai.players import decision_seed
from game.combat.commands import LetGo
from game.machine.prompts import Answer, Done
from game.machine.state import State
from game.sheets import Level
from game.sitting import Sitting
from game.text.hints import hint_text
from game.text.translation import _
from game.ui import shapes, theme
from game.ui.page import Control, Page, bound

if TYPE_CHECKING:
    from game.ui.app import App

_BREATH = 0.3  # seconds before it does something that there is to see


class Computer:
    def __init__(self, app: "App", sitting: Sitting) -> None:
        self._app, self._sitting = app, sitting
        self._rested = 0.0
        self._hinting: State[Any] | None = None
        self.hint: Advice | None = None

    def _advice(self, level: Level) -> Advice | None:
        seed = decision_seed(self._sitting.dice.seed, len(self._sitting.moments))
        return self._app.thinker.advice(self._sitting.state, level, seed)

    def play(self, seconds: float, table_is_still: bool) -> bool:
        """It thinks while the last animation runs. Returns whether it has answered."""
        level = self._sitting.computer_to_move()
        advice = self._advice(level) if level else None
        self._rested = self._rested + seconds * self._app.speed if table_is_still else 0
        if not (advice and table_is_still):
            return False
        if self._rested < _BREATH and not isinstance(advice.answer, Done | LetGo):
            return False
        self._rested = 0
        self._sitting.answer(advice.answer, "computer")
        self._sitting.settle()
        return True

    @property
    def hinting(self) -> bool:
        return self._hinting is self._sitting.state and not self._sitting.computer_to_move()

    def why_no_hint(self) -> str | None:
        prompt = self._sitting.state.prompt
        if prompt and prompt.seats and not self._sitting.computer_to_move():
            return None
        return _("No player has anything to decide.")

    def toggle_hint(self) -> None:
        self._hinting, self.hint = None if self.hinting else self._sitting.state, None

    def hint_arrived(self) -> bool:
        if not self.hinting or self.hint:
            return False
        self.hint = self._advice("hard")
        return self.hint is not None

    def compose_hint(self, page: Page, view: FRect, submit: Callable[[Answer], None]) -> None:
        if not self.hinting:
            return
        box = FRect(view.right - 632, view.top + 10, 620, 88)
        page.add(Control("hint-card", box))
        page.plate(box, shapes.CARD)
        page.icon("bulb", (box.x + 38, box.centery), 44, theme.GOLD)
        if self.hint is None:
            page.text(_("Thinking…"), (box.x + 74, box.centery), 22, theme.QUIET)
            return
        what, why = hint_text(self._sitting.position, self.hint)
        page.text(what, (box.x + 74, box.y + 28), 22, face="bold", room=box.width - 220)
        page.text(why, (box.x + 74, box.y + 60), 19, theme.QUIET, room=box.width - 220)
        page.button(
            "hint-take",
            FRect(box.right - 136, box.y + 18, 122, 52),
            _("Do it"),
            bound(submit, self.hint.answer),
        )
