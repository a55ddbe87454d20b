"""Words as a search compares them: blind to case and accents."""

import unicodedata
from functools import lru_cache

_AS_TYPED = str.maketrans({"’": "'", "−": "-", "–": "-", "œ": "oe"})


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_AS_TYPED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def terms_of(query: str) -> list[str]:
    return fold(query).split()
