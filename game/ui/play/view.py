"""What the table needs of a game: its picture, its animations, and what the mouse means on it."""

from collections.abc import Set
from typing import Generic

from game.machine.prompts import Event
from game.ui.gfx.animation import Script
from game.ui.gfx.canvas import Canvas, Point
from game.ui.play.dm.desk import Desk, P
from game.ui.shell.staged import Stages
from game.ui.widgets.page import Page


class GameView(Generic[P]):
    desk: Desk[P]
    foot: float  # the height of the controls at the bottom
    story_events: tuple[type[Event], ...]  # the table should see these before anyone plays on

    @property
    def room(self) -> Point:
        """As in `Scene`, while the DM's panel is shut."""
        raise NotImplementedError

    def animate(self, event: Event) -> Script:
        raise NotImplementedError

    def needs(self, event: Event) -> Set[object] | None:
        """What it moves, if it may be animated beside events that move other things."""
        return None

    def show_position(self) -> None:
        """Put everything where the story has got to."""
        raise NotImplementedError

    def moment_played(self) -> None:
        """The story has moved on by one answer."""

    def prompt_changed(self) -> None:
        """Forget any half-made choice."""
        raise NotImplementedError

    def phase(self) -> object:
        """Changes whenever a second click would mean something else than the first."""
        raise NotImplementedError

    def turn(self) -> object:
        """Changes when a turn begins that one stray press could end."""

    def warning(self, about: object) -> str | None:
        """What to say instead, if a button about this would end that turn."""
        return None

    def cancel(self, escape: bool) -> bool:
        """Returns whether there was anything to cancel."""
        raise NotImplementedError

    def key(self, key: int) -> bool:
        """Returns whether it took the key."""
        return False

    # The rest are as in `StagedScene`.

    def stages(self, page: Page) -> Stages:
        raise NotImplementedError

    def footing(self) -> object:
        raise NotImplementedError

    def draw_moving(self, canvas: Canvas) -> None: ...
    def draw_topmost(self, canvas: Canvas) -> None: ...
    def point(self, at: Point | None) -> None: ...
    def click(self, at: Point) -> None: ...
    def drag(self, start: Point, at: Point, by: Point, button: int) -> None: ...
    def drop(self, start: Point, at: Point) -> None: ...
    def drag_broken(self) -> None: ...
    def wheel(self, at: Point, notches: float) -> None: ...
