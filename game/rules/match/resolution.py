"""M7: the declared actions resolve, in order."""

from msgspec.structs import replace

from game.machine.state import Step, Table
from game.rules.match.action_rules import RULES, loss
from game.rules.match.actions import PlayerId, Wait
from game.rules.match.bonuses import RollingStep
from game.rules.match.events import ActionBegan, ActionLost, ResolutionBegan
from game.rules.match.position import Match
from game.rules.match.reasons import Why


def resolution_order(match: Match) -> list[PlayerId]:
    leading = match.order[0]
    ranked = [
        (RULES[type(player.action)].group, player.side != leading, who)
        for who, player in enumerate(match.players)
        if player.action is not None and type(player.action) is not Wait
    ]
    return [who for _, _, who in sorted(ranked)]


class Resolution(Step, frozen=True, tag="resolution"):
    def run(self, match: Match, table: Table) -> Match:
        table.tell(ResolutionBegan())
        table.then(*map(Act, resolution_order(match)))
        return match


class Act(RollingStep, frozen=True, tag="act"):
    player: PlayerId

    def resolve(self, match: Match, table: Table) -> Match:
        who = self.player
        action = match.players[who].action
        # A lead pass has already spent its receiver's dash.
        if action is None or type(action) is Wait:
            return match
        match = match.having(who, replace(match.players[who], action=None))
        if lost := loss(match, who, action):
            table.tell(
                ActionLost(who, action, Why(lost.reason), lost.who, lost.square, lost.number)
            )
            return match
        table.tell(ActionBegan(who, action))
        return RULES[type(action)].resolve(match, table, who, action)
