"""The top bar of a match: score, turn, phase and the next field change."""

from pygame import FRect

from game.content.sheets import Club
from game.machine.sides import SIDES, Side
from game.rules.match.features import turns_until_change
from game.rules.match.position import Match
from game.text.phrases import Span, fill
from game.text.titles import title
from game.text.translation import _, ngettext
from game.ui.gfx import medallions, remembered, shapes, theme
from game.ui.gfx.canvas import Align, Canvas
from game.ui.play.match.stage import Stage
from game.ui.play.phase_strip import draw_phase_strip
from game.ui.widgets.page import Control, Page

_TEAM_WIDTH = 440
_PIPS_WIDTH = 252
_MOST_PIPS = 18


def compose_scoreboard(
    page: Page, box: FRect, below: FRect | None, match: Match, stage: Stage, phase: int
) -> None:
    """The turn and its phases go between the teams, or in a row `below` them."""
    for side in SIDES:
        points, goal = stage.score[side == "away"], match.rules.points_to_win
        remembered.draw(page, _team, box, match.club(side), side, points, goal)
    limit = match.rules.turn_limit
    heading = _("Turn {turn} of {limit}") if stage.turn <= limit else _("Golden goal, turn {turn}")
    words = fill(heading, turn=Span(str(stage.turn), "gold"), limit=limit)
    at, strip = (box.centerx, 23.0), FRect(box.centerx - 285, 42, 570, 33)
    if below:
        strip.topright = below.right - 14, below.y + 5
        at = strip.x / 2, strip.centery
    placed = page.text(words, at, 25, face="title", align="centre", room=min(500, strip.x - 70))
    for x in (placed.left - 22, placed.right + 22):
        page.icon("diamond", (x, at[1]), 10, theme.BRASS)
    labels = [_("Move"), _("Declare"), _("Change"), _("Resolve")]
    draw_phase_strip(page, strip, labels, phase)


def _team(canvas: Canvas, bar: FRect, club: Club, side: Side, points: int, goal: int) -> None:
    home = side == "home"

    def x(inset: float) -> float:
        return bar.left + inset if home else bar.right - inset

    ends = (club.colour + "58", club.colour + "00")
    wash = FRect(min(x(0), x(_TEAM_WIDTH)), 0, _TEAM_WIDTH, bar.height)
    canvas.fill(wash, *(ends if home else ends[::-1]), across=True)
    canvas.image(medallions.crest(club, side, canvas.px(68)), (x(46), 42))
    align: Align = "left" if home else "right"
    canvas.text(title(club), (x(88), 26), 27, canvas.palette[side], "title", align, _PIPS_WIDTH + 6)
    pips = goal if goal <= _MOST_PIPS else 1
    step = _PIPS_WIDTH / pips
    lit = shapes.Skin(
        theme.light(club.colour), club.colour, theme.light(club.colour), 1, 3, "round"
    )
    for index in range(pips):
        filled = min(1, max(0, points * pips / goal - index))
        for share, skin in ((1, shapes.WELL), (filled, lit)):
            start = 88 + index * step
            end = start + (step - 3) * share
            if share:
                canvas.plate(FRect(min(x(start), x(end)), 48, end - start, 20), skin)
    left = x(350) if home else x(350) - canvas.measure(str(points), 52, "bold") - 46
    figure = canvas.text(str(points), (left, 42), 52, face="bold")
    canvas.text(f"/{goal}", (figure.right + 5, 53), 21, theme.QUIET)


def compose_corner(page: Page, box: FRect, match: Match) -> None:
    left = turns_until_change(match)
    if left is None:
        return
    tip = _("The features in the centre zone vanish, and a new set appears.")
    page.add(Control("field-change", box, tip=tip))
    page.text(_("Field changes"), (box.x + 14, 27), 18, theme.QUIET, room=box.width - 20)
    page.icon("field-change", (box.x + 27, 56), 26, theme.BRASS)
    template = ngettext("in {turns} turn", "in {turns} turns", left)
    words = fill(template, turns=Span(str(left), "gold"))
    page.text(words, (box.x + 45, 56), 19, face="bold", room=box.width - 50)
