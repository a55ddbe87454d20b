"""One character's own part of the ledger."""

from game.campaign.ledger import Deed, Gift, Played, Row, TeamJoined
from game.campaign.state import Campaign, Void


def _is_about(deed: Deed, character: str) -> bool:
    match deed:
        case TeamJoined():
            return any(sheet.id == character for sheet in deed.characters)
        case Played():
            return any(part.character == character for part in deed.parts)
        case Gift():
            return character in deed.characters
    return getattr(deed, "character", None) == character


def rows_about(campaign: Campaign, character: str) -> list[Row]:
    """Only those that count. A game out of its turn still does."""
    counting = (None, Void.NOT_SCHEDULED)
    return [
        row
        for row in campaign.rows
        if not row.struck and campaign.void.get(row.number) in counting
        if _is_about(row.deed, character)
    ]
