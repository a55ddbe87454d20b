"""What an unexpected error leaves behind for whoever mends it."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from game import __version__
from game.files.writing import free_path, write_atomically
from game.paths import user_folder


def write_report(error: BaseException, save: Path | None) -> Path:
    """Raises `OSError`."""
    path = free_path(user_folder() / "errors", f"{datetime.now():%Y-%m-%d %H-%M-%S}", ".txt")
    lines = [
        f"Elemental Spheres {__version__}",
        f"Python {platform.python_version()} on {platform.platform()}",
        f"Save: {save}",
        "",
        "".join(traceback.format_exception(error)),
    ]
    write_atomically(path, "\n".join(lines).encode(errors="replace"))
    return path
