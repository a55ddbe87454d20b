"""The top bar of a fight: the round, the field's mana, the phase and the turn order."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from pygame import FRect

from game.content.abilities import Colour
from game.content.sheets import Character
from game.machine.sides import Side, other
from game.rules.combat.position import Condition, Fight, FighterId, Phase
from game.text.combat import names
from game.text.phrases import Phrase, Span, fill
from game.text.translation import _
from game.ui.gfx import medallions, remembered, theme
from game.ui.gfx.canvas import Canvas, centred
from game.ui.gfx.fonts import Face
from game.ui.play.combat import glyphs
from game.ui.play.combat.places import numbered, on_field
from game.ui.play.combat.plates import draw_number
from game.ui.play.phase_strip import draw_phase_strip
from game.ui.shell.staged import Stages
from game.ui.widgets.page import Control, Page, bound

PHASES: tuple[Phase, ...] = ("upkeep", "main", "attack", "main2", "end")


def compose_top_bar(
    page: Page, box: FRect, fight: Fight, select: Callable[[FighterId], None]
) -> Generator[None, None, FRect]:
    """In stages. Returns where the phase strip is."""
    limit = fight.rules.round_limit
    template = _("Round {round} of {limit}") if limit else _("Round {round}")
    template = _("Brawl, round {round}") if fight.brawl else template
    words = fill(template, round=Span(str(fight.round), "gold"), limit=limit)
    remembered.draw(page, _corner, FRect(22, 0, 230, box.height), words, fight.field.mana)
    offered = ", ".join(map(names.colour, fight.field.mana)) or _("no mana")
    tip = _("This battlefield offers only: {colours}.").format(colours=offered)
    page.add(Control("field-mana", FRect(0, 48, 260, 36), tip=tip))
    order = _order(fight)
    strip = FRect(282, 46, min(690, max(666, box.right - 316 - 44 * len(order))), 35)
    begun = fight.phase in PHASES
    heading = fill(_("{fighter}’s turn"), fighter=names.target(fight, fight.turn.active))
    if (turns := fight.active.sheet.turns_a_round) > 1:
        heading += (Span(f" {fight.turn.streak}/{turns}", "gold"),)
    said = heading if begun else names.phase(fight.phase)
    page.text(said, (strip.centerx, 24), 24, face="title", align="centre", room=strip.width)
    current = PHASES.index(fight.phase) if begun else -1
    draw_phase_strip(page, strip, [names.phase(each) for each in PHASES], current)
    for x in (266, strip.right + 16):
        page.fill(FRect(x, 14, 1.5, 64), theme.EDGE)
    rest = FRect(strip.right + 28, 0, box.right - strip.right - 34, box.height)
    yield from _turn_order(page, rest, fight, order, select)
    return strip


def _corner(canvas: Canvas, box: FRect, words: Phrase, offered: tuple[Colour, ...]) -> None:
    canvas.text(words, (box.x, 29), 30, face="title", room=box.width)
    label = canvas.text(_("Field"), (box.x, 65), 18, theme.QUIET, room=80)
    for index, colour in enumerate(offered):
        glyphs.glyph(canvas, colour, (label.right + 20 + index * 29, 65), 27)


def _order(fight: Fight) -> list[FighterId]:
    return on_field(fight, fight.first) + on_field(fight, other(fight.first))


class _InOrder(NamedTuple):
    """A fighter as the turn order shows them."""

    sheet: Character
    side: Side
    colour: str
    condition: Condition
    called: tuple[str, str]
    ahead: int  # of whoever's turn it is: 1, 0 or -1
    streak: int  # while it is their turn
    hovered: bool


def _turn_order(
    page: Page,
    box: FRect,
    fight: Fight,
    order: list[FighterId],
    select: Callable[[FighterId], None],
) -> Stages:
    step = min(96, box.width / max(1, len(order)))
    begun = fight.phase in PHASES and fight.turn.active in order
    now = order.index(fight.turn.active) if begun else -1
    template = _("{fighter}: click to see their abilities, or to cast.")
    for index, who in enumerate(order):
        yield
        cell = centred((step, 84), (box.centerx + (index - (len(order) - 1) / 2) * step, 44))
        tip = fill(template, fighter=names.target(fight, who))
        hovered = page.add(Control(f"portrait:{who}", cell, bound(select, who), tip))
        fighter, ahead = fight.fighters[who], (index > now) - (index < now)
        shown = _InOrder(
            fighter.sheet,
            fighter.side,
            fight.club(fighter.side).colour,
            fighter.condition,
            numbered(fight, who),
            ahead,
            0 if ahead else fight.turn.streak,
            hovered,
        )
        remembered.draw(page, _portrait, cell, shown)


def _portrait(canvas: Canvas, cell: FRect, shown: _InOrder) -> None:
    size, named, now = min(60, cell.width + 2), cell.width > 62, not shown.ahead
    standing, alive = shown.condition == "standing", shown.condition in ("standing", "down")
    x, y = cell.centerx, 35 if named else 44
    if now or shown.hovered:
        canvas.glow((x, y), (size * 1.9, size * 1.5), theme.GOLD, 0.9 if now else 0.4)
    canvas.image(
        medallions.portrait(shown.sheet, shown.colour, shown.side, canvas.px(size)), (x, y)
    )
    corner = (x + size * 0.33, y + size * 0.3)
    if not standing or shown.ahead < 0:
        canvas.glow(corner, (36, 36), theme.INK)
        fallen = "skull", theme.BAD if alive else theme.QUIET
        icon, colour = ("check", theme.GOOD) if standing else fallen
        canvas.icon(icon, corner, 20, colour)
    if (turns := shown.sheet.turns_a_round) > 1 and alive:
        count = f"{shown.streak}/{turns}" if now else f"×{turns}"
        canvas.tag(count, (x - size * 0.3 * named, 13), theme.GOLD, size=15)
    name, number = shown.called
    if named:
        colour = theme.GOLD if now else theme.QUIET
        face: Face = "bold" if now else "body"
        canvas.text(name, (x, 76), 17, colour, face, "centre", cell.width - 4)
    if number:
        below = (x - size * 0.36, y + size * 0.3) if named else (x, 74)
        draw_number(canvas, number, shown.side, below)
