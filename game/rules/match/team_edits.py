"""The DM changes who is playing. Nobody ever leaves `Match.players`, so their numbers hold."""

from typing import Any

from msgspec.structs import replace

from game.content.names import spare_name
from game.content.sheets import MAX_TEAM_SIZE, Character, with_id
from game.machine.prompts import Refusal, TurnBreak
from game.machine.sides import Side
from game.machine.state import State, Table
from game.rules.match.actions import PlayerId
from game.rules.match.brawling import taken_off
from game.rules.match.edits import PlayerEdit
from game.rules.match.geometry import Square
from game.rules.match.movement import square_refusal
from game.rules.match.position import Match, Player, Sphere
from game.rules.match.proposal import Proposing
from game.rules.match.reasons import Why
from game.rules.match.team_prompt import TeamPrompt
from game.rules.rulings import Applying, DmEdit


def _untimely(state: State[Any]) -> Refusal | None:
    quiet = isinstance(state.prompt, TeamPrompt | Proposing | TurnBreak | Applying)
    return None if quiet else Refusal(Why.NO_TEAM_CHANGE_NOW)


def bench(match: Match, side: Side) -> list[Character]:
    """Those who have gone off, and may come on again."""
    return [player.sheet for player in match.players if player.sent_off and player.side == side]


def _off(match: Match, who: PlayerId) -> Match:
    """Whoever had declared something with them has no action left."""
    for each, player in enumerate(match.players):
        if who in (getattr(player.action, "receiver", None), getattr(player.action, "rival", None)):
            match = match.with_player(each, action=None)
    return taken_off(match, who).with_player(who, holds=None, heat=0, prone=True, sent_off=True)


def _on(match: Match, player: Player) -> Match:
    """Someone from the bench is who they were; anyone else gets a name and an id of their own."""
    for who, each in enumerate(match.players):
        if each.sent_off and (each.side, each.sheet.id) == (player.side, player.sheet.id):
            back = replace(player, sheet=each.sheet)
            return replace(match, players=(*match.players[:who], back, *match.players[who + 1 :]))
    sheets = [each.sheet for each in match.players]
    sheet = replace(player.sheet, name=spare_name(player.sheet.name, (s.name for s in sheets)))
    sheet = with_id(sheet, match.club(player.side), [each.id for each in sheets])
    return replace(match, players=(*match.players, replace(player, sheet=sheet)))


class SendOff(PlayerEdit, frozen=True, tag="dm-send-off"):
    """Their sphere stays where they stood."""

    def refusal(self, state: State[Any]) -> Refusal | None:
        return super().refusal(state) or _untimely(state)

    def value_misfit(self, match: Match) -> Refusal | None:
        alone = len(match.team(match.side(self.player))) == 1
        return Refusal(Why.LAST_PLAYER, self.player) if alone else None

    def run(self, match: Match, table: Table) -> Match:
        player = match.players[self.player]
        if player.holds:
            match = match.with_sphere(Sphere(player.holds, player.at))
        return _off(match, self.player)


class Substitute(PlayerEdit, frozen=True, tag="dm-substitute"):
    """The newcomer takes over their square, their sphere and what is left of their movement."""

    sheet: Character

    def refusal(self, state: State[Any]) -> Refusal | None:
        return super().refusal(state) or _untimely(state)

    def run(self, match: Match, table: Table) -> Match:
        old = match.players[self.player]
        new = Player(self.sheet, old.side, old.at, old.holds, old.heat, movement=old.movement)
        return _off(_on(match, new), self.player)


class BringOn(DmEdit, frozen=True, tag="dm-bring-on"):
    sheet: Character
    side: Side
    at: Square

    def refusal(self, state: State[Any]) -> Refusal | None:
        return super().refusal(state) or _untimely(state)

    def misfit(self, match: Match) -> Refusal | None:
        if len(match.team(self.side)) >= MAX_TEAM_SIZE:
            return Refusal(Why.TEAM_FULL, number=MAX_TEAM_SIZE)
        return square_refusal(match, -1, self.at)

    def run(self, match: Match, table: Table) -> Match:
        return _on(match, Player(self.sheet, self.side, self.at))
