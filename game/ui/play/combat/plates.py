"""The plate under each fighter, with their endurance, AP, energy and mana."""

from pygame import FRect

from game.machine.sides import Side
from game.rules.combat.position import FATAL_FALL, Fight, Fighter, Target
from game.text.combat import names
from game.text.phrases import Span
from game.text.translation import _
from game.ui.gfx import remembered, shapes, theme
from game.ui.gfx.canvas import Canvas, Point, centred
from game.ui.play.combat import glyphs
from game.ui.play.combat.places import numbered
from game.ui.play.combat.ranks import PLATE_HEIGHT

_PLATE = shapes.Skin("#2A3044", "#171A25", theme.EDGE, 1.5, 9, opacity=0.96)
_BLOOD = shapes.Skin("#F0796B", "#C0362C", "#C0362C", 0, 3, "round")
_TIMBER = shapes.Skin("#DCCBA6", "#A8946C", "#A8946C", 0, 3, "round")
_VEIL = shapes.Skin("#6B6488", "#453F60", "#453F60", 0, 3, "round")
_ROOMY, _TIGHT = 170, 150
_ENERGY_AND_MANA = 66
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
    then = after or fight
    if isinstance(target, str):
        now, full = fight.cover(target), fight.field.cover[target == "away"]
        name = names.target(fight, target)
        remembered.draw(canvas, _cover, box, edge, name, now, then.cover(target), full)
    else:
        out = _("Out") if fight.brawl and not fight.rules.lethal_brawls else _("Dead")
        left = (then if target < len(then.fighters) else fight).fighters[target].endurance
        fighter, called = fight.fighters[target], numbered(fight, target)
        remembered.draw(canvas, _fighter, box, edge, fighter, called, left, out, veiled)


def _ground(canvas: Canvas, box: FRect, edge: str | None) -> FRect:
    """Returns the room inside it."""
    canvas.plate(box, _PLATE._replace(edge=edge, line=2.6) if edge else _PLATE)
    return box.inflate(-14 if _is_low(box) else -20, 0)


def _is_low(box: FRect) -> bool:
    return box.height < PLATE_HEIGHT


def draw_number(canvas: Canvas, number: str, side: Side, centre: Point) -> None:
    """What tells one of a kind from the others, the same on its plate and in the turn order."""
    colour = canvas.palette[side]
    disc = shapes.Skin(colour, colour, theme.INK, 1.5, 99, "round")
    canvas.plate(centred((_number_width(number), 26), centre), disc)
    canvas.text(number, centre, 19, theme.INK, "bold", "centre")


def mark_portraits(canvas: Canvas, fight: Fight, cells: dict[int, FRect]) -> None:
    """Tells those of a kind apart, and the fallen from the standing."""
    for who, cell in cells.items():
        if not (fighter := fight.fighters[who]).standing:
            canvas.plate(cell.inflate(-6, -6), shapes.flat(theme.INK, 8, 0.6))
            canvas.icon("skull", cell.center, 26, theme.BAD if fighter.alive else theme.QUIET)
        if number := numbered(fight, who)[1]:
            draw_number(canvas, number, fight.side(who), (cell.x + 12, cell.bottom - 12))


def _number_width(number: str) -> float:
    return max(26, 11 * len(number) + 8) if number else 0


def _header(
    canvas: Canvas,
    name: Span,
    box: FRect,
    left: str,
    full: str,
    colour: str = theme.TEXT,
    spare: float = 0,
) -> float:
    """Returns where the name ends. On a low plate it has the whole line, less `spare`."""
    low = _is_low(box)
    y = box.y + (35 if low else 19)
    rest = canvas.text(full, (box.right, y), 17, theme.QUIET, align="right")
    most = box.width if low else box.width * 0.55
    figure = canvas.text(left, (rest.x, y), 19, colour, "bold", "right", most)
    room = (box.width if low else figure.x - box.x - 10) - spare
    return canvas.text(
        name, (box.x, box.y + (16 if low else 19)), 20 - low, face="title", room=room
    ).right


