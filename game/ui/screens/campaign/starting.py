"""Starting a campaign's game: at once, as the table played last time, or by picking who plays."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.campaign.ledger import Owned
from game.content.sheets import Team
from game.files.campaigns import habits
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.games import Plan, begin, supplies_of, why_not_play
from game.files.campaigns.recent import link_game
from game.files.line_ups import MOST_A_SIDE, fielded, opposed
from game.machine.sides import SIDES, Side
from game.session.identity import game_id
from game.session.seats import Seat, Seating
from game.text.campaign.names import told
from game.text.combat import names as fight_names
from game.text.match import names as match_names
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred
from game.ui.play.seat_editor import SeatEditor
from game.ui.play.seat_row import compose_seat
from game.ui.screens.backdrop import compose_menu
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.scenery import compose_scenery, stand_team
from game.ui.screens.setup.roster import Roster
from game.ui.screens.setup.team_picker import TeamPicker
from game.ui.shell import routes
from game.ui.shell.dialog import Message
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page


def teams_of(folder: CampaignFolder, plan: Plan) -> tuple[Team, Team]:
    """Of a plan that can be played."""
    supplies = supplies_of(folder)
    home, away = (fielded(each, supplies) for each in (plan.home, plan.encounter.rivals))
    club = replace(away.club, colour=theme.told_apart(home.club.colour, away.club.colour))
    return opposed(home, replace(away, club=club))


def _may_play(keeper: Keeper, plan: Plan) -> bool:
    if why_not := why_not_play(keeper.folder, plan):
        keeper.app.push(Message(keeper.app, _("It cannot be played"), why_not))
    return not why_not


def play(keeper: Keeper, plan: Plan) -> None:
    """A league's team is asked, before its first game, whether people or the computer play it."""
    campaign, last = keeper.campaign, habits.habits_of(keeper.folder)
    teams = {plan.home.team, plan.encounter.rivals.team}
    if habits.is_fixture(plan) and teams - last.seats.keys():
        set_up(keeper, plan)
    elif _may_play(keeper, plan):
        seating, dm = habits.seating_for(campaign, last, plan), habits.has_dm(campaign, last)
        _start(keeper, habits.as_last_time(campaign, last, plan), seating, dm)


def set_up(keeper: Keeper, plan: Plan) -> None:
    if _may_play(keeper, plan):
        keeper.app.push(CampaignSetup(keeper, plan))


def _start(keeper: Keeper, plan: Plan, seating: Seating, dm: bool) -> None:
    folder, club = keeper.folder, teams_of(keeper.folder, plan)[1].club

    def start() -> None:
        session = begin(folder, plan, seating=seating, dm=dm, rivals_club=club)
        link_game(game_id(session), folder.path)
        keeper.app.go(routes.Play(session))

    keeper.attempt(start)


class CampaignSetup(Scene):
    def __init__(self, keeper: Keeper, plan: Plan) -> None:
        super().__init__(keeper.app)
        campaign, last = keeper.campaign, habits.habits_of(keeper.folder)
        self._keeper, self._offered = keeper, habits.as_last_time(campaign, last, plan)
        self.seating = habits.seating_for(campaign, last, plan)
        self.dm = habits.has_dm(campaign, last)
        supplies, rivals = supplies_of(keeper.folder), self._offered.encounter.rivals
        most, home = habits.most_a_side(campaign, plan), self._offered.home
        self._home = Roster(supplies, most, home, most, home.team)
        self._away = Roster(supplies, MOST_A_SIDE[plan.encounter.game], rivals, most, home.team)
        self._pickers = (
            TeamPicker(self, "home", self._home, None),
            TeamPicker(self, "away", self._away, None),
        )
        self._pickers[1].is_prepared = not habits.has_own_rivals(campaign, plan)

    @property
    def plan(self) -> Plan:
        plan = self._offered._replace(home=self._home.line_up)
        return (
            plan if self._pickers[1].is_prepared else habits.with_rivals(plan, self._away.line_up)
        )

    def compose(self, page: Page) -> None:
        plan, folder = self.plan, self._keeper.folder
        heading = told(folder.campaign.story, plan.occasion.title) or _("Who plays")
        box, _placed = compose_menu(page, heading, 1840)
        teams, is_match = teams_of(folder, plan), plan.encounter.game == "match"
        self.palette = page.palette = theme.palette((teams[0].club, teams[1].club))
        note = match_names.stats if is_match else fight_names.stats
        for picker, team, x in zip(self._pickers, teams, (box.x, box.right - 430), strict=True):
            picker.compose(page, FRect(x, box.y + 96, 430, 690), team, note, self.seating)
            side, row = picker.side, FRect(x, box.y + 794, 430, 0)
            compose_seat(page, row, side, self.seating.of_team(side), partial(self._seat, side))
        view = FRect(box.x + 454, box.y + 96, box.width - 908, 800)
        page.plate(view.inflate(6, 6), shapes.flat(theme.BRASS, 3))
        compose_scenery(page, view, folder, plan.encounter)
        for side, team, x in zip(SIDES, teams, (view.x + 10, view.centerx + 20), strict=True):
            stand_team(page, FRect(x, view.bottom - 250, view.width / 2 - 30, 200), team, side)
        back = FRect(box.x, box.bottom - 88, 260, 72)
        page.back_button(back, self.app.back)
        start = centred((460, 88), (box.centerx, back.centery))
        page.primary("start", start, _("Kick off") if is_match else _("Choose lines"), self._begin)
        tip = _("A dungeon master rules on changes and other actions, and has the last word.")
        dm = back.move_to(x=start.right + 24, width=340)
        page.toggle("dm", dm, _("With a DM"), self._flip_dm, self.dm, icon="dm", tip=tip, size=24)
        tip = _("Give each character to a person, or to the computer.")
        seats = back.move_to(right=box.right)
        page.button(
            "seats", seats, _("Who plays"), self._open_seats, icon="people", tip=tip, size=24
        )

    def _flip_dm(self) -> None:
        self.dm = not self.dm

    def _seat(self, side: Side, seat: Seat) -> None:
        self.seating = self.seating.seat_team(side, seat)

    def _open_seats(self) -> None:
        def reseat(seating: Seating) -> None:
            self.seating = seating

        teams, fight = teams_of(self._keeper.folder, self.plan), self.plan.encounter.game != "match"
        self.app.push(SeatEditor(self.app, self.seating, teams, reseat, fight=fight, dm=self.dm))

    def _begin(self) -> None:
        """Whoever is given a character that nobody owns becomes its owner."""
        keeper, plan = self._keeper, self.plan
        for key, seat in self.seating.given:
            is_unowned = (member := keeper.campaign.members.get(key)) and not member.owner
            if seat.name and is_unowned and not keeper.enter(Owned(key, seat.name)):
                return
        habits.remember_habits(keeper.folder, plan, self.seating, self.dm)
        _start(keeper, plan, self.seating, self.dm)
