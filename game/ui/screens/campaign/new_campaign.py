"""Founding a campaign: its name, its way to play, and its teams."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

from msgspec.structs import replace
from pygame import FRect

from game.campaign.charter import LEAGUE_SIZES, Charter, League, Wounds
from game.campaign.league import schedule
from game.content.sheets import MAX_NAME, Team
from game.files.arenas import bundled_arenas, load_arena
from game.files.campaigns import founding
from game.files.campaigns.charter_file import league_size_text
from game.files.campaigns.games import USUAL_PLACES
from game.files.campaigns.story_file import StoryBook, load_story, stories
from game.files.encounters import arena_path
from game.files.faults import FileFault
from game.files.house_rules import HouseRules
from game.files.line_ups import library_supplies
from game.files.typed import printable
from game.files.writing import free_path
from game.machine.sides import Game
from game.session.session import Session
from game.text.campaign.names import told
from game.text.failures import write_failure
from game.text.titles import title
from game.text.translation import _, ngettext
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred, columns
from game.ui.screens.backdrop import compose_menu
from game.ui.screens.campaign.founding_teams import TeamList, teams_in
from game.ui.screens.campaign.scene import open_campaign
from game.ui.screens.setup.arena_shelf import ArenaShelf
from game.ui.screens.setup.notices import Notices, compose_notice, notices_of
from game.ui.screens.workshop.rules_screen import HouseRulesScreen
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Message
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Control, Page, bound

WayToPlay = Literal["story", "league", "open"]

_ICONS = {"story": "book", "league": "chart", "open": "dm"}


def way_name(way: str) -> str:
    return {"story": _("Story"), "league": _("League"), "open": _("Open table")}[way]


def _way_help(way: WayToPlay) -> str:
    return {
        "story": _("Chapters to play through, for one to four people. It needs no DM."),
        "league": _("Two to twelve teams meet each other, for a place in the table."),
        "open": _("Nothing is scheduled. The DM prepares encounters, in any order."),
    }[way]


def start_story(app: App, path: Path) -> None:
    try:
        book = load_story(path.absolute(), library_supplies())
    except FileFault as fault:
        app.push(Message(app, _("It cannot be opened"), str(fault)))
    else:
        app.push(NewCampaign(app, book=book))


class NewCampaign(Scene):
    """A finished `session` brings its teams, and becomes the first game."""

    def __init__(
        self, app: App, session: Session | None = None, book: StoryBook | None = None
    ) -> None:
        super().__init__(app)
        self._session, self._brought = session, book
        self._way: WayToPlay = "open" if session else "story"
        self._wounds: Wounds = "heal"
        self._name: str | None = None  # until one is typed
        self._league = League(session.outcome.game if session and session.outcome else "match", ())
        self._rules, self._place, self._story = HouseRules(), "", 0
        self._arenas = ArenaShelf()
        self.resume()
        self._teams = TeamList(teams_in(session, self._supplies) if session else [])
        if not session:
            self._teams.top_up(self._supplies, 1)

    def resume(self) -> None:
        self._supplies = library_supplies()
        shelf = stories(self._supplies)
        self._faults = [*self._supplies.faults, *shelf.faults]
        others = (book for book in shelf.values if book != self._brought)
        self._books = [*filter(None, [self._brought]), *others]
        self._story = min(self._story, max(len(self._books) - 1, 0))

    def restock_all(self) -> None:
        self.resume()

    def _setter(self, name: str) -> Callable[[Any], None]:
        return partial(setattr, self, name)

    @property
    def _book(self) -> StoryBook | None:
        return self._books[self._story] if self._way == "story" and self._books else None

    @property
    def _playing(self) -> list[Team]:
        return self._teams.teams[: 1 if self._way == "story" else None]

    @property
    def _shown_name(self) -> str:
        if self._name is not None:
            return self._name
        if book := self._book:
            return told(book.story, book.story.title)[:MAX_NAME]
        is_party = self._way == "open" and self._playing
        return title(self._playing[0].club) if is_party else way_name(self._way)

    def _choose_way(self, way: WayToPlay) -> None:
        self._way = way
        if way == "league":
            self._teams.top_up(self._supplies, 2 if self._session else 4)

    def _why_not(self) -> str | None:
        if not printable(self._shown_name).strip():
            return _("Type a name first.")
        if self._way == "story" and not self._book:
            return _("There is no story to play.")
        if self._way == "league" and len(self._playing) not in LEAGUE_SIZES:
            return league_size_text()
        return None if self._playing else _("Add a team first.")

    def compose(self, page: Page) -> None:
        box, placed = compose_menu(page, _("New campaign"), 1760)
        if notices := notices_of(self._faults):
            heading = _("Broken files")
            strip = FRect(placed.right + 40, box.y + 4, box.right - placed.right - 40, 76)
            show = partial(Notices, self.app, heading, notices)
            words = notices[0].message
            compose_notice(
                page,
                "broken-files",
                strip,
                heading,
                words,
                theme.BAD,
                lambda: self.app.push(show()),
            )
        ways = columns(FRect(box.x, box.y + 96, box.width, 150), 3, 16)
        for way, cell in zip(get_args(WayToPlay), ways, strict=True):
            self._compose_way(page, cell, way)
        left, right = columns(FRect(box.x, box.y + 262, box.width, 642), 2, 16)
        for panel in (left, right):
            page.plate(panel, shapes.WINDOW)
        self._compose_terms(page, left.inflate(-56, -44))
        self._teams.compose(page, right.inflate(-56, -44), self._supplies, self._way == "story")
        back = FRect(box.x, box.bottom - 88, 260, 72)
        page.back_button(back, self.app.back)
        begin = centred((520, 80), (box.centerx, back.centery))
        page.primary("found", begin, _("Begin the campaign"), self._found, why_not=self._why_not())

    def _compose_way(self, page: Page, cell: FRect, way: WayToPlay) -> None:
        hovered = page.add(Control(f"way:{way}", cell, bound(self._choose_way, way)))
        chosen = way == self._way
        page.plate(cell, shapes.CHOSEN if chosen else shapes.HOVER if hovered else shapes.BUTTON)
        ink, x = theme.GOLD if chosen else theme.TEXT, cell.x + 132
        page.icon(_ICONS[way], (cell.x + 68, cell.centery), 76, ink)
        page.text(way_name(way), (x, cell.y + 38), 34, ink, "title", room=cell.right - x - 16)
        page.paragraph(_way_help(way), FRect(x, cell.y + 66, cell.right - x - 16, 78), 21)

    def _compose_terms(self, page: Page, box: FRect) -> None:
        def row(y: float, heading: str) -> FRect:
            page.heading(heading, FRect(box.x, y, box.width, 30))
            return FRect(box.x, y + 38, box.width, 58)

        name = row(box.y, _("Name"))
        page.field("name", name, self._shown_name, self._setter("_name"), limit=MAX_NAME)
        wounds = [("heal", _("Heal between games")), ("carry", _("Last until a rest"))]
        strip = row(box.y + 116, _("Wounds"))
        page.options("wounds", strip, wounds, self._wounds, self._setter("_wounds"), 22)
        first = row(box.y + 232, way_name(self._way))
        rest = FRect(box.x, first.bottom + 14, box.width, box.bottom - first.bottom - 14)
        if self._way == "story":
            self._compose_story(page, first, rest)
        elif self._way == "league":
            self._compose_league(page, first)
        else:
            words = _(
                "The first team is the party. Characters can join, change and leave at any time."
            )
            page.paragraph(words, first.union(rest), 24)

    def _compose_story(self, page: Page, first: FRect, rest: FRect) -> None:
        titles = [(n, told(each.story, each.story.title)) for n, each in enumerate(self._books)]
        shelf = first.move_to(width=first.width - 68)
        page.dropdown("story", shelf, titles, self._story, self._setter("_story"))
        write = first.move_to(x=shelf.right + 10, width=58)
        click, tip = bound(self.app.go, routes.Menu.STORIES), _("Write a story of your own.")
        page.button("write", write, "", click, icon="pencil", tip=tip)
        if book := self._book:
            opening = " ".join(told(book.story, book.story.text).split())
            page.paragraph(page.cut_to(opening, rest, 23), rest, 23)

    def _change_league(self, **changes: Any) -> None:
        self._league = replace(self._league, **changes)

    def _places(self) -> list[tuple[str, str]]:
        if self._league.game == "combat":
            return [(key, title(each)) for key, each in self._supplies.battlefields.items()]
        arenas = self._arenas
        return [(place, arenas.title(path)) for place, path in arenas.places.items()]

    @property
    def _ground(self) -> str:
        is_there = self._place in dict(self._places())
        return self._place if is_there else USUAL_PLACES[self._league.game]

    def _compose_league(self, page: Page, row: FRect) -> None:
        league, change = self._league, self._change_league
        games: list[tuple[Game, str]] = [("match", _("Matches")), ("combat", _("Fights"))]
        page.options("game", row, games, league.game, lambda game: change(game=game), 22)
        twice, final = columns(row.move(0, 70), 2, 6)
        for cell, key, label, icon in (
            (twice, "home_and_away", _("Home and away"), "redo"),
            (final, "final", _("With a final"), "flag"),
        ):
            is_on = getattr(league, key)
            flip = partial(change, **{key: not is_on})
            page.toggle(key, cell, label, flip, is_on, icon=icon, size=22)
        place, rules = columns(row.move(0, 140), 2, 6)
        if league.game == "match":  # for their titles
            for key in bundled_arenas() if page.form.open == "place" else [self._ground]:
                self._arenas.load(self._arenas.places[key])
        page.dropdown("place", place, self._places(), self._ground, self._setter("_place"))
        changed, label = self._rules != HouseRules(), _("House rules")
        page.button("rules", rules, label, self._open_rules, icon="book", chosen=changed, size=22)
        if len(self._playing) in LEAGUE_SIZES:
            teams = founding.team_ids(self._playing)
            count = len(schedule(replace(league, teams=teams))) + league.final
            words = ngettext("{count} game in all", "{count} games in all", count)
            at = row.centerx, row.y + 250
            page.text(words.format(count=count), at, 26, theme.GOLD, "title", "centre")

    def _open_rules(self) -> None:
        self.app.push(HouseRulesScreen(self.app, self._rules, self._setter("_rules")))

    def _found(self) -> None:
        name, teams = " ".join(printable(self._shown_name).split()), self._playing
        league = self._league if self._way == "league" else None
        charter = Charter(name, founding.fresh_seed(), self._wounds, league=league)
        path = free_path(founding.campaigns_folder(), name, "")
        try:
            held = founding.holdings_for(teams, self._supplies, league, self._book)
            if league:
                held = replace(held, rules=self._rules, place=self._ground)
                if league.game == "match":
                    load_arena(arena_path(held.place))
            founding.found_campaign(path, charter, teams, held)
        except (OSError, FileFault) as error:
            why = write_failure(error) if isinstance(error, OSError) else str(error)
            self.app.push(Message(self.app, _("Nothing was changed"), why))
        else:
            open_campaign(self.app, path, self._session)
