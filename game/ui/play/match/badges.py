"""The small signs that a player wears: their traits, and the DM's markers."""

from functools import lru_cache
from typing import NamedTuple

from game.content.definitions import Definitions
from game.rules.match.position import Player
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


def draw(canvas: Canvas, badge: Badge, centre: Point, size: float) -> None:
    canvas.plate(centred((size, size), centre), shapes.pill(badge.colour))
    canvas.icon(badge.icon, centre, size * 0.72, badge.colour)
