"""What every editor stands in."""

from pygame import FRect

from game.ui.gfx import art, theme
from game.ui.gfx.canvas import centred
from game.ui.widgets.page import Page


def compose_room(page: Page) -> FRect:
    """The backdrop of an editor. Returns the space to lay it out in."""
    page.put(art.backdrop("ruins", page.layer.size), (0, 0))
    page.fill(page.box, theme.NIGHT + "A0")
    return centred((1860, 1036), page.box.center)
