"""Caches of pictures that share one budget of memory, since a count says little about size."""

import ctypes
import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from cachetools import LRUCache, cached

P = ParamSpec("P")
R = TypeVar("R")

_SCREENFULS = 4
_OVERHEAD = 500  # bytes that even an empty picture costs
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h
_clearers: list[Callable[[], object]] = []
_screenful = _SMALLEST_SCREEN = 4 * 1920 * 1080


def cost(picture: Any) -> int:
    """In bytes, of a surface or a tuple that begins with one."""
    surface = picture[0] if isinstance(picture, tuple) else picture
    return int(4 * surface.width * surface.height + _OVERHEAD)


_pictures: LRUCache[object, Any] = LRUCache(_SCREENFULS, lambda each: cost(each) / _screenful)
_shortcuts: list[Callable[[], object]] = []  # each clears one
_drawn = 0  # bytes, since the shortcuts were cleared


def budget_for(screen: tuple[int, int]) -> None:
    global _screenful
    _screenful = max(4 * screen[0] * screen[1], _SMALLEST_SCREEN)


def surface_cache(draw: Callable[P, R]) -> Callable[P, R]:
    """A layout looks up hundreds, so a shortcut in C stands before the budget's own cache."""

    @cached(_pictures, key=lambda *given, **named: (draw, given, *named.items()))
    def kept(*given: P.args, **named: P.kwargs) -> R:
        _count(picture := draw(*given, **named))
        return picture

    shortcut = cache(kept)
    _shortcuts.append(shortcut.cache_clear)
    return cast(Callable[P, R], wraps(draw)(shortcut))


def _count(picture: object) -> None:
    """The shortcuts start afresh now and then, which tells the budget what is still in use."""
    global _drawn
    _drawn += cost(picture)
    if _drawn > _screenful:
        _drawn = 0
        for clear in _shortcuts:
            clear()


def on_release(clear: Callable[[], object]) -> None:
    """For a cache of large pictures that the next game may have no use for."""
    _clearers.append(clear)


def release() -> None:
    """Between games. A closed scene is a cycle that holds whole screens of pixels."""
    for clear in _clearers:
        clear()
    gc.collect()
    _tell_glibc("malloc_trim", 0)


def keep_pictures_apart() -> None:
    """Large ones get memory of their own, which goes back to the system when they are freed."""
    _tell_glibc("mallopt", _M_MMAP_THRESHOLD, 2**20)
    _tell_glibc("mallopt", _M_TRIM_THRESHOLD, 4 * 2**20)


def _tell_glibc(function: str, *arguments: int) -> None:
    """Left to itself, it keeps freed pixels."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
