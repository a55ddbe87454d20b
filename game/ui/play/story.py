"""One game's moments, animated as the session gains them. A brawl is a story of its own."""

from collections.abc import Sequence, Set
from itertools import takewhile
from typing import Any, Generic

from pygame import FRect

from game.machine.chance import OwnDie
from game.machine.history import Moment
from game.machine.prompts import Event
from game.machine.state import Edit, State
from game.session.session import Session
from game.ui.gfx import shapes, theme
from game.ui.gfx.animation import Animator, Beat, Part, Script, after, ease_out, overlapping
from game.ui.gfx.canvas import Canvas, Words, columns
from game.ui.gfx.effects import Effects
from game.ui.play.dm.desk import P
from game.ui.play.homebrew_cues import AllCues
from game.ui.play.log_view import LogView
from game.ui.play.view import GameView
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.widgets.page import Action

_STAGGER, _LATEST = 0.08, 0.4  # seconds between those who set off together, and to the last

_Told = tuple[int, Any, Event]  # as in `History.story`


class Story(Generic[P]):
    def __init__(self, app: App, session: Session, first: int, refresh: Action) -> None:
        """The moments from `first` on are still to be animated."""
        self._app, self._session, self._refresh = app, session, refresh
        self.animator, self.effects, self._sounds = Animator(), Effects(), AllCues(app.speaker)
        self.log = LogView(lambda rule: app.go(routes.Rulebook(rule, session)))
        for told in session.story(0, first):
            self.log.add(*told)
        self.shown: P = _opening_position(session, first)  # as far as the animation has got
        self.state: State[P] = State(self.shown)  # the latest of this game's
        self.banner: tuple[Words, str, float] | None = None
        self.between_dice = False
        self._queued = self._played = first
        self._unmissable = 0  # moments up to here must be watched or skipped before playing on

    @property
    def holds_the_table(self) -> bool:
        return self._played < self._unmissable or bool(self.next_game)

    @property
    def next_game(self) -> int | None:
        """The moment at which another story takes over, as a brawl begins or ends."""
        return self._queued if self._queued < len(self._session.moments) else None

    @property
    def moment(self) -> Moment[P]:
        """The one whose prompt is on show."""
        return self._session.moments[self._queued - 1]

    def catch_up(self, view: GameView[P]) -> None:
        """Queue the moments that the session has gained."""
        game, gained = self.shown.game, self._session.moments[self._queued :]
        fresh = list(takewhile(lambda moment: moment.state.position.game == game, gained))
        if any(isinstance(event, view.story_events) for moment in fresh for event in moment.events):
            self._unmissable = self._queued + len(fresh)
        self.animator.play(self._perform(view, self._queued, fresh))
        self._queued += len(fresh)
        self.state = self._session.moments[self._queued - 1].state

    def _perform(self, view: GameView[P], first: int, moments: Sequence[Moment[P]]) -> Script:
        chorus: list[tuple[Set[object], Script, _Told]] = []
        for index, moment in enumerate(moments, first):
            for event in moment.events:
                told, needs = (index, moment.state.position, event), view.needs(event)
                if needs is None:
                    yield from self._in_unison(chorus)
                    yield from self._sounded(view.animate(event), told)
                    self.log.add(*told)
                else:
                    chorus.append((needs, view.animate(event), told))
            if isinstance(moment.answer, Edit) or moment is moments[-1]:
                yield from self._in_unison(chorus)
            self.shown, self._played = moment.state.position, index + 1
            self.between_dice = isinstance(moment.state.prompt, OwnDie)
            view.moment_played()
            if isinstance(moment.answer, Edit):
                view.show_position()
        # While a real die is awaited, a sphere may hang in the air.
        if not (moments and isinstance(moments[-1].state.prompt, OwnDie)):
            view.show_position()
        self._refresh()

    def _sounded(self, script: Script, told: _Told) -> Script:
        _index, position, event = told
        self._refresh()
        self._sounds.add(event, position)
        yield from script

    def _in_unison(self, chorus: list[tuple[Set[object], Script, _Told]]) -> Script:
        parts: list[Part] = []
        delay = 0.0
        for needs, script, told in chorus:
            sounded = self._sounded(script, told)
            if all(needs.isdisjoint(part.needs) for part in parts):
                sounded, delay = after(delay, sounded), min(delay + _STAGGER, _LATEST)
            parts.append(Part(needs, sounded))
        yield from overlapping(parts, self.animator.still)
        for _needs, _script, told in chorus:
            self.log.add(*told)
        chorus.clear()

    def skip(self) -> None:
        if self.animator.busy:
            self.animator.finish()
            self.effects.clear()
            self._sounds.clear()

    def jump(self) -> None:
        """To the session's present moment, which is in this game, with no animation."""
        count = len(self._session.moments)
        self._unmissable = 0
        self.effects.clear()
        kept = min(self._queued, count) - 1
        self.log.cut(kept)
        for told in self._session.story(kept):
            self.log.add(*told)
        self._queued = self._played = count
        self.shown = self._session.position

    def announce(self, words: Words, colour: str, seconds: float) -> Script:
        def show(progress: float) -> None:
            self.banner = words, colour, progress

        yield Beat(seconds, show)
        self.banner = None

    def advance(self, seconds: float) -> None:
        speed = self._app.speed
        self.animator.still = self.effects.still = self._app.settings.reduced_motion
        self.animator.advance(seconds * speed)
        self._sounds.update(seconds * speed)
        self.effects.update(seconds * min(speed, 2))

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


def _opening_position(session: Session, first: int) -> Any:
    """What is on the table just before moment `first`, in the game that it belongs to."""
    before = session.moments[max(0, first - 1)].state
    after = session.moments[min(first, len(session.moments) - 1)].state
    same_game = before.position.game == after.position.game
    return (before if same_game else before.waiting or after).position
