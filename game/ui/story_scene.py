"""A scene that shows a game's history: it animates each moment as the game gains it."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.combat.position import Fight
from game.machine.chance import Roll
from game.machine.history import Moment
from game.machine.prompts import Event
from game.machine.state import Edit, State
from game.match.position import Match
from game.sitting import Sitting
from game.ui import fonts, routes, shapes, theme
from game.ui.animation import Animator, Beat, Script, ease_out
from game.ui.app import App
from game.ui.canvas import Canvas, Words, columns
from game.ui.cues import Cues
from game.ui.effects import Effects
from game.ui.log_view import LogView
from game.ui.scene import Scene

P = TypeVar("P", Match, Fight)


class StoryScene(Scene, Generic[P]):
    sways = paints_only_by_put = True
    host: Scene | None = None  # a scene that shows this one inside itself, with no controls

    def __init__(self, app: App, sitting: Sitting, first: int) -> None:
        """The moments from `first` on are still to be animated."""
        super().__init__(app)
        fonts.warm_up(app.scale)
        self.history = sitting
        self.animator = Animator()
        self.effects = Effects()
        self._sounds = Cues(app.speaker)
        self.log = LogView()
        for told in sitting.story(0, first):
            self.log.add(*told)
        self.shown: P = _opening_position(sitting, first)  # as far as the animation has got
        self.state: State[P] = State(self.shown)  # the latest of this game's; a brawl is another
        self.palette = theme.palette(self.shown.clubs)
        self.banner: tuple[Words, str, float] | None = None
        self._queued = self._played = first
        self._story_ends = 0  # moments up to here must be watched or skipped before playing on

    # What a game fills in.

    def animate(self, event: Event) -> Script:
        raise NotImplementedError

    def is_story(self, event: Event) -> bool:
        """Whether the table should see this before anyone plays on."""
        raise NotImplementedError

    def show_position(self) -> None:
        """Put everything where `shown` says."""
        raise NotImplementedError

    def prompt_changed(self) -> None:
        """Forget any half-made choice."""
        raise NotImplementedError

    def moment_played(self) -> None:
        """`shown` has moved on by one answer."""

    def state_changed(self) -> None:
        self.prompt_changed()

    # The story.

    @property
    def _in_story(self) -> bool:
        return self._played < self._story_ends or bool(self.next_game)

    @property
    def next_game(self) -> int | None:
        """The moment at which another scene takes over, as a brawl begins or ends."""
        return self._queued if self._queued < len(self.history.moments) else None

    @property
    def is_lively(self) -> bool:
        return self.animator.busy or self.effects.busy

    def refresh(self) -> None:
        super().refresh()
        if self.host:
            self.host.refresh()

    def catch_up(self) -> None:
        """Animate the moments that the history has gained."""
        kind, gained = type(self.shown), self.history.moments[self._queued :]
        fresh = list(takewhile(lambda moment: type(moment.state.position) is kind, gained))
        if any(self.is_story(event) for moment in fresh for event in moment.events):
            self._story_ends = self._queued + len(fresh)
        self.animator.play(self._perform(self._queued, fresh))
        self._queued += len(fresh)
        self.state = self.history.moments[self._queued - 1].state
        self.state_changed()
        self.animator.advance(0)
        self.refresh()

    def _perform(self, first: int, moments: Sequence[Moment[P]]) -> Script:
        for index, moment in enumerate(moments, first):
            for event in moment.events:
                self.refresh()
                self._sounds.add(event)
                yield from self.animate(event)
                self.log.add(index, moment.state.position, event)
            self.shown, self._played = moment.state.position, index + 1
            self.moment_played()
            if isinstance(moment.answer, Edit):
                self.show_position()
        # While a real die is awaited, a sphere may hang in the air.
        if not (moments and isinstance(moments[-1].state.prompt, Roll)):
            self.show_position()
        self.refresh()

    def skip(self) -> None:
        if self.animator.busy:
            self.animator.finish()
            self.effects.clear()
            self._sounds.clear()

    def start_afresh(self) -> None:
        """Show the present moment with no animation."""
        count = len(self.history.moments)
        if type(self.history.position) is not type(self.shown):
            self.app.replace(self, routes.table_scene(self.app, self.history, count))
            return
        self._story_ends = 0
        self.effects.clear()
        kept = min(self._queued, count) - 1
        self.log.cut(kept)
        for told in self.history.story(kept):
            self.log.add(*told)
        self._queued = self._played = count
        self.shown = self.history.position
        self.catch_up()

    def announce(self, words: Words, colour: str, seconds: float) -> Script:
        def show(progress: float) -> None:
            self.banner = words, colour, progress

        yield Beat(seconds, show)
        self.banner = None

    def advance(self, seconds: float) -> None:
        self.animator.still = self.effects.still = self.app.settings.reduced_motion
        self.animator.advance(seconds * self.app.speed)
        self._sounds.update(seconds * self.app.speed)
        self.effects.update(seconds * min(self.app.speed, 2))

    def draw_banner(self, canvas: Canvas, across: FRect) -> None:
        if not self.banner:
            return
        words, colour, progress = self.banner
        strip = FRect(across.x, across.y + across.height * 0.16, across.width, 96)
        for half, start, end in zip(columns(strip, 2, 0), ("00", "F0"), ("F0", "00"), strict=True):
            canvas.fill(half, theme.NIGHT + start, theme.NIGHT + end, across=True)
            for y in (half.top, half.bottom):
                line = FRect(half.x, y - 1, half.width, 3)
                canvas.fill(line, colour + start, colour + end, across=True)
        slide = 120 * (1 - ease_out(min(1, progress * 4)))
        canvas.image(shapes.glow((canvas.px(700), canvas.px(92)), colour, 0.3), strip.center)
        at = (strip.centerx - slide, strip.centery)
        canvas.text(words, at, 54, colour, "title", "centre", strip.width - 300)


def _opening_position(sitting: Sitting, first: int) -> Any:
    """What is on the table just before moment `first`, in the game that it belongs to."""
    before = sitting.moments[max(0, first - 1)].state
    after = sitting.moments[min(first, len(sitting.moments) - 1)].state
    same_game = type(before.position) is type(after.position)
    return (before if same_game else before.waiting or after).position
