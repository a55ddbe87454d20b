"""Sentences with styled parts. A player's text is only ever a part, so it is never parsed."""

from functools import lru_cache
from string import Formatter
from typing import Literal, NamedTuple

from game.text.translation import _

Style = Literal["plain", "strong", "quiet", "good", "bad", "gold", "home", "away"]


class Span(NamedTuple):
    text: str
    style: Style = "plain"


Phrase = tuple[Span, ...]


def fill(template: str, **values: str | int | Span | Phrase) -> Phrase:
    """Like `str.format`, for a translated template, keeping each value's style."""
    spans: list[Span] = []
    for part in _parts(template):
        spans += phrase(values[part]) if isinstance(part, str) else part
    return tuple(spans)


@lru_cache(maxsize=512)
def _parts(template: str) -> list[str | Phrase]:
    """Its own words, and the names of its values."""
    parts: list[str | Phrase] = []
    for literal, name, _spec, _conversion in Formatter().parse(template):
        parts += [phrase(literal)] if literal else []
        parts += [] if name is None else [name]
    return parts


def phrase(value: str | int | Span | Phrase) -> Phrase:
    if isinstance(value, str | int):
        return (Span(str(value)),)
    return (value,) if isinstance(value, Span) else value


def plain(words: Phrase) -> str:
    return "".join(span.text for span in words)


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def decimal(number: float) -> str:
    """To one place, for a number that is not negative."""
    whole, tenth = divmod(round(number * 10), 10)
    return _("{whole}.{tenth}").format(whole=whole, tenth=tenth)


class LogEntry(NamedTuple):
    headline: Phrase
    detail: str = ""
    face: int = 0  # of a d20, if it is a roll
    verdict: Span | None = None
    weight: Literal["heading", "major", "minor"] = "major"

    def __str__(self) -> str:
        parts = [plain(self.headline), self.detail, self.verdict.text if self.verdict else ""]
        return ("" if self.weight == "heading" else "  ") + " | ".join(filter(None, parts))
