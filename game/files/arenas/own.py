"""The player's own arenas: those in the user's folder, and those dropped on the window."""

import os
import re
import shutil
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.files.disk import making
from game.files.faults import FileFault
from game.files.typed import MAX_BYTES, read_start
from game.files.writing import free_path, write_atomically
from game.paths import MAPS, user_folder
from game.text.translation import _

_STARTER_PARTS = ("art.png", "art.tsx", "markers.png", "markers.tsx")
_MOST_FOLDERS = 500
# Tilesets share the suffixes .json and .xml with maps.
_MAP_ONLY = re.compile(rb'<map\s|"(layers|infinite|compressionlevel)"\s*:')


def arenas_folder() -> Path:
    return user_folder() / "arenas"


def own_arenas() -> list[Path]:
    """Finds them without loading them."""
    found: list[Path] = []
    for folder, inner, names in islice(os.walk(arenas_folder(), followlinks=True), _MOST_FOLDERS):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        found += filter(_is_map, (Path(folder, name) for name in sorted(names)))
    return list(dict.fromkeys(map(real_path, (*found, *dropped_arenas()))))


def real_path(path: Path) -> Path:
    """One name for each map. The file's own link is kept, because its tilesets are beside it."""
    return Path(os.path.realpath(path.parent), path.name)


def _is_map(path: Path) -> bool:
    suffix = "" if path.name.startswith(".") else path.suffix.lower()
    if suffix in (".json", ".xml"):
        with suppress(FileFault):
            return bool(_MAP_ONLY.search(read_start(path, 4096)))
    return suffix in (".tmx", ".tmj")


def _dropped_list() -> Path:
    return user_folder() / "dropped-arenas.txt"


def dropped_arenas() -> list[Path]:
    try:
        lines = read_start(_dropped_list(), MAX_BYTES).splitlines()
        return [Path(os.fsdecode(line)) for line in lines if line.strip() and b"\0" not in line]
    except (FileFault, ValueError):
        return []


def keep_dropped(paths: list[Path]) -> None:
    """Raises `OSError`."""
    lines = (os.fsencode(path) + b"\n" for path in dict.fromkeys(paths))
    write_atomically(_dropped_list(), b"".join(lines))


def copy_starter() -> Path:
    """Each copy has a folder of its own, so no tileset is overwritten. Raises `OSError`."""
    folder = free_path(arenas_folder(), _("My arena"), "")
    title = folder.name.replace("-", " ").capitalize()
    starter = (MAPS / "starter.tmx").read_bytes().replace(b'"Starter"', f'"{title}"'.encode(), 1)
    path = folder / f"{folder.name}.tmx"
    with making(folder):
        folder.mkdir()
        try:
            for name in _STARTER_PARTS:
                write_atomically(folder / name, (MAPS / name).read_bytes())
            write_atomically(path, starter)
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    return real_path(path)
