"""Saved games. docs/saves.md describes the format."""

from game.files.saves.autosave import Autosave, Origin
from game.files.saves.format import Header, Summary
from game.files.saves.reading import DamagedSave, Save, load_save, read_header
from game.files.saves.shelf import Listed, delete_save, describe, newest_first, rename_save, save_as
from game.files.saves.writing import write_save

__all__ = [
    "Autosave",
    "DamagedSave",
    "Header",
    "Listed",
    "Origin",
    "Save",
    "Summary",
    "delete_save",
    "describe",
    "load_save",
    "newest_first",
    "read_header",
    "rename_save",
    "save_as",
    "write_save",
]
