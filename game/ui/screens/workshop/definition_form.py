"""What the forms of all definitions share: a name, a live card, a picture and a text."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from pygame import FRect

from game.content.definitions import Definition
from game.text.titles import flavour
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import columns
from game.ui.screens.own_picture.dialog import picture_button, take_pictures
from game.ui.screens.workshop.bench import Bench
from game.ui.screens.workshop.inputs import captioned
from game.ui.screens.workshop.picture_picker import PicturePicker
from game.ui.screens.workshop.previews import draw_preview
from game.ui.widgets.page import Page

T = TypeVar("T", bound=Definition)
NameField = Callable[[Page, FRect], object]

SIDE = 350


class DefinitionForm(Generic[T]):
    """It needs about 1400 × 830, in a tab or in a dialog."""

    value: T
    edit: Callable[[T], object]
    held = False  # a sheet has it, so it must stay the sort that it is

    def __init__(self, bench: Bench) -> None:
        self.bench = bench

    def label(self) -> tuple[str, str]:
        """The name and icon of its tab."""
        raise NotImplementedError

    def blank(self) -> T:
        raise NotImplementedError

    def compose_keys(self, page: Page, beside_name: FRect, box: FRect) -> None:
        raise NotImplementedError

    def forget(self) -> None:
        """Another thing is to be edited."""

    def setter(self, attribute: str) -> Callable[[Any], object]:
        value, edit = self.value, self.edit
        return lambda new: edit(replace(value, **{attribute: new}))

    def compose(
        self, page: Page, box: FRect, value: T, edit: Callable[[T], object], name_field: NameField
    ) -> FRect:
        """Returns the space that it leaves at the foot of the right-hand column."""
        self.value, self.edit = value, edit
        return self.lay_out(page, box, name_field)

    def lay_out(self, page: Page, box: FRect, name_field: NameField) -> FRect:
        form = box.move_to(width=box.width - SIDE - 30)
        name, beside = columns(form.move_to(height=80), 2, 24)
        name_field(page, captioned(page, name, _("Name")))
        self.compose_keys(page, beside, FRect(form.x, form.y + 108, form.w, form.h - 108))
        side = FRect(box.right - SIDE, box.y, SIDE, box.height)
        page.fill(FRect(side.x - 16, side.y, 1.5, side.height), theme.EDGE)
        draw_preview(page, self.value, self.bench.known(), side.move_to(height=390))
        app, value, choose = self.bench.app, self.value, self.setter("picture")
        row = FRect(side.x, side.y + 402, SIDE, 48)
        drawn, own = columns(row, 2)
        picture_button(page, app, "own-picture", own, value, self.edit, _("Your own"))
        take_pictures(page, app, box, value, self.edit)
        page.button(
            "picture",
            drawn,
            _("Picture"),
            lambda: app.push(PicturePicker(app, value, choose)),
            icon="map",
        )
        self.compose_text(page, FRect(side.x, row.bottom + 8, SIDE, 180))
        return FRect(side.x, side.y + 648, SIDE, side.height - 648)

    def compose_text(self, page: Page, box: FRect) -> None:
        area = captioned(page, box, _("Text"), _("It is only shown, and changes no rule."))
        self.bench.inputs.note(page, "text", area, flavour(self.value), self.setter("text"))
