"""What the prompts that wait on one team share."""

from game.machine.prompts import A, Prompt, Refusal
from game.machine.sides import Side
from game.rules.match.actions import PlayerId
from game.rules.match.position import OFF_FIELD, Match
from game.rules.match.reasons import Why


class TeamPrompt(Prompt[A], frozen=True):
    side: Side

    @property
    def teams(self) -> tuple[Side, ...]:
        return (self.side,)

    def pending(self, match: Match) -> list[PlayerId]:
        """The players who can still answer."""
        return match.team(self.side)

    def stranger(self, match: Match, who: PlayerId) -> Refusal | None:
        if not 0 <= who < len(match.players) or match.players[who].at == OFF_FIELD:
            return Refusal(Why.NO_SUCH_PLAYER)
        return None if match.players[who].side == self.side else Refusal(Why.OTHER_TEAM, who)
