"""What is wrong with a file, in words that a player can act on."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar, overload

MOST_FAULTS = 20

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V")
W = TypeVar("W")


class FileFault(Exception):
    """One or more translated messages, each naming the place in the file and the mend."""

    def __init__(self, path: Path, *messages: str) -> None:
        super().__init__(path, *messages)
        self.path = path
        self.messages = messages

    def __str__(self) -> str:
        return "\n".join(f"{self.path}: {message}" for message in self.messages)


def read_each(read: Callable[[V], T], values: Iterable[V]) -> list[T]:
    """Goes on past a fault, so that a player can mend them all in one go. All are of one file."""
    found: list[T] = []
    messages: list[str] = []
    for value in values:
        try:
            found.append(read(value))
        except FileFault as fault:
            path = fault.path
            messages += (each for each in fault.messages if each not in messages)
            if len(messages) >= MOST_FAULTS:
                break
    if messages:
        raise FileFault(path, *messages[:MOST_FAULTS])
    return found


Part = Callable[[], T]


@overload
def read_together(a: Part[T], b: Part[U], /) -> tuple[T, U]: ...
@overload
def read_together(a: Part[T], b: Part[U], c: Part[V], /) -> tuple[T, U, V]: ...
@overload
def read_together(a: Part[T], b: Part[U], c: Part[V], d: Part[W], /) -> tuple[T, U, V, W]: ...
@overload
def read_together(*parts: Part[Any]) -> tuple[Any, ...]: ...
def read_together(*parts: Part[Any]) -> tuple[Any, ...]:
    """`read_each`, for parts that are each read in their own way."""
    return tuple(read_each(lambda part: part(), parts))
