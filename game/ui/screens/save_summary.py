"""A saved game in a few words."""

from game.files.saves.format import Summary
from game.machine.sides import SIDES
from game.text import teams
from game.text.phrases import Phrase, Span, fill
from game.text.translation import _


def standing(summary: Summary) -> Phrase:
    home, away = (teams.team(summary.teams, side) for side in SIDES)
    score = Span(f"{summary.score[0]}–{summary.score[1]}", "strong")
    return fill("{home}  {score}  {away}", home=home, score=score, away=away)


def progress(summary: Summary) -> str:
    if summary.game == "match":
        template = _("Match, finished") if summary.result else _("Match, turn {turn}")
    else:
        template = _("Fight, finished") if summary.result else _("Fight, round {turn}")
    return template.format(turn=summary.turn)
