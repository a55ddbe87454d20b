"""The tags over a fighter: their statuses and traits, and whatever else is true of them."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from game.content.statuses import Status
from game.rules.combat.endurance import patients_of
from game.rules.combat.position import TURNS_TO_DIE, Fight, Fighter, FighterId, Target
from game.rules.combat.targets import is_protected
from game.text.combat import names
from game.text.titles import title
from game.text.translation import _, ngettext
from game.ui.gfx import art, remembered, theme
from game.ui.gfx.canvas import Canvas, Point, centred
from game.ui.play.combat import glyphs
from game.ui.play.combat.ranks import Spot

FATE_ICONS = {"spared": "heart", "captured": "chains", "slain": "skull"}
_TAG, _BRIEF_WIDTH = 32, 72
_MOST_ROWS, _BADGE_ROWS = 6, 2
_MORE = 52  # the width of a badge that counts the rest
_DIAL = 76


class Tag(NamedTuple):
    icon: str | None
    colour: str
    words: str
    brief: str = ""  # stands for the words in a crowd
    status: Status | None = None
    lasts: str = ""


def borne_tags(fighter: Fighter) -> list[Tag]:
    """Statuses, the DM's markers, and traits."""
    tags = []
    for each in fighter.statuses:
        status, turns = each.status, each.turns
        lasts, brief = _("Until ended"), ""
        if turns is not None:
            counted = ngettext("{turns} turn", "{turns} turns", turns).format(turns=turns)
            lasts, brief = (counted, str(turns)) if turns else (_("This turn"), "<1")
        words = f"{title(status)} · {brief}" if brief else title(status)
        look = glyphs.status_icon(status), glyphs.status_colour(status)
        tags.append(Tag(*look, words, brief, status, lasts))
    tags += [Tag("flag", theme.TEXT, marker) for marker in fighter.markers]
    for trait in fighter.sheet.traits if fighter.alive else ():
        tags.append(
            Tag(glyphs.status_icon(trait), glyphs.TRAIT, title(trait), "", trait, _("Trait"))
        )
    return tags


def _tags(fight: Fight, who: FighterId) -> list[Tag]:
    fighter, tags = fight.fighters[who], []
    if fighter.fate:
        tags.append(Tag(FATE_ICONS[fighter.fate], theme.GOLD, names.fate(fighter.fate)))
    if fight.result:
        return tags
    if _is_dying(fight, who):
        left = TURNS_TO_DIE - fighter.turns_down
        words = ngettext("Dies in {turns} turn", "Dies in {turns} turns", left).format(turns=left)
        tags.append(Tag("skull", theme.BAD, words))
    if fighter.beyond_help:
        tags.append(Tag("counter", theme.BAD, _("No revival")))
    if is_protected(fight, who):
        tags.append(Tag("protected", "#C5D3F0", _("Protected")))
    for patient in patients_of(fight, who):
        words = _("Reviving {fighter}").format(fighter=fight.sheet(patient).name)
        tags.append(Tag("revive", theme.GOOD, words))
    if fighter.shield:
        words = _("Shield {amount}").format(amount=fighter.shield)
        tags.append(Tag("shield", glyphs.SHIELD, words, str(fighter.shield)))
    if fighter.drained:
        words = _("−{amount} AP").format(amount=fighter.drained)
        tags.append(Tag("drain-ap", glyphs.ENERGY, words, f"−{fighter.drained}"))
    if fighter.gained:
        words = _("+{amount} AP").format(amount=fighter.gained)
        tags.append(Tag("haste", theme.GOLD, words, f"+{fighter.gained}"))
    for kind, colour in glyphs.LASTING_COLOURS.items() if fighter.lasting else ():
        if same := [each for each in fighter.lasting if each.kind == kind]:
            amount, turns = sum(each.amount for each in same), max(each.turns for each in same)
            words = ngettext("{amount} · {turns} turn", "{amount} · {turns} turns", turns)
            words = words.format(amount=amount, turns=turns)
            tags.append(Tag(glyphs.EFFECT_ICONS[same[0].kind], colour, words, f"{amount}×{turns}"))
    return tags + borne_tags(fighter)


