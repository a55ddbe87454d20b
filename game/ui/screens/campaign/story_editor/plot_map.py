"""A story's chapters and links as a map, read from the top down."""

from collections.abc import Callable, Collection

from pygame import FRect, Vector2

from game.campaign.plot import tiers
from game.campaign.story import Chapter
from game.files.campaigns.story_file import StoryBook
from game.text.translation import _
from game.ui.gfx import arrows, shapes, theme
from game.ui.gfx.canvas import centred, columns
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.scroller import Scroller

_PITCHES = 56, 104
_END = ""


def chapter_icon(book: StoryBook, chapter: Chapter) -> str:
    if chapter.choices:
        return "help"
    return "shoot" if book.encounters[chapter.id].game == "match" else "attack"


def way_colour(chapter: Chapter, place: int) -> str:
    return theme.GOLD if chapter.choices else theme.BAD if place else theme.GOOD


class PlotMap:
    def __init__(self) -> None:
        self._scroller, self._shown = Scroller("map"), _END

    def compose(
        self,
        page: Page,
        box: FRect,
        book: StoryBook,
        opened: str,
        flawed: Collection[str],
        turn_to: Callable[[str], object],
    ) -> None:
        rows = [*tiers(book.story), [_END]]
        if opened != self._shown:
            self._shown = opened
            self._scroller.reveal(next((n for n, row in enumerate(rows[:-1]) if opened in row), 0))
        page.plate(box, shapes.WELL._replace(corner=10))
        inside = box.inflate(-12, -12)
        pitch = min(max(inside.height // len(rows), _PITCHES[0]), _PITCHES[1])
        shown = self._scroller.rows(page, inside, range(len(rows)), pitch, 0)
        top, first = shown[0]
        nodes = {
            key: centred((min(cell.width - 4, 62), 34), cell.center)
            for number, row in enumerate(rows)
            for key, cell in zip(
                row, columns(first.move(0, (number - top) * pitch), len(row), 0), strict=True
            )
        }
        page.layer.set_clip(page.pixels(inside))
        for chapter in sorted(book.story.chapters, key=lambda each: each.id == opened):
            _draw_links(page, chapter, nodes, first.width, opened in (_END, chapter.id))
        page.layer.set_clip(None)
        in_view = {key for number, _row in shown for key in rows[number]}
        for number, chapter in enumerate(book.story.chapters, 1):
            if (key := chapter.id) in in_view:
                node = nodes[key]
                hovered = page.add(Control(f"map:{key}", node, bound(turn_to, key), chapter.title))
                skin = (
                    shapes.CHOSEN if key == opened else shapes.HOVER if hovered else shapes.BUTTON
                )
                page.plate(node, skin._replace(edge=theme.BAD, line=3) if key in flawed else skin)
                if wide := node.width > 52:
                    page.icon(chapter_icon(book, chapter), (node.x + 18, node.centery), 22)
                at = node.centerx + 12 * wide, node.centery
                page.text(str(number), at, 19, theme.GOLD, "bold", "centre")
        if _END in in_view:
            page.tag(_("The end"), nodes[_END].center, theme.BRASS, "flag")


def _draw_links(
    page: Page, chapter: Chapter, nodes: dict[str, FRect], width: float, lit: bool
) -> None:
    source, targets = nodes[chapter.id], [way.to for way in chapter.ways]
    for place, to in enumerate(targets):
        if to == chapter.id:
            continue
        target, colour = nodes[to], way_colour(chapter, place)
        colour = colour if lit else theme.mix(colour, theme.BAR, 0.45)
        drop = target.y - source.y
        others = (each for each in nodes.values() if each not in (source, target))
        if drop > 0 and not any(
            each.inflate(16, 0).clipline(source.midbottom, target.midtop) for each in others
        ):
            twins = targets[:place].count(to) - (targets.count(to) - 1) / 2
            aside = Vector2(16 * twins + (target.centerx - source.centerx) / 8, 0)
            start, end = source.midbottom + aside, target.midtop + Vector2(16 * twins, 0)
            arrows.straight(page.put, start * page.scale, end * page.scale, colour, page.px(6))
            continue
        # A long link bows round the chapters between, and one that leads back takes the far side.
        left = (drop <= 0) != (source.centerx + target.centerx < 2 * nodes[_END].centerx - 1)
        ends = [Vector2(each.midleft if left else each.midright) for each in (source, target)]
        edge = ends[0].lerp(ends[1], 0.5).x - nodes[_END].centerx
        room = 2 * (width / 2 - 8 - (-edge if left else edge))
        bow = min(60 + abs(drop) / 4, 150, room - 30) + 10 * place
        bend = ends[0].lerp(ends[1], 0.5) + Vector2(-bow if left else bow, 0)
        path = ends[0] * page.scale, bend * page.scale, ends[1] * page.scale
        arrows.dashed(page.put, path, colour, max(page.px(5), 2), 0)
