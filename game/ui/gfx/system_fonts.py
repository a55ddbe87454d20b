"""The system's fonts, for letters that ours lack. They are first listed when one is needed."""

import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame
import pygame.freetype

# These go first: colour for emoji, and plain letters rather than a display face's.
_LIKED = ("emoji", "segoeui", "leelawadee", "nirmala", "thonburi", "notosans", "arial")
_ONLY_BOXES = "lastresort"  # macOS's font that claims every letter

_found: dict[str, Path | None] = {}


@cache
def installed() -> tuple[Path, ...]:
    def rank(name: str) -> tuple[int, str]:
        return next((n for n, part in enumerate(_LIKED) if part in name), len(_LIKED)), name

    with warnings.catch_warnings(action="ignore"):  # of a system that cannot list its fonts
        names = sorted(pygame.font.get_fonts(), key=rank)
        files = (pygame.font.match_font(name) for name in names if _ONLY_BOXES not in name)
        return tuple(dict.fromkeys(Path(file) for file in files if file))


def having(wanted: Iterable[str]) -> dict[str, Path | None]:
    """A font for each group of characters. One search serves them all, and is not repeated."""
    groups = set(wanted)
    missing = groups - _found.keys()
    _found.update(dict.fromkeys(missing))
    for path in installed() if missing else ():
        with suppress(OSError, RuntimeError, ValueError):  # a damaged font, or an odd kind
            font = pygame.freetype.Font(path, 20)
            size = 20 if font.scalable else font.get_sizes()[0][4]
            has = {group for group in missing if all(font.get_metrics(group, size=size))}
            if has:
                pygame.font.Font(path, 20).render("".join(has), True, "#FFFFFF")
            _found.update(dict.fromkeys(has, path))
            missing -= has
        if not missing:
            break
    return {group: _found[group] for group in groups}
