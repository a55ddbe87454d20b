"""Playing the sounds. With no audio device the game is simply silent."""

import ctypes
import os
import sys
import time

import pygame

from game.paths import ASSETS

_TOO_SOON = 60  # milliseconds: the same sound twice within this would only be louder


def _lacks_a_device() -> bool:
    """On Windows SDL waits eight seconds for one to appear, and the window with it."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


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

    def warm_up(self) -> dict[str, pygame.mixer.Sound]:
        """Opening the device takes longer than a frame. Returns the sounds that can be heard."""
        if not self.volume:
            return {}
        if self._sounds is None:
            self._sounds = {} if _lacks_a_device() else self._load()
        return self._sounds

    def play(self, name: str) -> None:
        sound, now = self.warm_up().get(name), round(time.monotonic() * 1000)
        if sound and now - self._played_at.get(name, -_TOO_SOON) >= _TOO_SOON:
            self._played_at[name] = now
            # The ear hears loudness roughly as the square root of the level.
            sound.set_volume(self.volume**2)
            sound.play()
