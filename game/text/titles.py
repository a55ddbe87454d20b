"""The names of things. The game's own are translated; a player's never are."""

from typing import Protocol

from msgspec.structs import replace

from game.content.definitions import Definition
from game.content.sheets import Character
from game.text.translation import pgettext


class Titled(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def bundled(self) -> bool: ...


def title(thing: Titled) -> str:
    return pgettext("bundled name", thing.name) if thing.bundled else thing.name


def flavour(thing: Definition) -> str:
    """Its `text`, to be shown."""
    return pgettext("bundled text", thing.text) if thing.bundled and thing.text else thing.text


def localised(sheet: Character) -> Character:
    """An equipped sheet as it enters a game, where names are plain text and get numbered."""
    summoned = tuple(map(localised, sheet.creatures_used))
    return replace(sheet, name=title(sheet), creatures_used=summoned)
