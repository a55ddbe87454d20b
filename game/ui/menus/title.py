"""The title menu."""

import math

import pygame
from pygame import FRect

from game.match.position import ELEMENTS
from game.sheets import Figure, Side
from game.text.translation import _
from game.ui import art, shapes, theme
from game.ui.canvas import Canvas, centred
from game.ui.editors.workshop import Workshop
from game.ui.menus.fight_setup import FightSetup
from game.ui.menus.match_setup import MatchSetup
from game.ui.page import Page
from game.ui.scene import Scene

_CAST: tuple[tuple[Figure, Side, float, float], ...] = (
    ("archer", "home", -800, 760),
    ("guardian", "home", -450, 800),
    ("striker", "home", -660, 950),
    ("healer", "away", 800, 760),
    ("brute", "away", 460, 800),
    ("mage", "away", 670, 950),
)
_COLOURS = {"home": "#E8922A", "away": "#2AA5BD"}


class TitleMenu(Scene):
    def compose(self, page: Page) -> None:
        app, x, top = self.app, page.box.centerx, page.box.centery - 540
        page.put(art.backdrop("ruins", page.layer.size), (0, 0))
        for figure, side, across, down in _CAST:
            at, size = (x + across, top + down), 1.0 + (down - 700) / 600
            page.glow((at[0], at[1] + 22), (300 * size, 130 * size), "#0A0612", 0.8)
            page.sprite(art.base_name(side), at, size * 0.9, _COLOURS[side])
            page.sprite(f"figures/{figure}", at, size * 1.1, _COLOURS[side], side == "away")
        page.glow((x, top + 230), (1700, 420), theme.NIGHT, 0.7)
        for shift, colour in ((6, theme.INK), (0, theme.GOLD)):
            page.text("Elemental Spheres", (x, top + 200 + shift), 124, colour, "title", "centre")
        tagline = _("A d20 ball sport for friends at one table")
        page.text(tagline, (x, top + 296), 30, align="centre", room=1200)
        entries = [
            ("new-fight", _("New fight"), lambda: app.push(FightSetup(app))),
            ("workshop", _("Workshop"), lambda: app.push(Workshop(app))),
            ("full-screen", _("Full screen"), app.toggle_full_screen),
            ("quit", _("Quit"), app.quit),
        ]
        panel = FRect(x - 260, top + 560, 520, 150 + 76 * len(entries))
        page.plate(panel, shapes.WINDOW._replace(opacity=0.88))
        play = centred((440, 84), (x, panel.y + 74))
        page.primary("new-match", play, _("New match"), lambda: app.push(MatchSetup(app)))
        for row, (key, label, click) in enumerate(entries):
            page.button(
                key, centred((440, 62), (x, panel.y + 168 + 76 * row)), label, click, size=24
            )

    def draw_moving(self, screen: pygame.Surface, canvas: Canvas) -> None:
        x, y = self.page.box.centerx, self.page.box.centery - 110
        for index, element in enumerate(ELEMENTS):
            bob = 9 * math.sin(self.app.clock * 1.6 + index * 1.3)
            canvas.sprite(f"spheres/{element}", (x + (index - 1.5) * 170, y + bob), 1.5)
