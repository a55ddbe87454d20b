"""The saves of a campaign's finished games."""

import os
from pathlib import Path

from game.campaign.ledger import Played
from game.campaign.state import Campaign
from game.files.campaigns.belongings import keep_arena, keep_pictures
from game.files.faults import FileFault
from game.files.saves.format import SUFFIX
from game.files.saves.writing import write_save
from game.session.session import Session
from game.text.translation import _

GAMES = "games"


def replay_path(folder: Path, game: Played) -> Path:
    return folder / GAMES / f"{game.game_id}{SUFFIX}"


def keep_replay(folder: Path, game: Played, session: Session) -> None:
    """With its arena and pictures. Raises `OSError`."""
    place = keep_arena(folder, session.arena_file) if session.arena_file else None
    write_save(path := replay_path(folder, game), session, arena=place and f"../{place}")
    keep_pictures(folder, path.read_bytes())


def replay_faults(folder: Path, campaign: Campaign) -> list[FileFault]:
    """It looks only at how each ends, to be quick. Opening one finds any other damage."""
    faults = []
    for number, _when, deed, struck, _corrected in campaign.rows:
        if isinstance(deed, Played) and deed.length and not struck:
            path = replay_path(folder, deed)
            if not os.path.lexists(path):
                message = _("The replay of entry {number} is missing. The game still counts.")
            elif not _is_whole(path):
                message = _("The replay of entry {number} is damaged. The game still counts.")
            else:
                continue
            faults.append(FileFault(path, message.format(number=number)))
    return faults


def _is_whole(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            file.seek(-16, os.SEEK_END)
            return file.read().rstrip().endswith(b"}]}")
    except OSError:
        return False
