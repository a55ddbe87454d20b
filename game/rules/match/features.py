"""M18: where features may stand, and rolling a new set."""

from functools import lru_cache
from itertools import count, filterfalse

from game.machine.prompts import Refusal
from game.machine.state import Table
from game.rules.match.arena import Arena
from game.rules.match.geometry import Square
from game.rules.match.position import Feature, FeatureId, Match
from game.rules.match.reasons import Why

SET_SIZES = (4, 6)
_DRAWS_PER_SET = 10


def turns_until_change(match: Match) -> int | None:
    """How many turn starts from now the field next changes, if it ever does."""
    interval = match.rules.feature_interval
    if not interval or not match.arena.centre:
        return None
    return interval - (match.turn - 1) % interval


def change_is_due(match: Match) -> bool:
    interval = match.rules.feature_interval
    return interval > 0 and match.turn > 1 and (match.turn - 1) % interval == 0


def roll_features(match: Match, table: Table, attempt: int = 0) -> tuple[Feature, ...]:
    arena, draws = match.arena, count(attempt * _DRAWS_PER_SET)
    features = tuple(feature for feature in match.terrain.features if feature.pinned)
    if features and features_refusal(match, features):
        features = ()  # a scenario can pin what M18 forbids, and no set would ever do
    pinned = {feature.at for feature in features}
    sites, listed = [*filterfalse(pinned.__contains__, arena.sites)], match.rules.feature_kinds
    if not sites or not listed:
        return features
    size = len(features) + table.draw(SET_SIZES, match.turn, "features", next(draws))
    known = match.terrain.kinds
    walkable = tuple([kind for kind in listed if not known[kind].blocks])
    blocked = {feature.at for feature in features if known[feature.kind].blocks}
    occupied = {each.at for each in match.players} | {each.at for each in match.spheres}
    while sites and len(features) < size:
        mirrored = _mirrored(arena, tuple(sites))
        pair = [table.draw(mirrored or sites, match.turn, "features", next(draws))]
        sites.remove(pair[0])
        if sites:
            partners = [arena.mirror(pair[0])] if mirrored else sites
            pair.append(table.draw(partners, match.turn, "features", next(draws)))
            sites.remove(pair[1])
        fits = occupied.isdisjoint(pair) and arena.can_be_crossed(blocked.union(pair))
        if kinds := listed if fits else walkable:
            kind = table.draw(kinds, match.turn, "features", next(draws))
            features += tuple([Feature(kind, square) for square in pair])
            blocked.update(() if kind in walkable else pair)
    return features


@lru_cache(maxsize=8)
def _mirrored(arena: Arena, sites: tuple[Square, ...]) -> list[Square]:
    unused = set(sites)
    return [site for site, twin in arena.twins.items() if twin in unused and site in unused]


def features_refusal(match: Match, features: tuple[Feature, ...]) -> Refusal | None:
    """Why M18 forbids these to be the features of the field."""
    arena, seen, blocked = match.arena, set(), set()
    for feature in features:
        at, kind = feature.at, match.terrain.kinds.get(feature.kind)
        if kind is None:
            return Refusal(Why.NO_SUCH_KIND)
        if at not in arena.floor:
            return Refusal(Why.NOT_OPEN if at in arena.field else Why.OFF_FIELD, None, at)
        if at in seen:
            return Refusal(Why.TWO_FEATURES, None, at)
        seen.add(at)
        if kind.blocks:
            if (who := match.player_at(at)) is not None:
                return Refusal(Why.FEATURE_ON_PLAYER, who, at)
            if at in [each.at for each in match.spheres]:
                return Refusal(Why.FEATURE_ON_SPHERE, None, at)
            blocked.add(at)
    return None if arena.can_be_crossed(blocked) else Refusal(Why.FIELD_SEALED)


def painted(
    match: Match, features: tuple[Feature, ...], at: Square, kind: FeatureId | None, mirror: bool
) -> tuple[Feature, ...]:
    """The set with one square, and perhaps its mirror image, painted or (with no kind) cleared."""
    squares = [at]
    if mirror and at != (twin := match.arena.mirror(at)) and twin in match.arena.floor:
        squares.append(twin)
    kept = tuple(feature for feature in features if feature.at not in squares)
    return kept + tuple(Feature(kind, square) for square in squares if kind)
