"""The way from older versions of a save to this one."""

from collections.abc import Callable

from game.files.saves.format import Document
from game.files.saves.from_version_1 import migrate

# By version: turns a whole document, with its journal folded in, into the next version's.
MIGRATIONS: dict[int, Callable[[Document], Document]] = {1: migrate}
