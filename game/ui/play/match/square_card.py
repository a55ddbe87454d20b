"""The card that explains what is on a square, and what stopping there risks."""

from fractions import Fraction

from game.content.field import Element
from game.machine.chance import D20
from game.machine.sides import SIDES
from game.machine.state import Table
from game.rules.match.actions import PlayerId
from game.rules.match.geometry import FEET_PER_SQUARE, Square, square_name
from game.rules.match.hazards import hazard_roll
from game.rules.match.movement import speed, walk
from game.rules.match.position import Match
from game.text.definitions import element_text, feature_text
from game.text.match import names
from game.text.match.rolls import need, percent
from game.text.phrases import Span, fill, signed
from game.text.rule_refs import MODIFIERS, ROLLS
from game.text.teams import member, team
from game.text.titles import flavour, title
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas
from game.ui.play.match import badges
from game.ui.widgets.cards import Card


def sphere_rows(card: Card, element: Element) -> None:
    card.row(Span(title(element), "strong")).text(element_text(element), theme.QUIET, 18)


def player_rows(card: Card, match: Match, who: PlayerId) -> None:
    player = match.players[who]
    feet = speed(match, who) * FEET_PER_SQUARE
    card.title(member(match, who), square_name(player.at))
    card.row(names.stats(player.sheet), _("Speed {feet} ft").format(feet=feet))
    if player.prone:
        card.text(_("Prone: the next movement is spent standing up."), theme.BAD, 18)
    for badge in badges.all_of(player):
        card.text(badge.tip, theme.QUIET, 18)
    if player.holds:
        sphere_rows(card.rule(), match.element(player.holds))


def hazard_rows(card: Card, match: Match, who: PlayerId, square: Square) -> None:
    """Their chance of failing, if they end the turn there."""
    if (hazard := match.terrain.hazard_at.get(square)) is None:
        return
    if (start := match.players[who].at) != square:
        # They have stood up by then, and take any sphere that waits there for them.
        match = walk(match.with_player(who, prone=False), Table(), who, (start, square), True)
    if (roll := hazard_roll(match, who)) is None:
        return
    failing = Fraction(sum(not roll.succeeds(face) for face in range(1, D20 + 1)), D20)
    falls = _("If {player} ends the turn here: {chance} to fall prone.")
    drops = _("If {player} ends the turn here: {chance} to drop the sphere.")
    chance = Span(percent(failing), "bad" if failing else "good")
    warning = fill(
        falls if hazard.fail == "prone" else drops, player=member(match, who), chance=chance
    )
    card.rule().text(warning).cite(ROLLS[roll.purpose])
    for modifier in roll.modifiers:
        card.row(names.modifier(modifier), signed(modifier.amount), theme.QUIET)
        card.cite(MODIFIERS[modifier.source])
    card.row(_("DC {dc}").format(dc=roll.dc), need(roll), theme.QUIET)


def square_card(
    canvas: Canvas, match: Match, square: Square, why_not: str | None, mover: PlayerId | None
) -> Card | None:
    """Whatever is on a square, or nothing for bare ground."""
    card = Card(canvas)
    who, kind = match.player_at(square), match.terrain.kind_at.get(square)
    spheres = [sphere for sphere in match.spheres if sphere.at == square]
    defenders = [side for side in SIDES if match.arena.half(side).hoop == square]
    if who is not None:
        player_rows(card, match, who)
    for sphere in spheres:
        sphere_rows(card, match.element(sphere.element))
    if kind:
        pinned = any(each.pinned for each in match.terrain.features if each.at == square)
        card.row(Span(title(kind), "strong"), Span(_("Pinned") if pinned else "", "gold"))
        card.text(feature_text(kind), theme.QUIET, 18)
        if kind.text:
            card.text(flavour(kind), theme.BRASS, 18)
        if (at_risk := mover if who is None else who) is not None and not kind.blocks:
            hazard_rows(card, match, at_risk, square)
    for side in defenders:
        card.text(fill(_("The hoop that {team} defends"), team=team(match.clubs, side)))
    if who is None and not (spheres or kind or defenders):
        return None
    return card.rule().text(why_not, theme.BAD, 18) if why_not else card
