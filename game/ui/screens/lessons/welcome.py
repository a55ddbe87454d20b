"""The first start: a language, and the offer of a lesson."""

from pygame import FRect

from game.content.sheets import Figure
from game.files.lessons import bundled_lessons
from game.machine.sides import Side
from game.text.translation import LANGUAGES, _, language
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred, columns
from game.ui.screens.cast import stand_member
from game.ui.screens.lessons.coach import start_lesson
from game.ui.screens.lessons.menu import LessonList
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page, bound


class Welcome(Dialog):
    size = (1160, 820)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Welcome!"))
        row = centred((660, 52), (box.centerx, box.y + 92))
        page.options("language", row, list(LANGUAGES.items()), language(), self._speak, 22)
        offer = _("There are two games here. Learn either by playing it, a minute at a time.")
        page.text(offer, (box.centerx, box.y + 162), 25, align="centre", room=box.width)
        match, fight = columns(FRect(box.x, box.y + 204, box.width, 466), 2, 24)
        self._compose_offer(page, match, False)
        self._compose_offer(page, fight, True)
        later = centred((320, 58), (box.centerx, box.bottom - 29))
        page.button("not-now", later, _("Not now"), self._dismiss, size=23)

    def _compose_offer(self, page: Page, box: FRect, fight: bool) -> None:
        page.plate(box, shapes.ROW)
        page.glow((box.centerx, box.y + 150), (box.width, 280), theme.BRASS, 0.25)
        cast: tuple[tuple[Figure, Side], ...] = (
            ("guardian" if fight else "striker", "home"),
            ("mage" if fight else "brute", "away"),
        )
        for figure, side in cast:
            at = (box.centerx + (130 if side == "away" else -130), box.y + 230)
            stand_member(page, figure, side, at, 0.75, 0.85, armed=fight)
        middle = (box.centerx, box.y + 130)
        if fight:
            page.icon("attack", middle, 64, theme.GOLD)
            key, label = "learn-fight", _("Learn the fight")
            words = _("Two lines of fighters, with weapons, mana and no dice.")
        else:
            page.sprite("spheres/fire", middle, 1.2)
            key, label = "learn-match", _("Learn the match")
            words = _("Carry, pass and shoot spheres into the rivals’ hoop.")
        inside = FRect(box.x + 28, box.y + 286, box.width - 56, 70)
        page.paragraph(words, inside, 23, align="centre")
        button = inside.move_to(height=72, bottom=box.bottom - 26)
        page.primary(key, button, label, bound(self._learn, fight))

    def _speak(self, code: str) -> None:
        self.app.configure(language=code)

    def cancel(self, escape: bool) -> None:
        self._dismiss()

    def _dismiss(self) -> None:
        self.app.back()
        self.app.configure(welcomed=True)

    def _learn(self, fight: bool) -> None:
        self._dismiss()
        self.app.push(LessonList(self.app))
        start_lesson(self.app, next(each for each in bundled_lessons() if each.is_fight == fight))
