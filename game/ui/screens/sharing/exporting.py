"""Writing a pack, and telling the player where it is."""

import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.definitions import Definitions
from game.content.sheets import Team
from game.files.faults import FileFault
from game.files.packs.format import Pack, write_pack
from game.files.packs.gathering import character_pack, team_pack
from game.files.typed import printable
from game.text.failures import write_failure
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import centred, columns
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, Message
from game.ui.widgets.page import Page, bound

_ACROSS, _ROW = 2, 84


def export(app: App, gather: Callable[[], Pack]) -> None:
    try:
        app.push(Exported(app, write_pack(gather())))
    except OSError as error:
        app.push(Message(app, _("It could not be exported"), write_failure(error)))
    except FileFault as fault:
        app.push(Message(app, _("It could not be exported"), "\n".join(fault.messages)))


class Exported(Dialog):
    size = (1000, 440)

    def __init__(self, app: App, path: Path, heading: str = "", advice: str = "") -> None:
        super().__init__(app)
        self._path, self._heading, self._advice = path.absolute(), heading, advice

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, self._heading or _("Your pack is ready"))
        well = FRect(box.x, box.y + 70, box.width, 130)
        page.plate(well, shapes.WELL)
        page.icon("export", (well.x + 60, well.centery), 64, theme.BRASS)
        words = FRect(well.x + 120, well.y + 62, well.width - 140, 60)
        name, folder = printable(self._path.name), printable(str(self._path.parent))
        page.text(name, (words.x, well.y + 36), 28, face="bold", room=words.width)
        page.paragraph(page.cut_to(folder, words, 19), words, 19, theme.QUIET)
        advice = self._advice or _("Send this file to a friend, who drops it on the game’s window.")
        page.paragraph(advice, FRect(box.x, well.bottom + 28, box.width, 64), 23, align="centre")
        show, close = columns(FRect(box.x, box.bottom - 62, box.width, 62), 2, 24)
        click = bound(webbrowser.open, self._path.parent.as_uri())
        page.button("folder", show, _("Open the folder"), click, icon="folder", size=23)
        page.primary("close", close, _("Close"), self.app.back)


class TeamExport(Dialog):
    """The whole team, or one of its characters."""

    def __init__(self, app: App, team: Team, known: Definitions) -> None:
        super().__init__(app)
        self._team, self._known = team, known
        self.size = 1000, 400 + (_ROW + 8) * -(-len(team.characters) // _ACROSS)

    def _export(self, gather: Callable[[], Pack]) -> None:
        self.app.back()
        export(self.app, gather)

    def compose_inside(self, page: Page, box: FRect) -> None:
        team, club = self._team, self._team.club
        self.title(page, box, _("Export a pack"))

        def choice(key: str, cell: FRect, name: str, gather: Callable[[], Pack]) -> None:
            page.button(key, cell, "", bound(self._export, gather))
            page.text(name, (cell.x + 88, cell.centery), 25, face="title", room=cell.width - 104)

        page.heading(_("The whole team"), FRect(box.x, box.y + 62, box.width, 28))
        whole = FRect(box.x, box.y + 98, box.width, _ROW)
        choice("team", whole, title(club), partial(team_pack, team, self._known))
        page.image(medallions.crest(club, "home", page.px(66)), (whole.x + 44, whole.centery))
        page.heading(_("Or one character"), FRect(box.x, whole.bottom + 22, box.width, 28))
        for index, sheet in enumerate(team.characters):
            row = whole.move(0, _ROW + 58 + index // _ACROSS * (_ROW + 8))
            cell = columns(row, _ACROSS, 8)[index % _ACROSS]
            gather = partial(character_pack, team, sheet, self._known)
            choice(f"member:{index}", cell, sheet.name, gather)
            face = medallions.portrait(sheet, club.colour, "home", page.px(68))
            page.image(face, (cell.x + 44, cell.centery))
        cancel = centred((280, 62), (box.centerx, box.bottom - 31))
        page.button("cancel", cancel, _("Cancel"), self.app.back, size=23)
