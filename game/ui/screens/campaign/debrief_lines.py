"""One line of a debrief: a member's, or a guest's."""

from pygame import FRect

from game.campaign.charter import Levels
from game.campaign.ledger import Part
from game.campaign.state import Member
from game.content.sheets import Character
from game.machine.sides import Side
from game.text.campaign.names import standing_name
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.screens.campaign.member_card import experience_gauge

_TEXT = 112  # from the left of a line
_TAG_SIZE = 17


def _face(canvas: Canvas, box: FRect, sheet: Character, colour: str, side: Side) -> None:
    canvas.image(medallions.portrait(sheet, colour, side, canvas.px(84)), (box.x + 56, box.centery))


def draw_guest(canvas: Canvas, box: FRect, sheet: Character, colour: str, side: Side) -> None:
    canvas.plate(box, shapes.DIMMED)
    _face(canvas, box, sheet, colour, side)
    x, room = box.x + _TEXT, box.width - _TEXT - 16
    canvas.text(sheet.name, (x, box.centery - 16), 25, theme.QUIET, "bold", room=room)
    canvas.text(
        _("A guest: nothing carries over."), (x, box.centery + 18), 19, theme.QUIET, room=room
    )


def draw_member(
    canvas: Canvas,
    box: FRect,
    colour: str,
    part: Part,
    why: str,
    change: tuple[Member, Member],
    levels: Levels,
) -> None:
    """`change` is the member before the game and after. The right-hand end is left for buttons."""
    before, after = change
    canvas.plate(box, shapes.ROW)
    _face(canvas, box, after.sheet, colour, part.side)
    x, right = box.x + _TEXT, box.right - 176
    tags = _tags(before, after)
    widths = [canvas.tag_size(words, True, _TAG_SIZE)[0] + 8 for words, _colour, _icon in tags]
    room = right + 100 - x - sum(widths) - 14
    at = canvas.text(after.sheet.name, (x, box.y + 23), 25, face="bold", room=room).right + 14
    for (words, ink, icon), width in zip(tags, widths, strict=True):
        canvas.tag(words, (at + width / 2, box.y + 23), ink, icon, _TAG_SIZE)
        at += width
    canvas.text(why, (x, box.y + 54), 19, theme.QUIET, room=right - x)
    experience_gauge(canvas, FRect(x, box.y + 72, right - x, 26), after, levels)
    gained, ink = f"+{part.experience}", theme.GOLD if part.experience else theme.DIM
    canvas.text(gained, (right + 56, box.y + 58), 40, ink, "bold", "centre", 92)


def _tags(before: Member, after: Member) -> list[tuple[str, str, str]]:
    tags = []
    if after.state != "ready":
        icon = "skull" if after.state == "dead" else "chains"
        tags.append((standing_name(after.state), theme.BAD, icon))
    if after.state != "dead" and after.level > before.level:
        tags.append((_("Level {level}").format(level=after.level), theme.GOLD, "school"))
    if after.state != "dead" and after.wounds:
        tags.append((f"{after.endurance} / {after.sheet.endurance}", theme.BAD, "heart"))
    return tags
