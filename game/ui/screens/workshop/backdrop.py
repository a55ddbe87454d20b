"""The picture behind the Workshop and the screens like it."""

from pygame import FRect

from game.ui.gfx import art, theme
from game.ui.gfx.canvas import centred
from game.ui.widgets.page import Page


def compose_backdrop(page: Page) -> FRect:
    """Returns the space to lay the screen out in."""
    page.put(art.backdrop("ruins", page.layer.size), (0, 0))
    page.fill(page.box, theme.NIGHT + "A0")
    return centred((1860, 1036), page.box.center)
