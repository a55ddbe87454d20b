"""A campaign's own copies of pictures and arenas, so that its folder is whole by itself."""

import re
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from msgspec.structs import replace

from game.files.arenas import bundled_arenas
from game.files.arenas.own import real_path
from game.files.arenas.portable import portable_arena
from game.files.campaigns.holdings import Holdings
from game.files.faults import FileFault
from game.files.own_pictures import (
    MOST_KEPT_BYTES,
    adopt_picture,
    is_own_picture,
    kept_content,
    picture_path,
)
from game.files.typed import read_start
from game.files.writing import write_atomically

PICTURES, ARENAS = "pictures", "arenas"

_PICTURE = re.compile(rb'\.webp"(?<="([0-9a-f]{20}\.webp)")')  # the suffix first, for speed


def keep_pictures(folder: Path, stored: bytes) -> None:
    """Those that this JSON names. Raises `OSError`."""
    for name in map(bytes.decode, set(_PICTURE.findall(stored))):
        if not (path := folder / PICTURES / name).exists() and (content := kept_content(name)):
            write_atomically(path, content)


def lend_pictures(folder: Path) -> list[FileFault]:
    """The game shows only the user's copies, so it is given those that it lacks."""
    faults = []
    for path in (folder / PICTURES).glob("*.webp"):
        try:
            with suppress(OSError):  # the drawn art stands in
                if is_own_picture(path.name) and not picture_path(path.name).exists():
                    adopt_picture(path.name, read_start(path, MOST_KEPT_BYTES))
        except FileFault as fault:
            faults.append(FileFault(path, *fault.messages))
    return faults


def keep_arena(folder: Path, path: Path) -> str | None:
    """The copy's place in the folder. None if it is bundled or unreadable. Raises `OSError`."""
    if path in bundled_arenas().values():
        return None
    if real_path(path).is_relative_to((root := folder.resolve()) / ARENAS):
        return real_path(path).relative_to(root).as_posix()
    try:
        arena = portable_arena(path)
    except FileFault:
        return None
    files = arena.files("map")  # the map comes last, so a copy that has one is whole
    home = f"{ARENAS}/{blake2b(b''.join(files.values()), digest_size=8).hexdigest()}"
    if not (folder / (place := f"{home}/{arena.map_name('map')}")).exists():
        for name, content in files.items():
            write_atomically(folder / home / name, content)
    return place


def with_kept_arenas(folder: Path, held: Holdings) -> Holdings:
    """As it is stored: each map is a copy, named from the folder. Raises `OSError`."""
    return _moved(held, lambda at: (Path(at).is_absolute() and keep_arena(folder, Path(at))) or at)


def with_found_arenas(folder: Path, held: Holdings) -> Holdings:
    """As it is played: each map by its whole path."""
    root = folder.resolve()
    return _moved(held, lambda at: str(root / at) if at.startswith(f"{ARENAS}/") else at)


def _moved(held: Holdings, move: Callable[[str], str]) -> Holdings:
    to = {at: move(at) for at in {held.place, *(each.place for each in held.encounters.values())}}
    encounters = {key: replace(each, place=to[each.place]) for key, each in held.encounters.items()}
    return replace(held, encounters=encounters, place=to[held.place])
