"""The list of lessons, with a tick on those that are done."""

from pygame import FRect

from game.content.sheets import Figure
from game.files.lessons import Lesson, bundled_lessons
from game.machine.sides import Side
from game.text.translation import _, pgettext
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred, columns
from game.ui.screens.backdrop import compose_menu
from game.ui.screens.cast import stand_member
from game.ui.screens.lessons.coach import start_lesson
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Control, Page, bound

_ROW, _GAP = 126, 12
_CAST: tuple[tuple[Figure, Side, float], ...] = (("guardian", "home", -90), ("brute", "away", 90))


class LessonList(Scene):
    def compose(self, page: Page) -> None:
        box, _heading = compose_menu(page, _("Lessons"))
        lessons, done = bundled_lessons(), self.app.settings.lessons_done
        upcoming = next((lesson for lesson in lessons if lesson.id not in done), None)
        panels = columns(FRect(box.x, box.y + 96, box.width, 808), 2, 24)
        for panel, fights, heading in zip(
            panels, (False, True), (_("The match"), _("The fight")), strict=True
        ):
            page.plate(panel, shapes.WINDOW)
            page.text(heading, (panel.centerx, panel.y + 54), 36, theme.TEXT, "title", "centre")
            row = FRect(panel.x + 26, panel.y + 102, panel.width - 52, _ROW)
            for lesson in lessons:
                if lesson.is_fight == fights:
                    self._compose_lesson(page, row, lesson, lesson is upcoming)
                    row = row.move(0, _ROW + _GAP)
        for figure, side, across in _CAST:
            at = (panels[1].centerx + across, panels[1].bottom - 32)
            stand_member(page, figure, side, at, 0.5, 0.55)
        foot = FRect(box.x, box.bottom - 88, 260, 72)
        page.back_button(foot, self.app.back)
        progress = _("A minute or two each. Done: {done} of {count}.").format(
            done=sum(lesson.id in done for lesson in lessons), count=len(lessons)
        )
        page.text(progress, (box.centerx, foot.centery), 24, align="centre", room=720)
        if upcoming:
            onward = foot.move_to(width=380, right=box.right)
            page.primary("next-lesson", onward, _("Next lesson"), bound(self._start, upcoming))

    def _compose_lesson(self, page: Page, row: FRect, lesson: Lesson, upcoming: bool) -> None:
        hovered = page.add(Control(f"lesson:{lesson.id}", row, bound(self._start, lesson)))
        page.plate(row, shapes.HOVER if hovered else shapes.CHOSEN if upcoming else shapes.BUTTON)
        medal = centred((86, 86), (row.x + 64, row.centery))
        page.plate(medal, shapes.pill(theme.BRASS))
        page.icon(lesson.icon, medal.center, 52, theme.GOLD)
        x, room = row.x + 128, row.width - 210
        name = pgettext("lesson", lesson.title)
        page.text(name, (x, row.y + 36), 29, theme.GOLD, "title", room=room)
        page.paragraph(pgettext("lesson", lesson.summary), FRect(x, row.y + 60, room, 58), 21)
        mark = centred((48, 48), (row.right - 44, row.centery))
        if lesson.id in self.app.settings.lessons_done:
            page.plate(mark, shapes.pill(theme.GOOD, theme.GOOD))
            page.icon("check", mark.center, 34, theme.INK)
        else:
            page.icon("play", mark.center, 34, theme.GOLD if upcoming else theme.DIM)

    def _start(self, lesson: Lesson) -> None:
        start_lesson(self.app, lesson)
