"""How two states of one campaign differ: what a correction would come to."""

from typing import NamedTuple, TypeVar

from game.campaign.league import Fixture, champion, standings
from game.campaign.ledger import Row
from game.campaign.state import Campaign, Member, Void
from game.campaign.story import Chapter
from game.content.sheets import Club

K = TypeVar("K")
V = TypeVar("V")


class Rank(NamedTuple):
    place: int
    points: int


class Changes(NamedTuple):
    """Only what differs, each as it was and as it would be. None is not being there."""

    clubs: list[tuple[Club | None, Club | None]]
    members: list[tuple[Member | None, Member | None]]
    ranks: dict[str, tuple[Rank, Rank]]  # by team id
    fixtures: list[tuple[Fixture | None, Fixture | None]]
    champions: list[tuple[str | None, str | None]]
    chapters: list[tuple[Chapter | None, Chapter | None]]  # the next
    voided: list[tuple[Row, Void]]
    revived: list[Row]  # void before, and in effect after


def compare(before: Campaign, after: Campaign) -> Changes:
    def differing(old: dict[K, V], new: dict[K, V]) -> list[tuple[V | None, V | None]]:
        return [(old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)]

    was, now = _ranks(before), _ranks(after)
    winners, chapters = (_champion(before), _champion(after)), (before.chapter, after.chapter)
    rows = [row for row in after.rows if not row.struck]
    return Changes(
        differing(before.clubs, after.clubs),
        differing(before.members, after.members),
        {team: (was[team], rank) for team, rank in now.items() if was[team] != rank},
        differing(_fixtures(before), _fixtures(after)),
        [winners] * (winners[0] != winners[1]),
        [chapters] * (chapters[0] != chapters[1]),
        [
            (row, why)
            for row in rows
            if (why := after.void.get(row.number)) and row.number not in before.void
        ],
        [row for row in rows if row.number in before.void and row.number not in after.void],
    )


def _ranks(campaign: Campaign) -> dict[str, Rank]:
    league = campaign.charter.league
    places = standings(league, campaign.fixtures) if league else []
    return {each.team: Rank(place, each.points) for place, each in enumerate(places, 1)}


def _fixtures(campaign: Campaign) -> dict[int, Fixture]:
    return dict(enumerate([*campaign.fixtures, *filter(None, [campaign.final])]))


def _champion(campaign: Campaign) -> str | None:
    league = campaign.charter.league
    return champion(league, campaign.fixtures, campaign.final) if league else None
