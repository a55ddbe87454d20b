"""A league's table and its top scorers."""

from collections.abc import Callable

from pygame import FRect

from game.campaign.charter import League
from game.campaign.league import Place, standings
from game.campaign.records import champion_of, top_scorers
from game.campaign.state import Campaign
from game.text.translation import _, pgettext
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.widgets.page import Control, Page, bound

_COLUMN, _TALLEST, _HEAD = 66, 76, 40
_SCORER, _ACROSS, _MOST_SCORERS = 72, 3, 12


def _headings() -> list[tuple[str, str]]:
    return [
        (pgettext("games played", "P"), _("Games played")),
        (pgettext("games won", "W"), _("Games won")),
        (pgettext("games drawn", "D"), _("Games drawn")),
        (pgettext("games lost", "L"), _("Games lost")),
        ("+/−", _("Score difference. It breaks a tie, and then the teams’ own games do.")),
    ]


def compose_table(
    page: Page, box: FRect, campaign: Campaign, shown: str, show: Callable[[str], object]
) -> None:
    """A click on a team shows only its fixtures."""
    league = campaign.charter.league
    assert league
    _compose_head(page, box.move_to(height=_HEAD), league)
    places, winner = standings(league, campaign.fixtures), champion_of(campaign)
    pitch = min(_TALLEST, (box.height - _HEAD - 2 * _SCORER - 62) / len(places))
    for rank, place in enumerate(places):
        row = FRect(box.x, box.y + _HEAD + rank * pitch, box.width, pitch - 4)
        tip = _("Show every fixture") if place.team == shown else _("Show this team’s fixtures")
        lit = page.add(Control(f"place:{place.team}", row, bound(show, place.team), tip))
        page.plate(
            row, shapes.CHOSEN if place.team == shown else shapes.HOVER if lit else shapes.ROW
        )
        if league.final and rank < 2:
            page.fill(FRect(row.x + 3, row.y + 7, 4, row.height - 14), theme.GOLD)
        if place.team == winner:
            page.icon("dm", (row.x + 32, row.centery), 32, theme.GOLD)
        else:
            page.text(str(rank + 1), (row.x + 32, row.centery), 23, theme.QUIET, "bold", "centre")
        _draw_place(page, row, campaign, place)
    top = box.y + _HEAD + len(places) * pitch + 12
    _compose_scorers(page, FRect(box.x, top, box.width, box.bottom - top), campaign, league)


def _column(row: FRect, index: int) -> tuple[float, float]:
    return row.right - (5.7 - index) * _COLUMN, row.centery


def _compose_head(page: Page, line: FRect, league: League) -> None:
    page.heading(_("Standings"), line.move_to(width=line.width - 6.3 * _COLUMN))
    points = _("Points: {win} for a win and {draw} for a draw")
    last = pgettext("league points", "Pts"), points.format(win=league.win, draw=league.draw)
    for index, (short, tip) in enumerate([*_headings(), last]):
        cell = line.move_to(width=_COLUMN).move_to(center=_column(line, index))
        page.add(Control(f"column:{index}", cell, tip=tip))
        page.text(short, cell.center, 20, theme.BRASS, "bold", "centre", _COLUMN)


def _draw_place(page: Page, row: FRect, campaign: Campaign, place: Place) -> None:
    club, size = campaign.club(place.team), min(27, row.height * 0.52)
    page.image(medallions.crest(club, "home", page.px(row.height - 8)), (row.x + 92, row.centery))
    room = row.width - 136 - 6.2 * _COLUMN
    page.text(club.name, (row.x + 136, row.centery), size, face="title", room=room)
    difference = f"{place.difference:+}".replace("-", "−") if place.difference else 0
    for index, figure in enumerate((place.played, place.won, place.drawn, place.lost, difference)):
        page.text(str(figure), _column(row, index), size - 2, align="centre", room=_COLUMN)
    page.text(str(place.points), _column(row, 5), size + 3, theme.GOLD, "bold", "centre", _COLUMN)


def _compose_scorers(page: Page, box: FRect, campaign: Campaign, league: League) -> None:
    heading = _("Top scorers") if league.game == "match" else _("Most rivals felled")
    page.heading(heading, box.move_to(height=32))
    area = FRect(box.x, box.y + 40, box.width, box.height - 40)
    if not (scorers := top_scorers(campaign)[:_MOST_SCORERS]):
        page.text(_("Nobody yet."), (area.centerx, area.y + 60), 22, theme.QUIET, align="centre")
    lines = (
        area.move_to(y=area.y + n * (_SCORER + 6), height=_SCORER)
        for n in range(int((area.height + 6) // (_SCORER + 6)))
    )
    cells = (cell for line in lines for cell in columns(line, _ACROSS, 6))
    for (member, tally), cell in zip(scorers, cells, strict=False):
        club, x, room = campaign.club(member.team), cell.x + 74, cell.width - 130
        page.plate(cell, shapes.CHOSEN._replace(line=1.5) if tally == scorers[0][1] else shapes.ROW)
        face = medallions.portrait(member.sheet, club.colour, "home", page.px(58))
        page.image(face, (cell.x + 38, cell.centery))
        page.text(member.sheet.name, (x, cell.centery - 13), 22, face="bold", room=room)
        page.text(club.name, (x, cell.centery + 15), 18, theme.light(club.colour), room=room)
        page.text(str(tally), (cell.right - 30, cell.centery), 30, theme.GOLD, "bold", "centre", 50)
