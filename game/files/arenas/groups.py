"""Flattens groups: every layer in drawing order, with what it inherits from them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.files.arenas import limits
from game.files.arenas.art import WHITE, Point, Rgba
from game.files.arenas.attributes import colour, flag, number
from game.files.arenas.documents import too_deep
from game.files.arenas.faults import inside
from game.text.translation import _

_LAYER_TAGS = ("layer", "imagelayer", "objectgroup", "group")


class Look(Struct, frozen=True):
    visible: bool = True
    offset: Point = (0.0, 0.0)  # in pixels
    tint: tuple[float, ...] = (1.0, 1.0, 1.0, 1.0)  # its alpha includes the opacity
    has_effects: bool = False  # parallax or a blend mode

    def within(self, element: Element) -> "Look":
        red, green, blue, alpha = colour(element, "tintcolor") or WHITE
        opacity = min(max(number(element, "opacity", 1), 0), 1)
        own_tint = red, green, blue, alpha * opacity
        parallax = number(element, "parallaxx", 1), number(element, "parallaxy", 1)
        x, y = self.offset
        return Look(
            self.visible and flag(element, "visible", default=True),
            (x + number(element, "offsetx"), y + number(element, "offsety")),
            tuple(outer * own / 255 for outer, own in zip(self.tint, own_tint, strict=True)),
            self.has_effects or parallax != (1, 1) or element.get("mode", "normal") != "normal",
        )

    @property
    def rgba(self) -> Rgba:
        red, green, blue, alpha = (round(255 * part) for part in self.tint)
        return red, green, blue, alpha


def flatten(parent: Element, outer: Look, depth: int = 0) -> Iterator[tuple[Element, Look]]:
    if depth > limits.NESTING:
        raise too_deep()
    for layer in parent:
        if layer.tag in _LAYER_TAGS:
            with inside(layer_place(layer)):
                look = outer.within(layer)
            if layer.tag == "group":
                yield from flatten(layer, look, depth + 1)
            else:
                yield layer, look


def layer_place(layer: Element) -> str:
    return _('Layer "{name}"').format(name=layer.get("name", ""))
