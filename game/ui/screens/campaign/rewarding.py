"""The DM's changes to characters which bring things from the Workshop into the campaign."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.campaign.boons import Boon, differences, improved
from game.campaign.ledger import Deed, Edited, Gift
from game.campaign.state import Member
from game.content.definitions import Definitions
from game.content.sheets import Character, Team
from game.files import library
from game.files.campaigns.workshop import holding_also
from game.files.team_store import own_definitions
from game.text.translation import _
from game.ui.screens.campaign.boon_picker import BoonPicker
from game.ui.screens.campaign.keeper import Keeper
from game.ui.shell import routes


def enter_with(
    keeper: Keeper, deed: Deed, sheets: Sequence[Character], source: Team | None = None
) -> bool:
    """What the `sheets` name is copied first, so that no entry is ever without it."""
    known = library.definitions() | (own_definitions(source) if source else Definitions())
    copied = keeper.change_holdings(lambda held: holding_also(held, sheets, known))
    return copied and keeper.enter(deed)


def reward(keeper: Keeper, members: Sequence[Member], name: str) -> None:
    def give(boon: Boon) -> None:
        takers = [after for sheet in sheets if (after := improved(sheet, boon))]
        enter_with(keeper, Gift(tuple(each.id for each in takers), boon), takers)

    sheets = [member.sheet for member in members]
    known = library.definitions() | keeper.folder.holdings.known
    heading = _("A reward for {name}").format(name=name)
    keeper.app.push(BoonPicker(keeper.app, known, give, sheets, heading))


def edit_sheet(keeper: Keeper, member: Member) -> None:
    def accept(after: Character) -> None:
        if differences(before, after):
            enter_with(keeper, Edited(before.id, before, replace(after, id=before.id)), [after])

    campaign, before = keeper.campaign, member.sheet
    names = [each.sheet.name for each in campaign.roster(member.team)]
    keeper.app.go(routes.EditSheet(before, campaign.clubs[member.team].colour, accept, names))
