"""Arenas drawn in Tiled: their rules and their art.

A map is read (`documents`), rewritten in the one form that PyTMX reads correctly (`normalise`),
handed to PyTMX (`tiled`), and its tile classes are turned into rules (`convention`).
"""

from game.files.arenas.art import MapArt
from game.files.arenas.convention import FieldFault
from game.files.arenas.loading import ArenaFile, load_arena
from game.paths import bundled_arenas

__all__ = ["ArenaFile", "FieldFault", "MapArt", "bundled_arenas", "load_arena"]
