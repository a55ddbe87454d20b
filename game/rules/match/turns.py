"""The order of a turn, and how a match starts."""

from msgspec.structs import replace

from game.content.sheets import Team, with_ids
from game.machine.prompts import Event, TurnBreak
from game.machine.sides import SIDES
from game.machine.state import State, Step, Table, start
from game.rules.match.arena import Arena
from game.rules.match.declaration import Changes, Declaration
from game.rules.match.events import Ignited, ReservationEnded, TurnBegan
from game.rules.match.features import change_is_due
from game.rules.match.house_rules import MatchRules
from game.rules.match.kick_off import KickOff, NewSpheres
from game.rules.match.movement import Movement, StandUp
from game.rules.match.position import IGNITION_HEAT, Match, Player, Terrain
from game.rules.match.proposal import FieldChange
from game.rules.match.resolution import Resolution
from game.rules.match.victory import finish, result_on_time


def new_match(
    arena: Arena, home: Team, away: Team, rules: MatchRules, dm: bool = False
) -> tuple[State[Match], list[Event]]:
    players = tuple(
        Player(sheet, side, square)
        for side, team in zip(SIDES, with_ids(home, away), strict=True)
        for sheet, square in zip(team.characters, arena.half(side).formation, strict=False)
    )
    match = Match(Terrain(arena), rules, (home.club, away.club), players, dm=dm)
    return start(match, KickOff(), Announce(), Play())


def from_movement(match: Match) -> tuple[State[Match], list[Event]]:
    """Go on from a position at the start of a turn's movement."""
    return start(match, Announce(), Play())


class Announce(Step, frozen=True, tag="announce"):
    def run(self, match: Match, table: Table) -> Match:
        table.tell(TurnBegan(match.turn))
        return match


class Play(Step, frozen=True, tag="play"):
    def run(self, match: Match, table: Table) -> Match:
        for side in match.order:
            table.then(StandUp(side), Movement(side))
        table.then(*map(Declaration, match.order))
        if match.rules.action_changes:
            table.then(Changes(match.order[0]))
        table.then(Resolution(), EndTurn())
        return match


class EndTurn(Step, frozen=True, tag="end-turn"):
    def run(self, match: Match, table: Table) -> Match:
        for sphere in match.spheres:
            if sphere.reserved and sphere.reserved.turn < match.turn:
                table.tell(ReservationEnded(sphere))
                match = match.without_sphere(sphere).with_sphere(replace(sphere, reserved=None))
        table.then(NextTurn())
        return match


class NextTurn(Step, frozen=True, tag="next-turn"):
    def run(self, match: Match, table: Table) -> Match:
        # Checked here because the DM can change the turn or the score in the break.
        if result := result_on_time(match):
            return finish(match, table, result)
        table.ask(TurnBreak())
        players = tuple(map(_refreshed, match.players))
        match = replace(match, turn=match.turn + 1, players=players, brawls_this_turn=0)
        table.tell(TurnBegan(match.turn))
        if match.scorers and match.rules.after_goal == "kickoff":
            table.then(KickOff())
        else:
            for who, player in enumerate(match.players):
                if player.heat == IGNITION_HEAT:
                    table.tell(Ignited(who))
            table.then(NewSpheres())
        if change_is_due(match):
            table.then(FieldChange())
        table.then(Play())
        return match


def _refreshed(player: Player) -> Player:
    return replace(
        player,
        heat=player.heat + (player.holds == "fire"),
        movement="no",
        heading=None,
        action=None,
        changed=False,
        released=False,
    )
