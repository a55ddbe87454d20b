"""The ledger's folder: one file an entry, written once, whole or not at all."""

import os
import re
from contextlib import suppress
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import msgspec

from game.campaign.ledger import Amendment, Deed, Entry
from game.files.archives import is_clutter
from game.files.campaigns.belongings import keep_pictures
from game.files.faults import FileFault
from game.files.typed import printable, read_start
from game.files.writing import write_atomically
from game.text.translation import _

LEDGER = "ledger"
UNREADABLE = (FileFault, ValueError, RecursionError, msgspec.DecodeError)

_NAME = re.compile(r"(?!0+\.)([0-9]{6}|[1-9][0-9]{6,8})\.json")
_MOST_BYTES = 20_000_000


class _Stored(msgspec.Struct):
    when: datetime
    deed: Deed | Amendment


_DECODER = msgspec.json.Decoder(_Stored)


def read_json(path: Path) -> bytes:
    """Raises `FileFault`."""
    return read_start(path, _MOST_BYTES).removeprefix(b"\xef\xbb\xbf")


def cause_of(error: Exception) -> str:
    if isinstance(error, FileFault):
        return error.messages[0].split(". ")[0]
    if isinstance(error, msgspec.ValidationError):
        message = _("it is damaged, or from a later version of the game: {detail}")
        return message.format(detail=printable(str(error)[:120]))
    return _("it is empty or damaged")


class LedgerFiles:
    def __init__(self, campaign: Path) -> None:
        self._campaign, self._folder = campaign, campaign / LEDGER
        self.entries: dict[int, Entry] = {}  # in order
        self.last_number = 0  # even of a damaged one, so that none is written over
        self.faults: list[FileFault] = []

    def read(self) -> None:
        """Only the entries that are new to it."""
        names: list[str] = []
        with suppress(OSError):
            names = os.listdir(self._folder)  # noqa: PTH208 (a Path for each is slow)
        numbers = sorted(int(name[:-5]) for name in names if _NAME.fullmatch(name))
        self.last_number = max(numbers, default=0)
        runs = ((low + 1, high - 1) for low, high in pairwise([0, *numbers]) if high > low + 1)
        self.faults = [self._missing(*run) for run in runs]
        found = (self.entries.get(number) or self._entry(number) for number in numbers)
        self.entries = {entry.number: entry for entry in found if entry}
        others = (name for name in names if not _NAME.fullmatch(name))
        self.faults += map(self._stray, sorted(filter(self._is_worth_naming, others)))

    def add(self, entry: Entry) -> None:
        """Raises `OSError`."""
        stored = msgspec.json.encode(_Stored(entry.when, entry.deed))
        keep_pictures(self._campaign, stored)
        write_atomically(self._path(entry.number), stored)
        self.entries[entry.number], self.last_number = entry, entry.number

    def _path(self, number: int) -> Path:
        return self._folder / f"{number:06}.json"

    def _entry(self, number: int) -> Entry | None:
        try:
            stored = _DECODER.decode(read_json(path := self._path(number)))
        except UNREADABLE as error:
            message = _("Entry {number} cannot be read ({cause}), and is left out.")
            self.faults.append(
                FileFault(path, message.format(number=number, cause=cause_of(error)))
            )
            return None
        return Entry(number, stored.when, stored.deed)

    def _missing(self, first: int, last: int) -> FileFault:
        message = _("Entry {first} is missing, and is left out.")
        if last > first:
            message = _("Entries {first} to {last} are missing, and are left out.")
        return FileFault(self._path(first), message.format(first=first, last=last))

    def _is_worth_naming(self, name: str) -> bool:
        return not (name.startswith(".") or is_clutter(name))

    def _stray(self, name: str) -> FileFault:
        message = _(
            "This is not named as an entry, and is left out. If it is one that two computers "
            "wrote at once, rename it “{name}”."
        )
        free = self._path(self.last_number + 1).name
        return FileFault(self._folder / name, message.format(name=free))
