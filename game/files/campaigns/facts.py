"""A campaign as `--json` prints it. It is for programs, so it is never translated."""

from typing import Any

from game.campaign.league import standings
from game.files.campaigns.folder import CampaignFolder


def campaign_facts(folder: CampaignFolder) -> dict[str, Any]:
    campaign, league = folder.campaign, folder.charter.league
    fixtures = [*campaign.fixtures, *filter(None, [campaign.final])]
    team = campaign.team_name
    return {
        "name": campaign.charter.name,
        "games": len(campaign.games),
        "characters": [
            {
                "id": key,
                "name": member.sheet.name,
                "team": team(member.team),
                "state": member.state,
                "experience": member.experience,
                "level": member.level,
                "choices_due": len(member.levels_due),
            }
            for key, member in campaign.members.items()
        ],
        "fixtures": [
            {"home": team(each.home), "away": team(each.away), "result": each.result or "none"}
            for each in fixtures
        ],
        "standings": [
            {
                "team": team(place.team),
                **{
                    key: getattr(place, key) for key in ("played", "won", "drawn", "lost", "points")
                },
            }
            for place in (standings(league, campaign.fixtures) if league else ())
        ],
        "chapter": campaign.chapter.id if campaign.chapter else "none",
        "warnings": [str(fault) for fault in folder.damage()],
    }
