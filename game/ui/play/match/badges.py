"""The small signs that a player wears: their traits, the DM's markers, and a hazard's warning."""

from functools import lru_cache
from typing import NamedTuple

from game.content.definitions import Definitions
from game.rules.match.hazards import hazard_for
from game.rules.match.position import Match, Player
from game.text.definitions import status_text
from game.text.phrases import Phrase, Span
from game.text.titles import title
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Canvas, Point, centred
from game.ui.play.combat.glyphs import TRAIT, status_icon


class Badge(NamedTuple):
    icon: str
    colour: str
    tip: Phrase


def all_of(player: Player) -> list[Badge]:
    traits = player.sheet.traits
    known = Definitions.carried_by([player.sheet] if traits else [])
    return [
        Badge(
            status_icon(trait),
            TRAIT,
            (Span(title(trait), "gold"), Span(f" · {status_text(trait, known)}")),
        )
        for trait in traits
    ] + [Badge("flag", theme.TEXT, (Span(marker),)) for marker in player.markers]


@lru_cache(maxsize=64)
def worn_by(player: Player, most: int = 4) -> list[Badge]:
    """Those that do not fit share the last one."""
    badges = all_of(player)
    if len(badges) <= most:
        return badges
    rest = tuple(span for badge in badges[most - 1 :] for span in (*badge.tip, Span(" ")))
    return [*badges[: most - 1], Badge("plus", TRAIT, rest)]


def on_board(match: Match, player: Player) -> list[Badge]:
    """A figure hides the hazard that it stands on, so it wears a warning."""
    if player.out:
        return []
    if hazard := hazard_for(match, player):
        icon = "prone" if hazard.fail == "prone" else "sweep"
        return [Badge(icon, theme.BAD, ()), *worn_by(player, most=3)]
    return worn_by(player)


def draw(canvas: Canvas, badge: Badge, centre: Point, size: float) -> None:
    canvas.plate(centred((size, size), centre), shapes.pill(badge.colour))
    canvas.icon(badge.icon, centre, size * 0.72, badge.colour)
