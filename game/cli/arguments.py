"""Kinds of argument that several commands take, and an exit code that they share."""

import argparse
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from game.files.faults import FileFault
from game.files.typed import fold, suggestion
from game.text.translation import _

T = TypeVar("T")

INTERRUPTED = 130


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(_("Write a whole number of at least 1."))
    return int(text)


def found(name: str, known: Mapping[str, T], load: Callable[[Path], T]) -> T:
    if fold(name) in known:
        return known[fold(name)]
    if not Path(name).suffix:
        raise FileFault(
            Path(name),
            _("There is nothing of that name. {mend}").format(mend=suggestion(name, known)),
        )
    return load(Path(name))
