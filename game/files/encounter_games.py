"""From an encounter and a party to a game."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.abilities import Line
from game.content.definitions import Definitions
from game.content.sheets import Club, Team
from game.files.arenas import ArenaFile, load_arena
from game.files.encounters import (
    MOST_FEATURES,
    Encounter,
    arena_path,
    read_encounter,
    too_many_features,
)
from game.files.line_ups import Supplies, fielded, opposed
from game.files.typed import read_toml
from game.machine.dice import Dice
from game.machine.state import State
from game.rules.combat.position import Battlefield
from game.rules.combat.turns import from_lines, muster
from game.rules.match.features import features_refusal
from game.rules.match.position import Feature, Match, Terrain
from game.rules.match.turns import new_match
from game.session.fresh_dice import fresh_dice
from game.session.seats import Seating
from game.session.session import Session
from game.text.match.refusals import refusal_text

_PEOPLE = Seating()


def new_game(
    encounter: Encounter,
    party: Team,
    supplies: Supplies,
    *,
    seating: Seating = _PEOPLE,
    dm: bool = False,
    party_lines: Sequence[Line | None] = (),
    rivals_club: Club | None = None,
    ground: ArenaFile | Battlefield | None = None,
    wounded: Mapping[str, int] | None = None,  # the endurance that some start with, by id
    dice: Dice | None = None,
) -> Session:
    """`ground` is its place, if that is already loaded. Loading an arena raises `FileFault`."""
    rivals, rules = fielded(encounter.rivals, supplies), encounter.rules
    home, away = opposed(party, replace(rivals, club=rivals_club or rivals.club))
    if encounter.game == "match":
        ground = ground or load_arena(arena_path(encounter.place))
    ground = ground or supplies.battlefields[encounter.place]
    dice = dice or fresh_dice()
    state: State[Any]
    if isinstance(ground, ArenaFile):
        state, story = new_match(ground.arena, home, away, rules.match, dm, supplies.known)
        match = _furnished(state.position, encounter.features, supplies.known)
        state = replace(state, position=match)
        return Session(state, story, dice, seating, rules.combat, ground.path)
    fight = muster(ground, home, away, rules.combat, encounter.first, dm)
    for who, line in (
        *zip(fight.team("home"), party_lines, strict=False),
        *zip(fight.team("away"), (pick.line for pick in encounter.rivals.playing), strict=True),
    ):
        fight = fight.with_fighter(who, line=line) if line else fight
    for who, fighter in enumerate(fight.fighters):
        if wounded and fighter.sheet.id in wounded:
            fight = fight.with_fighter(who, endurance=wounded[fighter.sheet.id])
    return Session(*from_lines(fight), dice, seating, rules.combat)


def _knowing(match: Match, features: Iterable[Feature], known: Definitions) -> Match:
    kinds = {each.kind for each in features} - match.terrain.kinds.keys()
    named = (kind for kind in known.feature_kinds.values() if kind.id in kinds)
    return replace(match, terrain=match.terrain.knowing(named))


def _furnished(match: Match, features: Sequence[Feature], known: Definitions) -> Match:
    """One that does not fit, as where this party lines up, is left out."""
    match = _knowing(match, features, known)
    fitting: tuple[Feature, ...] = ()
    for feature in features:
        if not features_refusal(match, (*fitting, feature)):
            fitting += (feature,)
    return replace(match, terrain=match.terrain.with_features(fitting))


def why_unfit(match: Match, features: tuple[Feature, ...], known: Definitions) -> str | None:
    if len(features) > MOST_FEATURES:
        return too_many_features()
    refusal = features_refusal(match := _knowing(match, features, known), features)
    return refusal_text(match, refusal) if refusal else None


def load_encounter(path: Path, supplies: Supplies) -> Encounter:
    """Also checks its arena, and its features there. Raises `FileFault`."""
    encounter = read_encounter(file := read_toml(path), supplies)
    if encounter.game == "match":
        terrain = Terrain(load_arena(arena_path(encounter.place)).arena)
        club = fielded(encounter.rivals, supplies).club
        empty = Match(terrain, encounter.rules.match, (club, club), ())
        for count, entry in enumerate(file.get("features", []).items(), 1):
            if why := why_unfit(empty, encounter.features[:count], supplies.known):
                entry.fail(why)
    return encounter
