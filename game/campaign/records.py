"""What the ledger says of a league's games and of an encounter's."""

from collections import Counter

from game.campaign.league import Fixture, champion
from game.campaign.ledger import Played
from game.campaign.state import Campaign, Member


def counted_games(campaign: Campaign) -> dict[int, Played]:
    """By entry number, the oldest first."""
    numbers = set(campaign.games.values())
    rows = (row for row in campaign.rows if row.number in numbers)
    return {row.number: row.deed for row in rows if isinstance(row.deed, Played)}


def every_fixture(campaign: Campaign) -> list[Fixture]:
    """With the final, once it is due."""
    return [*campaign.fixtures, *filter(None, [campaign.final])]


def champion_of(campaign: Campaign) -> str | None:
    league = campaign.charter.league
    return champion(league, campaign.fixtures, campaign.final) if league else None


def top_scorers(campaign: Campaign) -> list[tuple[Member, int]]:
    """By goals, or in a league of fights by rivals felled. Side games do not count."""
    games, tallies = counted_games(campaign), Counter[str]()
    for game in (games[each.entry] for each in every_fixture(campaign) if each.result):
        for part in game.parts:
            tallies[part.character] += part.goals if game.game == "match" else part.felled
    members = campaign.members
    return [(members[key], n) for key, n in tallies.most_common() if n and key in members]


def games_of_encounter(campaign: Campaign, key: str) -> list[Played]:
    return [game for game in counted_games(campaign).values() if game.occasion.encounter == key]
