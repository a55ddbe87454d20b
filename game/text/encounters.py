"""An encounter's rivals in words."""

from collections import Counter

from game.content.sheets import Team


def rivals_text(rivals: Team) -> str:
    counts = Counter(sheet.name for sheet in rivals.characters)
    return ", ".join(name if count == 1 else f"{name} × {count}" for name, count in counts.items())
