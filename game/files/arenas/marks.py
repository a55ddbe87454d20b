"""Finds the field, and the squares on which each class of tile is painted."""

import math
from collections.abc import Iterable

from msgspec import Struct

from game.files.arenas import limits
from game.files.arenas.art import Layer, SpriteLayer, TileLayer
from game.files.arenas.faults import MapError
from game.rules.match.geometry import Square, reading_order
from game.text.translation import _

FIELD_CLASSES = ("home", "away", "centre", "neutral")
CLASSES = {name: name for name in (*FIELD_CLASSES, "wall", "hoop", "spawn", "start")}
CLASSES["center"] = "centre"


class Marks(Struct, frozen=True):
    """Squares are in field coordinates, and may be off the field."""

    origin: tuple[int, int]
    size: tuple[int, int]
    field: frozenset[Square]
    painted: dict[str, frozenset[Square]]
    starts: tuple[Square, ...]  # in the order in which they are filled
    has_rule_objects: bool


def find_marks(layers: list[Layer]) -> Marks:
    orders = _lowest_orders(layer for layer in layers if isinstance(layer, TileLayer))
    sprites = (each for layer in layers if isinstance(layer, SpriteLayer) for each in layer.sprites)
    return marks_of(orders, any(sprite.tile.kind in CLASSES for sprite in sprites))


def marks_of(orders: dict[str, dict[Square, float]], has_rule_objects: bool = False) -> Marks:
    field = {place for kind in FIELD_CLASSES for place in orders[kind]}
    if not field:
        raise MapError(
            _(
                "The map has no field. On a tile layer, paint each half with the home and away "
                "tiles of markers.tsx, and put a hoop tile in each."
            )
        )
    columns, rows = zip(*field, strict=True)
    left, top = min(columns), min(rows)
    size = max(columns) - left + 1, max(rows) - top + 1
    if max(size) > limits.FIELD_SIDE:
        message = _(
            "The field spans {width} × {height} squares, and the limit is {limit} × {limit}. "
            "Erase the home, away, centre and neutral tiles beyond that."
        )
        raise MapError(message.format(width=size[0], height=size[1], limit=limits.FIELD_SIDE))

    def squares(places: Iterable[tuple[int, int]]) -> list[Square]:
        return [(x - left, y - top) for x, y in places]

    starts = sorted(orders["start"], key=lambda at: (orders["start"][at], reading_order(at)))
    return Marks(
        origin=(left, top),
        size=size,
        field=frozenset(squares(field)),
        painted={kind: frozenset(squares(places)) for kind, places in orders.items()},
        starts=tuple(squares(starts)),
        has_rule_objects=has_rule_objects,
    )


def _lowest_orders(layers: Iterable[TileLayer]) -> dict[str, dict[tuple[int, int], float]]:
    """For each class, the map tiles that have it and the lowest `order` painted there."""
    orders: dict[str, dict[tuple[int, int], float]] = {kind: {} for kind in CLASSES.values()}
    for layer in layers:
        for y, row in enumerate(layer.rows, layer.corner[1]):
            for x, tile in enumerate(row, layer.corner[0]):
                if tile and tile.kind in CLASSES:
                    places = orders[CLASSES[tile.kind]]
                    places[x, y] = min(tile.order, places.get((x, y), math.inf))
    return orders
