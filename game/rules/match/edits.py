"""The DM's last word in a match."""

from typing import Any

from msgspec.structs import replace

from game.content.sheets import Character
from game.machine.prompts import Refusal
from game.machine.sides import SIDES, Side
from game.machine.state import State, Table
from game.rules.match.actions import PlayerId
from game.rules.match.brawling import AwaitBrawl
from game.rules.match.features import features_refusal
from game.rules.match.geometry import Square
from game.rules.match.house_rules import MatchRules
from game.rules.match.movement import Moving, square_refusal
from game.rules.match.position import ElementId, Feature, Match, Sphere
from game.rules.match.reasons import Why
from game.rules.match.victory import finish
from game.rules.rulings import Applying, DmEdit, marked, marker_refusal, range_refusal

LAST_TURN = 9999
MAX_BONUS = 99
MAX_SCORE = 999


def _absence(match: Match, who: PlayerId) -> Refusal | None:
    there = 0 <= who < len(match.players) and not match.players[who].out
    return None if there else Refusal(Why.NO_SUCH_PLAYER)


class PlayerEdit(DmEdit, frozen=True):
    player: PlayerId

    def misfit(self, match: Match) -> Refusal | None:
        return _absence(match, self.player) or self.value_misfit(match)

    def value_misfit(self, match: Match) -> Refusal | None:
        return None


class MovePlayer(PlayerEdit, frozen=True, tag="dm-move-player"):
    to: Square

    def value_misfit(self, match: Match) -> Refusal | None:
        return square_refusal(match, self.player, self.to)

    def run(self, match: Match, table: Table) -> Match:
        return match.with_player(self.player, at=self.to)


class SetProne(PlayerEdit, frozen=True, tag="dm-set-prone"):
    prone: bool

    def run(self, match: Match, table: Table) -> Match:
        return match.with_player(self.player, prone=self.prone)


class SetBonus(PlayerEdit, frozen=True, tag="dm-set-bonus"):
    amount: int

    def value_misfit(self, match: Match) -> Refusal | None:
        return range_refusal(self.amount, -MAX_BONUS, MAX_BONUS)

    def run(self, match: Match, table: Table) -> Match:
        return match.with_player(self.player, bonus=self.amount)


class MarkPlayer(PlayerEdit, frozen=True, tag="dm-mark-player"):
    text: str
    on: bool = True

    def value_misfit(self, match: Match) -> Refusal | None:
        return marker_refusal(match.players[self.player].markers, self.text, self.on)

    def run(self, match: Match, table: Table) -> Match:
        markers = marked(match.players[self.player].markers, self.text, self.on)
        return match.with_player(self.player, markers=markers)


class SetPlayerSheet(PlayerEdit, frozen=True, tag="dm-set-player-sheet"):
    sheet: Character

    def run(self, match: Match, table: Table) -> Match:
        sheet = replace(self.sheet, id=match.sheet(self.player).id)
        return match.with_player(self.player, sheet=sheet)


class DropSphere(PlayerEdit, frozen=True, tag="dm-drop-sphere"):
    def value_misfit(self, match: Match) -> Refusal | None:
        return None if match.players[self.player].holds else Refusal(Why.EMPTY_HANDED, self.player)

    def run(self, match: Match, table: Table) -> Match:
        match, element = match.release(self.player)
        return match.with_sphere(Sphere(element, match.players[self.player].at))


def sphere_on(match: Match, square: Square) -> ElementId | None:
    """The one held there, or else the best that lies there."""
    who = match.player_at(square)
    lying = (sphere.element for sphere in match.spheres if sphere.at == square)
    held = None if who is None else match.players[who].holds
    return held or max(lying, key=lambda key: match.element(key).points, default=None)


def _lift(match: Match, square: Square) -> tuple[Match, ElementId]:
    who, element = match.player_at(square), sphere_on(match, square)
    if who is not None and match.players[who].holds:
        return match.release(who)
    sphere = next(each for each in match.spheres if (each.at, each.element) == (square, element))
    return match.without_sphere(sphere), sphere.element


