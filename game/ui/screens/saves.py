"""The list of saved games, and of the scenarios in the player's folder."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

import pygame
from babel.dates import format_datetime
from pygame import FRect

from game.files.disk import files_in
from game.files.faults import FileFault
from game.files.pictures import TooLarge, Unreadable, read_picture
from game.files.saves.format import Header, Summary
from game.files.saves.listing import Listed, describe, newest_first
from game.files.saves.shelf import delete_save, rename_save
from game.machine.sides import SIDES
from game.paths import user_folder
from game.text.failures import write_failure
from game.text.phrases import plain
from game.text.translation import _, language
from game.ui.gfx import medallions, opaque, shapes, theme
from game.ui.gfx.canvas import centred
from game.ui.screens.backdrop import compose_menu
from game.ui.screens.save_summary import progress, standing
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.autosaver import PICTURE
from game.ui.shell.dialog import Message, NameDialog, Question
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page, bound
from game.ui.widgets.search import Search, say_nothing_found


def _when(listed: Listed) -> str:
    return format_datetime(listed.saved, "medium", locale=language()).replace("\u202f", " ")


@lru_cache(maxsize=16)
def _picture(jpeg: bytes, size: tuple[int, int]) -> pygame.Surface | None:
    try:
        image = read_picture(jpeg, max(PICTURE))
    except (TooLarge, Unreadable):
        return None
    picture = pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
    return pygame.transform.smoothscale(opaque.copy(picture), size)


class SaveList(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._list, self._tab = Search("saves"), "saves"
        self.resume()

    def resume(self) -> None:
        self.app.autosaver.wait()
        self._paths = newest_first()
        self._scenarios = files_in(user_folder() / "scenarios", ".toml")
        self._read: dict[Path, Listed] = {}  # only those that have been in view or searched

    def compose(self, page: Page) -> None:
        box, _heading = compose_menu(page, _("Load a game"))
        panel = FRect(box.x, box.y + 96, box.width, 808)
        page.plate(panel, shapes.WINDOW)
        area = panel.inflate(-40, -36)
        paths = self._paths if self._tab == "saves" else self._scenarios
        entries = ((each, self._words(each[1]), True) for each in enumerate(paths))
        found = self._list.box(page, FRect(box.right - 400, box.y + 22, 400, 54), entries)
        if self._tab == "saves":
            for (index, path), row in self._list.rows(page, area, found, 148, 8):
                self._compose_save(page, row, index, self._listed(path))
        else:
            for (index, path), row in self._list.rows(page, area, found, 64):
                click = bound(self.app.go, routes.OpenFile(path))
                page.button(f"scenario:{index}", row, path.stem, click, icon="map", size=24)
        if not paths:
            empty = _("Nothing here yet. You can also drop a file on the window.")
            page.text(empty, area.center, 26, theme.QUIET, align="centre", room=area.width)
        elif not found:
            say_nothing_found(page, area)
        back = FRect(box.x, box.bottom - 88, 260, 72)
        page.back_button(back, self.app.back)
        tabs = [("saves", _("Saved games")), ("scenarios", _("Scenarios"))]
        strip = centred((640, 72), (box.centerx, back.centery))
        page.options("tab", strip, tabs, self._tab, self._open_tab, 24)

    def _listed(self, path: Path) -> Listed:
        if path not in self._read:
            self._read[path] = describe(path)
        return self._read[path]

    def _words(self, path: Path) -> str:
        """What its row says. No file is read for this until something is searched for."""
        if self._tab != "saves" or not self._list.query:
            return path.stem
        listed = self._listed(path)
        if not isinstance(found := listed.found, Header) or not found.summary:
            return path.name
        name, summary = found.name or _("Autosave"), found.summary
        return f"{name} {plain(standing(summary))} {progress(summary)} {_when(listed)}"

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._list.find("")

    def _compose_save(self, page: Page, row: FRect, index: int, listed: Listed) -> None:
        page.plate(row, shapes.ROW)
        found, path = listed.found, listed.path
        frame, x, room = FRect(row.x + 10, row.y + 10, 228, 128), row.x + 258, row.width - 258 - 560
        page.plate(frame.inflate(4, 4), shapes.WELL)
        if isinstance(found, Header) and found.summary:
            self._compose_picture(page, frame, found, found.summary)
            ink = theme.GOLD if found.name else theme.TEXT
            page.text(found.name or _("Autosave"), (x, row.y + 34), 28, ink, "title", room=room)
            page.palette = theme.palette(found.summary.teams)
            page.text(standing(found.summary), (x, row.y + 76), 24, room=room)
            note = f"{progress(found.summary)} · {_when(listed)}"
            page.text(note, (x, row.y + 114), 20, theme.QUIET, room=room)
        else:
            page.icon("skull", frame.center, 64, theme.BAD)
            page.text(path.name, (x, row.y + 30), 24, face="bold", room=room)
            fault = found.messages[0] if isinstance(found, FileFault) else ""
            page.paragraph(fault, FRect(x, row.y + 52, room, 86), 19, theme.BAD)
        play = FRect(row.right - 540, row.centery - 32, 200, 64)
        page.primary(f"open:{index}", play, _("Open"), bound(self.app.go, routes.OpenFile(path)))
        watch = play.move_to(x=play.right + 14, width=170)
        replay = bound(self.app.go, routes.OpenFile(path, watch=True))
        page.button(f"watch:{index}", watch, _("Watch"), replay, icon="play")
        tool = watch.move_to(x=watch.right + 8, width=64)
        rename, delete = bound(self._ask_name, listed), bound(self._ask_delete, path)
        page.button(f"rename:{index}", tool, "", rename, icon="pencil", tip=_("Rename"))
        page.button(f"delete:{index}", tool.move(72, 0), "", delete, icon="trash", tip=_("Delete"))

    def _compose_picture(self, page: Page, frame: FRect, header: Header, summary: Summary) -> None:
        if picture := _picture(header.picture, page.pixels(frame).size):
            page.image(picture, frame.center)
            return
        for side, club, across in zip(SIDES, summary.teams, (-50, 50), strict=True):
            page.image(
                medallions.crest(club, side, page.px(88)), (frame.centerx + across, frame.centery)
            )

    def _ask_name(self, listed: Listed) -> None:
        name = listed.found.name if isinstance(listed.found, Header) else ""

        def rename(new: str) -> None:
            self._attempt(partial(rename_save, listed.path, new))

        self.app.push(NameDialog(self.app, _("Rename"), name, rename))

    def _ask_delete(self, path: Path) -> None:
        body = _("It will be gone for good.")
        delete = partial(self._attempt, partial(delete_save, path))
        self.app.push(Question(self.app, _("Delete this save?"), body, _("Delete"), delete))

    def _attempt(self, change: Callable[[], None]) -> None:
        try:
            change()
        except (OSError, FileFault) as error:
            why = write_failure(error) if isinstance(error, OSError) else str(error)
            self.app.push(Message(self.app, _("Nothing was changed"), why))
        self.resume()
