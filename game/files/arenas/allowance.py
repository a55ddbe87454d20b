"""What one map has used of the limits that it shares with every file that it links to."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from game.files.arenas.art import Sheet


@dataclass
class Used:
    files: int = 0
    text_bytes: int = 0
    image_bytes: int = 0
    elements: int = 0
    cells: int = 0  # that are XML elements of their own
    pixels: int = 0
    sheets: dict[Sheet, Sheet] = field(default_factory=dict)  # as declared, and as measured


_used: ContextVar[Used] = ContextVar("used")


def used() -> Used:
    return _used.get(Used())


@contextmanager
def one_map() -> Iterator[None]:
    token = _used.set(Used())
    try:
        yield
    finally:
        _used.reset(token)
