"""Any definition as an emblem, a sentence and a large card."""

from pygame import FRect

from game.content.abilities import Ability
from game.content.definitions import Definition, Definitions
from game.content.field import Element, FeatureKind
from game.content.sheets import Character
from game.content.statuses import Status
from game.text.combat import cards, names
from game.text.definitions import element_text, feature_text, status_text
from game.text.titles import title
from game.ui.gfx import ability_art, medallions, shapes, theme
from game.ui.gfx.canvas import Canvas, Point, Words, centred
from game.ui.gfx.field_art import draw_piece
from game.ui.play.combat import glyphs
from game.ui.play.combat.ability_card import INK, PARCHMENT, draw_card

CREATURE_COLOUR = "#9160D0"

_ZOOM = 1.5


def emblem(canvas: Canvas, thing: Definition, centre: Point, size: float) -> None:
    match thing:
        case Ability():
            ability_art.draw_framed(canvas, thing, centred((size * 1.25, size * 1.25), centre))
        case Status():
            canvas.icon(glyphs.status_icon(thing), centre, size, theme.GOLD)
        case Character():
            face = medallions.portrait(thing, CREATURE_COLOUR, "away", canvas.px(size * 1.3))
            canvas.image(face, centre)
        case _:
            draw_piece(canvas, thing, centre, size * 1.3)


def sentence(thing: Definition, known: Definitions) -> Words:
    match thing:
        case Ability():
            return cards.effects_text(thing, known=known)
        case Status():
            return status_text(thing, known)
        case Character():
            return names.stats(thing)
        case FeatureKind():
            return feature_text(thing)
        case Element():
            return element_text(thing)


def draw_preview(canvas: Canvas, thing: Definition, known: Definitions, box: FRect) -> None:
    if isinstance(thing, Ability):
        # The card of the fight itself, on a magnified canvas.
        large = Canvas(canvas.put, canvas.scale * _ZOOM, canvas.palette)
        draw_card(large, thing, FRect(*(length / _ZOOM for length in box)), known=known)
        canvas.written += large.written
        return
    canvas.plate(box, PARCHMENT)
    band = FRect(box.x + 7, box.y + 7, box.width - 14, 112)
    canvas.plate(band, shapes.Skin("#39415C", theme.NIGHT, "#8A7445", 1.5, 6))
    emblem(canvas, thing, band.center, 76)
    x, room = box.x + 16, box.width - 32
    canvas.text(title(thing), (x, band.bottom + 28), 31, INK, "title", room=room)
    words = FRect(x, band.bottom + 52, room, box.bottom - band.bottom - 62)
    canvas.paragraph(sentence(thing, known), words, 23, INK)