def _placed(fight: Fight, who: FighterId, spot: Spot) -> list[tuple[list[Tag], Point, float]]:
    """Each place with its room. Too many for a column share rows, and then the last place."""
    if not (tags := _tags(fight, who)):
        return []
    if spot.badged:
        return _badges(tags, spot)
    lowest = _lowest_tag(fight, who, spot)
    rows = max(2, min(_MOST_ROWS, int((lowest - spot.sky) / _TAG + 0.5)))
    room = min(spot.room, 260)
    across = 1 if len(tags) <= rows else max(1, int(room // _BRIEF_WIDTH))
    last = rows * across - 1
    groups = [[tag] for tag in tags[:last]] + [tags[last:]] * (len(tags) > last)
    placed = []
    for index, group in enumerate(groups):
        row, column = divmod(index, across)
        in_row = min(across, len(groups) - row * across)
        x = spot.feet.x + _BRIEF_WIDTH * (column - (in_row - 1) / 2)
        placed.append((group, (x, lowest - _TAG * row), room if across == 1 else 0))
    return placed


def _badge_width(brief: str) -> float:
    return 46 + 11 * len(brief) if brief else 38


def _badges(tags: list[Tag], spot: Spot) -> list[tuple[list[Tag], Point, float]]:
    """In one or two rows on the plate. The last stands for all that do not fit."""
    room = spot.plate.width + 4
    rows: list[list[tuple[list[Tag], float]]] = [[]]
    for tag in tags:
        width = _badge_width(tag.brief)
        if rows[-1] and sum(each for _group, each in rows[-1]) + width > room:
            rows.append([])
        rows[-1].append(([tag], width))
    if len(rows) > _BADGE_ROWS:
        rest = [tag for row in rows[_BADGE_ROWS:] for group, _width in row for tag in group]
        rows, last = rows[:_BADGE_ROWS], rows[_BADGE_ROWS - 1]
        while last and (len(rest) < 2 or sum(each for _group, each in last) + _MORE > room):
            rest = last.pop()[0] + rest
        last.append((rest, _MORE))
    placed: list[tuple[list[Tag], Point, float]] = []
    for level, row in enumerate(rows):
        x = spot.feet.x - sum(width for _group, width in row) / 2
        for group, width in row:
            at = x + width / 2, spot.plate.top - 13 - (_TAG - 2) * level
            placed.append((group, at, room if len(tags) == 1 else 0))
            x += width
    return placed


def _is_dying(fight: Fight, who: FighterId) -> bool:
    return fight.fighters[who].condition == "down" and not (fight.result or fight.sheet(who).minion)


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
    if isinstance(target, str) or spot.badged:
        return spot.body
    heights = (at[1] for _group, at, _room in _placed(fight, target, spot))
    top = min(heights, default=_lowest_tag(fight, target, spot) + _TAG) - _TAG / 2
    return spot.body.union(spot.body.move_to(top=top, height=1))


def clear_of_tags(fight: Fight, target: Target, spot: Spot, tip: float, length: float) -> float:
    """How low an arrow's head may come, where tags would hide it at `tip`."""
    placed = [] if isinstance(target, str) else _placed(fight, target, spot)
    heights = [at[1] for _group, at, _room in placed]
    is_hidden = any(tip - length < y + _TAG / 2 and y - _TAG / 2 < tip for y in heights)
    return min(heights) - _TAG / 2 if is_hidden else tip


def draw_tags(
    canvas: Canvas, fight: Fight, who: FighterId, spot: Spot
) -> list[tuple[list[Tag], FRect]]:
    """Returns where each went."""
    if _is_dying(fight, who):
        _countdown(canvas, TURNS_TO_DIE - fight.fighters[who].turns_down, spot)
    drawn = []
    for group, at, room in _placed(fight, who, spot):
        tag = group[0] if len(group) == 1 else Tag(None, theme.QUIET, "", f"+{len(group)}")
        drawn.append((group, remembered.draw(canvas, _pill, centred((room, 0), at), tag)))
    return drawn


def _pill(canvas: Canvas, room: FRect, tag: Tag) -> FRect:
    fits = tag.words and canvas.measure(tag.words, 18, "bold") + 44 <= room.width
    return canvas.tag(tag.words if fits else tag.brief, room.center, tag.colour, tag.icon)
