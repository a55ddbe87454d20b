"""Fitting words into lines. A page is laid out again at every hover, so the answers are kept."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.text.phrases import Phrase, Span, Style, phrase, plain
from game.ui.gfx import fonts
from game.ui.gfx.fonts import Face

SMALLEST = 0.72  # text shrinks this far to fit, and is then cut short
LEGIBLE = 14  # nor does it shrink below this size
_STUB = 8  # the letters that a name keeps before the sentence around it loses any
_BOLD_STYLES = ("strong", "home", "away", "good", "bad", "gold")


class Fitted(NamedTuple):
    runs: tuple[tuple[str, Style, Face, int], ...]  # each with its width in pixels
    size: float
    pixels: int
    width: float
    whole: str
    cut_short: bool


def _face(span: Span, face: Face) -> Face:
    return "bold" if face == "body" and span.style in _BOLD_STYLES else face


@lru_cache(maxsize=4096)
def width(words: str | Span | Phrase, size: float, face: Face, scale: float) -> float:
    pixels = max(1, round(size * scale))
    return sum(fonts.width(span.text, pixels, _face(span, face)) for span in phrase(words)) / scale


@lru_cache(maxsize=4096)
def fitted(
    words: str | Span | Phrase, size: float, face: Face, room: float | None, scale: float
) -> Fitted:
    spans = whole = phrase(words)
    if room is not None and (wide := width(spans, size, face, scale)) > max(0, room + 1):
        smallest = max(1, int(size * scale * SMALLEST), round(min(size, LEGIBLE) * scale))
        pixels = max(smallest, int(size * scale * room / wide))
        # Glyphs are hinted, so a line does not shrink quite in proportion.
        while pixels > smallest and width(spans, pixels / scale, face, scale) > room:
            pixels -= 1
        size = pixels / scale
        spans = _shortened(spans, size, face, room + 1, scale)
    pixels = max(1, round(size * scale))
    runs = tuple(
        (
            span.text,
            span.style,
            _face(span, face),
            fonts.width(span.text, pixels, _face(span, face)),
        )
        for span in spans
    )
    return Fitted(runs, size, pixels, width(spans, size, face, scale), plain(whole), spans != whole)


def _numbered(name: str) -> tuple[str, str]:
    """Apart from its last number, which alone tells “Wolf 2” from “Wolf 3”."""
    found = re.fullmatch(r"(.+…|.+(?= )) ?(\d{1,2})", name)
    return (found[1], found[2]) if found else (name, "")


def _shortened(spans: Phrase, size: float, face: Face, room: float, scale: float) -> Phrase:
    """Trim the longest name, and the sentence only as a last resort."""
    parts = list(spans)
    while (wide := width(tuple(parts), size, face, scale)) > room:
        # The words of a sentence have a space where they meet a name.
        values = [s for s in parts if len(s.text) > _STUB and s.text == s.text.strip()]
        names = [span for span in values if span.style != "plain"]
        longest = max(names or values or parts, key=lambda span: len(span.text))
        stem, number = _numbered(longest.text)
        if len(stem) <= 2:
            break
        # Far too much is cut in big steps.
        cut = max(2, len(longest.text) // 4 if wide > 2 * room else 0)
        parts[parts.index(longest)] = Span(stem[:-cut].rstrip() + "…" + number, longest.style)
    return tuple(parts)


def smallest(size: float) -> float:
    """How far text of that size may shrink to fit."""
    return max(size * SMALLEST, LEGIBLE)


def abridged(words: str | Span | Phrase) -> Phrase | None:
    """With its longest name a little shorter, if any is still long."""
    spans = phrase(words)
    names = [span for span in spans if span.style in ("home", "away") and len(span.text) > _STUB]
    if not names:
        return None
    name = max(names, key=lambda span: len(span.text))
    shorter = Span(name.text[:-4].rstrip() + "…", name.style)
    return tuple(shorter if span == name else span for span in spans)


@lru_cache(maxsize=2048)
def wrapped(
    words: str | Span | Phrase, size: float, room: int, face: Face, scale: float
) -> tuple[Phrase, ...]:
    lines: list[list[Span]] = [[]]
    used = 0.0
    for span in phrase(words):
        for word in re.findall(r"\n|[^ \n]{1,32} *| +", span.text):
            if word == "\n":
                lines.append([])
                used = 0
                continue
            if used and used + width(Span(word.rstrip(), span.style), size, face, scale) > room:
                lines.append([])
                used = 0
            line = lines[-1]
            if line and line[-1].style == span.style:
                line[-1] = Span(line[-1].text + word, span.style)
            else:
                line.append(Span(word, span.style))
            used += width(Span(word, span.style), size, face, scale)
    return tuple(
        (*line[:-1], Span(line[-1].text.rstrip(), line[-1].style)) for line in lines if line
    )
