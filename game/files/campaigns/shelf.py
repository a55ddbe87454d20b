"""The campaigns that this player has: those in their folder, and those opened from elsewhere."""

import secrets
import shutil
from pathlib import Path

from game.files.campaigns.founding import campaigns_folder, own_campaigns
from game.files.campaigns.recent import forget_visit, visits
from game.files.kinds import is_campaign


def known_campaigns() -> list[Path]:
    """The most recently opened first."""
    visited = (each.path for each in visits() if is_campaign(each.path))
    return list(dict.fromkeys((*visited, *(path.resolve() for path in own_campaigns()))))


def is_own(path: Path) -> bool:
    return path.parent == campaigns_folder().resolve()


def delete_campaign(path: Path) -> None:
    """It is moved away first, so that half a campaign is never listed. Raises `OSError`."""
    gone = path.rename(path.parent.with_name(f".deleted-{secrets.token_hex(4)}"))
    forget_visit(path)
    shutil.rmtree(gone, ignore_errors=True)
