"""The side panel's list of players, with what each has declared."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from msgspec import Struct
from pygame import FRect

from game.content.field import Element
from game.content.sheets import Character
from game.machine.sides import SIDES, Side
from game.rules.match.actions import PlayerId
from game.rules.match.choices import verb_of
from game.rules.match.declaration import ActionPrompt, Changing
from game.rules.match.kick_off import Placing
from game.rules.match.position import Match
from game.text.match import names
from game.text.phrases import signed
from game.text.teams import team
from game.text.translation import _
from game.ui.gfx import field_art, medallions, remembered, shapes, theme
from game.ui.gfx.canvas import Canvas, Point, Words, centred
from game.ui.play.match import badges
from game.ui.play.match.selection import Selection
from game.ui.widgets.page import Control, Page, bound

_HEADING = 34
_ROOM_FOR_THE_LOG, _LEAST_FOR_THE_LOG = 250, 190
_SHORTEST_ROW = 45
_MOST_PIPS = 4
_HOT = "#FF9A4A"


class Listed(Struct, frozen=True):
    who: int


class _Row(NamedTuple):
    sheet: Character
    side: Side
    colour: str
    bonus: int
    heat: tuple[int, int] | None  # with its limit
    holds: Element | None
    worn: tuple[badges.Badge, ...]
    icon: str | None
    status: Words


def least_height(match: Match) -> float:
    """Of the roster and the log together."""
    count = len(match.team("home") + match.team("away"))
    return 2 * _HEADING + count * _SHORTEST_ROW + _LEAST_FOR_THE_LOG


def compose_roster(
    page: Page,
    box: FRect,
    match: Match,
    selection: Selection | None,
    select: Callable[[PlayerId], None],
) -> Generator[None, None, float]:
    """In stages. Returns where it ends."""
    count = len(match.team("home") + match.team("away")) or 1
    row = min(72, max(_SHORTEST_ROW, (box.height - _ROOM_FOR_THE_LOG - 2 * _HEADING) / count))
    y = box.y
    for side in SIDES:
        note = _("leads this turn") if match.order[0] == side else ""
        noted = page.text(note, (box.right - 4, y + 18), 17, theme.QUIET, align="right", room=150)
        name = team(match.clubs, side)
        page.text(
            name, (box.x + 2, y + 18), 21, page.palette[side], "title", room=noted.x - box.x - 10
        )
        y += _HEADING
        for who in match.team(side):
            _player(page, FRect(box.x, y, box.width, row - 4), match, who, selection, select)
            y += row
            yield
    return y


def _player(
    page: Page,
    box: FRect,
    match: Match,
    who: PlayerId,
    selection: Selection | None,
    select: Callable[[PlayerId], None],
) -> None:
    player = match.players[who]
    chosen = selection is not None and selection.player == who
    pending = selection is not None and who in selection.pending
    hovered = page.add(Control(f"player:{who}", box, bound(select, who), about=Listed(who)))
    skin = shapes.CHOSEN if chosen else shapes.HOVER if hovered and pending else shapes.ROW
    to_go, worn = match.turns_to_ignite(who), badges.worn_by(player, most=2)
    row = _Row(
        player.sheet,
        player.side,
        match.club(player.side).colour,
        player.bonus,
        None if to_go is None else (player.heat, player.heat + to_go),
        match.element(player.holds) if player.holds else None,
        tuple(worn),
        *_status(match, who, selection),
    )
    spots = remembered.draw(page, _draw, box, skin, row)
    for index, (badge, spot) in enumerate(zip(worn, spots, strict=True)):
        page.add(Control(f"badge:{who}:{index}", spot, bound(select, who), badge.tip))


def _draw(canvas: Canvas, box: FRect, skin: shapes.Skin, row: _Row) -> list[FRect]:
    """Returns where the badges went."""
    canvas.plate(box, skin)
    size, chosen = box.height - 4, skin == shapes.CHOSEN
    portrait = medallions.portrait(row.sheet, row.colour, row.side, canvas.px(size))
    canvas.image(portrait, (box.x + size / 2 + 6, box.centery))
    left, right = box.x + size + 14, box.right - 12
    top, bottom = box.y + box.height * 0.29, box.y + box.height * 0.73
    small = 18 if box.height > 52 else 16
    numbers = canvas.text(
        names.stats(row.sheet), (right, top), small, theme.QUIET, align="right", room=150
    )
    colour = theme.GOLD if chosen else theme.TEXT
    canvas.text(row.sheet.name, (left, top), small + 3, colour, "title", room=numbers.x - left - 6)
    if row.bonus:
        bonus = canvas.text(signed(row.bonus), (right, bottom), small, theme.GOLD, "bold", "right")
        right = bonus.x - 8
    if row.heat:
        right = _heat(canvas, *row.heat, (right, bottom)) - 4
    if row.holds:
        # In a short row, a sphere's flames would reach the numbers above.
        zoom = min(0.019 * small, box.height / 180)
        field_art.place_piece(canvas, row.holds, (right - 10, bottom + 2), zoom)
        right -= 28
    spots = []
    for badge in row.worn:
        spots.append(centred((22, 22), (right - 9, bottom)))
        badges.draw(canvas, badge, spots[-1].center, 22)
        right -= 24
    if row.icon:
        canvas.icon(row.icon, (left + 10, bottom), small + 5, canvas.palette[row.side])
        left += 27
    ink = colour if row.icon or chosen else theme.QUIET
    canvas.text(row.status, (left, bottom), small, ink, room=right - left)
    return spots


def _heat(canvas: Canvas, heat: int, limit: int, end: Point) -> float:
    """To the left of `end`. Returns where it begins."""
    right, y = end
    if limit > _MOST_PIPS:
        return canvas.text(f"{heat}/{limit}", end, 16, _HOT, "bold", "right").x
    for pip in range(limit, 0, -1):
        canvas.icon("flame", (right - 6, y), 19, _HOT if heat >= pip else theme.DIM)
        right -= 14
    return right


def _status(match: Match, who: PlayerId, selection: Selection | None) -> tuple[str | None, Words]:
    player = match.players[who]
    prompt = selection.prompt if selection else None
    if player.action:
        return verb_of(player.action), names.action(match, player.action)
    if player.prone:
        return None, _("Prone")
    if player.idle_turn == match.turn:
        return None, _("Fumbled: no action")
    if selection and selection.player == who and not isinstance(prompt, Changing):
        return None, _("Placing…") if isinstance(prompt, Placing) else _("Choosing…")
    if isinstance(prompt, ActionPrompt):
        return None, _("To declare")
    if prompt is None or isinstance(prompt, Placing):
        return None, ""
    if player.movement == "no":
        return None, _("To move")
    done = {"moved": _("Moved"), "stayed": _("Stayed"), "stood": _("Stood up")}
    return "check", done[player.movement]
