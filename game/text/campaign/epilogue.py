"""What the party did, to be read when its story has ended."""

from collections.abc import Iterator

from game.campaign.ledger import Played
from game.campaign.state import Campaign
from game.text.translation import _


def epilogue(campaign: Campaign) -> Iterator[str]:
    deeds = (row.deed for row in campaign.rows if row.number in campaign.ways)
    games = [deed for deed in deeds if isinstance(deed, Played)]
    if games:
        won = sum(game.result == "home" for game in games)
        yield _("Games won: {won} of {games}").format(won=won, games=len(games))
    party = campaign.roster(campaign.party)
    for words, counts in (
        (_("Most goals: {names} ({count})"), {m.sheet.name: m.goals for m in party}),
        (_("Most rivals felled: {names} ({count})"), {m.sheet.name: m.felled for m in party}),
    ):
        if most := max(counts.values(), default=0):
            names = ", ".join(name for name, count in counts.items() if count == most)
            yield words.format(names=names, count=most)
    if dead := campaign.roster(campaign.party, "dead"):
        yield _("In memory of {names}").format(names=", ".join(m.sheet.name for m in dead))
