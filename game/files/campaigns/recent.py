"""The ways back to a campaign, from the title menu and from a game. It loads no campaign."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

import msgspec

from game.files.kinds import is_campaign
from game.files.writing import write_atomically
from game.paths import user_folder

_MOST_REMEMBERED = 50


class Visit(msgspec.Struct, frozen=True):
    quoted: str  # its path, which can hold bytes that JSON cannot
    name: str
    when: datetime

    @property
    def path(self) -> Path:
        return _path_of(self.quoted)


def _path_of(quoted: str) -> Path:
    return Path(os.fsdecode(unquote_to_bytes(quoted)))


def _quoted(path: Path) -> str:
    return quote(os.fsencode(path.resolve()))


def _visits_file() -> Path:
    return user_folder() / "recent-campaigns.json"


def visits() -> list[Visit]:
    """The latest first. It is only a convenience, so a file that cannot be read means none."""
    try:
        return msgspec.json.decode(_visits_file().read_bytes(), type=list[Visit])
    except (OSError, ValueError, msgspec.DecodeError):
        return []


def last_visit() -> Visit | None:
    return next((each for each in visits() if is_campaign(each.path)), None)


def _keep(path: Path, *visit: Visit) -> None:
    others = [each for each in visits() if each.quoted != _quoted(path)][:_MOST_REMEMBERED]
    with suppress(OSError):
        write_atomically(_visits_file(), msgspec.json.encode([*visit, *others]))


def note_visit(path: Path, name: str) -> None:
    _keep(path, Visit(_quoted(path), name, datetime.now().astimezone()))


def forget_visit(path: Path) -> None:
    _keep(path)


def _link(game_id: str) -> Path:
    return user_folder() / "campaign-games" / game_id


def link_game(game_id: str, campaign: Path) -> None:
    """Without it, the game is still offered on its campaign's home tab."""
    if campaign_of(game_id) != campaign.resolve():
        with suppress(OSError):
            write_atomically(_link(game_id), _quoted(campaign).encode())


def unlink_game(game_id: str) -> None:
    with suppress(OSError):
        _link(game_id).unlink()


def campaign_of(game_id: str) -> Path | None:
    try:
        path = _path_of(_link(game_id).read_text("ascii"))
    except (OSError, ValueError):
        return None
    return path if is_campaign(path) else None
