"""A team's name, crest and colour as one row of a form, and what a new team starts with."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace
from pygame import FRect

from game.content.sheets import CRESTS, FIGURES, Character, Club
from game.content.validity import club_colour
from game.files.own_pictures import is_kept
from game.text.translation import _
from game.ui.gfx import medallions
from game.ui.gfx.canvas import columns
from game.ui.screens.own_picture.dialog import picture_button, take_pictures
from game.ui.screens.workshop.inputs import Inputs, captioned, swatch
from game.ui.widgets.page import Page, bound

_SWATCHES = (
    *("#D2453A", "#E8922A", "#E3C53F", "#5FA845"),
    *("#2AA5BD", "#3F6FD8", "#9160D0", "#DB6AA6", "#C9CEDA"),
)


def blank_club(others: Iterable[Club]) -> Club:
    worn = [club.colour for club in others]
    return Club(_("New team"), min(_SWATCHES, key=worn.count), "sun")


def blank_recruit(number: int) -> Character:
    figure = FIGURES[number % len(FIGURES)]
    name = _("Recruit {number}").format(number=number + 1)
    return Character(name, figure, weapon="ranged" if figure in ("archer", "mage") else "melee")


def _read_colour(text: str) -> tuple[str, str | None]:
    colour = club_colour(text)
    return colour or "", None if colour else _("Such as #E8922A.")


def compose_club(
    page: Page,
    inputs: Inputs,
    box: FRect,
    club: Club,
    change: Callable[[Club], object],
    name_field: Callable[[Page, FRect], object],
) -> None:
    def part(x: float, width: float, caption: str) -> FRect:
        return captioned(page, FRect(box.x + x, box.y, width, box.height), caption)

    def recolour(colour: str) -> None:
        change(replace(club, colour=colour))

    def paint(colour: str) -> None:
        inputs.drafts.pop("colour", None)
        recolour(colour)

    page.image(medallions.crest(club, "home", page.px(92)), (box.x + 44, box.centery + 4))
    name_field(page, part(106, 320, _("Team name")))
    *drawn, own = columns(part(450, 296, _("Crest")), len(CRESTS) + 1, 6)
    for cell, crest in zip(drawn, CRESTS, strict=True):
        click = bound(change, replace(club, crest=crest, picture=""))
        chosen = crest == club.crest and not is_kept(club.picture)
        page.button(f"crest:{crest}", cell, "", click, icon=f"crest-{crest}", chosen=chosen)
    picture_button(page, inputs.scene.app, "own-crest", own, club, change)
    take_pictures(page, inputs.scene.app, box, club, change)
    row = part(770, box.width - 770, _("Colour"))
    cells = columns(row.move_to(width=row.width - 160), len(_SWATCHES), 6)
    for cell, colour in zip(cells, _SWATCHES, strict=True):
        swatch(page, f"colour:{colour}", cell, colour, bound(paint, colour), colour == club.colour)
    code = FRect(row.right - 150, row.y, 150, row.height)
    inputs.text(page, "colour", code, club.colour, recolour, _read_colour)
