"""How a campaign's table played last time: who was picked, who sat where, and whether with a DM."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from game.campaign.state import Campaign
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.games import Plan
from game.files.line_ups import MOST_A_SIDE, LineUp, Pick
from game.files.writing import write_atomically
from game.machine.sides import SIDES, Side
from game.session.seats import Level, Seat, Seating, person

_FILE = "table.json"
_RIVALS = ""  # stands for any side that is not one of the campaign's teams


class Habits(msgspec.Struct, frozen=True):
    line_ups: dict[str, LineUp] = {}  # by team id
    seats: dict[str, Seat] = {}  # likewise
    given: dict[str, Seat] = {}  # by character id
    dm: bool | None = None


def habits_of(folder: CampaignFolder) -> Habits:
    """It is only a convenience, so a file that cannot be read means the usual table."""
    try:
        return msgspec.json.decode((folder.path / _FILE).read_bytes(), type=Habits)
    except (OSError, ValueError, msgspec.DecodeError):
        return Habits()


def has_own_rivals(campaign: Campaign, plan: Plan) -> bool:
    """Whether they are one of the campaign's teams."""
    rivals = plan.encounter.rivals
    return rivals.team in campaign.clubs and not all(pick.creature for pick in rivals.playing)


def _teams(campaign: Campaign, plan: Plan) -> dict[Side, str]:
    rivals = plan.encounter.rivals.team if has_own_rivals(campaign, plan) else _RIVALS
    return {"home": plan.home.team, "away": rivals}


def is_fixture(plan: Plan) -> bool:
    return plan.occasion.kind in ("fixture", "final")


def most_a_side(campaign: Campaign, plan: Plan) -> int:
    most = MOST_A_SIDE[plan.encounter.game]
    is_chapter = plan.occasion.kind == "chapter"
    return min(most, campaign.story.party) if campaign.story and is_chapter else most


def with_rivals(plan: Plan, rivals: LineUp) -> Plan:
    return plan._replace(encounter=replace(plan.encounter, rivals=rivals))


def as_last_time(campaign: Campaign, habits: Habits, plan: Plan) -> Plan:
    """The bench fills the places of those who can no longer play."""
    # A story is tuned for a full party, and a prepared match has as many on each side.
    is_prepared_match = plan.encounter.game == "match" and not is_fixture(plan)
    has_its_size = plan.occasion.kind == "chapter" or is_prepared_match

    def again(usual: LineUp) -> LineUp:
        if not (last := habits.line_ups.get(usual.team)):
            return usual
        ready = {pick.id: Pick(pick.id, plays=False) for pick in usual.picks}
        picks = [pick for pick in last.picks if ready.pop(pick.id, None)] + [*ready.values()]
        size = len((usual if has_its_size else last).playing)
        first = sorted(picks, key=lambda pick: not pick.plays)
        playing = first[: min(size, most_a_side(campaign, plan))]
        return LineUp(usual.team, tuple(replace(pick, plays=pick in playing) for pick in picks))

    if is_fixture(plan):
        plan = with_rivals(plan, again(plan.encounter.rivals))
    return plan._replace(home=again(plan.home))


def has_dm(campaign: Campaign, habits: Habits) -> bool:
    is_open_table = not (campaign.story or campaign.charter.league)
    return is_open_table if habits.dm is None else habits.dm


def seating_for(campaign: Campaign, habits: Habits, plan: Plan) -> Seating:
    """Owners play their own characters. A story's rivals are the computer's."""

    def placed(seat: Seat, side: Side) -> Seat:
        return replace(seat, team=side) if seat.team else seat

    seats, given = [], []
    likings = {seat.name.casefold(): seat for seat in habits.given.values() if seat.name}
    for side, team in _teams(campaign, plan).items():
        usual = Seat(side, "normal" if campaign.story and side == "away" else None)
        seats.append(placed(habits.seats.get(team, usual), side))
        for member in campaign.roster(team, "ready"):
            key = member.sheet.id
            if member.owner:
                given.append((key, likings.get(member.owner.casefold(), person(member.owner))))
            elif (seat := habits.given.get(key)) and not seat.name:
                given.append((key, placed(seat, side)))
    return Seating(seats[0], seats[1], tuple(given))


def remember_habits(folder: CampaignFolder, plan: Plan, seating: Seating, dm: bool) -> None:
    campaign, old = folder.campaign, habits_of(folder)
    teams = _teams(campaign, plan)
    line_ups = [plan.home, plan.encounter.rivals] if is_fixture(plan) else [plan.home]
    if campaign.charter.league and not is_fixture(plan):
        line_ups = []  # or six who met a dragon would then meet three in the league
    here = {key for key, member in campaign.members.items() if member.team in teams.values()}
    habits = Habits(
        old.line_ups | {each.team: each for each in line_ups},
        old.seats | {teams[side]: seating.of_team(side) for side in SIDES},
        {key: seat for key, seat in old.given.items() if key not in here} | dict(seating.given),
        dm,
    )
    _keep(folder, habits)


def peoples_teams(folder: CampaignFolder) -> set[str]:
    """Those with an owner, or last played by a person. Until it has played, the party is one."""
    campaign, seats = folder.campaign, habits_of(folder).seats
    owned = {member.team for member in campaign.members.values() if member.owner}
    seated = {team for team in campaign.clubs if team in seats and not seats[team].level}
    return owned | seated | ({campaign.party} - seats.keys())


def remember_peoples_teams(folder: CampaignFolder, teams: set[str], level: Level) -> None:
    old, changed = habits_of(folder), teams ^ peoples_teams(folder)
    seats = {team: Seat("home", None if team in teams else level) for team in changed}
    _keep(folder, replace(old, seats=old.seats | seats))


def _keep(folder: CampaignFolder, habits: Habits) -> None:
    with suppress(OSError):
        write_atomically(folder.path / _FILE, msgspec.json.encode(habits))
