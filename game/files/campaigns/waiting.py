"""The games that were begun from a campaign, are saved, and are not in its ledger yet."""

from pathlib import Path
from typing import NamedTuple

from game.campaign.ledger import Begun
from game.campaign.state import Campaign
from game.files.saves.format import Header, Summary
from game.files.saves.listing import describe, newest_first


class Waiting(NamedTuple):
    begun: Begun
    entry: int
    save: Path
    summary: Summary


def waiting_games(campaign: Campaign) -> list[Waiting]:
    """Each at its latest save: the finished first, and then the most recently played."""
    sought = {
        row.deed.game_id: row
        for row in campaign.rows
        if isinstance(row.deed, Begun) and row.deed.game_id in campaign.begun
    }
    found = []
    for path, header, saved in map(describe, newest_first() if sought else ()):
        # A day's grace, for a clock that has been put back.
        if all(saved.timestamp() < row.when.timestamp() - 86_400 for row in sought.values()):
            break
        summary = header.summary if isinstance(header, Header) else None
        if summary and (row := sought.pop(summary.game_id, None)):
            found.append(Waiting(campaign.begun[summary.game_id], row.number, path, summary))
    return sorted(found, key=lambda each: not each.summary.result)
