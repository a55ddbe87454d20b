"""From a finished game to its debrief."""

from pathlib import Path

from game.campaign.debrief import debrief
from game.campaign.state import Void
from game.files.campaigns.recent import link_game
from game.files.saves import load_save
from game.session.identity import game_id
from game.session.session import Session
from game.text.campaign.names import void_text
from game.text.translation import _
from game.ui.screens.campaign.debrief import Debrief
from game.ui.screens.campaign.keeper import Keeper
from game.ui.shell import routes
from game.ui.shell.dialog import Message


def open_debrief(keeper: Keeper, session: Session) -> None:
    app, key = keeper.app, game_id(session)
    if keeper.folder.has_game(key):
        app.push(Message(app, _("Nothing was changed"), void_text(Void.COUNTED)))
    else:
        link_game(key, keeper.folder.path)
        app.push(Debrief(keeper, debrief(keeper.campaign, session), session))


def debrief_save(keeper: Keeper, path: Path) -> None:
    def open_it() -> None:
        if (session := load_save(path).session).outcome:
            open_debrief(keeper, session)
        else:  # its end is damaged, or was undone in another window
            keeper.app.go(routes.OpenFile(path))

    keeper.attempt(open_it)
