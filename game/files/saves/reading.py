"""Opening a save: folding in its journal, migrating it, and rebuilding its game."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.files.saves import format, limits
from game.files.saves.codec import Decoder, read
from game.files.saves.format import Document, Header, Setting, Summary
from game.files.saves.headers import (
    bytes_of,
    header_in,
    journal_entries,
    or_damaged,
    parts_of,
    updated,
)
from game.files.saves.migrations import MIGRATIONS
from game.files.saves.soundness import check_session
from game.machine.history import Moment, Source
from game.machine.prompts import Answer, Event
from game.paths import bundled_arenas
from game.session.session import Session

_GROWING = ("arenas", "sheets", "history")  # the lists that it extends


class Save(NamedTuple):
    header: Header
    session: Session
    cut_short: bool = False  # its journal is damaged, and the game is as it was before that

    @property
    def summary(self) -> Summary | None:
        return self.header.summary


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
    with or_damaged(path), _uncollected():
        data = bytes_of(path)
        header = header_in(path, data)
        data, cut_short = _with_journal(path, header, data)
        document = msgspec.json.decode(data)
        history = document["history"]
        limits.require_room(sum(1 + len(each["events"]) for each in history) <= limits.ENTRIES)
        for version in range(header.version, format.VERSION):
            document = MIGRATIONS[version](document)
        session = _session(document, path.parent)
        check_session(session)
        return Save(updated(header, document), session, cut_short)


def _with_journal(path: Path, header: Header, data: bytes) -> tuple[bytes, bool]:
    """The save as it would be written afresh, which is what the limits are for."""
    entries, cut_short = journal_entries(path, header)
    if entries:
        document = parts_of(data)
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
