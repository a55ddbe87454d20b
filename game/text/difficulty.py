"""How hard a simulated game is for the home side, in words."""

from game.ai.simulator import Tally
from game.text.simulation import percentage
from game.text.translation import ngettext, pgettext

FEWEST_GAMES = 10  # before there is a verdict


def verdict(tally: Tally) -> str:
    """A draw counts as half a win."""
    share = tally.share(2 * tally.results["home"] + tally.results["draw"]) / 2
    grades = (
        (0.9, pgettext("difficulty", "Trivial")),
        (0.65, pgettext("difficulty", "Easy")),
        (0.35, pgettext("difficulty", "Even")),
        (0.1, pgettext("difficulty", "Hard")),
        (0, pgettext("difficulty", "Crushing")),
    )
    return next(words for least, words in grades if share >= least)


def wins_text(tally: Tally) -> str:
    words = ngettext(
        "Home won {share} of {games} game", "Home won {share} of {games} games", tally.games
    )
    return words.format(share=percentage(tally.share(tally.results["home"])), games=tally.games)
