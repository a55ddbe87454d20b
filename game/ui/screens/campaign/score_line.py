"""Two clubs and their score, on one line."""

from pygame import FRect

from game.campaign.league import Fixture
from game.campaign.state import Campaign
from game.content.sheets import Club
from game.machine.sides import SIDES, Result
from game.text.titles import title
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import Canvas, centred


def draw_score_line(
    canvas: Canvas,
    box: FRect,
    clubs: tuple[Club, Club],
    result: Result | None,
    score: tuple[int, int],
) -> None:
    (x, y), tall = box.center, box.height
    well = centred((tall * 2.2, tall * 0.74), box.center)
    canvas.plate(well, shapes.WELL)
    words, ink = ("{} – {}".format(*score), theme.TEXT) if result else ("–", theme.DIM)
    canvas.text(words, box.center, tall * 0.48, ink, "bold", "centre", well.width - 10)
    for side, club, out in zip(SIDES, clubs, (-1, 1), strict=True):
        crest = medallions.crest(club, "home", canvas.px(tall * 0.82))
        canvas.image(crest, (x + out * tall * 1.7, y))
        ink = theme.GOLD if result == side else theme.QUIET if result in SIDES else theme.TEXT
        at, room = (x + out * tall * 2.3, y), box.width / 2 - tall * 2.3 - 12
        canvas.text(
            title(club),
            at,
            min(tall * 0.44, 28),
            ink,
            "title",
            "left" if out > 0 else "right",
            room,
        )


def draw_fixture(canvas: Canvas, box: FRect, campaign: Campaign, fixture: Fixture) -> None:
    clubs = campaign.club(fixture.home), campaign.club(fixture.away)
    draw_score_line(canvas, box, clubs, fixture.result, fixture.score)
