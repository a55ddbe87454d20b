#!/usr/bin/env python3
"""Set up a private .venv and start the game.

python3 play.py          start the game
python3 play.py test     run the tests; further arguments go to pytest
python3 play.py ...      anything else goes to `spheres`
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Install once, and again when the dependencies, the folder or Python have changed."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    stamp = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}{extras}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up Elemental Spheres. This takes a minute, once.", file=sys.stderr)
    if not PYTHON.exists() or not any(VENV.glob("installed-*")):
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr, check=True)
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Elemental Spheres needs Python 3.11 or newer.")
    testing = arguments[:1] == ["test"]
    try:
        set_up("[test]" if testing else "")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}\nIt needs the network and Python's venv module.")
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-P", "-m", "game", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
