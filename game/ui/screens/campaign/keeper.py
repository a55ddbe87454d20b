"""The screens' one way to change a campaign. Whatever cannot be done is said in a dialog."""

from collections.abc import Callable

from game.campaign.ledger import Amendment, Deed, Played
from game.campaign.state import Campaign
from game.files.campaigns.folder import CampaignFolder, NoEffect
from game.files.campaigns.holdings import Holdings
from game.files.faults import FileFault
from game.session.session import Session
from game.text.campaign.names import void_text
from game.text.failures import write_failure
from game.text.translation import _
from game.ui.shell.app import App
from game.ui.shell.dialog import Message


class Keeper:
    def __init__(self, app: App, folder: CampaignFolder) -> None:
        self.app, self.folder = app, folder

    @property
    def campaign(self) -> Campaign:
        return self.folder.campaign

    def enter(self, deed: Deed | Amendment, session: Session | None = None) -> bool:
        return self.attempt(lambda: self.folder.enter(deed, session))

    def settle(self, game: Played) -> bool:
        """A fixture's result alone, unless another window has settled it meanwhile."""
        return self.attempt(lambda: self.folder.enter(game, only_if_due=True))

    def change_holdings(self, change: Callable[[Holdings], Holdings]) -> bool:
        return self.attempt(lambda: self.folder.change_holdings(change))

    def attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except NoEffect as refused:
            why = void_text(refused.why)
        except OSError as error:
            why = write_failure(error)
        except FileFault as fault:
            why = str(fault)
        else:
            return True
        self.app.push(Message(self.app, _("Nothing was changed"), why))
        return False
