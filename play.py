#!/usr/bin/env python3
"""Set up a private .venv and start the game.

python3 play.py          start the game
python3 play.py test     run the tests; further arguments go to pytest
python3 play.py ...      anything else goes to `spheres`
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def kind_of_python() -> str | None:
    """What the .venv's Python loads compiled code as. None if it has gone, or lost its packages."""
    ask = "import pip, importlib.machinery as m; print(m.EXTENSION_SUFFIXES[0])"
    try:
        return subprocess.check_output([PYTHON, "-I", "-c", ask], stderr=subprocess.PIPE).decode()
    except (OSError, subprocess.CalledProcessError):
        return None


def set_up(extras: str) -> None:
    """Install once, and again when the dependencies, the folder or Python have changed."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    stamp = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}{extras}"
    kind, built_for = kind_of_python(), {old.read_bytes() for old in VENV.glob("installed-*")}
    usable = kind and built_for and built_for <= {kind.encode(), b""}
    if usable and stamp.exists():
        return
    print("Setting up Elemental Spheres. This takes a minute, once.", file=sys.stderr)
    if not usable:
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr, check=True)
    # Python 3.11 reads this in the system's code page, and an accent can even stop it starting.
    for link in VENV.glob("**/site-packages/*elemental_spheres.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")
    stamp.write_bytes((kind_of_python() or "").encode())


def run(arguments: list[str]) -> int:
    # Python skips a .pth file that is marked hidden, as iCloud marks everything in a .venv.
    folders = filter(None, (str(ROOT), os.environ.get("PYTHONPATH")))
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(folders)}
    if os.name != "nt":
        os.execve(PYTHON, [str(PYTHON), *arguments], environment)  # so signals reach the game
    signal.signal(signal.SIGINT, lambda *_frame: None)  # the game gets Ctrl+C too, and saves first
    return subprocess.call([PYTHON, *arguments], env=environment)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Elemental Spheres needs Python 3.11 or newer.")
    testing = arguments[:1] == ["test"]
    try:
        set_up("[test]" if testing else "")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}\nIt needs the network and Python's venv module.")
    if testing:
        os.chdir(ROOT)
        return run(["-m", "pytest", "-n", "auto", *arguments[1:]])
    return run(["-P", "-m", "game", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
