"""A map that cannot be read."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.text.translation import _


class MapError(Exception):
    """Translated messages on their way to `load_arena`, which knows the map's path."""


class OverLimit(Exception):
    """Ends the reading at once, where a `MapError` lets it look for more faults."""


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Names the layer or linked file in the messages raised within."""
    try:
        yield
    except MapError as error:
        placed = (_("{place}: {fault}").format(place=place, fault=fault) for fault in error.args)
        raise MapError(*placed) from None
