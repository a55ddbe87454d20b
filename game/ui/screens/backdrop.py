"""What stands behind the full screens: the painting and the heading."""

from pygame import FRect

from game.ui.gfx import art, theme
from game.ui.gfx.canvas import Point, centred
from game.ui.widgets.page import Page

PAINTING = "ruins"


def compose_backdrop(page: Page, size: Point = (1860, 1036), shade: str = "A0") -> FRect:
    """Returns the space to lay the screen out in."""
    page.put(art.backdrop(PAINTING, page.layer.size), (0, 0))
    page.fill(page.box, theme.NIGHT + shade)
    return centred(size, page.box.center)


def compose_menu(page: Page, heading: str, width: float = 1560) -> tuple[FRect, FRect]:
    """A lighter backdrop under a heading. Returns the space, and where the heading went."""
    box = compose_backdrop(page, (width, 1020), "90")
    return box, page.text(heading, (box.centerx, box.y + 36), 56, theme.GOLD, "title", "centre")
