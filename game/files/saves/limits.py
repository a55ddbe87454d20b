"""How much a save may hold. A match of 999 turns at six a side takes about 60% of it."""

from game.text.translation import _

CONTAINERS = 900_000
VALUES = 1_500_000
ENTRIES = 250_000  # answers and events
JOURNAL_LINES = 30_000
KEYS = 100  # of the whole file, or of a line of its journal

_NOT_A_MARK = bytes(set(range(256)) - set(b"[{,"))


def is_too_dense(data: bytes) -> bool:
    """Decoded, a list or an object takes up to a hundred times its bytes."""
    marks = data.translate(None, _NOT_A_MARK)
    commas = marks.count(b",")
    return commas > VALUES or len(marks) - commas > CONTAINERS


def require_room(fits: bool) -> None:
    if not fits:
        raise ValueError(_("it holds more than any game does"))
