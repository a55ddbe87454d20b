"""The coach at the table, who takes only the lesson's next answer.

Where the lesson stands follows from the history alone, so undo cannot upset it.
"""

from pygame import FRect

from game.files.lessons import Cue, Lesson, bundled_lessons, rehearse
from game.machine.prompts import Answer
from game.session.seats import Seat
from game.text.translation import _, pgettext
from game.ui.gfx.canvas import Canvas
from game.ui.play.games import VIEWS
from game.ui.play.match.view import MatchView
from game.ui.play.table import Companion, TableScreen
from game.ui.screens.lessons.beacon import draw_beacon
from game.ui.screens.lessons.card import CoachCard, compose_curtain
from game.ui.screens.lessons.pointing import is_same, next_click
from game.ui.shell.app import App
from game.ui.widgets.page import Action, Page

_STACK_CLEARANCE = 216


def start_lesson(app: App, lesson: Lesson) -> None:
    app.push(Coach(app, lesson).table)


class Coach(Companion):
    is_scripted = True

    def __init__(self, app: App, lesson: Lesson) -> None:
        self._app, self.lesson = app, lesson
        self._whole, self._cues = rehearse(lesson)
        # The autosaver never adopts this session, so it is not autosaved.
        session = self._whole.up_to(self._cues[0].moments)
        self.table = TableScreen(app, session, VIEWS, self)
        self._step = 0  # the one on the card, which waits for the animation
        self._nudged = False

    @property
    def _due(self) -> int:
        session, end = self.table.session, self._whole.moments[-1]
        if self._cues[-1].answer is None and any(step[-1] is end for step in session.undone):
            return len(self._cues)
        return sum(cue.moments < len(session.moments) for cue in self._cues)

    @property
    def _cue(self) -> Cue | None:
        return self._cues[self._step] if self._step < len(self._cues) else None

    @property
    def finished(self) -> bool:
        return self._cue is None

    def update(self, table: TableScreen, seconds: float = 0) -> None:
        if self._step == self._due or table.story.animator.busy:
            return
        self._step, self._nudged = self._due, False
        self.table.refresh()
        if self.finished:
            self._finish()

    def _finish(self) -> None:
        if isinstance(view := self.table.view, MatchView):
            # The next turn has begun, but nobody is to play it.
            view.prompt_changed()
            view.selection.player = None
            view.desk.brush.hold(None)
        done = self._app.settings.lessons_done
        if self.lesson.id not in done:
            self._app.configure(lessons_done=(*done, self.lesson.id))

    def submit(self, table: TableScreen, answer: Answer, seat: Seat) -> None:
        ahead = self._cues[self._due :]
        if ahead and is_same(answer, ahead[0].answer):
            stop = ahead[1].moments if ahead[1:] else None
            table.session.follow(self._whole, stop)
            self._nudged = False
            table.catch_up()
        elif ahead:
            table.story.skip()
            self.update(table)
            self._nudged = True
            table.view.prompt_changed()
            table.refresh()
        else:
            table.notify(_("This lesson is over. Go on from its card."))

    def highlight(self) -> FRect | None:
        """What to click next, once the table is ready for it."""
        if self._step != self._due or self.table.watching:
            return None
        target = next_click(self.table.view, self._cue.answer) if self._cue else "lesson-next"
        if isinstance(target, FRect):
            return target
        control = self.table.page.find(target)
        return control.box if control else None

    def compose(self, table: TableScreen, page: Page, view: FRect) -> None:
        cue, area = self._cue, view.inflate(-24, -20)
        if self.lesson.is_fight:
            # Over the learner's own side, since previews open over the rivals.
            area.width = view.centerx - _STACK_CLEARANCE - area.x
        else:
            area = area.move_to(width=min(1120, area.width), centerx=view.centerx)
        if not cue:
            compose_curtain(page, table.view.foot)
        target = (
            next_click(self.table.view, cue.answer) if cue and self._step == self._due else None
        )
        CoachCard(
            pgettext("lesson", self.lesson.title),
            pgettext("lesson", cue.say if cue else self.lesson.closing),
            self._step,
            len(self._cues),
            _("Not that, but nothing is lost. Follow the arrow.") if self._nudged else None,
            self._app.back,
            None if cue else self._onward(),
        ).compose(page, area, [target] if isinstance(target, FRect) else [])

    def draw_topmost(self, canvas: Canvas) -> None:
        if not self.finished and (box := self.highlight()):
            draw_beacon(canvas, box, self._app.clock)

    def _onward(self) -> tuple[str, Action]:
        app, lessons = self._app, bundled_lessons()
        later = lessons[lessons.index(self.lesson) + 1 :]
        if not later or (self.lesson.group == "basics" and later[0].group != "basics"):
            return _("Go and play"), app.go_home
        return _("Next lesson"), lambda: app.replace(self.table, Coach(app, later[0]).table)
