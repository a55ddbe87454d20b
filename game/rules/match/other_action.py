"""M16: whatever else the DM allows."""

from collections.abc import Iterator

from game.machine.prompts import Refusal
from game.machine.state import Table
from game.rules.match import bonuses
from game.rules.match.actions import Other, PlayerId
from game.rules.match.position import Match
from game.rules.match.reasons import Why
from game.rules.rulings import Adjudicating, Apply, Attempted, Deny, Ruled, Ruling, roll_check


def others(match: Match, who: PlayerId) -> Iterator[Other]:
    """None can be listed: the player puts it in their own words."""
    return iter(())


def other_refusal(match: Match, who: PlayerId, action: Other) -> Refusal | None:
    return None if match.dm else Refusal(Why.NO_DM)


def resolve_other(match: Match, table: Table, who: PlayerId, action: Other) -> Match:
    table.tell(Attempted(who, action.text))
    ruling = table.ask(Adjudicating(who, action.text))
    if isinstance(ruling, Deny):
        table.tell(Ruled(who, None))
    else:
        table.then(OtherCheck(who, action.text, ruling))
    return match


class OtherCheck(bonuses.RollingStep, frozen=True, tag="other-check"):
    player: PlayerId
    text: str
    ruling: Ruling

    def resolve(self, match: Match, table: Table) -> Match:
        success = roll_check(
            table,
            self.ruling,
            self.player,
            lambda who, stat: bonuses.stat(match, who, stat),
            match.turn,
        )
        table.tell(Ruled(self.player, success))
        table.then(Apply(self.player, self.text, success))
        return match
