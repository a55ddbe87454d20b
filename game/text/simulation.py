"""A simulation's results in words."""

from collections.abc import Iterator, Mapping

from game.ai.simulator import Tally
from game.content.field import ORIGINAL_ELEMENTS
from game.machine.sides import Result
from game.session.seats import Level
from game.text.combat import cards
from game.text.phrases import decimal
from game.text.titles import title
from game.text.translation import _, pgettext

RESULTS: tuple[Result, ...] = ("home", "away", "draw")


def level_name(level: Level | None) -> str:
    return {
        None: _("Human"),
        "random": _("Random"),
        "easy": _("Easy"),
        "normal": pgettext("level", "Normal"),
        "hard": _("Hard"),
    }[level]


def result_name(result: Result) -> str:
    return {"home": _("Home wins"), "away": _("Away wins"), "draw": _("Draws")}[result]


def ending_name(ending: str) -> str:
    return {
        "points": _("On points"),
        "time": _("On time"),
        "nobody-standing": _("Nobody standing"),
        "round-limit": _("Round limit"),
        "surrender": pgettext("noun", "Surrender"),
    }[ending]


def yield_name(source: str, abilities: Mapping[str, str]) -> str:
    """`abilities` are their names by id."""
    known = {element.id: title(element) for element in ORIGINAL_ELEMENTS}
    known |= {"attack": pgettext("noun", "Attack"), "burn": cards.kind_name("burn"), **abilities}
    return known.get(source, source)


def percentage(share: float) -> str:
    return _("{whole}%").format(whole=round(share * 100))


def share_text(tally: Tally, count: int) -> str:
    low, high = map(percentage, tally.interval(count))
    template = _("{share} ({low} to {high})")
    return template.format(share=percentage(tally.share(count)), low=low, high=high)


def length_text(tally: Tally, is_match: bool) -> str:
    template = _("{mean} turns on average, from {least} to {most}")
    if not is_match:
        template = _("{mean} rounds on average, from {least} to {most}")
    least, most = min(tally.lengths, default=0), max(tally.lengths, default=0)
    return template.format(mean=decimal(tally.mean_length), least=least, most=most)


def report_lines(tally: Tally, is_match: bool, abilities: Mapping[str, str]) -> Iterator[str]:
    yield _("Games: {games}, with 95% confidence intervals").format(games=tally.games)
    for result in RESULTS:
        count = tally.results[result]
        yield f"  {result_name(result):24}{count:6}  {share_text(tally, count)}"
    yield length_text(tally, is_match)
    yield _("How they ended")
    for ending, count in tally.endings.most_common():
        yield f"  {ending_name(ending):24}{count:6}  {share_text(tally, count)}"
    yield _("Goals a game, by element") if is_match else _("Damage a game, by ability")
    for source, count in tally.yields.most_common():
        yield f"  {yield_name(source, abilities):24}{decimal(tally.share(count)):>6}"
