"""The plate under each fighter, with their endurance, AP, energy and mana."""

from pygame import FRect

from game.machine.sides import Side
from game.rules.combat.position import FATAL_FALL, Fight, Fighter, Target
from game.text.combat import names
from game.text.phrases import Span
from game.text.translation import _
from game.ui.gfx import remembered, shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.play.combat import glyphs

_PLATE = shapes.Skin("#2A3044", "#171A25", theme.EDGE, 1.5, 9, opacity=0.96)
_BLOOD = shapes.Skin("#F0796B", "#C0362C", "#C0362C", 0, 3, "round")
_TIMBER = shapes.Skin("#DCCBA6", "#A8946C", "#A8946C", 0, 3, "round")
_VEIL = shapes.Skin("#6B6488", "#453F60", "#453F60", 0, 3, "round")
_ROOMY, _TIGHT = 170, 150
_NOTCH = 5  # endurance between two marks of a bar


def draw_plate(
    canvas: Canvas,
    fight: Fight,
    target: Target,
    box: FRect,
    edge: str | None,
    after: Fight | None,
    veiled: bool,
) -> None:
    """`after` is the foreseen position, whose loss or gain the bar shows."""
    canvas.plate(box, _PLATE._replace(edge=edge, line=2.6) if edge else _PLATE)
    inside = box.inflate(-20, 0)
    if isinstance(target, str):
        _cover(canvas, fight, target, inside, after or fight)
    else:
        out = _("Out") if fight.brawl and not fight.rules.lethal_brawls else _("Dead")
        then = (
            (after if after and target < len(after.fighters) else fight).fighters[target].endurance
        )
        remembered.draw(canvas, _fighter, inside, fight.fighters[target], then, out, veiled)


def _header(
    canvas: Canvas, name: Span, box: FRect, left: str, full: str, colour: str = theme.TEXT
) -> None:
    y = box.y + 19
    rest = canvas.text(full, (box.right, y), 17, theme.QUIET, align="right")
    figure = canvas.text(left, (rest.x, y), 19, colour, "bold", "right", box.width * 0.55)
    canvas.text(name, (box.x, y), 20, face="title", room=figure.x - box.x - 10)


def _bar(canvas: Canvas, box: FRect, now: int, then: int, full: int, skin: shapes.Skin) -> None:
    bar = FRect(box.x, box.y + 34, box.width, 14)
    canvas.plate(bar.inflate(3, 3), shapes.WELL)
    change = shapes.flat(theme.GOOD if then > now else "#FFF3C8", 3)
    for value, look in ((max(now, then), change), (min(now, then), skin)):
        if value:
            canvas.plate(bar.move_to(width=max(3, bar.width * value / full)), look)
    for mark in range(_NOTCH, full if full <= 60 else 0, _NOTCH):
        canvas.fill(FRect(bar.x + bar.width * mark / full, bar.y, 1.5, bar.height), "#14161F90")


def _cover(canvas: Canvas, fight: Fight, side: Side, box: FRect, after: Fight) -> None:
    now, then = fight.cover(side), after.cover(side)
    full = max(now, then, fight.field.cover[side == "away"], 1)
    # The bar shows the whole too, and the word for cover is long in some languages.
    _header(canvas, names.target(fight, side), box, str(now), f" / {full}" * (box.width >= _ROOMY))
    _bar(canvas, box, now, then, full, _TIMBER)
    canvas.icon("cover", (box.x + 12, box.y + 76), 24, theme.QUIET)
    room = FRect(box.x + 32, box.y + 54, box.width - 32, 46)
    canvas.paragraph(_("Protects the back line"), room, 17, theme.QUIET)


def _fighter(
    canvas: Canvas, box: FRect, fighter: Fighter, then: int, out: str, veiled: bool
) -> None:
    name, full = Span(fighter.sheet.name, fighter.side), fighter.sheet.endurance
    if fighter.standing and veiled:
        _header(canvas, name, box, "?", "", theme.QUIET)
    elif fighter.standing:
        # In a crowd the name needs the room, and the bar shows the whole.
        _header(canvas, name, box, str(fighter.endurance), f" / {full}" * (box.width >= _TIGHT))
    else:
        _header(canvas, name, box, _("Down") if fighter.alive else out, "", theme.BAD)
    if veiled:
        _bar(canvas, box, fighter.standing, fighter.standing, 1, _VEIL)
    else:
        _bar(canvas, box, fighter.endurance, then, full, _BLOOD)
    y = box.y + 64
    x = glyphs.draw_ap(canvas, fighter.ap, fighter.sheet.action_points, (box.x, y))
    glyphs.draw_energy(canvas, fighter.energy, (x + 4, y), 18)
    if fighter.falls and not fighter.sheet.minion:
        falls = f"{fighter.falls}/{FATAL_FALL}"
        placed = canvas.text(falls, (box.right, y), 17, theme.BAD, "bold", "right")
        canvas.icon("skull", (placed.x - 11, y), 18, theme.BAD)
    if any(fighter.mana):
        glyphs.draw_pool(canvas, fighter.mana, (box.x, box.y + 88), 19, box.width)
    else:
        canvas.text(names.mana(fighter.mana), (box.x, box.y + 88), 17, theme.DIM, room=box.width)
