"""The list of campaigns: to open one, or to record a finished game in it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.campaign.state import Campaign
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.recent import campaign_of, forget_visit
from game.files.campaigns.shelf import delete_campaign, is_own, known_campaigns
from game.files.faults import FileFault
from game.files.kinds import CHARTER_FILE, is_campaign
from game.files.typed import printable
from game.session.identity import game_id
from game.session.session import Session
from game.text.campaign.names import told
from game.text.failures import write_failure
from game.text.translation import _, ngettext
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import centred
from game.ui.screens.backdrop import compose_menu
from game.ui.screens.campaign.new_campaign import NewCampaign, way_name
from game.ui.screens.campaign.scene import open_campaign
from game.ui.screens.file_browser import FileBrowser
from game.ui.shell.app import App
from game.ui.shell.dialog import Message, Question
from game.ui.shell.routes import Menu
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller

_FACES = 5


def take_to_campaign(app: App, session: Session) -> None:
    """To its own campaign, or else to one that the player picks or starts."""
    if path := campaign_of(game_id(session)):
        open_campaign(app, path, session)
    else:
        app.push(CampaignList(app, session))


class CampaignList(Scene):
    def __init__(self, app: App, session: Session | None = None) -> None:
        super().__init__(app)
        self._session, self._scroller = session, Scroller("campaigns")
        self.resume()

    def resume(self) -> None:
        self._paths = known_campaigns()
        self._read: dict[Path, Campaign | FileFault] = {}  # only those that have been in view

    def restock_all(self) -> None:
        self.resume()

    def _campaign(self, path: Path) -> Campaign | FileFault:
        if path not in self._read:
            try:
                self._read[path] = CampaignFolder(path).campaign
            except FileFault as fault:
                self._read[path] = fault
        return self._read[path]

    def _open(self, path: Path | None) -> None:
        if path:
            open_campaign(self.app, path, self._session)

    def compose(self, page: Page) -> None:
        app, session = self.app, self._session
        heading = _("Record this game in a campaign") if session else _("Campaigns")
        box, _heading = compose_menu(page, heading)
        panel = FRect(box.x, box.y + 96, box.width, 808)
        page.plate(panel, shapes.WINDOW)
        area = panel.inflate(-40, -36)
        for (index, path), row in self._scroller.rows(
            page, area, [*enumerate(self._paths)], 148, 8
        ):
            self._compose_row(page, row, index, path)
        if not self._paths:
            page.icon("flag", (area.centerx, area.centery - 90), 120, theme.BRASS)
            words = _("A campaign remembers its characters, who grow from game to game.")
            page.text(words, (area.centerx, area.centery + 20), 28, align="centre", room=area.width)
        back = FRect(box.x, box.bottom - 88, 260, 72)
        page.back_button(back, app.back)
        new = centred((460, 80), (box.centerx, back.centery))
        page.primary("new", new, _("New campaign"), lambda: app.push(NewCampaign(app, session)))
        write, click = back.move_to(x=back.right + 12, width=262), bound(app.go, Menu.STORIES)
        page.button("write", write, _("Write a story"), click, icon="pencil", size=22)
        browse = back.move_to(x=box.right - 340, width=340)
        page.button("browse", browse, _("Open a folder"), self._browse, icon="folder", size=24)

    def _browse(self) -> None:
        self.app.push(CampaignBrowser(self.app, self._open))

    def _compose_row(self, page: Page, row: FRect, index: int, path: Path) -> None:
        page.plate(row, shapes.ROW)
        found, x, name = self._campaign(path), row.x + 148, printable(path.name)
        if isinstance(found, FileFault):
            page.icon("close", (row.x + 74, row.centery), 70, theme.BAD)
            room = FRect(x, row.y + 68, row.width - 520, 70)
            page.paragraph(page.cut_to(str(found), room, 20), room, 20, theme.BAD)
        else:
            name = found.charter.name
            self._compose_facts(page, row, found, "" if is_own(path) else printable(str(path)))
        page.text(name, (x, row.y + 40), 34, theme.GOLD, "title", room=590)
        cell = FRect(row.right - 348, row.centery - 34, 250, 68)
        label = _("Record it here") if self._session else _("Open")
        page.button(f"open:{index}", cell, label, bound(self._open, path), size=24)
        cell = cell.move_to(x=cell.right + 10, width=68)
        if is_own(path):
            ask = partial(self._ask_to_delete, path, name)
            page.button(f"delete:{index}", cell, "", ask, icon="trash", tip=_("Delete"))
        else:
            tip = _("Take it off the list. Its folder stays where it is.")
            forget = partial(self._remove, forget_visit, path)
            page.button(f"forget:{index}", cell, "", forget, icon="close", tip=tip)

    def _compose_facts(self, page: Page, row: FRect, campaign: Campaign, where: str) -> None:
        if club := campaign.clubs.get(campaign.party):
            page.image(medallions.crest(club, "home", page.px(108)), (row.x + 74, row.centery))
            for place, member in enumerate(campaign.roster(campaign.party, "ready")[:_FACES]):
                face = medallions.portrait(member.sheet, club.colour, "home", page.px(76))
                page.image(face, (row.x + 790 + 78 * place, row.centery))
        way = "story" if campaign.story else "league" if campaign.charter.league else "open"
        count, x = len(campaign.games), row.x + 148
        games = ngettext("{count} game played", "{count} games played", count).format(count=count)
        page.text(f"{way_name(way)} · {games}", (x, row.y + 84), 22, room=590)
        if where:
            where = where if len(where) < 60 else "…" + where[-58:]
        elif chapter := campaign.chapter:
            where = _("Next: {title}").format(title=told(campaign.story, chapter.title))
        page.text(where, (x, row.y + 116), 20, theme.QUIET, room=590)

    def _ask_to_delete(self, path: Path, name: str) -> None:
        body = _("“{name}” will be gone for good, with its characters, journal and replays.")
        heading, delete = _("Delete this campaign?"), partial(self._remove, delete_campaign, path)
        self.app.push(Question(self.app, heading, body.format(name=name), _("Delete"), delete))

    def _remove(self, remove: Callable[[Path], None], path: Path) -> None:
        try:
            remove(path)
        except OSError as error:
            self.app.push(Message(self.app, _("Nothing was changed"), write_failure(error)))
        self.resume()


class CampaignBrowser(FileBrowser):
    suffixes = ()

    def words(self) -> tuple[str, str]:
        return _("Choose a campaign’s folder"), _("There is no campaign in this folder.")

    def first_folder(self) -> Path:
        return Path.home()

    def _open(self, path: Path) -> None:
        folder = path.parent if path.name == CHARTER_FILE else path
        if is_campaign(folder):
            self._take(folder)
        else:
            self._enter(path)

    def folder_look(self, path: Path) -> tuple[str, str]:
        return ("flag", theme.GOLD) if is_campaign(path) else super().folder_look(path)
