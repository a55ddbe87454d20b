"""The encounters that the DM has prepared, to be played in any order."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.ai.simulator import Trial
from game.campaign.records import games_of_encounter
from game.files.campaigns import habits
from game.files.campaigns.games import (
    LEAGUE_SIDE,
    USUAL_PLACES,
    Plan,
    encounter_plan,
    supplies_of,
    usual_line_up,
    why_not_play,
)
from game.files.campaigns.prepared import (
    fresh_key,
    prepared,
    trial_of,
    with_prepared,
    without_prepared,
)
from game.files.campaigns.retelling import writing_supplies
from game.files.encounters import Encounter
from game.files.faults import FileFault
from game.files.line_ups import LineUp, Pick, fielded
from game.machine.sides import SIDES, Game, Result
from game.text.encounters import rivals_text
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.screens.campaign import starting
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.meeting import Meeting
from game.ui.screens.campaign.replays import compose_watch
from game.ui.screens.campaign.scenery import compose_scenery, stand_team
from game.ui.screens.campaign.score_line import draw_score_line
from game.ui.screens.campaign.tab import Tab
from game.ui.screens.setup.difficulty import Difficulty
from game.ui.screens.setup.preparing import Commission, compose_kept, prepare
from game.ui.shell.dialog import NameDialog, Question
from game.ui.widgets.page import Control, Page, Tool, bound
from game.ui.widgets.scroller import Scroller

_LIST = 620
_ICONS = {"match": "shoot", "combat": "attack"}
_FIRST_RIVALS = {"match": LineUp(), "combat": LineUp("", (Pick("goblin", creature=True),) * 3)}


def _verdict(result: Result) -> tuple[str, str]:
    return {
        "home": (_("Victory"), theme.GOOD),
        "draw": (_("Draw"), theme.QUIET),
        "away": (_("Defeat"), theme.BAD),
    }[result]


class EncountersTab(Tab):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper)
        self._list, self._results = Scroller("encounters"), Scroller("results")
        self._picked = self._team = ""
        self.difficulty = Difficulty(self.app)

    def label(self) -> tuple[str, str]:
        return _("Encounters"), "flag"

    def update(self) -> None:
        self.difficulty.update()

    def close(self) -> None:
        self.difficulty.close()

    @property
    def _encounters(self) -> dict[str, Encounter]:
        return prepared(self.keeper.folder.holdings)

    @property
    def key(self) -> str:
        """Of the one on show: the one that was picked, or else the first that is unplayed."""
        keys, campaign = list(self._encounters), self.keeper.campaign
        if self._picked in keys:
            return self._picked
        return min(keys, key=lambda key: bool(games_of_encounter(campaign, key)), default="")

    @property
    def _party(self) -> str:
        campaign = self.keeper.campaign
        return self._team if self._team in campaign.clubs else campaign.party

    def _plan(self, key: str) -> Plan:
        folder = self.keeper.folder
        plan = encounter_plan(folder, key, self._party)
        return habits.as_last_time(folder.campaign, habits.habits_of(folder), plan)

    def _pick(self, key: str) -> None:
        self._picked = key

    def _send(self, team: str) -> None:
        self._team = team

    def _keep(self, key: str, encounter: Encounter) -> None:
        supplies = writing_supplies(self.keeper.folder)
        if self.keeper.change_holdings(lambda held: with_prepared(held, key, encounter, supplies)):
            self._picked = key
            self._list.reveal(list(self._encounters).index(key))

    def _set_up(self, key: str, encounter: Encounter, party: LineUp) -> None:
        supplies = partial(writing_supplies, self.keeper.folder)
        size = len(party.playing) or LEAGUE_SIDE
        prepare(self.app, encounter, Commission(partial(self._keep, key), supplies, size, party))

    def _new(self, game: Game) -> None:
        rules = self.keeper.folder.holdings.rules
        party = usual_line_up(self.keeper.campaign, self._party, LEAGUE_SIDE)
        self._set_up(
            fresh_key(), Encounter("", game, _FIRST_RIVALS[game], USUAL_PLACES[game], rules), party
        )

    def _rename(self, key: str) -> None:
        old = self._encounters[key]
        self.app.push(
            NameDialog(
                self.app, _("Rename"), old.name, lambda to: self._keep(key, replace(old, name=to))
            )
        )

    def _delete(self, key: str) -> None:
        body = _("“{name}” will be gone for good.").format(name=self._encounters[key].name)
        body += " " + _("The games that were played still count.")
        delete = bound(self.keeper.change_holdings, partial(without_prepared, key=key))
        self.app.push(Question(self.app, _("Delete this encounter?"), body, _("Delete"), delete))

    def compose(self, page: Page, box: FRect) -> None:
        left = box.move_to(width=_LIST)
        right = FRect(left.right + 16, box.y, box.width - _LIST - 16, box.height)
        for panel in (left, right):
            page.plate(panel, shapes.WINDOW)
        left, right = left.inflate(-44, -40), right.inflate(-44, -40)
        self._compose_list(page, left.move_to(height=left.height - 176))
        self._compose_adding(page, FRect(left.x, left.bottom - 166, left.width, 166))
        if key := self.key:
            self._compose_encounter(page, right, key)
        else:
            page.icon("flag", (right.centerx, right.centery - 110), 150, theme.DIM)
            words = _(
                "Prepare a fight or a match ahead of the evening. "
                "The party can play them in any order, and each one counts."
            )
            area = FRect(right.centerx - 380, right.centery, 760, 160)
            page.paragraph(words, area, 27, theme.QUIET, align="centre")

    def _compose_list(self, page: Page, box: FRect) -> None:
        encounters, shown = self._encounters, self.key
        if not encounters:
            page.text(_("None is prepared yet."), box.center, 23, theme.QUIET, align="centre")
        for (key, encounter), row in self._list.rows(page, box, list(encounters.items()), 77):
            lit = page.add(Control(f"encounter:{key}", row, bound(self._pick, key)))
            page.plate(row, shapes.CHOSEN if key == shown else shapes.HOVER if lit else shapes.ROW)
            page.icon(_ICONS[encounter.game], (row.x + 38, row.centery), 40, theme.BRASS)
            x, room = row.x + 76, row.width - 90
            page.text(encounter.name, (x, row.centery - 15), 25, face="title", room=room)
            words, ink = _("Not played yet"), theme.QUIET
            if games := games_of_encounter(self.keeper.campaign, key):
                words, ink = _verdict(games[-1].result)
                words += " {}–{}".format(*games[-1].score)
            page.text(words, (x, row.centery + 18), 19, ink, room=room)

    def _compose_adding(self, page: Page, box: FRect) -> None:
        page.heading(_("Prepare an encounter"), box.move_to(height=30))
        fight, match = columns(FRect(box.x, box.y + 40, box.width, 58), 2, 10)
        page.button("new:combat", fight, _("Fight"), lambda: self._new("combat"), icon="attack")
        page.button("new:match", match, _("Match"), lambda: self._new("match"), icon="shoot")
        folder = self.keeper.folder
        supplies = partial(writing_supplies, folder)
        compose_kept(page, fight.move(0, 68), supplies, lambda kept: self._keep(fresh_key(), kept))
        why_not = None if len(folder.campaign.clubs) > 1 else _("The campaign has only one team.")
        page.button(
            "meeting",
            match.move(0, 68),
            _("Two teams meet"),
            lambda: self.app.push(Meeting(self.keeper)),
            icon="people",
            why_not=why_not,
        )

    def _compose_encounter(self, page: Page, box: FRect, key: str) -> None:
        keeper, plan = self.keeper, self._plan(key)
        encounter, why_not = plan.encounter, why_not_play(keeper.folder, plan)
        page.text(encounter.name, (box.x, box.y + 26), 40, theme.GOLD, "title", room=box.w - 400)
        edit = partial(self._set_up, key, self._encounters[key], plan.home)
        corner = FRect(box.right - 56, box.y, 56, 54)
        page.tool(corner, Tool("delete", "trash", bound(self._delete, key), _("Delete")))
        page.tool(
            corner.move(-64, 0), Tool("rename", "pencil", bound(self._rename, key), _("Rename"))
        )
        page.button(
            "edit", FRect(corner.x - 322, box.y, 250, 54), _("Set it up"), edit, icon="gear"
        )
        games = games_of_encounter(keeper.campaign, key)[::-1]
        past = 60 * min(len(games), 3)
        view = FRect(box.x, box.y + 70, box.width, box.height - 156 - past - 8 * bool(games))
        self._compose_view(page, view, plan, why_not)
        area = FRect(box.x, view.bottom + 14, box.width, past)
        for game, row in self._results.rows(page, area, games, 54) if games else ():
            page.plate(line := row.move_to(width=row.width - 60), shapes.ROW)
            draw_score_line(page, line, game.clubs, game.result, game.score)
            compose_watch(
                page,
                f"replay:{game.game_id}",
                row.move_to(x=line.right + 6, width=54),
                keeper,
                game,
            )
        self._compose_buttons(page, FRect(box.x, box.bottom - 66, box.width, 64), plan, why_not)

    def _compose_view(self, page: Page, view: FRect, plan: Plan, why_not: str | None) -> None:
        folder = self.keeper.folder
        page.plate(view.inflate(6, 6), shapes.flat(theme.BRASS, 3))
        compose_scenery(page, view, folder, plan.encounter)
        strip = FRect(view.x, view.bottom - 44, view.width, 44)
        page.fill(strip, theme.NIGHT + "D0")
        if why_not:
            page.text(why_not, strip.center, 22, theme.BAD, align="centre", room=strip.width - 20)
            return
        teams = starting.teams_of(folder, plan)
        ground = FRect(view.x + 20, view.bottom - 220, view.width - 40, 170)
        for side, team, half in zip(SIDES, teams, columns(ground, 2, 80), strict=True):
            stand_team(page, half, team, side)
        rivals, room = fielded(plan.encounter.rivals, supplies_of(folder)), strip.inflate(-32, 0)
        page.text(
            page.cut_to(rivals_text(rivals), room, 21),
            room.midright,
            21,
            align="right",
            room=room.width,
        )

    def _compose_buttons(self, page: Page, line: FRect, plan: Plan, why_not: str | None) -> None:
        keeper, clubs = self.keeper, self.keeper.campaign.clubs
        play = line.move_to(x=line.right - 290, width=290)
        page.primary(
            "play-encounter",
            play,
            _("Play"),
            lambda: starting.set_up(keeper, plan),
            why_not=why_not,
        )
        if len(clubs) > 1:
            teams, tip = [(key, club.name) for key, club in clubs.items()], _("Who faces it")
            page.dropdown("team", line.move_to(width=290), teams, self._party, self._send, tip=tip)
        stamp = plan, keeper.folder.last_number
        trial = why_not or page.form.keep("trial", lambda: self._trial(plan), stamp)
        self.difficulty.compose(page, line.move_to(width=line.width - 306), trial)

    def _trial(self, plan: Plan) -> Trial | str:
        try:
            return trial_of(self.keeper.folder, plan)
        except FileFault as fault:
            return str(fault)
