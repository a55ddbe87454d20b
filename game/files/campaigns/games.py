"""A campaign's next game: what it is, and starting it."""

from typing import Any, NamedTuple

from game.campaign.league import Fixture
from game.campaign.ledger import Begun, Occasion
from game.campaign.state import Campaign
from game.content.sheets import Team
from game.files.campaigns.folder import CampaignFolder
from game.files.encounter_games import new_game
from game.files.encounters import Encounter
from game.files.line_ups import MOST_A_SIDE, LineUp, Pick, Supplies
from game.machine.sides import Game
from game.session.identity import game_id
from game.session.session import Session
from game.text.translation import _

LEAGUE_SIDE = 3
USUAL_PLACES = {"match": "stadium", "combat": "ruins"}


class Plan(NamedTuple):
    """A game that is ready to start. Set-up may change who plays."""

    occasion: Occasion
    encounter: Encounter
    home: LineUp


def team_of(campaign: Campaign, team: str) -> Team:
    """Those who can play."""
    return Team(campaign.clubs[team], tuple(each.sheet for each in campaign.roster(team, "ready")))


def supplies_of(folder: CampaignFolder) -> Supplies:
    """Its holdings, and its own teams under their ids."""
    campaign, held = folder.campaign, folder.holdings.supplies
    own = {team: team_of(campaign, team) for team in campaign.clubs}
    return held._replace(teams={**held.teams, **own})


def usual_line_up(campaign: Campaign, team: str, size: int) -> LineUp:
    ready = enumerate(campaign.roster(team, "ready"))
    return LineUp(team, tuple(Pick(each.sheet.id, plays=index < size) for index, each in ready))


def meeting_plan(folder: CampaignFolder, game: Game, home: str, away: str) -> Plan:
    """Between two of the campaign's own teams."""
    held, league = folder.holdings, folder.charter.league
    ours, theirs = (usual_line_up(folder.campaign, team, LEAGUE_SIDE) for team in (home, away))
    place = held.place if held.place and league and league.game == game else USUAL_PLACES[game]
    return Plan(Occasion(), Encounter("", game, theirs, place, held.rules), ours)


def fixture_plan(folder: CampaignFolder, fixture: Fixture) -> Plan:
    assert folder.charter.league
    plan = meeting_plan(folder, folder.charter.league.game, fixture.home, fixture.away)
    is_final = fixture == folder.campaign.final
    return plan._replace(occasion=Occasion("final" if is_final else "fixture"))


def encounter_plan(folder: CampaignFolder, key: str, team: str = "") -> Plan:
    """For that team, or the party. It is a chapter's game if that chapter is next."""
    campaign, encounter = folder.campaign, folder.holdings.encounters[key]
    most = MOST_A_SIDE[encounter.game]
    occasion = Occasion(title=encounter.name, encounter=key)
    if campaign.story and campaign.chapter and campaign.chapter.id == key:
        occasion = Occasion("chapter", key, encounter.name)
        most = min(most, campaign.story.party)
    elif encounter.game == "match":
        most = len(encounter.rivals.playing)
    return Plan(occasion, encounter, usual_line_up(campaign, team or campaign.party, most))


def next_plan(folder: CampaignFolder) -> Plan | None:
    """None at an open table, at a story's choice, and once it is all over."""
    campaign = folder.campaign
    if fixture := campaign.next_fixture:
        return fixture_plan(folder, fixture)
    if campaign.chapter and campaign.chapter.id in folder.holdings.encounters:
        return None if campaign.chapter.choices else encounter_plan(folder, campaign.chapter.id)
    return None


def why_not_play(folder: CampaignFolder, plan: Plan) -> str | None:
    supplies, encounter = supplies_of(folder), plan.encounter
    rivals = supplies.teams.get(encounter.rivals.team)
    ready = {sheet.id for sheet in rivals.characters} if rivals else set()
    picks = encounter.rivals.playing
    if not plan.home.playing:
        return _("Nobody in the party can play.")
    if encounter.rivals.team == plan.home.team and not all(pick.creature for pick in picks):
        return _("A team cannot meet itself. Choose another to face it.")
    if not picks or any(
        pick.id not in (supplies.known.creatures if pick.creature else ready) for pick in picks
    ):
        return _("Some of these rivals can no longer play.")
    if encounter.game == "combat" and encounter.place not in supplies.battlefields:
        return _("The campaign no longer has this battlefield.")
    return None


def session_for(folder: CampaignFolder, plan: Plan, **table: Any) -> Session:
    """`table` is the rest of `new_game`'s keywords. Both sides need someone who plays."""
    campaign, playing = folder.campaign, plan.home.playing
    members = [campaign.members[pick.id] for pick in playing]
    party = Team(campaign.clubs[plan.home.team], tuple(member.sheet for member in members))
    wounded = {key: each.endurance for key, each in campaign.members.items() if each.wounds}
    lines = [pick.line for pick in playing]
    return new_game(
        plan.encounter, party, supplies_of(folder), party_lines=lines, wounded=wounded, **table
    )


def begin(folder: CampaignFolder, plan: Plan, **table: Any) -> Session:
    """Notes the game in the ledger, so that its end leads to a debrief."""
    session = session_for(folder, plan, **table)
    folder.enter(Begun(game_id(session), plan.occasion))
    return session
