"""Teams and results in words, for either game."""

from game.content.sheets import Club
from game.machine.sides import Result, Side
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.text.phrases import Phrase, Span, fill
from game.text.titles import title
from game.text.translation import _


def team(clubs: tuple[Club, Club], side: Side) -> Span:
    return Span(title(clubs[side == "away"]), side)


def member(position: Match | Fight, who: int) -> Span:
    return Span(position.sheet(who).name, position.side(who))


def side_name(side: Side) -> str:
    return _("Home") if side == "home" else _("Away")


def result_phrase(clubs: tuple[Club, Club], result: Result) -> Phrase:
    if result == "draw":
        return fill(_("A draw"))
    return fill(_("Victory for {team}"), team=team(clubs, result))
