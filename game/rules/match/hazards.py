"""H11: the rolls of those who end a turn on a hazard."""

from game.content.field import Hazard
from game.machine.chance import Roll
from game.machine.state import Table
from game.rules.match import bonuses
from game.rules.match.actions import PlayerId
from game.rules.match.events import Dislodged, Floored
from game.rules.match.flight import Scatter
from game.rules.match.position import Match, Player


def hazard_for(match: Match, player: Player) -> Hazard | None:
    """What they must roll against if the turn ends like this."""
    hazard = match.terrain.hazard_at.get(player.at)
    return (
        hazard if hazard and not player.prone and (player.holds or hazard.fail == "prone") else None
    )


def hazard_roll(match: Match, who: PlayerId) -> Roll | None:
    hazard = hazard_for(match, match.players[who])
    if hazard is None:
        return None
    return Roll(match.turn, "hazard", who, bonuses.stat(match, who, hazard.stat), hazard.dc)


class Brave(bonuses.RollingStep, frozen=True, tag="brave-hazard"):
    player: PlayerId

    def resolve(self, match: Match, table: Table) -> Match:
        who, player = self.player, match.players[self.player]
        roll = hazard_roll(match, who)
        if roll is None or table.roll(roll).success:
            return match
        if player.holds:
            match, element = match.release(who)
            table.tell(Dislodged(who, element))
            table.then(Scatter(who, element, player.at))
        if match.terrain.hazard_at[player.at].fail == "prone":
            table.tell(Floored(who))
            match = match.with_player(who, prone=True)
        return match


def hazard_steps(match: Match) -> list[Brave]:
    if not match.terrain.hazard_at:
        return []
    return [Brave(who) for side in match.order for who in match.team(side)]
