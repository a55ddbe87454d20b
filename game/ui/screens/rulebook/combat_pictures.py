"""The illustrations of combat."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.files.definitions import bundled_abilities
from game.text.combat import names
from game.ui.gfx import art, theme
from game.ui.gfx.canvas import Canvas, columns
from game.ui.play.combat import glyphs
from game.ui.play.combat.ability_card import draw_card
from game.ui.screens.rulebook.diagram import COLOURS, stand


def _scenery(canvas: Canvas, box: FRect) -> None:
    painting = art.backdrop("forest", (canvas.px(box.width), canvas.px(box.height)))
    canvas.image(painting, box.center)
    canvas.fill(box, theme.NIGHT + "20", theme.NIGHT + "90")


def _mana(canvas: Canvas, box: FRect) -> None:
    colours = ("white", "blue", "black", "red", "green")
    for cell, colour in zip(columns(box, 5), colours, strict=True):
        glyphs.glyph(canvas, colour, cell.center, 62)


def _lines(canvas: Canvas, box: FRect) -> None:
    _scenery(canvas, box)
    cells, ground = columns(box, 4, 4), box.bottom - 62
    feet = [(cell.centerx, ground) for cell in cells]
    stand(canvas, "mage", "home", feet[0], 0.58)
    stand(canvas, "guardian", "home", feet[1], 0.58)
    canvas.sprite("field/barricade", feet[2], 0.52, COLOURS["away"], flip=True)
    stand(canvas, "archer", "away", feet[3], 0.58)
    for cell, front in zip(cells, (False, True, True, False), strict=True):
        label, at = names.line("front" if front else "back"), (cell.centerx, box.bottom - 20)
        canvas.text(label, at, 17, face="bold", align="centre", room=cell.width)
        if not front:
            canvas.tag("", (cell.centerx, box.y + 26), theme.GOLD, "protected", 24)


def _channel(canvas: Canvas, box: FRect) -> None:
    for cost, cell in enumerate(columns(box, 3), 1):
        glyphs.glyph(canvas, "red", (cell.centerx, cell.y + 34), 56)
        for n in range(cost):
            at = (cell.centerx + 28 * (n - (cost - 1) / 2), cell.bottom - 18)
            canvas.icon("diamond", at, 28, theme.GOLD)


def _cards(keys: tuple[str, str], canvas: Canvas, box: FRect) -> None:
    for cell, key in zip(columns(box, 2, 12), keys, strict=True):
        draw_card(canvas, bundled_abilities()[key], cell)


def _stack(canvas: Canvas, box: FRect) -> None:
    for order, key, (x, y) in ((2, "fireball", (14, 40)), (1, "tide-ward", (238, 14))):
        card = FRect(box.x + x, box.y + y, 200, 180)
        draw_card(canvas, bundled_abilities()[key], card, COLOURS["away" if order == 1 else "home"])
        canvas.tag(str(order), (card.x + 6, card.y), theme.GOLD, size=22)


def _down(canvas: Canvas, box: FRect) -> None:
    _scenery(canvas, box)
    stand(canvas, "striker-down", "home", (box.x + 130, box.bottom - 44), 0.7)
    for index, left in enumerate("321"):
        canvas.tag(left, (box.x + 260 + 46 * index, box.centery), theme.BAD, size=22)
    canvas.tag("", (box.x + 404, box.centery), theme.BAD, "skull", 24)


def _revival(canvas: Canvas, box: FRect) -> None:
    _scenery(canvas, box)
    for cell, endurance in zip(columns(box, 3), ("20", "10", "5"), strict=True):
        stand(canvas, "striker", "home", (cell.centerx, box.bottom - 56), 0.55)
        canvas.tag(endurance, (cell.centerx, box.bottom - 22), theme.GOOD, "heart")


# The height of each.
SCENES: dict[str, tuple[float, Callable[[Canvas, FRect], None]]] = {
    "mana": (110, _mana),
    "lines": (260, _lines),
    "channel": (130, _channel),
    "learned": (220, partial(_cards, ("fireball", "tide-ward"))),
    "innate": (220, partial(_cards, ("take-aim", "nova"))),
    "stack": (248, _stack),
    "down": (190, _down),
    "revival": (220, _revival),
}
