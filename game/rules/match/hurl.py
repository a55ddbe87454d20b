"""M17: hurling an ignited sphere."""

from collections.abc import Iterator

from game.machine.prompts import Refusal
from game.machine.state import Table
from game.rules.match import flight
from game.rules.match.actions import Hurl, PlayerId
from game.rules.match.geometry import COMPASS, FEET_PER_SQUARE, Square, distance
from game.rules.match.position import Match
from game.rules.match.reasons import Why

HURL_LENGTH = 6


def hurl_target(match: Match, who: PlayerId, hurl: Hurl) -> Square:
    return flight.flight_end(match, match.players[who].at, hurl.towards, HURL_LENGTH)


def hurls(match: Match, who: PlayerId) -> Iterator[Hurl]:
    return map(Hurl, COMPASS if match.ignited(who) else ())


def hurl_refusal(match: Match, who: PlayerId, hurl: Hurl) -> Refusal | None:
    player = match.players[who]
    if not match.ignited(who):
        return Refusal(Why.NOT_IGNITED, who)
    lengths = {way: distance(player.at, hurl_target(match, who, way)) for way in hurls(match, who)}
    if lengths[hurl] < (farthest := max(lengths.values())):
        return Refusal(Why.HURL_TOO_SHORT, number=farthest * FEET_PER_SQUARE)
    return None


def resolve_hurl(match: Match, table: Table, who: PlayerId, hurl: Hurl) -> Match:
    target = hurl_target(match, who, hurl)
    match, element = flight.throw(match, table, who, target)
    return flight.land(match, table, element, target, target, "hurl")
