"""Where the bundled data and the player's own files live."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout has it beside the package.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
_APP = "elemental-spheres"

ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"


def _real(folder: Path) -> Path:
    """Microsoft Store Python's AppData is elsewhere, which shows only once a folder exists."""
    if sys.platform == "win32":
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            return folder.resolve()
    return folder


def user_folder() -> Path:
    chosen = os.environ.get("SPHERES_HOME")
    return Path(chosen) if chosen else _real(platformdirs.user_data_path(_APP, False))


def cache_folder() -> Path:
    return Path(os.environ.get("SPHERES_CACHE") or platformdirs.user_cache_dir(_APP, False))


def bundled_arenas() -> dict[str, Path]:
    paths = sorted(MAPS.glob("*.tmx"), key=lambda path: (path.stem != "stadium", path.stem))
    return {path.stem: path for path in paths if path.stem != "starter"}