def _bar(canvas: Canvas, box: FRect, now: int, then: int, full: int, skin: shapes.Skin) -> None:
    bar = FRect(box.x, box.y + 34, box.width, 14)
    if _is_low(box):
        bar = FRect(box.x, box.y + 30, box.width - 6 - 11 * len(str(full)), 11)
    canvas.plate(bar.inflate(3, 3), shapes.WELL)
    change = shapes.flat(theme.GOOD if then > now else "#FFF3C8", 3)
    for value, look in ((max(now, then), change), (min(now, then), skin)):
        if value:
            canvas.plate(bar.move_to(width=max(3, bar.width * value / full)), look)
    for mark in range(_NOTCH, full if full <= 60 else 0, _NOTCH):
        canvas.fill(FRect(bar.x + bar.width * mark / full, bar.y, 1.5, bar.height), "#14161F90")


def _cover(
    canvas: Canvas, plate: FRect, edge: str | None, name: Span, now: int, then: int, full: int
) -> None:
    box, full = _ground(canvas, plate, edge), max(now, then, full, 1)
    # The bar shows the whole too, and the word for cover is long in some languages.
    _header(canvas, name, box, str(now), f" / {full}" * (box.width >= _ROOMY and not _is_low(box)))
    _bar(canvas, box, now, then, full, _TIMBER)
    if _is_low(box):
        canvas.icon("cover", (box.x + 10, box.y + 55), 20, theme.QUIET)
        return
    canvas.icon("cover", (box.x + 12, box.y + 76), 24, theme.QUIET)
    room = FRect(box.x + 32, box.y + 54, box.width - 32, 46)
    canvas.paragraph(_("Protects the back line"), room, 17, theme.QUIET)


def _fighter(
    canvas: Canvas,
    plate: FRect,
    edge: str | None,
    fighter: Fighter,
    called: tuple[str, str],
    then: int,
    out: str,
    veiled: bool,
) -> None:
    box = _ground(canvas, plate, edge)
    (stem, number), full, low = called, fighter.sheet.endurance, _is_low(box)
    if not fighter.standing:
        left, whole, colour = _("Down") if fighter.alive else out, "", theme.BAD
    elif veiled:
        left, whole, colour = "?", "", theme.QUIET
    else:
        # In a crowd the name needs the room, and the bar shows the whole.
        roomy = box.width - _number_width(number) >= _TIGHT and not low
        left, whole, colour = str(fighter.endurance), f" / {full}" * roomy, theme.TEXT
    spare = _number_width(number)
    end = _header(canvas, Span(stem, fighter.side), box, left, whole, colour, spare)
    if number:
        draw_number(
            canvas, number, fighter.side, (end + 3 + spare / 2, box.y + (14 if low else 18))
        )
    if veiled and (fighter.standing or not low):
        _bar(canvas, box, fighter.standing, fighter.standing, 1, _VEIL)
    elif fighter.standing or not low:
        _bar(canvas, box, fighter.endurance, then, full, _BLOOD)
    _means(canvas, box, fighter)


def _means(canvas: Canvas, box: FRect, fighter: Fighter) -> None:
    low = _is_low(box)
    y, right = box.y + (55 if low else 64), box.right
    x = glyphs.draw_ap(canvas, fighter.ap, fighter.sheet.action_points, (box.x, y), 13 - 4 * low)
    # On the narrowest plates, mana matters more than having no energy.
    if fighter.energy or not (low and any(fighter.mana) and right - x < _ENERGY_AND_MANA):
        x = glyphs.draw_energy(canvas, fighter.energy, (x + 4 - 3 * low, y), 18 - low) + 5
    if fighter.falls and not fighter.sheet.minion:
        falls = str(fighter.falls) if low else f"{fighter.falls}/{FATAL_FALL}"
        placed = canvas.text(falls, (right, y), 17, theme.BAD, "bold", "right")
        canvas.icon("skull", (placed.x - 11, y), 18, theme.BAD)
        right = placed.x - 22
    if not low and any(fighter.mana):
        glyphs.draw_pool(canvas, fighter.mana, (box.x, box.y + 88), 19, box.width)
    elif not low:
        canvas.text(names.mana(fighter.mana), (box.x, box.y + 88), 17, theme.DIM, room=box.width)
    elif glyphs.pool_width(canvas, fighter.mana, 15) <= right - x:
        glyphs.draw_pool(canvas, fighter.mana, (x, y), 17, right - x)
    elif any(fighter.mana) and right - x >= 30:
        # Their card, under the pointer, has the colours.
        canvas.icon("mana", (x + 8, y), 17, theme.QUIET)
        canvas.text(str(sum(fighter.mana)), (x + 18, y), 17, face="bold")
