"""What is always shown about each fighter: a plate under them, and tags over them."""

import math
from functools import lru_cache

import pygame
from pygame import FRect

from game.machine.sides import Side
from game.rules.combat.endurance import patients_of
from game.rules.combat.position import FATAL_FALL, TURNS_TO_DIE, Fight, Fighter, FighterId, Target
from game.rules.combat.targets import is_protected
from game.text.combat import names
from game.text.phrases import Span
from game.text.translation import _, ngettext
from game.ui.gfx import art, remembered, shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.play.combat import glyphs
from game.ui.play.combat.ranks import Spot

_PLATE = shapes.Skin("#2A3044", "#171A25", theme.EDGE, 1.5, 9, opacity=0.96)
_BLOOD = shapes.Skin("#F0796B", "#C0362C", "#C0362C", 0, 3, "round")
_TIMBER = shapes.Skin("#DCCBA6", "#A8946C", "#A8946C", 0, 3, "round")
FATE_ICONS = {"spared": "heart", "captured": "chains", "slain": "skull"}
_TAG = 32
_DIAL = 76
_ROOMY = 170
_NOTCH = 5  # endurance between two marks of a bar


def draw_plate(
    canvas: Canvas, fight: Fight, target: Target, box: FRect, edge: str | None, after: Fight | None
) -> None:
    """`after` is the foreseen position, whose loss or gain the bar shows."""
    canvas.plate(box, _PLATE._replace(edge=edge, line=2.6) if edge else _PLATE)
    inside = box.inflate(-20, 0)
    if isinstance(target, str):
        _cover(canvas, fight, target, inside, after or fight)
    else:
        out = _("Out") if fight.brawl and not fight.rules.lethal_brawls else _("Dead")
        then = (after or fight).fighters[target].endurance
        remembered.draw(canvas, _fighter, inside, fight.fighters[target], then, out)


def _header(
    canvas: Canvas, name: Span, box: FRect, left: str, full: str, colour: str = theme.TEXT
) -> None:
    y = box.y + 19
    rest = canvas.text(full, (box.right, y), 17, theme.QUIET, align="right")
    figure = canvas.text(left, (rest.x, y), 19, colour, "bold", "right", box.width * 0.55)
    canvas.text(name, (box.x, y), 20, face="title", room=figure.x - box.x - 5)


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


def _fighter(canvas: Canvas, box: FRect, fighter: Fighter, then: int, out: str) -> None:
    name, full = Span(fighter.sheet.name, fighter.side), fighter.sheet.endurance
    if fighter.standing:
        _header(canvas, name, box, str(fighter.endurance), f" / {full}")
    else:
        _header(canvas, name, box, _("Down") if fighter.alive else out, "", theme.BAD)
    _bar(canvas, box, fighter.endurance, then, full, _BLOOD)
    y = box.y + 64
    x = glyphs.draw_ap(canvas, fighter.ap, fighter.sheet.action_points, (box.x, y))
    glyphs.draw_energy(canvas, fighter.energy, (x + 4, y), 18)
    if fighter.falls:
        falls = f"{fighter.falls}/{FATAL_FALL}"
        placed = canvas.text(falls, (box.right, y), 17, theme.BAD, "bold", "right")
        canvas.icon("skull", (placed.x - 11, y), 18, theme.BAD)
    if any(fighter.mana):
        glyphs.draw_pool(canvas, fighter.mana, (box.x, box.y + 88), 19, box.width)
    else:
        canvas.text(names.mana(fighter.mana), (box.x, box.y + 88), 17, theme.DIM, room=box.width)


