"""Where players keep pictures, and what a folder holds."""

import os
from pathlib import Path

import platformdirs

from game.text.translation import _


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - pathlib's raises for one that may not be read


def usual_folders() -> list[tuple[str, Path]]:
    """Those that exist, with their names."""
    folders = [
        (_("Pictures"), platformdirs.user_pictures_path()),
        (_("Downloads"), platformdirs.user_downloads_path()),
        (_("Desktop"), platformdirs.user_desktop_path()),
    ]
    found = [(name, path) for name, path in folders if is_folder(path)]
    return [*found, (_("Home folder"), Path.home())]


def folders_and_files(folder: Path, suffixes: tuple[str, ...]) -> tuple[list[Path], list[Path]]:
    """Each by name, without the hidden ones. Raises `OSError`."""
    shown = [path for path in folder.iterdir() if not path.name.startswith(".")]
    shown.sort(key=lambda path: path.name.casefold())
    files = [path for path in shown if path.suffix.lower() in suffixes and not is_folder(path)]
    return [path for path in shown if is_folder(path)], files
