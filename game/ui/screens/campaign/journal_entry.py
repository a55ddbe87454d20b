"""One entry of the journal: as a row of the list, and in full."""

from pygame import FRect

from game.campaign.ledger import Played, Row, TeamJoined
from game.campaign.state import Campaign
from game.machine.sides import SIDES
from game.text import teams
from game.text.campaign import journal
from game.text.campaign.entries import entry_phrase, name_of
from game.text.phrases import Span, phrase
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import medallions, theme
from game.ui.screens.campaign.journal_lines import compose_lines, portrait_of
from game.ui.widgets.page import Control, Page
from game.ui.widgets.scroller import Scroller

_FACES = 8  # the most that stand in a row
_TAG = 17


def _mark(campaign: Campaign, row: Row) -> tuple[str, str] | None:
    if row.struck:
        return _("Struck out"), theme.BAD
    if row.number in campaign.void:
        return _("Out of turn") if isinstance(row.deed, Played) else _("No effect"), theme.BAD
    return (_("Corrected"), theme.BRASS) if row.corrected else None


def draw_row(page: Page, box: FRect, campaign: Campaign, row: Row) -> None:
    deed, at, x = row.deed, (box.x + 54, box.centery), box.x + 112
    characters = journal.entry_characters(row)
    if isinstance(deed, Played):
        for side, club, out in zip(SIDES, deed.clubs, (-21, 21), strict=True):
            page.image(medallions.crest(club, side, page.px(50)), (at[0] + out, at[1]))
    elif len(characters) == 1 and (face := portrait_of(campaign, characters[0], page.px(56))):
        page.image(face, at)
    else:
        page.icon(journal.entry_icon(row), at, 36, theme.BRASS)
    room = box.right - x - 14
    words = entry_phrase(campaign, row)
    if isinstance(deed, TeamJoined) and len(characters) > 1:
        words = phrase(Span(title(deed.club), "strong"))
    placed = page.text(words, (x, box.y + 23), 22, room=room)
    if row.struck:
        page.fill(FRect(placed.x, placed.centery, placed.width, 2.5), theme.BAD)
    if mark := _mark(campaign, row):
        width = page.tag_size(mark[0], False, _TAG)[0]
        page.tag(mark[0], (box.right - 12 - width / 2, box.y + 53), mark[1], size=_TAG)
        room -= width + 8
    caption = f"{journal.entry_kind(campaign, row)} · {journal.entry_date(row)}"
    page.text(caption, (x, box.y + 53), 18, theme.QUIET, room=room)


def compose_entry(
    page: Page, box: FRect, campaign: Campaign, row: Row, scroller: Scroller, warning: str
) -> None:
    """The `warning` stands under its heading, with any reason why it does not count."""
    kind, deed = journal.entry_kind(campaign, row), row.deed
    page.text(kind, (box.centerx, box.y + 22), 36, theme.GOLD, "title", "centre", box.width)
    dated = _("Entry {number} · {date}").format(number=row.number, date=journal.entry_date(row))
    page.text(dated, (box.centerx, box.y + 60), 19, theme.QUIET, align="centre", room=box.width)
    y = box.y + 84
    palette = page.palette
    if isinstance(deed, Played):
        page.palette = theme.palette(deed.clubs)
        y = _compose_result(page, box.move_to(y=y), campaign, deed)
    elif characters := journal.entry_characters(row):
        _compose_faces(page, campaign, characters, (box.centerx, y + 64), 112)
        y += 140
    page.fill(FRect(box.x, y, box.width, 1.5), "#C9A05080")
    y += 12
    for words in filter(None, (journal.remark(campaign, row), warning)):
        area = FRect(box.x, y, box.width, 58)
        y = page.paragraph(page.cut_to(words, area, 21), area, 21, theme.BAD, "bold") + 8
    area = FRect(box.x, y, box.width, box.bottom - y)
    compose_lines(page, area, scroller, journal.entry_lines(campaign, row), campaign)
    page.palette = palette


def _compose_result(page: Page, box: FRect, campaign: Campaign, game: Played) -> float:
    """Returns where it ends."""
    x, y, room = box.centerx, box.y + 50, box.width / 2 - 130
    page.text("–", (x, y - 4), 52, theme.QUIET, "bold", "centre")
    for side, club, tally, out in zip(SIDES, game.clubs, game.score, (-1, 1), strict=True):
        middle = x + out * (box.width / 4 + 50)
        if game.result == side:
            page.glow((middle, y), (240, 150), club.colour, 0.55)
        page.image(medallions.crest(club, side, page.px(92)), (middle, y))
        page.text(str(tally), (x + out * 72, y), 72, face="bold", align="centre", room=100)
        name = teams.team(game.clubs, side)
        page.text(name, (middle, y + 68), 26, face="title", align="centre", room=room)
        characters = tuple(part.character for part in game.parts if part.side == side)
        _compose_faces(page, campaign, characters, (middle, y + 116), 48)
    verdict = _("Draw") if game.result == "draw" else _("Victory")
    page.text(verdict, (x, y + 68), 21, theme.GOLD, "title", "centre", 150)
    if game.result != "draw":
        out = -1 if game.result == "home" else 1
        page.icon("left" if out < 0 else "right", (x + out * 90, y + 68), 22, theme.GOLD)
    return y + (152 if game.parts else 100)


def _compose_faces(
    page: Page,
    campaign: Campaign,
    characters: tuple[str, ...],
    centre: tuple[float, float],
    size: int,
) -> None:
    shown = [key for key in characters if key in campaign.members][:_FACES]
    for index, key in enumerate(shown):
        box = FRect(centre[0] + (index - len(shown) / 2) * size, centre[1] - size / 2, size, size)
        page.add(Control(f"face:{key}", box, tip=name_of(campaign, key), tab_stop=False))
        if face := portrait_of(campaign, key, page.px(size)):
            page.image(face, box.center)
