"""An ability as a card: small in the hand, and in full under the pointer."""

from functools import lru_cache

from pygame import FRect

from game.content.abilities import Ability
from game.content.amounts import throw_of
from game.content.definitions import Definitions
from game.content.sheets import Character
from game.rules.combat.position import Fight, Fighter
from game.text.combat import cards, names
from game.text.titles import flavour, title
from game.text.translation import _, language
from game.ui.gfx import ability_art, remembered, shapes, theme, typesetting
from game.ui.gfx.canvas import LINE_HEIGHT, Canvas
from game.ui.play.combat import glyphs
from game.ui.widgets.cards import Card

PARCHMENT = shapes.Skin("#F8EDD0", "#E4D2A6", "#8A7445", 2, 9)
INK = "#2A1A10"
FADED_INK = "#6A5638"

_FOOT = 24
_LEAST_ART, _MOST_ART = 22, 92  # the height of a card's picture


def draw_card(
    canvas: Canvas,
    ability: Ability,
    box: FRect,
    edge: str | None = None,
    out: str | None = None,
    known: Definitions = cards.NOTHING_KNOWN,
) -> None:
    """`out` dims it, and may say in a few words why. `known` names statuses and creatures."""
    remembered.draw(canvas, small_card, box, ability, card_text(ability, known=known), edge, out)


def card_text(ability: Ability, x: int = 0, known: Definitions = cards.NOTHING_KNOWN) -> str:
    """What it does. Where that is all up to the DM, only its own text can say."""
    if flavour(ability) and all(effect.kind == "by_dm" for effect in ability.effects):
        return " ".join(flavour(ability).split())
    return cards.effects_text(ability, x, known)


def text_in(fight: Fight, ability: Ability, x: int = 0) -> str:
    """Its `card_text`, naming the statuses and creatures of that fight."""
    return _text_among(tuple([each.sheet for each in fight.fighters]), ability, x, language())


@lru_cache(maxsize=256)
def _text_among(sheets: tuple[Character, ...], ability: Ability, x: int, _language: str) -> str:
    return card_text(ability, x, Definitions.carried_by(sheets))


def weapon_amount(fighter: Fighter) -> str:
    """Its damage as it stands: a number, or dice."""
    if dice := throw_of(fighter.sheet.damage):
        return str(dice._replace(bonus=dice.bonus + fighter.weapon_bonus)).replace("-", "−")
    return str(fighter.weapon_damage)


def _shares(
    canvas: Canvas, box: FRect, does: str, size: float, must_foot: bool
) -> tuple[float, float]:
    """The heights of the picture and the foot. Long rules take room from one, then the other."""
    smallest = typesetting.smallest(int(17 * size))
    rules = len(canvas.wrap(does, smallest, box.width - 14)) * smallest * LINE_HEIGHT + 1
    spare = box.height - 5 - 31 * size - rules
    foot = _FOOT * size if must_foot or spare >= (_FOOT + _LEAST_ART) * size else 3
    usual = min(_MOST_ART * size, 48 * size + (box.height - 154 * size) * 0.45)
    return max(_LEAST_ART * size, min(usual, spare - foot)), foot


def small_card(
    canvas: Canvas, box: FRect, ability: Ability, does: str, edge: str | None, out: str | None
) -> None:
    skin = PARCHMENT if out is None else shapes.DIMMED
    canvas.plate(box, skin._replace(edge=edge, line=4) if edge else skin)
    size = min(1.6, max(1, min(box.width / 190, box.height / 154)))
    x, room = box.x + 9, box.width - 14
    picture, foot = _shares(canvas, box, does, size, must_foot=bool(out))
    band = FRect(box.x + 5, box.y + 5, box.width - 10, picture)
    ability_art.draw_art(canvas, ability, band, dimmed=out is not None)
    y = band.y + min(band.height / 2, 20 * size)
    if ability.cost:
        glyphs.draw_cost(canvas, ability.cost, (band.right - 4, y), 28 * size)
    else:
        chip = FRect(band.right - 64 * size, y - 13 * size, 60 * size, 26 * size)
        canvas.plate(chip, shapes.flat(theme.INK, 8, 0.75))
        glyphs.draw_energy(canvas, cards.energy_text(ability), (chip.x + 4 * size, y), 20 * size)
    ink, faded = (INK, FADED_INK) if out is None else (theme.QUIET, theme.DIM)
    canvas.text(title(ability), (x, band.bottom + 17 * size), 20 * size, ink, "title", room=room)
    text = FRect(x, band.bottom + 31 * size, room, box.bottom - band.bottom - 31 * size - foot)
    end = canvas.paragraph(canvas.cut_to(does, text, int(17 * size)), text, int(17 * size), ink) + 4
    if flavour(ability).split() not in ([], does.split()):
        below = FRect(x, end, room, text.bottom - end)
        whole = canvas.cut_to(flavour(ability), below, int(15 * size)) == flavour(ability)
        if whole and below.height >= 22 * size:
            canvas.paragraph(flavour(ability), below, int(15 * size), faded)
    if foot > 16 * size:
        at, note = (x, box.bottom - 16 * size), out or cards.target_text(ability)
        canvas.text(note, at, 16 * size, theme.BAD if out else faded, room=room)


def ability_rows(
    card: Card, canvas: Canvas, ability: Ability, known: Definitions, x: int = 0
) -> None:
    def heading(box: FRect) -> None:
        if ability.cost:
            left = glyphs.draw_cost(canvas, ability.cost, box.midright, 26)
        else:
            left = box.right - 52
            glyphs.draw_energy(canvas, cards.energy_text(ability), (left, box.centery))
        canvas.text(title(ability), box.midleft, 22, theme.GOLD, "title", room=left - box.x - 8)

    card.custom(92, lambda box: ability_art.draw_framed(canvas, ability, box.inflate(0, -8)))
    card.custom(34, heading)
    kind = _("Learned") if ability.cost else names.tier(ability.tier)
    card.row(cards.target_text(ability), kind, theme.QUIET)
    card.text(cards.effects_text(ability, x, known))
    if flavour(ability):
        card.text(flavour(ability), theme.QUIET, 18)
