"""Caches of pictures that share a budget of memory, since a count says little about size."""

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

_OVERHEAD = 500  # bytes that even an empty picture costs
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h
_clearers: list[Callable[[], object]] = []
_screenful = _SMALLEST_SCREEN = 4 * 1920 * 1080


def cost(picture: Any) -> int:
    """In bytes, of a surface or a tuple that begins with one."""
    surface = picture[0] if isinstance(picture, tuple) else picture
    return int(4 * surface.width * surface.height + _OVERHEAD)


def budget_for(screen: tuple[int, int]) -> None:
    global _screenful
    _screenful = max(4 * screen[0] * screen[1], _SMALLEST_SCREEN)


class _Budget:
    """A decorator. A layout looks up hundreds, so a shortcut in C stands before each cache."""

    def __init__(self, screenfuls: float) -> None:
        self._pictures: LRUCache[object, Any] = LRUCache(screenfuls, self._share)
        self._shortcuts: list[Callable[[], object]] = []  # each clears one
        self._drawn = 0.0  # since they were cleared

    @staticmethod
    def _share(picture: object) -> float:
        return cost(picture) / _screenful

    def __call__(self, draw: Callable[P, R]) -> Callable[P, R]:
        @cached(self._pictures, key=lambda *given, **named: (draw, given, *named.items()))
        def kept(*given: P.args, **named: P.kwargs) -> R:
            self._count(picture := draw(*given, **named))
            return picture

        shortcut = cache(kept)
        self._shortcuts.append(shortcut.cache_clear)
        return cast(Callable[P, R], wraps(draw)(shortcut))

    def _count(self, picture: object) -> None:
        """The shortcuts start afresh now and then, which shows what is still in use."""
        self._drawn += self._share(picture)
        if self._drawn > self._pictures.maxsize / 5:
            self._drawn = 0
            for clear in self._shortcuts:
                clear()


surface_cache = _Budget(3.5)
pose_cache = _Budget(1.5)  # apart, since an act's many frames would push out all the rest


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
