"""Caches of pictures that share one budget of memory, since a count says little about size."""

import ctypes
import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached

P = ParamSpec("P")
R = TypeVar("R")

_SCREENFULS = 6
_OVERHEAD = 500  # bytes that even an empty picture costs
_screenful = _SMALLEST_SCREEN = 4 * 1920 * 1080


def cost(picture: Any) -> int:
    """In bytes, of a surface or a tuple that begins with one."""
    surface = picture[0] if isinstance(picture, tuple) else picture
    return int(4 * surface.width * surface.height + _OVERHEAD)


_pictures: LRUCache[object, Any] = LRUCache(_SCREENFULS, lambda each: cost(each) / _screenful)


def budget_for(screen: tuple[int, int]) -> None:
    global _screenful
    _screenful = max(4 * screen[0] * screen[1], _SMALLEST_SCREEN)


def surface_cache(draw: Callable[P, R]) -> Callable[P, R]:
    # A plain tuple: a layout looks up hundreds, and cachetools' own key is hashed in Python.
    return cached(_pictures, key=lambda *given, **named: (draw, given, *named.items()))(draw)


def release() -> None:
    """Between games. A closed scene is a cycle that holds whole screens of pixels."""
    gc.collect()
    if sys.platform == "linux":
        # Without this, glibc keeps the freed pixels for itself.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
