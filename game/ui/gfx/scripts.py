"""Text in any script as runs that one font can shape, in the order in which they are drawn.

The libraries are imported on first use, because Latin text needs neither.
"""

import unicodedata
from itertools import groupby
from typing import NamedTuple

_JOINER = "\u200d"
_INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_SHAPING = "\u200c\u200d"  # invisible, but they decide which letters join
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz")


class Run(NamedTuple):
    letters: tuple[str, ...]  # each with its marks, in the order of reading
    script: str  # ISO 15924
    leftwards: bool


def _is_selector(character: str) -> bool:
    return "VARIATION SELECTOR" in unicodedata.name(character, "")


def _letters(text: str) -> list[str]:
    """What a reader takes for single letters. Whatever has no picture of its own is left out."""
    letters: list[str] = []
    for each in text:
        kind = unicodedata.category(each)
        if _is_selector(each) or (kind in _INVISIBLE and not (letters and each in _SHAPING)):
            continue
        joined = letters and letters[-1][-1] == _JOINER and kind == "So"
        if letters and (joined or kind[0] == "M" or each in _SHAPING or ord(each) in _SKIN_TONES):
            letters[-1] += each
        else:
            letters.append(each)
    return letters


def needs_glyphs(letter: str) -> str:
    return "".join(each for each in letter if each not in _SHAPING)


def _in_order(letters: list[str]) -> list[tuple[str, bool]]:
    """From left to right, each with whether it is read leftwards."""
    kinds = [unicodedata.bidirectional(letter[0]) or "ON" for letter in letters]
    if not {"R", "AL", "AN"} & set(kinds):
        return [(letter, False) for letter in letters]
    from bidi import algorithm

    # The game's own sentences run rightwards, even those that begin with a Hebrew name.
    level = int("L" not in kinds)
    cells = [
        {"ch": letter, "level": level, "type": kind, "orig": kind}
        for letter, kind in zip(letters, kinds, strict=True)
    ]
    line = algorithm.get_empty_storage()
    line.update(base_level=level, base_dir="LR"[level], chars=cells)
    # The steps of `get_display`, which does not tell the directions that shaping needs.
    algorithm.explicit_embed_and_overrides(line, False)
    algorithm.resolve_weak_types(line, False)
    algorithm.resolve_neutral_types(line, False)
    algorithm.resolve_implicit_levels(line, False)
    algorithm.reorder_resolved_levels(line, False)
    return [(cell["ch"], cell["level"] % 2 == 1) for cell in line["chars"]]


def runs(text: str) -> list[Run]:
    from fontTools.unicodedata import script, script_extension

    def manner(placed: tuple[str, bool]) -> tuple[str, bool]:
        letter, leftwards = placed
        code = script(letter[0])
        if code in _NO_SCRIPT and unicodedata.category(letter[0]) == "Lm":
            # Such as the tatweel, which joins Arabic letters and belongs to several scripts.
            shared = script_extension(letter[0])
            code = "Arab" if "Arab" in shared else min(shared)
        return "Latn" if code in _NO_SCRIPT else code, leftwards

    found = []
    for (code, leftwards), placed in groupby(_in_order(_letters(text)), manner):
        letters = tuple(letter for letter, _leftwards in placed)
        found.append(Run(letters[::-1] if leftwards else letters, code, leftwards))
    return found
