"""A boon as a large card. An evolution is the old card beside the new."""

from pygame import FRect

from game.campaign.boons import Boon, Learn, Raise, Trait, improved
from game.content.definitions import Definitions
from game.content.sheets import Character
from game.text.campaign.debrief import number_change, number_help
from game.text.campaign.names import boon_name
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Canvas, centred, columns
from game.ui.play.combat.ability_card import FADED_INK, INK, PARCHMENT
from game.ui.screens.campaign.boon_picker import NUMBER_ICONS
from game.ui.screens.workshop.previews import draw_preview

CARD_SIZE = (290, 400)

_ARROW = 44
_COLOURS = {
    "endurance": "#B23A48",
    "strength": "#C0702A",
    "dexterity": "#3E8F5A",
    "resilience": "#3F6FB5",
    "damage": "#7C4DB0",
}


def boon_width(boon: Boon) -> float:
    is_pair = isinstance(boon, Learn) and boon.evolved_from
    return 2 * CARD_SIZE[0] + _ARROW if is_pair else CARD_SIZE[0]


def boon_kind(boon: Boon) -> str:
    match boon:
        case Learn(evolved_from=old):
            return _("Evolution") if old else _("New ability")
        case Trait():
            return _("New trait")
    return _("Training")


def draw_boon(canvas: Canvas, boon: Boon, sheet: Character, known: Definitions, box: FRect) -> None:
    """As it would be for that sheet."""
    match boon:
        case Learn(ability, carrier, old):
            known |= Definitions.carried_by([sheet, carrier])
            if old:
                before, box = columns(box, 2, _ARROW)
                draw_preview(canvas, old, known, before)
                canvas.plate(before, shapes.flat(theme.NIGHT, 12, 0.28))
                canvas.icon("right", (before.right + _ARROW / 2, box.centery), 44, theme.GOLD)
            draw_preview(canvas, ability, known, box)
        case Trait(trait, carrier):
            draw_preview(canvas, trait, known | Definitions.carried_by([carrier]), box)
        case Raise(number):
            change = number_change(number, sheet, improved(sheet, boon) or sheet)
            icon, colour = NUMBER_ICONS[number], _COLOURS[number]
            _plain(canvas, box, icon, colour, boon_name(boon), change, number_help(number))
        case _:
            _plain(canvas, box, "school", "#8A7445", boon_name(boon), "", "")


def _plain(
    canvas: Canvas, box: FRect, icon: str, colour: str, name: str, does: str, note: str
) -> None:
    canvas.plate(box, PARCHMENT)
    band = FRect(box.x + 7, box.y + 7, box.width - 14, 138)
    canvas.plate(band, shapes.Skin(colour, theme.mix(colour, theme.NIGHT, 0.7), "#8A7445", 1.5, 6))
    canvas.glow(band.center, (200, 130), theme.GOLD, 0.4)
    canvas.icon(icon, band.center, 96, "#FFF6D0")
    words = centred((box.width - 32, 96), (box.centerx, band.bottom + 100))
    canvas.text(name, (words.x, band.bottom + 28), 31, INK, "title", room=words.width)
    end = canvas.paragraph(does, words, 24, INK)
    canvas.paragraph(note, words.move_to(y=end + 8), 22, FADED_INK)
