"""A `picture` that is typed as the path of a file. The game takes its own copy as it reads."""

import os
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from game.files.bringing import keep_image, looks_like_picture, open_picture
from game.files.faults import FileFault
from game.files.own_pictures import LONGEST_KEPT, is_kept, is_own_picture
from game.files.typed import Value, read_start
from game.files.writing import write_atomically
from game.paths import cache_folder
from game.text.failures import write_failure
from game.text.translation import _


def copy_of(file: Path, typed: str) -> str:
    """The name of the copy of the picture that `file` names. Raises `FileFault`."""
    path = _found(file.parent, typed.replace("\\", "/"))
    read_start(path, 0)
    status = path.stat()
    stamp = repr((os.fspath(path.absolute()), status.st_size, status.st_mtime_ns))
    # A library is read often, and a photograph is slow to decode.
    memo = cache_folder() / "pictures" / blake2b(stamp.encode(), digest_size=16).hexdigest()
    with suppress(OSError, ValueError):
        if is_kept(name := memo.read_text(encoding="ascii")):
            return name
    try:
        name = keep_image(open_picture(path, LONGEST_KEPT))
    except OSError as error:
        raise FileFault(path, write_failure(error)) from error
    with suppress(OSError):
        write_atomically(memo, name.encode())
    return name


def _found(folder: Path, typed: str) -> Path:
    """In any letter case, as on the computer where it may have been typed."""
    if typed.startswith("//"):  # merely looking would contact another computer
        raise FileFault(Path(typed), _("Copy this picture beside the file that names it."))
    for part in Path(typed).parts:
        with suppress(OSError, ValueError):
            if not (folder / part).exists():
                alike = (each.name for each in folder.iterdir())
                part = next((name for name in alike if name.lower() == part.lower()), part)
        folder /= part
    return folder


def is_path(word: str) -> bool:
    return not is_own_picture(word) and looks_like_picture(Path(word))


def picture_faults(entry: Value) -> list[str]:
    """Why each picture that a file names, at any depth, gives way to the drawn art."""
    if isinstance(entry.raw, list):
        return [fault for item in entry.items() for fault in picture_faults(item)]
    if not isinstance(entry.raw, dict):
        return []
    table = entry.fields()
    faults = [fault for value in table.values.values() for fault in picture_faults(value)]
    picture = table.get("picture", "")
    word = str(picture.raw).strip()
    if is_own_picture(word) and not is_kept(word):
        cause = _("The game’s copy of this picture is missing or damaged. Choose it again.")
        faults.append(f"{picture.place}: {cause}")
    elif is_path(word):
        try:
            copy_of(entry.path, word)
        except FileFault as fault:
            faults.append(f"{picture.place}: {fault}")
    return faults
