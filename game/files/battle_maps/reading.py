"""From a picture or a Universal VTT file to a battle map."""

from pathlib import Path

from msgspec import Struct
from PIL.Image import Image

from game.files.arenas.faults import MapError
from game.files.battle_maps.grid import Grid, Guide, likely_grid
from game.files.battle_maps.scaling import scaled_picture
from game.files.battle_maps.universal_vtt import read_export
from game.files.faults import FileFault
from game.files.kinds import VTT_SUFFIXES
from game.files.typed import first_mark, printable, read_start
from game.text.translation import _

MOST_MEGABYTES = 200


class BattleMap(Struct, frozen=True):
    title: str
    picture: Image
    grid: Grid
    has_own_grid: bool = False  # or else the grid is a guess
    guides: tuple[Guide, ...] = ()


def read_battle_map(path: Path) -> BattleMap:
    """Raises `FileFault`."""
    start = read_start(path, 16)
    if (size := path.stat().st_size) > MOST_MEGABYTES * 2**20:
        message = _("The file is larger than the limit of {limit} MB. Make it smaller.")
        raise FileFault(path, message.format(limit=MOST_MEGABYTES))
    name = printable(path.stem).encode(errors="replace").decode()
    title = " ".join(name.replace("_", " ").split())[:40] or _("My arena")
    try:
        if path.suffix.lower() in VTT_SUFFIXES or first_mark(start) == b"{":
            content, grid, guides = read_export(read_start(path, size))
            return BattleMap(title, scaled_picture(content), grid, True, guides)
        picture = scaled_picture(read_start(path, size))
    except MapError as error:
        raise FileFault(path, *error.args) from None
    return BattleMap(title, picture, likely_grid(path.stem, picture.size))
