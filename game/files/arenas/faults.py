"""The ways in which loading an arena fails."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.arenas.art import MapArt
from game.files.faults import FileFault
from game.match.geometry import Square
from game.text.translation import _

if TYPE_CHECKING:
    from game.files.arenas.marks import Marks


class FieldFault(FileFault):
    """The map was read, but its field breaks the rules, at `squares` if anywhere."""

    def __init__(self, path: Path, *messages: str, squares: Iterable[Square] = ()) -> None:
        super().__init__(path, *messages)
        self.squares = frozenset(squares)
        self.title = path.stem
        self.art: MapArt | None = None
        self.marks: Marks | None = None


class MapError(Exception):
    """Translated messages on their way to `load_arena`, which knows the map's path."""


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Names the layer or linked file in the messages raised within."""
    try:
        yield
    except MapError as error:
        placed = (_("{place}: {fault}").format(place=place, fault=fault) for fault in error.args)
        raise MapError(*placed) from None
