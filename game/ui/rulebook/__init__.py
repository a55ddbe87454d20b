"""The rulebook that players read."""

from game.ui.rulebook.scene import Rulebook

__all__ = ["Rulebook"]
