"""What a tile is, before it has a place on a sheet."""

from dataclasses import dataclass

from .svg import SQUARE, at


@dataclass(frozen=True)
class Tile:
    drawing: str
    kind: str = ""
    flags: tuple[str, ...] = ()
    order: int | None = None
    # Picks the stone texture. The parts of one picture share it, so that they join.
    grain: int = 1


@dataclass(frozen=True)
class Dyed:
    """Two tiles for one square: `cloth` goes on top and takes the team's colour."""

    plain: Tile
    cloth: Tile


Picture = list[list[Tile]]


def dyed(plain: str, cloth: str) -> Dyed:
    return Dyed(Tile(plain), Tile(cloth, flags=("dye",)))


def cut(drawing: str, columns: int, rows: int) -> Picture:
    """Slice a drawing that is larger than a square."""
    return [
        [Tile(at(-x * SQUARE, -y * SQUARE, drawing)) for x in range(columns)] for y in range(rows)
    ]


def parts(*pictures: Picture) -> list[Tile]:
    return [tile for picture in pictures for row in picture for tile in row]


def layers(*pairs: Dyed) -> list[Tile]:
    return [tile for pair in pairs for tile in (pair.plain, pair.cloth)]
