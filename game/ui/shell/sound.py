"""Playing the sounds. With no audio device the game is simply silent."""

import time

import pygame

from game.paths import ASSETS

_TOO_SOON = 60  # milliseconds: the same sound twice within this would only be louder


class Speaker:
    def __init__(self) -> None:
        self.volume = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] | None = None
        self._played_at: dict[str, int] = {}

    def _load(self) -> dict[str, pygame.mixer.Sound]:
        try:
            pygame.mixer.init(22050)
            return {
                path.stem: pygame.mixer.Sound(path) for path in (ASSETS / "sounds").glob("*.wav")
            }
        except (pygame.error, NotImplementedError):
            return {}

    def play(self, name: str) -> None:
        if not self.volume:
            return
        if self._sounds is None:
            self._sounds = self._load()
        now = round(time.monotonic() * 1000)
        if (sound := self._sounds.get(name)) and now - self._played_at.get(
            name, -_TOO_SOON
        ) >= _TOO_SOON:
            self._played_at[name] = now
            # The ear hears loudness roughly as the square root of the level.
            sound.set_volume(self.volume**2)
            sound.play()
