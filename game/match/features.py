"""M3 and M18: rolling a new set of features."""

from itertools import count

from msgspec.structs import replace

from game.machine.state import Step, Table
from game.match.arena import walk_exists
from game.match.events import FieldChanged
from game.match.geometry import Square, reading_order
from game.match.position import BLOCKING_FEATURES, FEATURE_KINDS, Feature, Match, Terrain

SET_SIZES = (4, 6)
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


def may_block(match: Match, features: tuple[Feature, ...], squares: list[Square]) -> bool:
    """Whether pillars or hedges may join these features on these squares."""
    if any(p.at in squares for p in match.players) or any(s.at in squares for s in match.spheres):
        return False
    arena = match.arena
    still_open = Terrain(arena, features).open.difference(squares)
    return walk_exists(arena.home.spawn, arena.away.spawn, still_open)


def roll_features(match: Match, table: Table) -> tuple[Feature, ...]:
    arena, draws = match.arena, count()
    sites = sorted(arena.centre & arena.floor, key=reading_order)
    if not sites:
        return ()
    size = table.draw(SET_SIZES, match.turn, "features", next(draws))
    features: tuple[Feature, ...] = ()
    while sites and len(features) < size:
        mirrored = [site for site in sites if site != arena.mirror(site) in sites]
        pair = [table.draw(mirrored or sites, match.turn, "features", next(draws))]
        sites.remove(pair[0])
        if sites:
            partners = [arena.mirror(pair[0])] if mirrored else sites
            pair.append(table.draw(partners, match.turn, "features", next(draws)))
            sites.remove(pair[1])
        kinds = FEATURE_KINDS if may_block(match, features, pair) else _WALKABLE_KINDS
        kind = table.draw(kinds, match.turn, "features", next(draws))
        features += tuple(Feature(kind, square) for square in pair)
    return features


class FieldChange(Step, frozen=True, tag="field-change"):
    def run(self, match: Match, table: Table) -> Match:
        features = roll_features(match, table)
        if features or match.terrain.features:
            table.tell(FieldChanged(features))
        return replace(match, terrain=Terrain(match.arena, features))
