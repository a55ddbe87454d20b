"""How the parts of a hand look, apart from its cards. A dimmed skin means that it is out."""

from pygame import FRect

from game.content.abilities import Ability, Mana
from game.rules.combat.choices import Kind
from game.text.combat import cards, names
from game.text.phrases import Span
from game.text.titles import title
from game.text.translation import _, pgettext
from game.ui.gfx import ability_art, shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.play.combat import glyphs


def _inks(skin: shapes.Skin) -> tuple[str, str]:
    """For an option's name and for its note."""
    return (theme.DIM, theme.DIM) if skin == shapes.DIMMED else (theme.TEXT, theme.QUIET)


def owner(canvas: Canvas, box: FRect, name: Span, ap: int, full: int) -> None:
    canvas.text(name, (box.centerx, box.y + 138), 23, face="title", align="centre", room=box.width)
    label = canvas.text(_("AP"), (box.x + 4, box.y + 170), 18, theme.QUIET, "bold")
    glyphs.draw_ap(canvas, ap, full, (label.right + 8, box.y + 170), box.width / 8)


def action(canvas: Canvas, box: FRect, skin: shapes.Skin, kind: Kind, icon: str, note: str) -> None:
    canvas.plate(box, skin)
    colour, faint = _inks(skin)
    x, y = box.x + 10, box.y + 25
    if box.width > 165:
        canvas.icon(icon, (box.x + 25, y), 32, colour)
        x = box.x + 46
    canvas.text(names.action(kind), (x, y), 20, colour, "bold", room=box.right - x - 6)
    canvas.text(note, (box.x + 10, box.bottom - 20), 17, faint, room=box.width - 12)


def pool(canvas: Canvas, box: FRect, mana: Mana) -> None:
    most, y = min(300, box.width - 156), box.centery
    width = min(most, glyphs.pool_width(canvas, mana, 20))
    glyphs.draw_pool(canvas, mana, (box.right - width, y), 20, most)
    label = _("Mana") if width else names.mana(mana)
    canvas.text(label, (box.right - width - 8, y), 18, theme.QUIET, align="right")


def innate_heading(canvas: Canvas, box: FRect, energy: int) -> None:
    canvas.text(pgettext("heading", "Innate"), box.midleft, 19, theme.BRASS, "title", room=150)
    canvas.text(_("Energy"), (box.right - 54, box.centery), 18, theme.QUIET, align="right")
    glyphs.draw_energy(canvas, energy, (box.right - 48, box.centery), 20)


def innate(canvas: Canvas, row: FRect, skin: shapes.Skin, ability: Ability, does: str) -> None:
    canvas.plate(row, skin)
    name, out = title(ability), skin == shapes.DIMMED
    chip = FRect(row.x + 6, row.y + 7, 62, row.height - 14)
    if narrow := row.width < 340:  # the effects then run under the price too
        chip.update(row.x + 6, row.y + 3, 62, 22)
    canvas.plate(chip, shapes.flat("#2C2440" if out else "#4A3478", 6))
    glyphs.draw_energy(canvas, cards.energy_text(ability), (chip.x + 6, chip.centery), 19)
    x, end = chip.right + 9, row.right - 7
    side = 26 if narrow else row.height - 8
    sign = FRect(row.right - side - 4, row.y + (2 if narrow else 4), side, side)
    beside = canvas.measure(name, 15, "title"), 0 if narrow else canvas.measure(does, 15)
    if pictured := x + max(beside) <= sign.x - 3:  # long words come before the picture
        ability_art.draw_framed(canvas, ability, sign, dimmed=out)
    right = sign.x - 3 if pictured else end
    colour, faint = _inks(skin)
    canvas.text(name, (x, row.centery - 10), 19, colour, "title", room=right - x)
    x, right = (row.x + 9, end) if narrow else (x, right)
    canvas.text(does, (x, row.centery + 11), 16, faint, room=right - x)
