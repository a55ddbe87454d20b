"""The names of things. The game's own are translated; a player's never are."""

from typing import Protocol

from game.text.translation import pgettext


class Titled(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def bundled(self) -> bool: ...


def title(thing: Titled) -> str:
    return pgettext("bundled name", thing.name) if thing.bundled else thing.name
