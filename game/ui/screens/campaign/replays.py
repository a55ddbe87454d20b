"""The button that opens a past game's replay."""

from pygame import FRect

from game.campaign.ledger import Played
from game.text.translation import _
from game.ui.screens.campaign.keeper import Keeper
from game.ui.shell import routes
from game.ui.widgets.page import Page, bound


def compose_watch(page: Page, key: str, box: FRect, keeper: Keeper, game: Played) -> None:
    """A square one has only its icon."""
    watch = bound(keeper.app.go, routes.OpenFile(keeper.folder.replay(game), watch=True))
    why_not = None if game.length else _("Only its result was entered, so it has no replay.")
    words = _("Watch replay")
    label, tip = (words, None) if box.width > 2 * box.height else ("", words)
    page.button(key, box, label, watch, icon="play", tip=tip, why_not=why_not)
