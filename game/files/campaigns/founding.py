"""Starting a campaign from the library, and finding those that there are."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from game.campaign.charter import LEAGUE_SIZES, Charter, League, Offered
from game.campaign.ledger import TeamJoined
from game.content.definitions import Definitions
from game.content.names import spare_name
from game.content.sheets import Team, with_ids
from game.content.statuses import FIGHT_CHANGES, MATCH_CHANGES, Status
from game.files.campaigns.charter_file import league_size_text
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.holdings import Holdings
from game.files.campaigns.story_file import StoryBook
from game.files.definitions import bundled_files
from game.files.faults import FileFault
from game.files.kinds import is_campaign
from game.files.line_ups import Supplies
from game.machine.sides import Game
from game.paths import ASSETS, user_folder


def campaigns_folder() -> Path:
    return user_folder() / "campaigns"


def own_campaigns() -> list[Path]:
    """The most recently played first."""
    found = (path for path in campaigns_folder().glob("*") if is_campaign(path))
    return sorted(found, key=lambda path: -max(each.stat().st_mtime for each in path.iterdir()))


def fresh_seed() -> int:
    return secrets.randbits(31)


def team_ids(teams: Sequence[Team]) -> tuple[str, ...]:
    return tuple(f"team-{number}" for number, _team in enumerate(teams, 1))


def holdings_for(
    teams: Sequence[Team],
    supplies: Supplies,
    league: League | None = None,
    book: StoryBook | None = None,
) -> Holdings:
    own = (thing for team in teams for thing in (*team.abilities, *team.defines))
    known = supplies.known | Definitions.of(own)
    heroes = [sheet for team in (*supplies.teams.values(), *teams) for sheet in team.characters]
    bundled_traits = bundled_files()[ASSETS / "statuses" / "traits.toml"].statuses.values()
    traits = (*bundled_traits, *(trait for sheet in heroes for trait in sheet.traits))
    if league:
        traits = tuple(each for each in traits if _counts_in(league.game, each))
    offered = Offered(
        tuple(sorted({ability.id for sheet in heroes for ability in sheet.knows})),
        tuple(sorted({trait.id for trait in traits})),
    )
    held = Holdings(known, offered, story=book.story if book else None)
    return held.with_encounters(book.encounters if book else {}, supplies)


def _counts_in(game: Game, trait: Status) -> bool:
    changed = set(dict(trait.changes))
    if game == "match":
        return not changed.isdisjoint(MATCH_CHANGES)
    return bool(trait.triggers or trait.taunts or changed & set(FIGHT_CHANGES))


def found_campaign(
    path: Path, charter: Charter, teams: Sequence[Team], held: Holdings
) -> CampaignFolder:
    """The first team is the party. Raises `FileFault` or `OSError`."""
    ids = team_ids(teams)
    if charter.league:
        if len(teams) not in LEAGUE_SIZES:
            raise FileFault(path, league_size_text())
        charter = replace(charter, league=replace(charter.league, teams=ids))
    names: list[str] = []
    for team in teams:
        names.append(
            spare_name(team.club.name, names) if team.club.name in names else team.club.name
        )
    teams = [
        replace(team, club=replace(team.club, name=name))
        for team, name in zip(teams, names, strict=True)
    ]
    members = zip(ids, with_ids(*teams), strict=True)
    deeds = [TeamJoined(key, team.club, team.characters) for key, team in members]
    return CampaignFolder.found(path, charter, held, deeds)
