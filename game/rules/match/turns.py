"""The order of a turn, and how a match starts."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.content.definitions import Definitions
from game.content.field import Element, FeatureKind
from game.content.sheets import Team, with_ids
from game.machine.prompts import Event, TurnBreak
from game.machine.sides import SIDES
from game.machine.state import State, Step, Table, start
from game.rules.match.arena import Arena
from game.rules.match.brawling import GeneralBrawl
from game.rules.match.declaration import Changes, Declaration
from game.rules.match.events import Ignited, ReservationEnded, TurnBegan
from game.rules.match.features import change_is_due
from game.rules.match.hazards import hazard_steps
from game.rules.match.house_rules import ELEMENTS, FEATURE_KINDS, MatchRules
from game.rules.match.kick_off import KickOff, NewSpheres
from game.rules.match.movement import Movement, StandUp
from game.rules.match.position import Match, Player, Terrain
from game.rules.match.proposal import FieldChange
from game.rules.match.resolution import Resolution
from game.rules.match.victory import finish, result_on_time

_NO_HOMEBREW = Definitions()


def new_match(
    arena: Arena,
    home: Team,
    away: Team,
    rules: MatchRules,
    dm: bool = False,
    known: Definitions = _NO_HOMEBREW,
) -> tuple[State[Match], list[Event]]:
    """It copies what the house rules list from `known`, or from the teams' own files.

    An id that nothing defines any longer is left out of the rules.
    """
    terrain = reaching(arena, known | Definitions.of(away.defines + home.defines), rules)
    rules = replace(
        rules,
        elements=tuple(key for key in rules.elements if key in terrain.elements) or ELEMENTS,
        feature_kinds=tuple(key for key in rules.feature_kinds if key in terrain.kinds),
    )
    players = tuple(
        Player(sheet, side, square)
        for side, team in zip(SIDES, with_ids(home, away), strict=True)
        for sheet, square in zip(team.characters, arena.half(side).formation, strict=False)
    )
    match = Match(terrain, rules, (home.club, away.club), players, dm=dm)
    return start(match, KickOff(), Announce(), Play())


def reaching(
    arena: Arena, known: Definitions, rules: MatchRules, also: Iterable[str] = ()
) -> Terrain:
    """The bare arena, with the definitions of the originals, the listed and those `also` named."""
    ids = {*ELEMENTS, *FEATURE_KINDS, *rules.elements, *rules.feature_kinds, *also}
    things: list[FeatureKind | Element] = [*known.feature_kinds.values(), *known.elements.values()]
    return Terrain(arena).knowing(thing for thing in things if thing.id in ids)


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
        table.then(*hazard_steps(match), NextTurn())
        return match


class NextTurn(Step, frozen=True, tag="next-turn"):
    def run(self, match: Match, table: Table) -> Match:
        # Checked here because the DM can change the turn or the score in the break.
        if result := result_on_time(match):
            return finish(match, table, result)
        table.ask(TurnBreak())
        players = tuple(_refreshed(match, player) for player in match.players)
        match = replace(match, turn=match.turn + 1, players=players, brawls_this_turn=0)
        table.tell(TurnBegan(match.turn))
        if match.scorers and match.rules.after_goal == "kickoff":
            table.then(KickOff())
        else:
            for who, player in enumerate(match.players):
                if player.heat and match.turns_to_ignite(who) == 0:
                    table.tell(Ignited(who))
            table.then(NewSpheres())
        if change_is_due(match):
            table.then(FieldChange())
        if match.turn - 1 == match.rules.brawl_after:
            table.then(GeneralBrawl())
        table.then(Play())
        return match


def _refreshed(match: Match, player: Player) -> Player:
    heats = player.holds is not None and match.element(player.holds).ignites_after is not None
    return replace(
        player,
        heat=player.heat + heats,
        movement="no",
        heading=None,
        action=None,
        changed=False,
        released=False,
    )
