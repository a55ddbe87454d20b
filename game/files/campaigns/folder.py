"""An open campaign. Each entry is a file that is written once, whole or not at all."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from game.campaign.boons import Boon
from game.campaign.charter import Charter
from game.campaign.debrief import debrief
from game.campaign.deriving import derive
from game.campaign.ledger import Amendment, Deed, Entry, Played
from game.campaign.offers import offers
from game.campaign.state import Campaign, Member, Void
from game.campaign.story import Story
from game.files.campaigns import holdings
from game.files.campaigns.charter_file import charter_table, read_charter
from game.files.campaigns.holdings import Holdings
from game.files.definitions import bundled_definitions
from game.files.faults import FileFault
from game.files.kinds import CHARTER_FILE, is_campaign
from game.files.saves.format import SUFFIX
from game.files.saves.writing import write_save
from game.files.typed import read_toml
from game.files.writing import rewrite_toml, toml_text, write_atomically
from game.session.session import Session
from game.text.translation import _

_LEDGER, _GAMES = "ledger", "games"
_LOCK_WAIT = 5  # seconds


class _Stored(msgspec.Struct):
    when: datetime
    deed: Deed | Amendment


_ENTRIES = msgspec.json.Decoder(_Stored)


class NoEffect(Exception):
    """The deed was not entered. Another window may have got there first."""

    def __init__(self, why: Void) -> None:
        self.why = why


class CampaignFolder:
    """Opening raises `FileFault` only for campaign.toml. Other damage is listed in `faults`."""

    def __init__(self, path: Path) -> None:
        path = path.parent if path.name == CHARTER_FILE and not is_campaign(path) else path
        if not is_campaign(path):
            message = _("This is not a campaign: it has no {file}.")
            raise FileFault(path, message.format(file=CHARTER_FILE))
        self.path = path
        self._entries: dict[int, Entry] = {}
        self.last_number = 0
        self.refresh()

    @classmethod
    def found(
        cls, path: Path, charter: Charter, held: Holdings, deeds: Sequence[Deed]
    ) -> "CampaignFolder":
        """campaign.toml comes last, so that half a campaign is never opened."""
        if os.path.lexists(path) and not (path.is_dir() and not any(path.iterdir())):
            raise FileFault(path, _("This folder is not empty. Choose a new or empty one."))
        write_atomically(path / holdings.FILE, msgspec.json.encode(held))
        for number, deed in enumerate(deeds, 1):
            _write_entry(path, Entry(number, _now(), deed))
        write_atomically(path / CHARTER_FILE, toml_text(charter_table(charter)).encode())
        return cls(path)

    def refresh(self) -> None:
        """Takes in what another window has written."""
        self.faults: list[FileFault] = []
        self.charter = read_charter(read_toml(self.path / CHARTER_FILE))
        self.holdings = self._read_holdings()
        stems = (path.stem for path in (self.path / _LEDGER).glob("*.json"))
        numbers = {int(stem) for stem in stems if stem.isdecimal() and len(stem) == 6}
        self.last_number = max(numbers, default=0)
        self._entries = {
            number: entry
            for number in range(1, self.last_number + 1)
            if (entry := self._entries.get(number) or self._read_entry(number))
        }
        self.campaign = self._derived()

    def stamp(self) -> object:
        """It changes when anything is written, and costs the same for any length of ledger."""
        paths = (self.path / name for name in (CHARTER_FILE, holdings.FILE, _LEDGER))
        try:
            return [path.stat().st_mtime_ns for path in paths]
        except OSError:
            return None

    def _read_holdings(self) -> Holdings:
        path = self.path / holdings.FILE
        try:
            return msgspec.json.decode(path.read_bytes(), type=Holdings)
        except (OSError, ValueError, msgspec.DecodeError) as error:
            message = _(
                "The campaign's encounters, story and definitions cannot be read ({cause}). "
                "Its characters and games are safe."
            )
            self.faults.append(FileFault(path, message.format(cause=error)))
            return Holdings(bundled_definitions())

    def _read_entry(self, number: int) -> Entry | None:
        path = _entry_path(self.path, number)
        try:
            stored = _ENTRIES.decode(path.read_bytes())
        except (OSError, ValueError, msgspec.DecodeError) as error:
            message = _("Entry {number} cannot be read ({cause}), and is left out.")
            self.faults.append(FileFault(path, message.format(number=number, cause=error)))
            return None
        return Entry(number, stored.when, stored.deed)

    def _derived(self, *more: Entry) -> Campaign:
        return derive(self.charter, self.holdings.story, (*self._entries.values(), *more))

    def after(self, deed: Deed | Amendment) -> Campaign:
        """What entering it would come to."""
        return self._derived(Entry(self.last_number + 1, _now(), deed))

    def as_of(self, number: int, *deeds: Deed) -> Campaign:
        """Where it stood before that entry, as amended since, and with `deeds` in its place."""
        rows = (row for row in self.campaign.rows if row.number < number and not row.struck)
        earlier = (Entry(row.number, row.when, row.deed) for row in rows)
        more = (Entry(at, _now(), deed) for at, deed in enumerate(deeds, number))
        return derive(self.charter, self.holdings.story, (*earlier, *more))

    def retold(self, story: Story) -> Campaign:
        """What the same ledger would come to with that story."""
        return derive(self.charter, story, self._entries.values())

    def offers(self, member: Member, level: int) -> list[Boon]:
        held = self.holdings
        return offers(self.charter, held.offered, held.known, member.sheet, level)

    def replay(self, game: Played) -> Path:
        return self.path / _GAMES / f"{game.game_id}{SUFFIX}"

    def damage(self) -> list[FileFault]:
        """The `faults`, and each replay that is missing."""
        kept = set((self.path / _GAMES).glob(f"*{SUFFIX}"))
        message = _("The replay of entry {number} is missing. The game still counts.")
        return self.faults + [
            FileFault(self.replay(deed), message.format(number=number))
            for number, _when, deed, struck, _corrected in self.campaign.rows
            if isinstance(deed, Played) and deed.length and not struck
            if self.replay(deed) not in kept
        ]

    @contextmanager
    def _alone(self) -> Iterator[None]:
        try:
            held = FileLock(self.path / ".lock").acquire(_LOCK_WAIT)
        except Timeout as error:
            message = _("Another window is changing this campaign. Try again in a moment.")
            raise FileFault(self.path, message) from error
        with held:
            self.refresh()
            yield

    def enter(
        self, deed: Deed | Amendment, session: Session | None = None, only_if_due: bool = False
    ) -> None:
        """A game comes with its session, for the replay. Raises `NoEffect` or `OSError`.

        A game that people have played counts for experience even if its fixture is no longer due.
        """
        with self._alone():
            entry = Entry(self.last_number + 1, _now(), deed)
            number, after = entry.number, self._derived(entry)
            if isinstance(deed, Played) and self.has_game(deed.game_id):
                raise NoEffect(Void.COUNTED)
            if (why := after.void.get(number)) and (only_if_due or not isinstance(deed, Played)):
                raise NoEffect(why)
            if isinstance(deed, Played) and session:
                write_save(self.replay(deed), session)
            _write_entry(self.path, entry)
            self._entries[number], self.last_number, self.campaign = entry, number, after

    def has_game(self, game_id: str) -> bool:
        """Even if it is struck out."""
        deeds = (row.deed for row in self.campaign.rows)
        return any(isinstance(deed, Played) and deed.game_id == game_id for deed in deeds)

    def record(self, session: Session) -> Played:
        """Accepts a finished game's debrief as it stands."""
        self.enter(played := debrief(self.campaign, session), session)
        return played

    def change_charter(self, before: Charter, after: Charter) -> None:
        """Only what differs, so that comments and another window's changes stay."""
        with self._alone():
            tables = charter_table(before), charter_table(after)
            rewrite_toml(self.path / CHARTER_FILE, *tables, read_charter)
            self.refresh()

    def change_holdings(self, change: Callable[[Holdings], Holdings]) -> None:
        with self._alone():
            path = self.path / holdings.FILE
            if damage := next((fault for fault in self.faults if fault.path == path), None):
                raise damage
            write_atomically(path, msgspec.json.encode(change(self.holdings)))
            self.refresh()


def _now() -> datetime:
    return datetime.now().astimezone()


def _entry_path(folder: Path, number: int) -> Path:
    return folder / _LEDGER / f"{number:06}.json"


def _write_entry(folder: Path, entry: Entry) -> None:
    stored = msgspec.json.encode(_Stored(entry.when, entry.deed))
    write_atomically(_entry_path(folder, entry.number), stored)
