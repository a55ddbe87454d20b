"""Newcomers to a campaign, who get an id and a name that nobody else has."""

from itertools import count

from msgspec.structs import replace

from game.campaign.ledger import TeamJoined
from game.campaign.state import Campaign
from game.content.names import spare_name
from game.content.sheets import Character, Team, with_id


def _joinings(campaign: Campaign) -> list[TeamJoined]:
    """Also those that are struck out, which may be restored."""
    return [row.deed for row in campaign.rows if isinstance(row.deed, TeamJoined)]


def _used_ids(campaign: Campaign) -> set[str]:
    joined = (sheet.id for deed in _joinings(campaign) for sheet in deed.characters)
    return {*campaign.names, *joined}


def enlisting(campaign: Campaign, team: str, sheet: Character) -> TeamJoined:
    club = campaign.clubs[team]
    name = spare_name(sheet.name, (member.sheet.name for member in campaign.roster(team)))
    return TeamJoined(team, club, (with_id(replace(sheet, name=name), club, _used_ids(campaign)),))


def new_team(campaign: Campaign, team: Team) -> TeamJoined:
    keys, used = {deed.team for deed in _joinings(campaign)}, _used_ids(campaign)
    key = next(f"team-{number}" for number in count(1) if f"team-{number}" not in keys)
    name = spare_name(team.club.name, (club.name for club in campaign.clubs.values()))
    club = team.club if name == team.club.name else replace(team.club, name=name, bundled=False)
    sheets = []
    for sheet in team.characters:
        sheets.append(with_id(sheet, club, used))
        used.add(sheets[-1].id)
    return TeamJoined(key, club, tuple(sheets))
