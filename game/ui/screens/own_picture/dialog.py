"""The dialog that gives any thing a picture, and the button and drop zone that open it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import Ability
from game.content.field import FeatureKind
from game.content.sheets import Character, Club
from game.files.bringing import keep_image, open_picture, pasted
from game.files.faults import FileFault
from game.files.own_pictures import LONGEST_KEPT, is_kept, is_own_picture, picture_path
from game.files.typed import printable
from game.files.typed_pictures import is_path
from game.rules.combat.position import Battlefield
from game.text.failures import write_failure
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.screens.own_picture.browser import PictureBrowser
from game.ui.screens.own_picture.cropper import Cropper, Frame
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page

if TYPE_CHECKING:
    from PIL.Image import Image

Edit = Callable[[Any], object]

_FRAMES: dict[type, Frame] = {
    Character: Frame(down=0.15),  # a face is seldom low down
    Club: Frame(takes_cut_outs=True),
    Ability: Frame(3, False, 960),
    FeatureKind: Frame(1, False, takes_cut_outs=True),
    Battlefield: Frame(16 / 9, False, LONGEST_KEPT),
}
_SIDE = 340


def take_pictures(page: Page, app: App, zone: FRect, thing: Any, edit: Edit) -> None:
    """A picture that is dropped or pasted there is for the `thing`."""
    page.take_pictures(zone, lambda path: _open(app, thing, edit).bring(path))


def picture_button(
    page: Page, app: App, key: str, box: FRect, thing: Any, edit: Edit, label: str = ""
) -> None:
    """`thing` is any struct with a `picture`."""
    tip = _("A picture of your own. You can also drop one here, or paste it.")
    chosen = is_kept(thing.picture)
    page.button(
        key, box, label, lambda: _open(app, thing, edit), icon="picture", tip=tip, chosen=chosen
    )


def _open(app: App, thing: Any, edit: Edit) -> "OwnPictureDialog":
    app.push(dialog := OwnPictureDialog(app, thing, edit))
    return dialog


class OwnPictureDialog(Dialog):
    size = (1400, 880)
    holds_work = True

    def __init__(self, app: App, thing: Any, edit: Edit) -> None:
        super().__init__(app)
        self._thing, self._edit = thing, edit
        self._frame = _FRAMES.get(type(thing), Frame())
        self._cropper: Cropper | None = None
        self._fault = ""
        self._has_one = is_own_picture(thing.picture) or is_path(thing.picture)
        if is_kept(thing.picture):
            self.bring(picture_path(thing.picture))
        elif self._has_one:
            self._fault = _(
                "The game’s copy of this picture is missing or damaged. Choose it again."
            )
        self._as_it_was = self._cropper

    def bring(self, path: Path | None) -> None:
        """With no path, from the clipboard. What cannot be read replaces nothing."""
        found = path or pasted(pygame.scrap.get_text())
        if found is None:
            self._fault = _("There is no picture on the clipboard. Copy one, or browse for it.")
        else:
            try:
                self._lay_on(open_picture(found) if isinstance(found, Path) else found)
            except FileFault as fault:
                self._fault = f"{printable(fault.path.name)}: {fault.messages[0]}"
        self.refresh()

    def _lay_on(self, image: "Image") -> None:
        self._cropper, self._fault = Cropper(image, self._frame), ""

    def _confirm(self) -> None:
        name, cropper = self._thing.picture, self._cropper
        if cropper and not (cropper is self._as_it_was and cropper.is_untouched):
            try:
                name = keep_image(cropper.cut())
            except OSError as error:
                self._fault = write_failure(error)
                return
        self._finish(picture=name)

    def _remove(self) -> None:
        self._finish(picture="", **({"token": False} if isinstance(self._thing, Character) else {}))

    def _finish(self, **changes: object) -> None:
        self.app.back()
        self._edit(replace(self._thing, **changes))

    def _switch_token(self) -> None:
        self._thing = replace(self._thing, token=not self._thing.token)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, title(self._thing))
        page.take_pictures(box, self.bring)
        stage, cropper = FRect(box.x, box.y + 66, box.width - _SIDE - 28, 600), self._cropper
        page.plate(stage, shapes.WELL)
        if cropper:
            cropper.compose(page, stage.inflate(-8, -8))
        else:
            _invite(page, stage)
        hint = _("Drag the picture to move it, and turn the wheel to zoom.") if cropper else ""
        below = FRect(box.x, stage.bottom + 14, box.width, 62)
        page.paragraph(self._fault or hint, below, 22, theme.BAD if self._fault else theme.QUIET)
        self._compose_tools(page, FRect(box.right - _SIDE, stage.y, _SIDE, stage.height))
        ok = FRect(box.right - _SIDE, box.bottom - 62, _SIDE, 62)
        page.button("cancel", ok.move_to(x=box.x), _("Cancel"), self.app.back, size=23)
        why_not = None if cropper else _("Choose a picture first.")
        page.primary("ok", ok, _("OK"), self._confirm, why_not=why_not)

    def _compose_tools(self, page: Page, box: FRect) -> None:
        row, app = box.move_to(height=60), self.app
        page.button(
            "browse",
            row,
            _("Browse…"),
            lambda: app.push(PictureBrowser(app, self.bring)),
            icon="folder",
        )
        page.button("paste", row.move(0, 70), _("Paste"), lambda: self.bring(None), icon="copy")
        if self._has_one:
            last = row.move_to(bottom=box.bottom)
            page.button("remove", last, _("Remove the picture"), self._remove, icon="trash")
        if not (cropper := self._cropper):
            return
        page.heading(_("Zoom"), FRect(box.x, box.y + 166, box.width, 24))
        slider, zoom = FRect(box.x, box.y + 198, box.width, 44), round(cropper.crop.zoom * 100)
        page.slider("zoom", slider, zoom, lambda to: cropper.zoom_to(to / 100), 0, 100)
        page.button(
            "turn",
            row.move(0, 262),
            _("Turn it"),
            lambda: self._lay_on(cropper.image.rotate(-90, expand=True)),
            icon="redo",
        )
        if isinstance(self._thing, Character):
            tip = _("The picture stands on the field in a frame, in place of the figure.")
            label, on = _("Stand as a token"), self._thing.token
            page.toggle(
                "token", row.move(0, 356), label, self._switch_token, on, icon="pin", tip=tip
            )


def _invite(page: Page, stage: FRect) -> None:
    x, y = stage.center
    page.icon("picture", (x, y - 80), 150, theme.BRASS)
    page.text(
        _("Drop a picture here"), (x, y + 30), 36, theme.TEXT, "title", "centre", stage.w - 60
    )
    page.text(_("PNG, JPEG, WebP or GIF"), (x, y + 80), 22, theme.QUIET, align="centre")
