"""Keeps the game on the table autosaved, with a picture of it."""

from __future__ import annotations

import io
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:  # they bring all the rules, which the title menu does without
    from game.files.saves.autosave import Autosave, Origin
    from game.session.session import Session

PICTURE, _ROUGH = (384, 216), (640, 360)


def picture_of(screen: pygame.Surface) -> bytes:
    # Shrinking it roughly first makes the smooth scaling cheap enough for the middle of a game.
    rough = pygame.transform.scale(screen, _ROUGH)
    jpeg = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(rough, PICTURE), jpeg, "picture.jpg")
    return jpeg.getvalue()


class Autosaver:
    def __init__(self) -> None:
        self.autosave: Autosave | None = None
        self.picture = b""
        self._session: Session | None = None
        self._origin: Origin | None = None
        self._seen: tuple[object, ...] = ()
        self._pictured: object = None
        self._reported = self._is_due = False

    def adopt(self, session: Session, path: Path | None = None) -> None:
        """`path` is its own autosave, if it came from one. Nothing is written until it changes."""
        from game.files.saves.autosave import Origin

        self.close()
        self._session, self._seen = session, _mark(session)
        self._origin = Origin.of(path) if path else None

    def note(self, session: Session) -> None:
        if session is self._session and _mark(session) != self._seen:
            self._seen, self._is_due = _mark(session), True

    def flush(self) -> None:
        """Saves what was noted. It ends each frame, since the saving thread would hold one up."""
        is_due, self._is_due = self._is_due, False
        if not is_due or (session := self._session) is None:
            return
        if self.autosave:
            self.autosave.note()
        else:
            from game.files.saves.autosave import Autosave

            self.autosave = Autosave(session, self._origin)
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
        self.flush()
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
        self.flush()
        autosave, origin = self.autosave, self._origin
        self.autosave = self._session = self._origin = self._pictured = None
        self.picture = b""
        if autosave is None:
            return origin.path if origin else None
        autosave.close()
        return None if autosave.failure else autosave.path


def _mark(session: Session) -> tuple[object, ...]:
    return len(session.moments), session.moments[-1], session.seating, session.brawl_rules
