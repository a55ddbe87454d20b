"""What the benchmarks of one level against another share."""

import argparse
from collections import Counter

from game.session.seats import LEVELS


def contest_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("rival", choices=LEVELS)
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=1000)
    return parser


def score(results: Counter[str]) -> tuple[float, str]:
    """The share, with a draw as half, and the counts in words."""
    share = (results["won"] + results["drawn"] / 2) / results.total()
    return share, ", ".join(f"{results[each]} {each}" for each in ("won", "drawn", "lost"))
