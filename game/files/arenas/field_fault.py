"""A map that can be read, but not played."""

from collections.abc import Iterable
from pathlib import Path

from game.files.arenas.art import MapArt
from game.files.arenas.marks import Marks
from game.files.faults import FileFault
from game.rules.match.geometry import Square


class FieldFault(FileFault):
    """The map was read, but its field breaks the rules, at `squares` if anywhere."""

    def __init__(self, path: Path, *messages: str, squares: Iterable[Square] = ()) -> None:
        super().__init__(path, *messages)
        self.squares = frozenset(squares)
        self.title = path.stem
        self.art: MapArt | None = None
        self.marks: Marks | None = None
