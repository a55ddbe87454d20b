"""Caches of pictures that share one budget of memory, since a count says little about size."""

import ctypes
import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

import pygame

P = ParamSpec("P")
R = TypeVar("R")

_SCREENFULS = 6
_OVERHEAD = 400  # bytes that even an empty picture costs

_budget = 0
_held: dict[Any, int] = {}  # bytes, by cache


def budget_for(screen: tuple[int, int]) -> None:
    global _budget
    _budget = _SCREENFULS * 4 * max(screen[0] * screen[1], 1920 * 1080)


def surface_cache(draw: Callable[P, R]) -> Callable[P, R]:
    """For a function that returns a surface, or a tuple that begins with one."""

    @cache
    @wraps(draw)
    def cached(*arguments: Any, **named: Any) -> R:
        result = draw(*arguments, **named)
        surface: pygame.Surface = result[0] if isinstance(result, tuple) else cast(Any, result)
        _held[cached] = _held.get(cached, 0) + 4 * surface.width * surface.height + _OVERHEAD
        return result

    return cast(Callable[P, R], cached)


def trim() -> None:
    """Between frames. What is still in use is drawn again, so the fullest cache goes first."""
    while sum(_held.values()) > _budget:
        fullest = max(_held, key=_held.__getitem__)
        fullest.cache_clear()
        del _held[fullest]


def release() -> None:
    """Between games. A closed scene is a cycle that holds whole screens of pixels."""
    gc.collect()
    if sys.platform == "linux":
        # Without this, glibc keeps the freed pixels for itself.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
