"""A save's bytes, journal and header: all that listing it takes, so no rules are loaded."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game import __version__
from game.content.sheets import Club
from game.files.disk import patiently
from game.files.faults import FileFault
from game.files.saves import format, limits
from game.files.saves.format import Document, Header, journal_of, previous_copy
from game.text.failures import os_cause
from game.text.translation import _

_CHANGING = ("saved", "summary", "picture")  # the keys of the header that a journal replaces
_LONGEST_LINE = 400


class DamagedSave(FileFault):
    def __init__(self, path: Path, cause: object) -> None:
        self.previous = previous_copy(path) if _exists(previous_copy(path)) else None
        message = _("This save is damaged ({cause}).").format(cause=str(cause)[:120])
        if self.previous:
            mend = _("Open its previous copy, “{name}”.").format(name=self.previous.name)
        else:
            mend = _("It has no previous copy. Restore it from a backup.")
        super().__init__(path, f"{message} {mend}")


class NewerSave(FileFault):
    """From a later version of the game."""


def _exists(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file()
    return False


@contextmanager
def or_damaged(path: Path) -> Iterator[None]:
    """Any value in the file may be wrong, in any way."""
    try:
        yield
    except FileFault:
        raise
    except Exception as error:
        raise DamagedSave(path, str(error) or type(error).__name__) from error


def bytes_of(path: Path) -> bytes:
    try:
        if path.stat().st_size <= format.MAX_BYTES:
            with patiently(lambda: path.open("rb"), path) as file:
                data = file.read(format.MAX_BYTES).removeprefix(b"\xef\xbb\xbf")
            limits.require_room(not limits.is_too_dense(data))
            return data
    except OSError as error:
        message = _("The file cannot be read ({cause}). Check its name and folder.")
        raise FileFault(path, message.format(cause=os_cause(error))) from error
    message = _("The file is over the limit of {limit} MB, so it is no save.")
    raise FileFault(path, message.format(limit=format.MAX_BYTES // 2**20))


def parts_of(data: bytes) -> Document:
    """Its keys, with their values still as JSON, so that nothing is decoded only to be replaced."""
    parts: Document = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    limits.require_room(len(parts) <= limits.KEYS)
    return parts


class _Stamp(msgspec.Struct):
    format: str
    version: int
    program: str = ""


def header_in(path: Path, data: bytes) -> Header:
    stamp = msgspec.json.decode(data, type=_Stamp)
    if stamp.format != format.FORMAT:
        raise ValueError(stamp.format)
    if stamp.version > format.VERSION:
        message = _(
            "This save is in format {theirs}, from Elemental Spheres {newer}. This is {ours}, "
            "which reads up to format {format}. Update the game; the file is untouched."
        )
        versions: dict[str, object] = {
            "theirs": stamp.version,
            "newer": stamp.program[:20],
            "ours": __version__,
        }
        raise NewerSave(path, message.format(**versions, format=format.VERSION))
    return msgspec.json.decode(data, type=Header)


def journal_entries(path: Path, header: Header) -> tuple[list[Document], bool]:
    """Its lines up to any bad one, and whether there was one. A torn end is only a crash."""
    entries: list[Document] = []
    if re.fullmatch(r"[0-9a-f]+", header.journal) and _exists(
        file := journal_of(path, header.journal)
    ):
        for line in io.BytesIO(bytes_of(file)):
            limits.require_room(len(entries) < limits.JOURNAL_LINES)
            try:
                if line.endswith(b"\n"):
                    line.decode()  # undecoded JSON is not checked for bad bytes
                    entries.append(parts_of(line))
            except (msgspec.DecodeError, UnicodeError):
                return entries, True
    return entries, False


def updated(header: Header, entry: Document) -> Header:
    known = {key: entry[key] for key in _CHANGING if key in entry}
    blank: Document = {"format": "", "version": 0}
    fresh = msgspec.convert(blank | known, Header)
    return replace(header, **{key: getattr(fresh, key) for key in known})


def read_header(path: Path) -> Header:
    """Enough to list a save, without decoding its game. Raises `FileFault`."""
    with or_damaged(path):
        header = header_in(path, bytes_of(path))
        latest: Document = {}
        for entry in journal_entries(path, header)[0]:
            latest |= entry
        shown = {key: msgspec.json.decode(latest[key]) for key in _CHANGING if key in latest}
        header = updated(header, shown)
        _check_header(header)
        return header


def require(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(what)


def _check_header(header: Header) -> None:
    """The title menu shows it, so a bad one could keep the game from starting."""
    summary = header.summary
    shown = [header.name]
    if summary:
        check_clubs(summary.teams)
        shown += [*(club.name for club in summary.teams), str(summary.score), str(summary.turn)]
    require(all(len(text) <= _LONGEST_LINE for text in shown), "summary")


def check_clubs(clubs: Iterable[Club]) -> None:
    require(all(re.fullmatch(r"#[0-9A-Fa-f]{6}", club.colour) for club in clubs), "colour")
