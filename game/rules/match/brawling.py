"""C17 as the match sees it: a brawl breaks out, the match waits, and a result comes back."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.machine.prompts import NOT_NOW, Answer, Prompt, Refusal
from game.machine.sides import Result, Side
from game.machine.state import Step, Table
from game.rules.match import events
from game.rules.match.actions import Brawl, PlayerId
from game.rules.match.contact import adjacent_rivals, rival_refusal
from game.rules.match.flight import Scatter
from game.rules.match.geometry import distance
from game.rules.match.position import OFF_FIELD, Match
from game.rules.match.reasons import Why
from game.rules.match.victory import finish

BRAWL_RADIUS = 2


def brawls(match: Match, who: PlayerId) -> Iterator[Brawl]:
    return map(Brawl, adjacent_rivals(match, who))


def brawl_refusal(match: Match, who: PlayerId, action: Brawl) -> Refusal | None:
    if match.brawlers.count(match.side(who)) >= match.rules.brawls:
        return Refusal(Why.NO_BRAWLS_LEFT, who, number=match.rules.brawls)
    return rival_refusal(match, who, action.rival)


def drawn_in(match: Match, who: PlayerId, action: Brawl) -> tuple[PlayerId, ...]:
    sparks = match.players[who].at, match.players[action.rival].at
    return tuple(
        each
        for each, player in enumerate(match.players)
        if min(distance(player.at, spark) for spark in sparks) <= BRAWL_RADIUS
    )


def resolve_brawl(match: Match, table: Table, who: PlayerId, action: Brawl) -> Match:
    table.then(AwaitBrawl(drawn_in(match, who, action), match.side(who)))
    return replace(match, brawlers=(*match.brawlers, match.side(who)))


class BrawlFought(Answer, frozen=True, tag="brawl-fought"):
    result: Result
    knocked_out: tuple[PlayerId, ...] = ()
    dead: tuple[PlayerId, ...] = ()
    joined: tuple[PlayerId, ...] = ()  # after it broke out


class Brawling(Prompt[BrawlFought], frozen=True, tag="brawling"):
    players: tuple[PlayerId, ...]
    starter: Side

    def answers(self, match: Match) -> Sequence[BrawlFought]:
        return [BrawlFought("home"), BrawlFought("away"), BrawlFought("draw")]

    def refusal(self, match: Match, answer: Answer) -> Refusal | None:
        return None if isinstance(answer, BrawlFought) else NOT_NOW


class AwaitBrawl(Step, frozen=True, tag="await-brawl"):
    players: tuple[PlayerId, ...]
    starter: Side

    def run(self, match: Match, table: Table) -> Match:
        table.tell(events.BrawlBrokeOut(self.players))
        fought = table.ask(Brawling(self.players, self.starter))
        match = replace(match, brawls_this_turn=match.brawls_this_turn + 1)
        fallen, brawlers = (*fought.knocked_out, *fought.dead), (*self.players, *fought.joined)
        floored = [who for who in brawlers if who in fallen or match.side(who) != fought.result]
        for who in floored:
            table.tell(events.Floored(who))
            match = match.with_player(who, prone=True)
        for who in floored:
            if match.players[who].holds:
                match = self._spoil(match, table, who, brawlers)
        for who in fought.dead:
            table.tell(events.LeftMatch(who))
            match = taken_off(match, who)
        if fought.dead:
            table.then(CountSurvivors())  # once the spheres have scattered
        return match

    def _spoil(
        self, match: Match, table: Table, loser: PlayerId, brawlers: Sequence[PlayerId]
    ) -> Match:
        at = match.players[loser].at
        match, element = match.release(loser)
        takers = [w for w in brawlers if not (match.players[w].prone or match.players[w].holds)]
        if not takers:
            table.tell(events.Dislodged(loser, element))
            table.then(Scatter(loser, element, at))
            return match
        taker = min(takers, key=lambda who: distance(at, match.players[who].at))
        table.tell(events.Stolen(taker, loser, element))
        return match.give(taker, element)


class GeneralBrawl(Step, frozen=True, tag="general-brawl"):
    """The house rule `brawl_after`."""

    def run(self, match: Match, table: Table) -> Match:
        table.then(AwaitBrawl((*match.team("home"), *match.team("away")), match.order[0]))
        return match


class CountSurvivors(Step, frozen=True, tag="count-survivors"):
    def run(self, match: Match, table: Table) -> Match:
        home, away = match.team("home"), match.team("away")
        if home and away:
            return match
        return finish(match, table, "home" if home else "away" if away else "draw")


def taken_off(match: Match, who: PlayerId) -> Match:
    spheres = tuple(
        replace(sphere, reserved=None)
        if sphere.reserved and sphere.reserved.thrower == who
        else sphere
        for sphere in match.spheres
    )
    return replace(match, spheres=spheres).with_player(who, at=OFF_FIELD, action=None)
