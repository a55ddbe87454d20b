"""M9, M10 and M13: the pass, the lead pass and the self-pass."""

from collections.abc import Iterator

from game.machine.chance import D20, Roll, Rolled
from game.machine.prompts import Refusal
from game.machine.state import Table
from game.rules.match import bonuses, flight
from game.rules.match.actions import Dash, Pass, PlayerId, SelfPass
from game.rules.match.contact import adjacent_rivals, rival_refusal
from game.rules.match.events import ActionLost, Caught, Reserved
from game.rules.match.geometry import (
    FEET_PER_SQUARE,
    Direction,
    Square,
    around,
    at_right_angles,
    direction,
    distance,
    step,
)
from game.rules.match.movement import dash_refusal, legal_dashes, resolve_dash, square_refusal
from game.rules.match.position import ElementId, Match, Reservation, Sphere
from game.rules.match.reasons import Why

PASS_RANGE = 4
PASS_DC = 10
SELF_PASS_DC = 15
STRETCH_DC = 21  # "above 20"


def pass_target(match: Match, action: Pass) -> Square:
    return action.lead or match.players[action.receiver].at


def passes(match: Match, who: PlayerId) -> Iterator[Pass]:
    for receiver in match.team(match.players[who].side):
        if receiver != who:
            yield Pass(receiver)
            for square in around(match.players[receiver].at):
                yield Pass(receiver, square)


def passes_in_range(match: Match, who: PlayerId) -> Iterator[Pass]:
    passer = match.players[who]
    for receiver, mate in enumerate(match.players):
        is_open = mate.side == passer.side and not (mate.holds or mate.prone)
        if is_open and distance(passer.at, mate.at) <= PASS_RANGE + 1:
            yield Pass(receiver)
            for dash in legal_dashes(match, receiver):
                if distance(passer.at, dash.to) <= PASS_RANGE:
                    yield Pass(receiver, dash.to)


def pass_refusal(match: Match, who: PlayerId, action: Pass) -> Refusal | None:
    if why_not := bonuses.forbidden(match, who, "pass"):
        return why_not
    if not 0 <= action.receiver < len(match.players):
        return Refusal(Why.NO_SUCH_PLAYER)
    passer, receiver = match.players[who], match.players[action.receiver]
    if action.receiver == who or receiver.side != passer.side:
        return Refusal(Why.NOT_A_TEAM_MATE, action.receiver)
    if receiver.prone:
        return Refusal(Why.PRONE, action.receiver)
    if receiver.holds:
        return Refusal(Why.HANDS_FULL, action.receiver)
    if action.lead:
        if distance(receiver.at, action.lead) != 1:
            return Refusal(Why.SQUARE_NOT_ADJACENT, action.receiver, action.lead)
        if not match.is_free(action.lead, action.receiver):
            return square_refusal(match, action.receiver, action.lead)
    return _reach_refusal(match, passer.at, pass_target(match, action))


def _reach_refusal(match: Match, start: Square, target: Square) -> Refusal | None:
    if distance(start, target) > PASS_RANGE:
        return Refusal(Why.OUT_OF_RANGE, None, target, PASS_RANGE * FEET_PER_SQUARE)
    return flight.line_refusal(match, start, target)


def resolve_pass(match: Match, table: Table, who: PlayerId, action: Pass) -> Match:
    stretch = False
    if action.lead and _dash_stands(match, action.receiver, Dash(action.lead)):
        stretch = _is_stretch(match, who, action.receiver, action.lead)
        match = match.with_player(action.receiver, action=None)
        match = resolve_dash(match, table, action.receiver, Dash(action.lead))
    table.then(PassThrow(who, action.receiver, pass_target(match, action), stretch))
    return match


def _dash_stands(match: Match, receiver: PlayerId, dash: Dash) -> bool:
    return match.players[receiver].action == dash and not dash_refusal(match, receiver, dash)


def _is_stretch(match: Match, passer: PlayerId, receiver: PlayerId, lead: Square) -> bool:
    runner = match.players[receiver]
    return (
        match.rules.stretch_catch
        and runner.movement in ("moved", "stood")
        and at_right_angles(
            direction(match.players[passer].at, runner.at), direction(runner.at, lead)
        )
    )


