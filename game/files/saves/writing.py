"""Turning a session into a save file, whole or a few moments at a time."""

import errno
import os
import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game import __version__
from game.files.faults import FileFault
from game.files.saves import format, limits
from game.files.saves.codec import Encoder
from game.files.saves.format import FORMAT, VERSION, Setting, Summary, previous_copy
from game.files.saves.headers import NewerSave
from game.files.saves.reading import load_save
from game.files.writing import write_atomically
from game.machine.history import Moment
from game.machine.sides import SIDES
from game.machine.state import Edited
from game.paths import bundled_arenas
from game.rules.combat.ending import left_standing
from game.rules.combat.events import FighterTurnBegan, RoundBegan, Summoned
from game.rules.match.events import TurnBegan
from game.rules.match.position import Match
from game.session.identity import game_id
from game.session.session import Session

# A loaded moment borrows the last snapshot, which must have everyone whom its events name.
_NEEDS_A_SNAPSHOT = (TurnBegan, RoundBegan, FighterTurnBegan, Edited, Summoned)


class Change(NamedTuple):
    """What has happened since the last one. It is all immutable, so a thread can take it."""

    keep: int  # how many earlier moments still stand
    moments: Sequence[Moment[Any]]
    setting: Setting
    summary: Summary
    picture: bytes = b""


def change_of(session: Session, keep: int = 0, picture: bytes = b"") -> Change:
    # The last moment that stands is written again, since the present state goes with it.
    keep = min(keep, len(session.moments) - 1)
    file = session.arena_file
    arena = _bundled_ids().get(file, _unicode(str(file.absolute()))) if file else None
    setting = Setting(session.dice, session.seating, session.brawl_rules, arena)
    return Change(keep, session.moments[keep:], setting, _summary(session), picture)


def _unicode(text: str) -> str:
    """A file's name can hold bytes that JSON cannot."""
    return text.encode(errors="replace").decode()


@cache
def _bundled_ids() -> dict[Path, str]:
    return {path: name for name, path in bundled_arenas().items()}


def _summary(session: Session) -> Summary:
    position = (session.state.waiting or session.state).position
    clubs, result, key = position.clubs, position.result, game_id(session)
    if isinstance(position, Match):
        return Summary("match", clubs, position.score, position.turn, result, key)
    home, away = (left_standing(position, side, session.events()) for side in SIDES)
    return Summary("combat", clubs, (home, away), position.round, result, key)


class Draft:
    """A save as it stands. Each moment is encoded once, however often the file is written."""

    def __init__(self) -> None:
        self._encoder = Encoder()
        self._history: list[msgspec.Raw] = []
        self._games: list[type] = []
        self._entries: list[int] = []
        self._latest: dict[str, Any] = {}
        self._last = msgspec.Raw()

    def __len__(self) -> int:
        return len(self._history)

    def add(self, change: Change) -> bytes:
        """Returns the line that tells a journal the same."""
        arenas, sheets = len(self._encoder.arenas), len(self._encoder.sheets)
        del self._history[change.keep :], self._games[change.keep :]
        del self._entries[change.keep :]
        for moment in change.moments:
            game = type(moment.state.position)
            turning = any(isinstance(event, _NEEDS_A_SNAPSHOT) for event in moment.events)
            self._history.append(self._encoded(moment, turning or self._games[-1:] != [game]))
            self._games.append(game)
            self._entries.append(1 + len(moment.events))
        self._last = self._encoded(change.moments[-1], with_state=True)
        latest = {"saved": datetime.now(UTC), "summary": change.summary, "table": change.setting}
        latest |= {"picture": change.picture} if change.picture else {}
        self._latest |= latest
        entry = {"keep": change.keep, **latest, **self._body(arenas, sheets, change.keep)}
        return msgspec.json.encode(entry) + b"\n"

    def document(self, name: str, journal: str = "") -> bytes:
        header = {"format": FORMAT, "version": VERSION, "program": __version__}
        header |= {"journal": journal, "name": _unicode(name)}
        data = msgspec.json.encode(header | self._latest | self._body(0, 0, 0))
        too_long = sum(self._entries) > limits.ENTRIES
        if too_long or len(data) > format.MAX_BYTES or limits.is_too_dense(data):
            # It would replace a save that opens with one that does not.
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        return data

    def _body(self, arenas: int, sheets: int, moments: int) -> dict[str, Any]:
        return {
            "arenas": list(self._encoder.arenas)[arenas:],
            "sheets": list(self._encoder.sheets)[sheets:],
            "history": [*self._history[moments:-1], self._last],
        }

    def _encoded(self, moment: Moment[Any], with_state: bool) -> msgspec.Raw:
        entry = {"source": moment.source, "answer": moment.answer, "events": moment.events}
        snapshot = (
            {"state": self._encoder.state(moment.state)} if with_state and moment.exact else {}
        )
        return msgspec.Raw(msgspec.json.encode(entry | snapshot))


def new_token() -> str:
    return secrets.token_hex(4)


def naming(error: OSError, path: Path) -> OSError:
    """A full disk's error names no file, and others name a temporary one."""
    return OSError(error.errno, error.strerror or str(error), str(path))


def write_save(
    path: Path, session: Session, name: str = "", picture: bytes = b"", arena: str | None = None
) -> None:
    """A good save that is already there becomes the previous copy.

    `arena` leads from its folder to a copy of the map, for a save that travels with one.
    Raises `OSError`, or `NewerSave` rather than replace one.
    """
    draft, change = Draft(), change_of(session, picture=picture)
    setting = msgspec.structs.replace(change.setting, arena=arena or change.setting.arena)
    draft.add(change._replace(setting=setting))
    try:
        data = draft.document(name)
        if _is_good(path):
            write_atomically(previous_copy(path), path.read_bytes())
        write_atomically(path, data)
    except OSError as error:
        raise naming(error, path) from error


def _is_good(path: Path) -> bool:
    try:
        load_save(path)
    except NewerSave:
        raise
    except FileFault:
        return False
    return True