def _tags(fight: Fight, who: FighterId) -> list[tuple[str, str, str, str]]:
    """Each with its icon, its colour, its words, and what stands for those in a crowd."""
    fighter, tags = fight.fighters[who], []
    if fighter.fate:
        tags.append((FATE_ICONS[fighter.fate], theme.GOLD, names.fate(fighter.fate), ""))
    if fight.result:
        return tags
    if fighter.condition == "down":
        left = TURNS_TO_DIE - fighter.turns_down
        words = ngettext("Dies in {turns} turn", "Dies in {turns} turns", left).format(turns=left)
        tags.append(("skull", theme.BAD, words, ""))
    if fighter.beyond_help:
        tags.append(("counter", theme.BAD, _("No revival"), ""))
    if is_protected(fight, who):
        tags.append(("protected", "#C5D3F0", _("Protected"), ""))
    for patient in patients_of(fight, who):
        words = _("Reviving {fighter}").format(fighter=fight.sheet(patient).name)
        tags.append(("revive", theme.GOOD, words, ""))
    if fighter.shield:
        words = _("Shield {amount}").format(amount=fighter.shield)
        tags.append(("shield", glyphs.SHIELD, words, str(fighter.shield)))
    if fighter.drained:
        words = _("−{amount} AP").format(amount=fighter.drained)
        tags.append(("drain-ap", glyphs.ENERGY, words, f"−{fighter.drained}"))
    for kind, colour in glyphs.LASTING_COLOURS.items():
        if same := [each for each in fighter.lasting if each.kind == kind]:
            amount, turns = sum(each.amount for each in same), max(each.turns for each in same)
            words = ngettext("{amount} · {turns} turn", "{amount} · {turns} turns", turns)
            words = words.format(amount=amount, turns=turns)
            tags.append((glyphs.EFFECT_ICONS[same[0].kind], colour, words, f"{amount}×{turns}"))
    return tags


def _is_dying(fight: Fight, who: FighterId) -> bool:
    return fight.fighters[who].condition == "down" and not fight.result


def _lowest_tag(fight: Fight, who: FighterId, spot: Spot) -> float:
    if fight.fighters[who].standing:
        return spot.body.top - 22
    return spot.chest.y - (_DIAL + 18 if _is_dying(fight, who) else 34)


@lru_cache(maxsize=8)
def _dial(left: int, scale: float) -> pygame.Surface:
    """One arc for each turn, lit while it is still to come."""
    arcs = ""
    for turn in range(TURNS_TO_DIE):
        start, end = (
            f"{38 + 29 * math.sin(angle):.2f} {38 - 29 * math.cos(angle):.2f}"
            for angle in (math.tau * (turn + part) / TURNS_TO_DIE for part in (0.04, 0.96))
        )
        colour = theme.BAD if turn < left else theme.EDGE
        arcs += f'<path d="M{start} A29 29 0 0 1 {end}" stroke="{colour}"/>'
    return art.rasterise(
        f"""<svg xmlns="http://www.w3.org/2000/svg" width="76" height="76">
        <circle cx="38" cy="38" r="37" fill="{theme.BAR}"/>
        <g fill="none" stroke-width="8">{arcs}</g></svg>""",
        scale * _DIAL / 76,
    )


def _countdown(canvas: Canvas, left: int, spot: Spot) -> None:
    x, y = spot.chest - (0, _DIAL / 2)
    canvas.image(_dial(left, canvas.scale), (x, y))
    canvas.text(str(left), (x - 1, y), 28, face="bold", align="right")
    canvas.text(f"/{TURNS_TO_DIE}", (x, y + 3), 17, theme.QUIET, "bold")


def with_tags(fight: Fight, target: Target, spot: Spot) -> FRect:
    """The figure and whatever is written over it."""
    if isinstance(target, str):
        return spot.body
    top = _lowest_tag(fight, target, spot) + _TAG * (0.5 - len(_tags(fight, target)))
    return spot.body.union(spot.body.move_to(top=top, height=1))


def draw_tags(canvas: Canvas, fight: Fight, who: FighterId, spot: Spot) -> None:
    if _is_dying(fight, who):
        _countdown(canvas, TURNS_TO_DIE - fight.fighters[who].turns_down, spot)
    y = _lowest_tag(fight, who, spot)
    for icon, colour, words, brief in _tags(fight, who):
        fits = canvas.measure(words, 18, "bold") + 44 <= min(spot.room, 260)
        canvas.tag(words if fits else brief, (spot.feet.x, y), colour, icon)
        y -= _TAG
