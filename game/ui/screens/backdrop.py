"""What stands behind the full screens: the painting, the heading, and figures on their bases."""

from pygame import FRect

from game.content.sheets import Figure
from game.machine.sides import Side
from game.ui.gfx import art, theme
from game.ui.gfx.canvas import Point, centred
from game.ui.widgets.page import Page


def compose_backdrop(page: Page, size: Point = (1860, 1036), shade: str = "A0") -> FRect:
    """Returns the space to lay the screen out in."""
    page.put(art.backdrop("ruins", page.layer.size), (0, 0))
    page.fill(page.box, theme.NIGHT + shade)
    return centred(size, page.box.center)


def compose_menu(page: Page, heading: str, width: float = 1560) -> tuple[FRect, FRect]:
    """A lighter backdrop under a heading. Returns the space, and where the heading went."""
    box = compose_backdrop(page, (width, 1020), "90")
    return box, page.text(heading, (box.centerx, box.y + 36), 56, theme.GOLD, "title", "centre")


def compose_figure(
    page: Page, figure: Figure, side: Side, at: Point, base: float, size: float
) -> None:
    colour = theme.SPARE_TEAM_COLOURS[side == "home"]
    page.sprite(art.base_name(side), at, base, colour)
    page.sprite(f"figures/{figure}", at, size, colour, side == "away")