def _put(match: Match, element: ElementId, square: Square) -> Match:
    """Into the hands of an empty-handed player there, or else on the ground."""
    who = match.player_at(square)
    if who is not None and not match.players[who].holds:
        return match.give(who, element)
    return match.with_sphere(Sphere(element, square))


def _closed(match: Match, square: Square) -> Refusal | None:
    return None if square in match.terrain.open else square_refusal(match, -1, square)


def _bare(match: Match, square: Square) -> Refusal | None:
    return None if sphere_on(match, square) else Refusal(Why.NO_SPHERE_THERE, None, square)


class AddSphere(DmEdit, frozen=True, tag="dm-add-sphere"):
    element: ElementId
    at: Square

    def misfit(self, match: Match) -> Refusal | None:
        known = self.element in match.terrain.elements
        return _closed(match, self.at) if known else Refusal(Why.NO_SUCH_KIND)

    def run(self, match: Match, table: Table) -> Match:
        return _put(match, self.element, self.at)


class MoveSphere(DmEdit, frozen=True, tag="dm-move-sphere"):
    start: Square
    to: Square

    def misfit(self, match: Match) -> Refusal | None:
        return _bare(match, self.start) or _closed(match, self.to)

    def run(self, match: Match, table: Table) -> Match:
        return _put(*_lift(match, self.start), self.to)


class RemoveSphere(DmEdit, frozen=True, tag="dm-remove-sphere"):
    at: Square

    def misfit(self, match: Match) -> Refusal | None:
        return _bare(match, self.at)

    def run(self, match: Match, table: Table) -> Match:
        return _lift(match, self.at)[0]


class SetFeatures(DmEdit, frozen=True, tag="dm-set-features"):
    features: tuple[Feature, ...]

    def misfit(self, match: Match) -> Refusal | None:
        return features_refusal(match, self.features)

    def run(self, match: Match, table: Table) -> Match:
        return replace(match, terrain=match.terrain.with_features(self.features))


class SetScore(DmEdit, frozen=True, tag="dm-set-score"):
    side: Side
    points: int

    def misfit(self, match: Match) -> Refusal | None:
        return range_refusal(self.points, 0, MAX_SCORE)

    def run(self, match: Match, table: Table) -> Match:
        home, away = (self.points if side == self.side else match.points(side) for side in SIDES)
        match = replace(match, score=(home, away))
        return (
            finish(match, table, self.side) if self.points >= match.rules.points_to_win else match
        )


def last_turn(rules: MatchRules) -> int:
    return rules.turn_limit if rules.tiebreak == "draw" else LAST_TURN


class SetTurn(DmEdit, frozen=True, tag="dm-set-turn"):
    turn: int

    def misfit(self, match: Match) -> Refusal | None:
        return range_refusal(self.turn, 1, last_turn(match.rules))

    def run(self, match: Match, table: Table) -> Match:
        # Whatever was due in so many turns still is.
        shift = self.turn - match.turn
        players = tuple(
            replace(each, idle_turn=each.idle_turn + shift if each.idle_turn >= match.turn else 0)
            for each in match.players
        )
        spheres = tuple(
            replace(each, reserved=replace(each.reserved, turn=each.reserved.turn + shift))
            if each.reserved
            else each
            for each in match.spheres
        )
        return replace(match, turn=self.turn, players=players, spheres=spheres)


class StartBrawl(DmEdit, frozen=True, tag="dm-start-brawl"):
    players: tuple[PlayerId, ...]
    starter: Side

    def refusal(self, state: State[Any]) -> Refusal | None:
        if state.position.dm and not isinstance(state.prompt, Moving | Applying | None):
            return Refusal(Why.NO_BRAWL_NOW)
        return super().refusal(state)

    def misfit(self, match: Match) -> Refusal | None:
        for who in self.players:
            if why_not := _absence(match, who):
                return why_not
        both = {match.side(who) for who in self.players} == set(SIDES)
        return None if both else Refusal(Why.ONE_SIDED_BRAWL)

    def run(self, match: Match, table: Table) -> Match:
        table.then(AwaitBrawl(tuple(sorted(set(self.players))), self.starter))
        return match
