"""Opening a save: its file, its journal, and any migrations."""

import gc
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from game import __version__
from game.files.disk import patiently
from game.files.faults import FileFault
from game.files.saves import format, limits
from game.files.saves.codec import Decoder, read
from game.files.saves.format import Document, Header, Setting, Summary, journal_of, previous_copy
from game.files.saves.soundness import check_header, check_session
from game.machine.history import Moment, Source
from game.machine.prompts import Answer, Event
from game.paths import bundled_arenas
from game.session.session import Session
from game.text.failures import os_cause
from game.text.translation import _

_CHANGING = ("saved", "summary", "picture")  # the keys of the header that a journal replaces
_GROWING = ("arenas", "sheets", "history")  # the lists that it extends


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


class Save(NamedTuple):
    header: Header
    session: Session
    cut_short: bool = False  # its journal is damaged, and the game is as it was before that

    @property
    def summary(self) -> Summary | None:
        return self.header.summary


def _exists(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file()
    return False


@contextmanager
def _or_damaged(path: Path) -> Iterator[None]:
    """Any value in the file may be wrong, in any way."""
    try:
        yield
    except FileFault:
        raise
    except Exception as error:
        raise DamagedSave(path, str(error) or type(error).__name__) from error


def _bytes_of(path: Path) -> bytes:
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


def _parts(data: bytes) -> Document:
    """Its keys, with their values still as JSON, so that nothing is decoded only to be replaced."""
    parts: Document = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    limits.require_room(len(parts) <= limits.KEYS)
    return parts


class _Stamp(msgspec.Struct):
    format: str
    version: int
    program: str = ""


def _header(path: Path, data: bytes) -> Header:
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


def _journal(path: Path, header: Header) -> tuple[list[Document], bool]:
    """Its lines up to any bad one, and whether there was one. A torn end is only a crash."""
    entries: list[Document] = []
    if re.fullmatch(r"[0-9a-f]+", header.journal) and _exists(
        file := journal_of(path, header.journal)
    ):
        for line in io.BytesIO(_bytes_of(file)):
            limits.require_room(len(entries) < limits.JOURNAL_LINES)
            try:
                if line.endswith(b"\n"):
                    line.decode()  # undecoded JSON is not checked for bad bytes
                    entries.append(_parts(line))
            except (msgspec.DecodeError, UnicodeError):
                return entries, True
    return entries, False


def _updated(header: Header, entry: Document) -> Header:
    known = {key: entry[key] for key in _CHANGING if key in entry}
    blank: Document = {"format": "", "version": 0}
    fresh = msgspec.convert(blank | known, Header)
    return replace(header, **{key: getattr(fresh, key) for key in known})


def read_header(path: Path) -> Header:
    """Enough to list a save, without decoding its game. Raises `FileFault`."""
    with _or_damaged(path):
        header = _header(path, _bytes_of(path))
        latest: Document = {}
        for entry in _journal(path, header)[0]:
            latest |= entry
        shown = {key: msgspec.json.decode(latest[key]) for key in _CHANGING if key in latest}
        header = _updated(header, shown)
        check_header(header)
        return header


@contextmanager
def _uncollected() -> Iterator[None]:
    """The collector would search a long game's growing history again and again, for nothing."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def load_save(path: Path) -> Save:
    """Raises `FileFault`, and nothing else. It never changes a file."""
    with _or_damaged(path), _uncollected():
        data = _bytes_of(path)
        header = _header(path, data)
        data, cut_short = _with_journal(path, header, data)
        document = msgspec.json.decode(data)
        history = document["history"]
        limits.require_room(sum(1 + len(each["events"]) for each in history) <= limits.ENTRIES)
        for version in range(header.version, format.VERSION):
            document = format.MIGRATIONS[version](document)
        session = _session(document, path.parent)
        check_session(session)
        return Save(_updated(header, document), session, cut_short)


def _with_journal(path: Path, header: Header, data: bytes) -> tuple[bytes, bool]:
    """The save as it would be written afresh, which is what the limits are for."""
    entries, cut_short = _journal(path, header)
    if entries:
        document = _parts(data)
        lists = {key: _items(document[key]) for key in _GROWING}
        for entry in entries:
            keep = msgspec.json.decode(entry.pop("keep"), type=int)
            if not 0 <= keep <= len(lists["history"]):
                raise ValueError("journal")
            del lists["history"][keep:]
            for key in _GROWING:
                lists[key] += _items(entry.pop(key))
            document |= entry
        data = msgspec.json.encode(document | lists)
        limits.require_room(len(data) <= format.MAX_BYTES and not limits.is_too_dense(data))
    return data, cut_short


def _items(array: msgspec.Raw) -> list[msgspec.Raw]:
    return msgspec.json.decode(array, type=list[msgspec.Raw])


def _session(document: Document, folder: Path) -> Session:
    decoder = Decoder(document["arenas"], document["sheets"])
    moments: list[Moment[Any]] = []
    for raw in document["history"]:
        exact = "state" in raw
        moments.append(
            Moment(
                msgspec.convert(raw["source"], Source),
                None if raw["answer"] is None else read(raw["answer"], Answer),
                decoder.state(raw["state"]) if exact else moments[-1].state,
                tuple(read(event, Event) for event in raw["events"]),
                exact,
            )
        )
    setting = msgspec.convert(document["table"], Setting, str_keys=True)
    art = bundled_arenas().get(setting.arena) or folder / setting.arena if setting.arena else None
    session = Session(moments[0].state, (), setting.dice, setting.seating, setting.brawl_rules, art)
    session.moments = moments
    return session
