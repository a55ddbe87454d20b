"""A game's report in words, and with its log as Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from game.machine.history import History
from game.machine.sides import SIDES
from game.report import Report, report_of
from game.report.figures import PlayerFigures
from game.report.luck import Luck
from game.report.series import Mark
from game.rules.combat.position import Fight, Fighter
from game.rules.match.position import Match
from game.text import teams
from game.text.combat import names
from game.text.log import log_entry
from game.text.phrases import Phrase, Span, decimal, fill, plain
from game.text.translation import _, ngettext, pgettext

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|^=|^[-+](?![0-9])|:(?=\S)|(?<=www)\.")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def headline(position: Match | Fight) -> Phrase:
    if position.result is None:
        return fill(_("Not finished"))
    return teams.result_phrase(position.clubs, position.result)


def pairing(position: Match | Fight) -> str:
    home, away = (teams.team(position.clubs, side).text for side in SIDES)
    return _("{home} v {away}").format(home=home, away=away)


def length(position: Match | Fight) -> str:
    count = position.period
    return {
        "match": ngettext("after {turns} turn", "after {turns} turns", count),
        "combat": ngettext("after {rounds} round", "after {rounds} rounds", count),
    }[position.game].format(turns=count, rounds=count)


def series_title(position: Match | Fight) -> str:
    return {"match": _("Score by turn"), "combat": _("Endurance by round")}[position.game]


def mark_label(mark: Mark) -> str:
    return pgettext("chart", "Start") if mark.number is None else str(mark.number)


def figure_headings(position: Match | Fight) -> list[str]:
    if isinstance(position, Match):
        return [
            _("Points"),
            _("Goals / shots"),
            _("Passes made / tried"),
            _("Interceptions"),
            _("Contests won"),
            _("Pick-ups"),
        ]
    return [
        _("Damage dealt"),
        _("Damage taken"),
        _("Healing"),
        _("Abilities used"),
        _("Falls"),
        _("At the end"),
    ]


def figure_cells(report: Report, who: int) -> list[Span]:
    own = report.figures[who]
    if isinstance(own, PlayerFigures):
        return [
            _count(own.points),
            _count(own.goals, own.shots),
            _count(own.completed, own.passes),
            *map(_count, (own.interceptions, own.contests, own.pick_ups)),
        ]
    assert isinstance(report.position, Fight)
    counts = (own.dealt, own.taken, own.healing, own.abilities, own.falls)
    return [*map(_count, counts), _condition(report.position.fighters[who])]


def _count(*numbers: int) -> Span:
    return Span(" / ".join(map(str, numbers)), "strong" if any(numbers) else "quiet")


def _condition(fighter: Fighter) -> Span:
    if fighter.condition == "gone":
        return Span(_("Removed"), "quiet")
    state = f"{fighter.endurance} / {fighter.sheet.endurance}" if fighter.alive else _("Dead")
    words = names.fate(fighter.fate) if fighter.fate else state
    return Span(words, "plain" if fighter.alive else "bad")


def luck_text(luck: Luck) -> str:
    sentence = ngettext(
        "{successes} of {rolls} roll succeeded; the odds promised {expected}",
        "{successes} of {rolls} rolls succeeded; the odds promised {expected}",
        luck.rolls,
    )
    expected = decimal(float(round(luck.expected, 1)))
    return sentence.format(successes=luck.successes, rolls=luck.rolls, expected=expected)


def luck_surplus(luck: Luck) -> Span:
    # From the rounded expectation, so that the numbers on show add up.
    surplus = float(luck.successes - round(luck.expected, 1))
    if not surplus:
        return Span(f"±{decimal(0)}", "quiet")
    return Span(
        ("+" if surplus > 0 else "−") + decimal(abs(surplus)), "good" if surplus > 0 else "bad"
    )


def markdown(history: History[Any]) -> str:
    report = report_of(history.moments)
    position = report.position
    clubs = {side: teams.team(position.clubs, side).text for side in SIDES}
    outcome = [plain(headline(position)), length(position)]
    if isinstance(position, Match):
        outcome.insert(1, "{}–{}".format(*position.score))
    step = {"match": _("Turn"), "combat": _("Round")}[position.game]
    marks = ([mark_label(mark), str(mark.home), str(mark.away)] for mark in report.series)
    blocks = [
        _heading(1, pairing(position)),
        _escaped(" · ".join(outcome)),
        _heading(2, series_title(position)),
        _table([step, *clubs.values()], marks),
    ]
    for side in SIDES:
        rows = (
            [position.sheet(who).name, *(cell.text for cell in figure_cells(report, who))]
            for who in report.roster(side)
        )
        blocks += [_heading(2, clubs[side]), _table([_("Name"), *figure_headings(position)], rows)]
    if report.luck:
        rows = (
            [clubs[side], luck_text(luck), luck_surplus(luck).text]
            for side, luck in report.luck.items()
        )
        blocks += [_heading(2, _("Luck")), _table([_("Team"), _("Rolls"), _("Luck")], rows)]
    text = "\n\n".join([*blocks, _heading(2, _("Log")), "\n".join(_log_lines(history))])
    return re.sub(r"\n{3,}", "\n\n", text).rstrip() + "\n"


def _log_lines(history: History[Any]) -> Iterator[str]:
    for _index, position, event in history.story():
        if not (entry := log_entry(position, event)):
            continue
        if entry.weight == "heading":
            in_brawl = isinstance(position, Fight) and position.brawl
            yield f"\n{_heading(3 + in_brawl, plain(entry.headline))}\n"
        else:
            parts = (plain(entry.headline), entry.detail, entry.verdict and entry.verdict.text)
            yield "- " + _escaped(" · ".join(part for part in parts if part))


def _escaped(text: str) -> str:
    """One line that Markdown shows exactly as it is written."""
    line = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _LIST_NUMBER.sub(r"\1\\\2", line)


def _heading(level: int, text: str) -> str:
    return f"{'#' * level} {_escaped(text)}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(map(_escaped, row)) + " |" for row in (headings, *rows)]
    lines.insert(1, "| --- |" + " ---: |" * (len(headings) - 1))
    return "\n".join(lines)
