"""Writing several files as one change."""

import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from game.files.disk import draft_beside, making, patiently
from game.files.writing import write_atomically


def write_together(files: Mapping[Path, bytes], check: Callable[[], object] = lambda: None) -> None:
    """All of them, or else none and `OSError`. Whatever `check` then raises also undoes them.

    Undoing only renames and deletes, so it works on a full disk.
    """
    drafts = {path: draft_beside(path) for path in files}
    old = {path: draft_beside(path) for path in files if path.is_file()}
    with ExitStack() as undo:
        for path, content in files.items():
            for folder in reversed([each for each in path.parents if not os.path.lexists(each)]):
                undo.callback(_quietly, folder.rmdir)
            undo.callback(_quietly, drafts[path].unlink)
            with making(path):
                write_atomically(drafts[path], content)
        for path, draft in drafts.items():
            with making(path):
                if path in old:
                    _move(path, old[path])
                    undo.callback(_move, old[path], path)
                _move(draft, path)
                undo.callback(_quietly, path.unlink)
        check()
        undo.pop_all()
    for aside in old.values():
        _quietly(aside.unlink)


def _move(source: Path, target: Path) -> None:
    patiently(partial(source.replace, target), source)


def _quietly(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()
