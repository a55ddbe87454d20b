"""Keeps the game on the table autosaved, with a picture of it."""

import io
from pathlib import Path

import pygame

from game.files.saves import Autosave, Origin
from game.sitting import Sitting

PICTURE = (384, 216)


def picture_of(screen: pygame.Surface) -> bytes:
    # Halving first makes the smooth scaling cheap enough for the middle of a game.
    rough = pygame.transform.scale(screen, (PICTURE[0] * 2, PICTURE[1] * 2))
    jpeg = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(rough, PICTURE), jpeg, "picture.jpg")
    return jpeg.getvalue()


class Keeper:
    def __init__(self) -> None:
        self.autosave: Autosave | None = None
        self.picture = b""
        self._sitting: Sitting | None = None
        self._origin: Origin | None = None
        self._seen: tuple[object, ...] = ()
        self._pictured: object = None
        self._reported = False

    def adopt(self, sitting: Sitting, path: Path | None = None) -> None:
        """`path` is its own autosave, if it came from one. Nothing is written until it changes."""
        self.close()
        self._sitting, self._seen = sitting, _mark(sitting)
        self._origin = Origin.of(path) if path else None

    def note(self, sitting: Sitting) -> None:
        if sitting is not self._sitting or _mark(sitting) == self._seen:
            return
        self._seen = _mark(sitting)
        if self.autosave:
            self.autosave.note()
        else:
            self.autosave = Autosave(sitting, self._origin)
            self.autosave.note(self.picture)

    def photograph(self, screen: pygame.Surface, turn: object) -> None:
        """Once a turn."""
        if turn != self._pictured:
            self._pictured, self.picture = turn, picture_of(screen)
            if self.autosave:
                self.autosave.note(self.picture)

    def new_failure(self) -> OSError | None:
        """Why the autosave is failing, once for each spell of failures."""
        failure = self.autosave.failure if self.autosave else None
        reported, self._reported = self._reported, failure is not None
        return None if reported else failure

    def wait(self) -> None:
        if self.autosave:
            self.autosave.wait()

    def is_safe(self) -> bool:
        """Whether all of the game is on the disk, after another try if need be."""
        self.wait()
        if self.autosave and self.autosave.failure:
            self.autosave.note()
            self.wait()
        return not (self.autosave and self.autosave.failure)

    def close(self) -> Path | None:
        """Returns where the game was saved, if it was."""
        autosave, origin = self.autosave, self._origin
        self.autosave = self._sitting = self._origin = self._pictured = None
        self.picture = b""
        if autosave is None:
            return origin.path if origin else None
        autosave.close()
        return None if autosave.failure else autosave.path


def _mark(sitting: Sitting) -> tuple[object, ...]:
    return len(sitting.moments), sitting.moments[-1], dict(sitting.seats), sitting.brawl_rules
