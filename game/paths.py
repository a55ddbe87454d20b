"""Where the bundled data and the player's own files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout has it beside the package.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
_APP = "elemental-spheres"

ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"


def user_folder() -> Path:
    return Path(os.environ.get("SPHERES_HOME") or platformdirs.user_data_dir(_APP, False))


def cache_folder() -> Path:
    return Path(os.environ.get("SPHERES_CACHE") or platformdirs.user_cache_dir(_APP, False))
