"""From a finished game to its debrief."""

from pathlib import Path

from game.campaign.debrief import debrief
from game.files.saves.reading import load_save
from game.session.session import Session
from game.ui.screens.campaign.debrief import Debrief
from game.ui.screens.campaign.keeper import Keeper
from game.ui.shell import routes


def open_debrief(keeper: Keeper, session: Session) -> None:
    keeper.app.push(Debrief(keeper, debrief(keeper.campaign, session), session))


def debrief_save(keeper: Keeper, path: Path) -> None:
    def open_it() -> None:
        if (session := load_save(path).session).outcome:
            open_debrief(keeper, session)
        else:  # its end is damaged, or was undone in another window
            keeper.app.go(routes.OpenFile(path))

    keeper.attempt(open_it)
