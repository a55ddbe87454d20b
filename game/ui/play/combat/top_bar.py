"""The top bar of a fight: the round, the field's mana, the phase and the turn order."""

from collections.abc import Callable

from pygame import FRect

from game.machine.sides import other
from game.rules.combat.position import Fight, FighterId, Phase
from game.text.combat import names
from game.text.phrases import Span, fill
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import centred
from game.ui.gfx.fonts import Face
from game.ui.play.combat import glyphs
from game.ui.play.combat.places import numbered, on_field
from game.ui.play.combat.plates import draw_number
from game.ui.play.phase_strip import draw_phase_strip
from game.ui.widgets.page import Control, Page, bound

PHASES: tuple[Phase, ...] = ("upkeep", "main", "attack", "main2", "end")


def compose_top_bar(
    page: Page, box: FRect, fight: Fight, select: Callable[[FighterId], None]
) -> FRect:
    """Returns where the phase strip is."""
    limit = fight.rules.round_limit
    template = _("Round {round} of {limit}") if limit else _("Round {round}")
    template = _("Brawl, round {round}") if fight.brawl else template
    words = fill(template, round=Span(str(fight.round), "gold"), limit=limit)
    page.text(words, (22, 29), 30, face="title", room=230)
    label = page.text(_("Field"), (22, 65), 18, theme.QUIET, room=80)
    for index, colour in enumerate(fight.field.mana):
        glyphs.glyph(page, colour, (label.right + 20 + index * 29, 65), 27)
    offered = ", ".join(map(names.colour, fight.field.mana)) or _("no mana")
    tip = _("This battlefield offers only: {colours}.").format(colours=offered)
    page.add(Control("field-mana", FRect(0, 48, 260, 36), tip=tip))
    strip = FRect(282, 46, min(690, max(666, box.right - 316 - 44 * len(_order(fight)))), 35)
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
    _turn_order(
        page, FRect(strip.right + 28, 0, box.right - strip.right - 34, box.height), fight, select
    )
    return strip


def _order(fight: Fight) -> list[FighterId]:
    return on_field(fight, fight.first) + on_field(fight, other(fight.first))


def _turn_order(page: Page, box: FRect, fight: Fight, select: Callable[[FighterId], None]) -> None:
    order = _order(fight)
    step = min(96, box.width / max(1, len(order)))
    size, named = min(60, step + 2), step > 62
    begun = fight.phase in PHASES and fight.turn.active in order
    now = order.index(fight.turn.active) if begun else -1
    for index, who in enumerate(order):
        fighter = fight.fighters[who]
        at = (box.centerx + (index - (len(order) - 1) / 2) * step, 35 if named else 44)
        tip = fill(
            _("{fighter}: click to see their abilities, or to cast."),
            fighter=names.target(fight, who),
        )
        hovered = page.add(
            Control(f"portrait:{who}", centred((step, 84), (at[0], 44)), bound(select, who), tip)
        )
        if index == now or hovered:
            page.glow(at, (size * 1.9, size * 1.5), theme.GOLD, 0.9 if index == now else 0.4)
        page.portrait(fight, who, at, size)
        corner = (at[0] + size * 0.33, at[1] + size * 0.3)
        if not fighter.standing or index < now:
            page.glow(corner, (36, 36), theme.INK)
            fallen = "skull", theme.BAD if fighter.alive else theme.QUIET
            icon, colour = ("check", theme.GOOD) if fighter.standing else fallen
            page.icon(icon, corner, 20, colour)
        if (turns := fighter.sheet.turns_a_round) > 1 and fighter.alive:
            count = f"{fight.turn.streak}/{turns}" if index == now else f"×{turns}"
            page.tag(count, (at[0] - size * 0.3 * named, 13), theme.GOLD, size=15)
        name, number = numbered(fight, who)
        if named:
            colour = theme.GOLD if index == now else theme.QUIET
            face: Face = "bold" if index == now else "body"
            page.text(name, (at[0], 76), 17, colour, face, "centre", step - 4)
        if number:
            below = (at[0] - size * 0.36, at[1] + size * 0.3) if named else (at[0], 74)
            draw_number(page, number, fighter.side, below)
