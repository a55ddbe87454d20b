"""A map being painted. (0, 0) is the field's square a1, so scenery has negative coordinates."""

from collections.abc import Iterable, Sequence
from itertools import product
from random import Random

from . import markers
from .tile import Dyed, Picture, Tile

Square = tuple[int, int]

MARGIN_X, MARGIN_Y = 4, 2
# Tiled's flags in the top bits of a tile id.
FLIP_X, FLIP_Y, TRANSPOSE = 1 << 31, 1 << 30, 1 << 29

# From the bottom up. An arena's file has only the layers that it uses.
ART_LAYERS = (
    "Ground",
    "Floor",
    "Masonry",
    "Shadows",
    "Plants",
    "Kerb",
    "Walls",
    "Crowd",
    "Crowd colours",
    "Props",
    "Trees",
    "Banners",
    "Banner colours",
    "Lights",
)
RULE_LAYERS = ("Rules: halves", "Rules: centre zone", "Rules: hoops and spawns", "Rules: starts")
_CLOTH_LAYERS = {"Crowd": "Crowd colours", "Banners": "Banner colours"}


def squares(names: str) -> list[Square]:
    return [(ord(name[0]) - ord("a"), int(name[1:]) - 1) for name in names.split()]


class Arena:
    def __init__(self, title: str, columns: int, rows: int, *, show_rules: bool = False) -> None:
        self.title, self.columns, self.rows, self.show_rules = title, columns, rows, show_rules
        self.xs = range(-MARGIN_X, columns + MARGIN_X)
        self.ys = range(-MARGIN_Y, rows + MARGIN_Y)
        self.layers: dict[str, dict[Square, tuple[Tile, int]]] = {}
        self.random = Random(title)

    def put(self, layer: str, x: int, y: int, tile: Tile | Dyed, flips: int = 0) -> None:
        if isinstance(tile, Dyed):
            self.put(layer, x, y, tile.plain, flips)
            self.put(_CLOTH_LAYERS[layer], x, y, tile.cloth, flips)
        else:
            self.layers.setdefault(layer, {})[x, y] = (tile, flips)

    def pair(self, layer: str, x: int, y: int, tile: Tile | Dyed, flips: int = 0) -> None:
        """Put a tile on the left, and its mirror image on the right."""
        self.put(layer, self.columns - 1 - x, y, tile, flips ^ FLIP_X)
        self.put(layer, x, y, tile, flips)

    def stamp(self, layer: str, x: int, y: int, picture: Picture) -> None:
        for down, row in enumerate(picture):
            for across, tile in enumerate(row):
                self.put(layer, x + across, y + down, tile)

    def scatter(
        self,
        layer: str,
        xs: Iterable[int],
        ys: Iterable[int],
        choices: Sequence[Tile | Dyed],
        flips: int = 0,
    ) -> None:
        """Fill a block at random, avoiding twins side by side, which the eye picks out."""
        chosen: dict[Square, Tile | Dyed] = {}
        for x, y in product(xs, ys):
            near = (chosen.get((x - 1, y)), chosen.get((x, y - 1)))
            chosen[x, y] = self.random.choice([c for c in choices if c not in near] or choices)
            self.put(layer, x, y, chosen[x, y], flips)

    def opposite(self, x: int, y: int) -> Square:
        return self.columns - 1 - x, self.rows - 1 - y

    def lay_field(self, floor: Sequence[Tile], neutral: Tile, kerb: Sequence[Tile]) -> None:
        # Floors list their plainest stones first. More of those keeps the field calm.
        self.scatter(
            "Floor", range(self.columns), range(self.rows), [*floor, *floor[:2], *floor[:2]]
        )
        self.scatter("Floor", [self.columns // 2], range(self.rows), [neutral])
        edge, corner = kerb
        for x in range(self.columns):
            self.put("Kerb", x, -1, edge, TRANSPOSE)
            self.put("Kerb", x, self.rows, edge, TRANSPOSE | FLIP_Y)
        for y in range(self.rows):
            self.pair("Kerb", -1, y, edge)
        self.pair("Kerb", -1, -1, corner)
        self.pair("Kerb", -1, self.rows, corner, FLIP_Y)

    def mark_rules(self, formation: str) -> None:
        """Paint the rules. The away team gets home's formation, mirrored through the middle."""
        halves, centre, goals, starts = RULE_LAYERS
        middle = self.columns // 2
        for x, y in product(range(self.columns), range(self.rows)):
            half = markers.HOME if x < middle else markers.AWAY if x > middle else markers.NEUTRAL
            self.put(halves, x, y, half)
            if abs(x - middle) <= 1:
                self.put(centre, x, y, markers.CENTRE)
        for x, marker in enumerate((markers.HOOP, markers.SPAWN)):
            self._put_for_both(goals, (x, self.rows // 2), marker)
        for square, marker in zip(squares(formation), markers.STARTS, strict=True):
            self._put_for_both(starts, square, marker)

    def _put_for_both(self, layer: str, square: Square, tile: Tile) -> None:
        self.put(layer, *square, tile)
        self.put(layer, *self.opposite(*square), tile)
