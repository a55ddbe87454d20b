"""Drawn art on disk, as compressed pixels, which load several times sooner than a PNG."""

import hashlib
import os
import struct
from collections.abc import Callable
from contextlib import suppress

import pygame
import zstandard

from game.paths import cache_folder

_MOST = 4000  # drawings; every size of window adds some hundreds
_SIZE = struct.Struct("<II")
_SUFFIX, _OLDER_SUFFIX = ".pixels", ".png"


def recall(subject: str, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
    """`subject` says all that the picture depends on."""
    key = hashlib.sha1(subject.encode()).hexdigest()
    if (picture := fetch(key)) is None:
        keep(key, picture := draw())
    return picture


def fetch(key: str) -> pygame.Surface | None:
    with suppress(OSError, ValueError, struct.error, zstandard.ZstdError):
        data = zstandard.decompress((cache_folder() / f"{key}{_SUFFIX}").read_bytes())
        pixels = memoryview(data)[_SIZE.size :]
        return pygame.image.frombuffer(pixels, _SIZE.unpack_from(data), "BGRA")
    return None


def keep(key: str, picture: pygame.Surface) -> None:
    data = _SIZE.pack(*picture.size) + pygame.image.tobytes(picture, "BGRA")
    draft = cache_folder() / f"{key}.{os.getpid()}"
    with suppress(OSError):
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(zstandard.ZstdCompressor(write_checksum=True).compress(data))
        draft.replace(draft.with_suffix(_SUFFIX))


def prune() -> None:
    with suppress(OSError):
        stored = [
            path for path in cache_folder().iterdir() if path.suffix in (_SUFFIX, _OLDER_SUFFIX)
        ]
        if len(stored) > _MOST:
            for path in sorted(stored, key=lambda each: each.stat().st_mtime)[: len(stored) // 2]:
                path.unlink()
