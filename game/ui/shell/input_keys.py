"""The keyboard: any layout, modifiers, and keys that are held down."""

import sys

import pygame

from game.ui.widgets.form import RETURNS

MAC = sys.platform == "darwin"
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META  # Ctrl, or a Mac's Cmd
CHORD = COMMAND | pygame.KMOD_ALT
GOLDEN_KEYS = (*RETURNS, pygame.K_SPACE)

_ACT_ONCE = (*RETURNS, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_F1, pygame.K_F11)
_LATIN = dict(enumerate(b"abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))


def in_latin(event: pygame.Event) -> pygame.Event:
    """A key of another alphabet counts as the one in its place on a US keyboard."""
    if 127 < event.key <= sys.maxunicode and event.scancode in _LATIN:
        return pygame.Event(event.type, {**event.dict, "key": _LATIN[event.scancode]})
    return event


def is_a_letter(event: pygame.Event) -> bool:
    return bool(event.unicode and event.unicode.isprintable() and not event.mod & CHORD)


def is_the_systems(event: pygame.Event, typing: bool) -> bool:
    """Such as Alt+Tab, or a Mac's Ctrl+Cmd+F."""
    if event.mod & CHORD and event.key in (*_ACT_ONCE, pygame.K_SPACE):
        return True
    both = event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_META
    return bool(both or (event.mod & pygame.KMOD_ALT and not typing))


class HeldKeys:
    """A held key repeats only in the field where it went down."""

    def __init__(self) -> None:
        self._began_in: dict[int, object] = {}
        self._last: int | None = None

    def admits(self, event: pygame.Event, field: object) -> bool:
        """`field` stands for the one that has the keyboard, or is None."""
        if event.type == pygame.KEYUP:
            self._began_in.pop(event.key, None)
        elif event.type == pygame.TEXTINPUT:
            # The system repeats text by itself, with no key event.
            return self._last is None or self._began_in.get(self._last, field) == field
        elif event.type == pygame.KEYDOWN:
            if event.key in self._began_in:
                same_field = field is not None and self._began_in[event.key] == field
                return same_field and event.key not in _ACT_ONCE
            self._began_in[event.key] = field
            self._last = event.key if event.key <= sys.maxunicode else None  # if it types
        return True