def _pass_roll(match: Match, who: PlayerId, target: Square, kind: flight.ThrowKind) -> Roll:
    modifiers = bonuses.stat(match, who, "dex", "pass") + bonuses.throw(match, who, target, "pass")
    return Roll(
        match.turn,
        kind,
        who,
        modifiers,
        PASS_DC if kind == "pass" else SELF_PASS_DC,
        twenty_succeeds=True,
        one_fails=True,
        cuts=(flight.low_roll_cut(match, modifiers),),
    )


def _miss(
    match: Match, table: Table, rolled: Rolled, target: Square, kind: flight.ThrowKind
) -> Match:
    who = rolled.roll.roller
    match, element = flight.throw(match, table, who, target)
    if rolled.natural == 1:
        towards = direction(match.players[who].at, target)
        return flight.overrun(match, table, element, target, towards, "overshoot")
    table.then(flight.FailedThrow(who, element, target, kind, flight.is_low(match, rolled)))
    return match


class PassThrow(bonuses.RollingStep, frozen=True, tag="pass-throw"):
    passer: PlayerId
    receiver: PlayerId
    target: Square
    stretch: bool

    def resolve(self, match: Match, table: Table) -> Match:
        if lost := self._spoiled(match):
            details = Why(lost.reason), lost.who, lost.square, lost.number
            table.tell(ActionLost(self.passer, Pass(self.receiver), *details))
            return match
        start, stretch = match.players[self.passer].at, self.stretch
        if distance(start, self.target) > 1:
            rolled = table.roll(_pass_roll(match, self.passer, self.target, "pass"))
            if not rolled.success:
                return _miss(match, table, rolled, self.target, "pass")
            stretch = stretch and rolled.natural != D20
        match, element = flight.throw(match, table, self.passer, self.target)
        towards = direction(start, self.target)
        table.then(Catch(self.passer, self.receiver, element, self.target, towards, stretch))
        return match

    def _spoiled(self, match: Match) -> Refusal | None:
        """The DM can step in between the wind-up and the roll."""
        passer = match.players[self.passer]
        if passer.prone or passer.released or not passer.holds:
            return Refusal(Why.PRONE if passer.prone else Why.SPHERE_LEFT, self.passer)
        if passer.at == self.target:
            return Refusal(Why.OCCUPIED, self.passer, self.target)
        return _reach_refusal(match, passer.at, self.target)


class Catch(bonuses.RollingStep, frozen=True, tag="catch"):
    passer: PlayerId
    receiver: PlayerId
    element: ElementId
    target: Square
    towards: Direction
    stretch: bool

    def resolve(self, match: Match, table: Table) -> Match:
        receiver = match.players[self.receiver]
        if receiver.at != self.target or receiver.holds or receiver.prone:
            return flight.land(match, table, self.element, self.target, self.target, "unclaimed")
        if self.stretch and not table.roll(self._save(match)).success:
            return flight.overrun(match, table, self.element, self.target, self.towards, "bounce")
        table.tell(Caught(self.receiver, self.element))
        return match.give(self.receiver, self.element)

    def _save(self, match: Match) -> Roll:
        modifiers = bonuses.stat(match, self.receiver, "dex")
        return Roll(
            match.turn,
            "stretch",
            self.receiver,
            modifiers,
            STRETCH_DC,
            against=self.passer,
            twenty_succeeds=True,
        )


def self_pass_target(match: Match, who: PlayerId, action: SelfPass) -> Square:
    rival = match.players[action.rival].at
    return step(rival, direction(match.players[who].at, rival))


def self_passes(match: Match, who: PlayerId) -> Iterator[SelfPass]:
    return map(SelfPass, adjacent_rivals(match, who))


def self_pass_refusal(match: Match, who: PlayerId, action: SelfPass) -> Refusal | None:
    if why_not := bonuses.forbidden(match, who, "pass") or rival_refusal(match, who, action.rival):
        return why_not
    if match.players[action.rival].prone:
        return Refusal(Why.PRONE, action.rival)
    return square_refusal(match, who, self_pass_target(match, who, action))


def resolve_self_pass(match: Match, table: Table, who: PlayerId, action: SelfPass) -> Match:
    target = self_pass_target(match, who, action)
    rolled = table.roll(_pass_roll(match, who, target, "self-pass"))
    if not rolled.success:
        return _miss(match, table, rolled, target, "self-pass")
    match, element = flight.throw(match, table, who, target)
    sphere = Sphere(element, target, Reservation(who, match.players[who].at, match.turn))
    table.tell(Reserved(sphere))
    return match.with_sphere(sphere)
