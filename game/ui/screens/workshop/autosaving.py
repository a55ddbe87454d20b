"""A screen of tabs over the player's files, which are saved as they are edited."""

from contextlib import suppress
from typing import Any

import pygame
from pygame import FRect

from game.files.disk import files_in
from game.files.faults import FileFault
from game.files.store import failure_cause
from game.paths import user_folder
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.screens.backdrop import compose_backdrop
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.inputs import Inputs
from game.ui.screens.workshop.tab import LIST_WIDTH, Tab
from game.ui.shell.app import App
from game.ui.shell.dialog import Question
from game.ui.shell.routes import Menu
from game.ui.widgets.page import Action, Control, Page, bound

_TYPING_PAUSE = 0.8
_LOOK_EVERY = 0.5  # seconds between two looks at the files


class Autosaving(Editing):
    folders: tuple[str, ...]  # those of the player's that it edits
    tabs: dict[str, Tab[Any]]
    tab: Tab[Any]

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seen, self._looked_at = self._footprint(), app.clock
        self._outdated = False  # a file was changed elsewhere, and is yet to be read again
        self._edited_at: float | None = None
        self._failure: str | None = None

    def reread(self) -> None:
        raise NotImplementedError

    def heading(self) -> str:
        raise NotImplementedError

    def compose_strip(self, page: Page, strip: FRect) -> None:
        """Beside the heading."""
        raise NotImplementedError

    def _footprint(self) -> object:
        """It changes when any file that is edited here does."""
        found = []
        for folder in self.folders:
            for path in files_in(user_folder() / folder, ".toml"):
                with suppress(OSError):
                    status = path.stat()
                    found.append((path, status.st_size, status.st_mtime_ns))
        return found

    def all_inputs(self) -> list[Inputs]:
        return [tab.inputs for tab in self.tabs.values()]

    def _look_at_files(self) -> None:
        self._looked_at = self.app.clock
        if self._footprint() != self._seen:
            self._save()
        if self._outdated and not (self._failure or self.is_unfinished):
            self._outdated = False
            self.reread()
            self.refresh()

    def _edited(self) -> None:
        self._edited_at = self.app.clock
        if not self.focused:  # typing is saved when it pauses or ends
            self._save()

    def _save(self) -> bool:
        self._edited_at = self._failure = None
        self._outdated |= self._footprint() != self._seen
        for tab in self.tabs.values():
            try:
                tab.store.save()
            except (OSError, FileFault) as error:
                self._failure = failure_cause(error)
        self._seen = self._footprint()
        self.refresh()
        return self._failure is None

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if self._edited_at is not None and not self.focused:
            self._save()

    def update(self, seconds: float) -> None:
        if self._edited_at is not None and self.app.clock - self._edited_at > _TYPING_PAUSE:
            self._save()
        if self._edited_at is None and self.app.clock - self._looked_at >= _LOOK_EVERY:
            self._look_at_files()

    def may_close(self, anyway: Action) -> bool:
        if not super().may_close(anyway):
            return False
        if not (saved := self._save()):
            self._leave(anyway)
        return saved

    def cancel(self, escape: bool) -> None:
        leave = bound(self._leave, self.app.back)
        if self.may_drop_typed(leave):
            leave()

    def _leave(self, go: Action) -> None:
        if self._save():
            go()
            return
        body = _("Your changes could not be saved ({cause}). If you leave now, they are lost.")
        body = body.format(cause=self._failure)
        self.app.push(Question(self.app, _("Leave without saving?"), body, _("Leave"), go))

    def compose(self, page: Page) -> None:
        box = compose_backdrop(page)
        page.text(self.heading(), (box.x + 8, box.y + 32), 54, theme.GOLD, "title", room=LIST_WIDTH)
        strip = FRect(box.x + LIST_WIDTH + 16, box.y, box.width - LIST_WIDTH - 16, 64)
        self.compose_strip(page, strip)
        self.tab.compose(page, FRect(box.x, box.y + 78, box.width, box.height - 154))
        back = FRect(box.x, box.bottom - 62, 260, 62)
        page.back_button(back, lambda: self.cancel(False))
        self._compose_status(page, FRect(strip.x, back.y, strip.width - 400, back.height))
        self._compose_sharing(page, FRect(box.right - 388, back.y, 388, back.height))

    def _compose_sharing(self, page: Page, box: FRect) -> None:
        bring, send = columns(box, 2, 8)
        tip = _("Bring in a pack that someone sent you. You can also drop it on the window.")
        click = bound(self.app.go, Menu.PACKS)
        page.button("import", bring, _("Import"), click, icon="import", tip=tip)
        if exporter := self.tab.exporter():
            tip = _("Make a pack: one file to send, with everything that this needs.")
            page.button("export", send, _("Export"), exporter, icon="export", tip=tip)

    def _compose_status(self, page: Page, box: FRect) -> None:
        page.plate(box, shapes.WINDOW._replace(corner=10, edge=theme.EDGE))
        if self._failure:
            icon, colour = "close", theme.BAD
            words = _("Not saved: {cause}").format(cause=self._failure)
            retry = FRect(box.right - 248, box.y + 8, 240, box.height - 16)
            page.button("retry", retry, _("Try again"), self._save, icon="save")
        elif self.tab.inputs.why_not_done(page):
            icon, colour = "close", theme.BAD
            words = _("The value marked in red is not saved until you mend it.")
        elif self.tab.item.bundled:
            icon, colour = "copy", theme.GOLD
            words = _("This comes with the game. Change anything, and you get a copy of your own.")
        else:
            icon, colour, words = "check", theme.GOOD, _("Every change is saved as you make it.")
            page.add(Control("status", box, tip=str(self.tab.item.path or user_folder())))
        room = box.width - (330 if self._failure else 84)
        page.icon(icon, (box.x + 36, box.centery), 30, colour)
        page.text(words, (box.x + 66, box.centery), 21, room=room)
