"""An open campaign. Each entry is a file that is written once, whole or not at all."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from game.campaign.boons import Boon
from game.campaign.charter import Charter
from game.campaign.debrief import debrief
from game.campaign.deriving import derive
from game.campaign.ledger import Amendment, Deed, Entry, Played
from game.campaign.offers import offers
from game.campaign.state import Campaign, Member, Void
from game.campaign.story import Story
from game.files.archives import is_clutter
from game.files.campaigns.belongings import lend_pictures
from game.files.campaigns.charter_file import charter_table, read_charter
from game.files.campaigns.holdings import Holdings
from game.files.campaigns.holdings_file import HOLDINGS_FILE, HoldingsFile
from game.files.campaigns.ledger_files import LEDGER, LedgerFiles
from game.files.campaigns.replays import keep_replay, replay_faults, replay_path
from game.files.disk import is_draft, making, patiently
from game.files.faults import FileFault
from game.files.kinds import CHARTER_FILE, is_campaign
from game.files.typed import read_toml
from game.files.writing import rewrite_toml, toml_text, write_atomically
from game.session.session import Session
from game.text.translation import _

_LOCK, _LOCK_WAIT = ".lock", 5  # seconds
_UNFOUNDED = ".founding.toml"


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
        self._ledger, self._held = LedgerFiles(path), HoldingsFile(path)
        self._sources: object = None  # what `campaign` was derived from
        self._picture_faults = lend_pictures(path)
        self.refresh()

    @classmethod
    def found(
        cls, path: Path, charter: Charter, held: Holdings, deeds: Sequence[Deed]
    ) -> "CampaignFolder":
        """campaign.toml gets its name last. A founding that was cut short can be tried again."""
        _require_room(path)
        with making(path / _LOCK), _locked(path):
            _require_room(path)
            write_atomically(path / _UNFOUNDED, toml_text(charter_table(charter)).encode())
            shutil.rmtree(path / LEDGER, ignore_errors=True)
            HoldingsFile(path).write(held)
            for number, deed in enumerate(deeds, 1):
                LedgerFiles(path).add(Entry(number, _now(), deed))
            patiently(lambda: (path / _UNFOUNDED).replace(path / CHARTER_FILE), path / _UNFOUNDED)
        return cls(path)

    @property
    def last_number(self) -> int:
        return self._ledger.last_number

    @property
    def _entries(self) -> dict[int, Entry]:
        return self._ledger.entries

    def refresh(self) -> None:
        """Takes in what another window has written."""
        self.charter = read_charter(read_toml(self.path / CHARTER_FILE))
        self.holdings = self._held.read()
        self._ledger.read()
        self.faults = [*filter(None, [self._held.fault]), *self._ledger.faults]
        if self._sources != self._present_sources():
            self.campaign, self._sources = self._derived(), self._present_sources()

    def stamp(self) -> object:
        """It changes when anything is written, and costs the same for any length of ledger."""
        paths = (self.path / name for name in (CHARTER_FILE, HOLDINGS_FILE, LEDGER))
        try:
            return [path.stat().st_mtime_ns for path in paths]
        except OSError:
            return None

    def _present_sources(self) -> object:
        return self.charter, self.holdings.story, list(self._entries)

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
        return replay_path(self.path, game)

    def damage(self) -> list[FileFault]:
        """The `faults`, and each replay or picture that cannot be shown."""
        return [*self.faults, *replay_faults(self.path, self.campaign), *self._picture_faults]

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with _locked(self.path):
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
                keep_replay(self.path, deed, session)
            self._ledger.add(entry)
            self.campaign, self._sources = after, self._present_sources()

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
            self._held.write(change(self.holdings))
            self.refresh()


def _now() -> datetime:
    return datetime.now().astimezone()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    try:
        held = FileLock(folder / _LOCK).acquire(_LOCK_WAIT)
    except Timeout as error:
        message = _("Another window is changing this campaign. Try again in a moment.")
        raise FileFault(folder, message) from error
    with held:
        yield


def _require_room(path: Path) -> None:
    if path.is_dir():
        names = {each.name for each in path.iterdir()}
        is_empty = all(name == _LOCK or is_draft(name) or is_clutter(name) for name in names)
        if is_empty or (_UNFOUNDED in names and CHARTER_FILE not in names):
            return
    if os.path.lexists(path):
        raise FileFault(path, _("This folder is not empty. Choose a new or empty one."))
