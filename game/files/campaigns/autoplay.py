"""The computer plays a campaign's games, and makes its choices."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from game.ai.players import decision_seed
from game.ai.simulator import ROUND_LIMIT, play_out
from game.campaign.debrief import debrief, forfeit
from game.campaign.ledger import Chose, Decided, Played
from game.files.campaigns.folder import CampaignFolder, NoEffect
from game.files.campaigns.games import Plan, next_plan, session_for, why_not_play
from game.files.faults import FileFault
from game.machine.dice import Dice
from game.session.seats import Level, Seat, Seating
from game.session.session import Session
from game.text.campaign.names import void_text
from game.text.translation import _


def _seed(folder: CampaignFolder) -> int:
    """The ledger only grows, so no two games or choices share one."""
    return decision_seed(folder.charter.seed, folder.last_number)


def computers_game(folder: CampaignFolder, plan: Plan, level: Level) -> Session:
    """Ready for `play_out`. A fight without a round limit gets one."""
    rules = plan.encounter.rules
    limited = replace(rules.combat, round_limit=rules.combat.round_limit or ROUND_LIMIT)
    plan = plan._replace(encounter=replace(plan.encounter, rules=replace(rules, combat=limited)))
    seating = Seating(Seat("home", level), Seat("away", level))
    return session_for(folder, plan, seating=seating, dice=Dice(_seed(folder)))


def enter_played(folder: CampaignFolder, plan: Plan, session: Session) -> Played:
    """Raises `NoEffect` if another window has played this fixture or chapter meanwhile."""
    if not session.outcome:
        raise FileFault(folder.path, _("The computer could not bring this game to an end."))
    played = replace(debrief(folder.campaign, session), occasion=plan.occasion)
    folder.enter(played, session, only_if_due=True)
    return played


def play_next(folder: CampaignFolder, level: Level) -> Played | None:
    """None if nothing is scheduled."""
    while True:
        make_choices(folder)
        known = folder.last_number
        try:
            return _play_next(folder, level)
        except NoEffect as refused:
            if folder.last_number == known:  # or else another window got there first
                raise FileFault(folder.path, void_text(refused.why)) from refused


def _play_next(folder: CampaignFolder, level: Level) -> Played | None:
    campaign = folder.campaign
    if (fixture := campaign.next_fixture) and (
        walkover := forfeit(campaign, fixture, _seed(folder))
    ):
        folder.enter(walkover, only_if_due=True)
        return walkover
    if not (plan := next_plan(folder)):
        return None
    if why_not := why_not_play(folder, plan):
        raise FileFault(folder.path, why_not)
    session = computers_game(folder, plan, level)
    play_out(session, session.dice.seed)
    return enter_played(folder, plan, session)


def make_choices(folder: CampaignFolder) -> None:
    """The story's first, because its rewards can bring levels."""
    taken: set[Decided] = set()
    while (chapter := folder.campaign.chapter) and chapter.choices:
        ways = [Decided(chapter.id, index) for index in range(len(chapter.choices))]
        if not (untried := [way for way in ways if way not in taken]):
            raise FileFault(folder.path, _("This story’s choices only lead round in a circle."))
        taken.add(way := Random(_seed(folder)).choice(untried))
        with suppress(NoEffect):
            folder.enter(way)
    choose_levels(folder)


def choose_levels(folder: CampaignFolder, of_team: Callable[[str], bool] = bool) -> None:
    for key, member in list(folder.campaign.members.items()):
        for level in member.levels_due if of_team(member.team) else ():
            if (now := folder.campaign.members.get(key)) and (offers := folder.offers(now, level)):
                with suppress(NoEffect):
                    folder.enter(Chose(key, level, Random(_seed(folder)).choice(offers)))
