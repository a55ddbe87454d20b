"""The list of lessons, with a tick on those that are done."""

from pygame import FRect

from game.files.lessons import Lesson, bundled_lessons
from game.text.translation import _, pgettext
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred, columns
from game.ui.screens.backdrop import compose_menu
from game.ui.screens.lessons.coach import start_lesson
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Control, Page, bound

_ROW, _TILE, _HEADING, _GAP, _DM_PANEL = 92, 68, 28, 8, 166


class LessonList(Scene):
    def compose(self, page: Page) -> None:
        box, _heading = compose_menu(page, _("Lessons"))
        lessons, done = bundled_lessons(), self.app.settings.lessons_done
        upcoming = next((lesson for lesson in lessons if lesson.id not in done), None)
        match, right = columns(FRect(box.x, box.y + 90, box.width, 826), 2, 24)
        fight = right.move_to(height=right.height - _DM_PANEL - 16)
        for panel, fights, heading in (
            (match, False, _("The match")),
            (fight, True, _("The fight")),
        ):
            own = [lesson for lesson in lessons if lesson.is_fight == fights]
            self._compose_game(page, panel, heading, own, upcoming)
        panel = right.move_to(y=right.bottom - _DM_PANEL, height=_DM_PANEL)
        page.plate(panel, shapes.WINDOW)
        row = FRect(panel.x + 26, panel.y + 16, panel.width - 52, _ROW)
        page.heading(_("Running the table"), row.move_to(height=_HEADING))
        dm = next(lesson for lesson in lessons if lesson.group == "dm")
        self._compose_lesson(page, row.move(0, _HEADING + _GAP), dm, dm is upcoming)
        foot = FRect(box.x, box.bottom - 88, 260, 72)
        page.back_button(foot, self.app.back)
        progress = _("A minute or two each. Done: {done} of {count}.").format(
            done=sum(lesson.id in done for lesson in lessons), count=len(lessons)
        )
        page.text(progress, (box.centerx, foot.centery), 24, align="centre", room=720)
        if upcoming:
            onward = foot.move_to(width=380, right=box.right)
            page.primary("next-lesson", onward, _("Next lesson"), bound(self._start, upcoming))

    def _compose_game(
        self, page: Page, panel: FRect, name: str, lessons: list[Lesson], upcoming: Lesson | None
    ) -> None:
        page.plate(panel, shapes.WINDOW)
        page.text(name, (panel.centerx, panel.y + 44), 36, theme.TEXT, "title", "centre")
        row = FRect(panel.x + 26, panel.y + 68, panel.width - 52, _ROW)
        for group, heading, across, height in (
            ("basics", _("First steps"), 1, _ROW),
            ("further", _("Going further"), 2, _TILE),
        ):
            page.heading(heading, row.move_to(height=_HEADING))
            row = row.move_to(y=row.y + _HEADING + _GAP, height=height)
            listed = [lesson for lesson in lessons if lesson.group == group]
            for first in range(0, len(listed), across):
                for cell, lesson in zip(columns(row, across, _GAP), listed[first:], strict=False):
                    self._compose_lesson(page, cell, lesson, lesson is upcoming)
                row = row.move(0, height + _GAP)

    def _compose_lesson(self, page: Page, row: FRect, lesson: Lesson, upcoming: bool) -> None:
        name, summary = pgettext("lesson", lesson.title), pgettext("lesson", lesson.summary)
        is_tile, start = lesson.group == "further", bound(self._start, lesson)
        hovered = page.add(Control(f"lesson:{lesson.id}", row, start, summary if is_tile else None))
        page.plate(row, shapes.HOVER if hovered else shapes.CHOSEN if upcoming else shapes.BUTTON)
        size = row.height - 20
        medal = centred((size, size), (row.x + 14 + size / 2, row.centery))
        page.plate(medal, shapes.pill(theme.BRASS))
        page.icon(lesson.icon, medal.center, size * 0.6, theme.GOLD)
        x = medal.right + 16
        room = row.right - 62 - x
        if is_tile:
            page.text(name, (x, row.centery), 24, theme.GOLD, "title", room=room)
        else:
            page.text(name, (x, row.y + 24), 26, theme.GOLD, "title", room=room)
            lines = len(page.wrap(summary, 19, room))
            page.paragraph(summary, FRect(x, row.y + (38 if lines > 1 else 47), room, 52), 19)
        mark = centred((40, 40), (row.right - 34, row.centery))
        if lesson.id in self.app.settings.lessons_done:
            page.plate(mark, shapes.pill(theme.GOOD, theme.GOOD))
            page.icon("check", mark.center, 28, theme.INK)
        else:
            page.icon("play", mark.center, 28, theme.GOLD if upcoming else theme.DIM)

    def _start(self, lesson: Lesson) -> None:
        start_lesson(self.app, lesson)
