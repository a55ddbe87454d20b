"""What is wrong with a file, in words that a player can act on."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

MOST_FAULTS = 20

T = TypeVar("T")
V = TypeVar("V")


class FileFault(Exception):
    """One or more translated messages, each naming the place in the file and the mend."""

    def __init__(self, path: Path, *messages: str) -> None:
        super().__init__(path, *messages)
        self.path = path
        self.messages = messages

    def __str__(self) -> str:
        return "\n".join(f"{self.path}: {message}" for message in self.messages)


def read_each(read: Callable[[V], T], values: Iterable[V]) -> list[T]:
    """Goes on past a fault, so that a player can mend them all in one go."""
    found: list[T] = []
    gathered: FileFault | None = None
    for value in values:
        try:
            found.append(read(value))
        except FileFault as fault:
            if gathered and gathered.path != fault.path:
                continue  # another file's, such as a scenario's arena
            earlier = gathered.messages if gathered else ()
            gathered = FileFault(fault.path, *earlier, *fault.messages) if earlier else fault
            if len(gathered.messages) >= MOST_FAULTS:
                raise FileFault(fault.path, *gathered.messages[:MOST_FAULTS]) from None
    if gathered:
        raise gathered
    return found


def read_together(*parts: Callable[[], Any]) -> list[Any]:
    """`read_each`, for parts that are each read in their own way."""
    return read_each(lambda part: part(), parts)
