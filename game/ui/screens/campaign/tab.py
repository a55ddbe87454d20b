"""One tab of a campaign's screen."""

from collections.abc import Callable

from pygame import FRect

from game.ui.screens.campaign.keeper import Keeper
from game.ui.widgets.page import Page


class Tab:
    open_tab: Callable[[str], object]  # given by the screen

    def __init__(self, keeper: Keeper) -> None:
        self.keeper, self.app = keeper, keeper.app

    @property
    def is_shown(self) -> bool:
        return True

    def label(self) -> tuple[str, str]:
        """Its name and its icon."""
        raise NotImplementedError

    def update(self) -> None:
        """Every frame, while it is on show."""

    def close(self) -> None:
        """Its screen has closed."""

    def compose(self, page: Page, box: FRect) -> None:
        raise NotImplementedError
