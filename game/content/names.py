"""Telling names apart."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from game.content.sheets import MAX_NAME


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """The form in which keys, fixed words and names are compared."""
    return unicodedata.normalize("NFC", " ".join(word.split())).casefold()


def spare_name(name: str, taken: Iterable[str]) -> str:
    """That name, or the same with the lowest free number in place of any that it has."""
    used, stem = set(map(fold, taken)), re.sub(r" \d+$", "", name)[: MAX_NAME - 4].rstrip()
    names = (name if number == 1 else f"{stem} {number}" for number in count(1))
    return next(each for each in names if fold(each) not in used)


def default_name(key: str) -> str:
    """H1: `dire-wolf` is Dire Wolf."""
    return key.replace("-", " ").replace("_", " ").title()
