"""M18: where features may stand, and rolling a new set."""

from functools import lru_cache
from itertools import count

from game.machine.prompts import Refusal
from game.machine.state import Table
from game.rules.match.arena import walk_exists
from game.rules.match.geometry import Square
from game.rules.match.position import (
    BLOCKING_FEATURES,
    FEATURE_KINDS,
    Feature,
    FeatureKind,
    Match,
    Terrain,
)
from game.rules.match.reasons import Why

SET_SIZES = (4, 6)
_DRAWS_PER_SET = 10
_WALKABLE_KINDS = tuple(kind for kind in FEATURE_KINDS if kind not in BLOCKING_FEATURES)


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
    sites = list(arena.sites)
    if not sites:
        return ()
    size = table.draw(SET_SIZES, match.turn, "features", next(draws))
    features: tuple[Feature, ...] = ()
    while sites and len(features) < size:
        unused = set(sites)
        mirrored = [site for site, twin in arena.twins.items() if twin in unused and site in unused]
        pair = [table.draw(mirrored or sites, match.turn, "features", next(draws))]
        sites.remove(pair[0])
        if sites:
            partners = [arena.mirror(pair[0])] if mirrored else sites
            pair.append(table.draw(partners, match.turn, "features", next(draws)))
            sites.remove(pair[1])
        pillars = tuple(Feature("pillar", square) for square in pair)
        kinds = _WALKABLE_KINDS if features_refusal(match, features + pillars) else FEATURE_KINDS
        kind = table.draw(kinds, match.turn, "features", next(draws))
        features += tuple(Feature(kind, square) for square in pair)
    return features


def features_refusal(match: Match, features: tuple[Feature, ...]) -> Refusal | None:
    """Why M18 forbids these to be the features of the field."""
    arena, seen = match.arena, set()
    for feature in features:
        at = feature.at
        if at not in arena.floor:
            return Refusal(Why.NOT_OPEN if at in arena.field else Why.OFF_FIELD, None, at)
        if at in seen:
            return Refusal(Why.TWO_FEATURES, None, at)
        seen.add(at)
        if feature.kind in BLOCKING_FEATURES and (who := match.player_at(at)) is not None:
            return Refusal(Why.FEATURE_ON_PLAYER, who, at)
        if feature.kind in BLOCKING_FEATURES and any(each.at == at for each in match.spheres):
            return Refusal(Why.FEATURE_ON_SPHERE, None, at)
    return None if _is_walkable(Terrain(arena, features)) else Refusal(Why.FIELD_SEALED)


@lru_cache(maxsize=16)
def _is_walkable(terrain: Terrain) -> bool:
    return walk_exists(terrain.arena.home.spawn, terrain.arena.away.spawn, terrain.open)


def painted(
    match: Match, features: tuple[Feature, ...], at: Square, kind: FeatureKind | None, mirror: bool
) -> tuple[Feature, ...]:
    """The set with one square, and perhaps its mirror image, painted or (with no kind) cleared."""
    squares = [at]
    if mirror and at != (twin := match.arena.mirror(at)) and twin in match.arena.floor:
        squares.append(twin)
    kept = tuple(feature for feature in features if feature.at not in squares)
    return kept + tuple(Feature(kind, square) for square in squares if kind)
