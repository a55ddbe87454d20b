"""Reading a match scenario into a position."""

from typing import NamedTuple

from game.content.definitions import Definitions
from game.content.sheets import Character
from game.files.arenas import ArenaFile, bundled_arenas, load_arena
from game.files.characters import CHARACTER_KEYS
from game.files.effects import read_id
from game.files.faults import read_each, read_together
from game.files.house_rules import read_house_rules
from game.files.scenarios.common import (
    COMMON_KEYS,
    identified,
    read_clubs,
    read_dice,
    read_roster,
    read_scope,
)
from game.files.scenarios.dm_commands import read_markers
from game.files.typed import Fields, Value, fold, suggestion
from game.machine.dice import Dice
from game.machine.sides import SIDES, Side
from game.rules.combat.house_rules import CombatRules
from game.rules.match.edits import MAX_BONUS, last_turn
from game.rules.match.geometry import Square, parse_square, square_name
from game.rules.match.house_rules import MatchRules
from game.rules.match.position import (
    ElementId,
    Feature,
    Match,
    Player,
    Reservation,
    Sphere,
    Terrain,
)
from game.rules.match.turns import reaching
from game.text.translation import _

_KEYS = (*COMMON_KEYS, "arena", "turn", "score", "brawls_started")
_LISTS = ("players", "spheres", "features", "turns")
_PLAYER_KEYS = (
    *CHARACTER_KEYS,
    "team",
    "at",
    "holds",
    "heat",
    "prone",
    "bonus",
    "fumbled",
    "markers",
)


class MatchScenario(NamedTuple):
    arena: ArenaFile
    position: Match
    dice: Dice
    turns: tuple[str, ...]
    brawl_rules: CombatRules
    known: Definitions  # what its script may bring on


def read_match(file: Fields) -> MatchScenario:
    file.only((*_KEYS, *_LISTS))
    arena = _arena(file.get("arena", "stadium"))
    known = read_scope(file)
    house_rules, terrain, roster, clubs = read_together(
        lambda: read_house_rules(file.get("rules", {}), known),  # the fight's are there for brawls
        lambda: _features(
            file.get("features", []),
            reaching(arena.arena, known, MatchRules(), (*known.feature_kinds, *known.elements)),
        ),
        lambda: read_roster(file, "players", _PLAYER_KEYS),
        lambda: read_clubs(file),
    )
    roster = identified(roster, clubs)
    rules, names = house_rules.match, [sheet.name for _entry, _side, sheet in roster]
    turn = file.get("turn", 1).integer(1, last_turn(rules))
    players, spheres, score, dice = read_together(
        lambda: _players(roster, terrain, turn),
        lambda: read_each(
            lambda entry: _sphere(entry, terrain, names, turn), file.get("spheres", []).items()
        ),
        lambda: _score(file.get("score", [0, 0]), rules),
        lambda: read_dice(file, names),
    )
    turns = tuple(turn.text() for turn in file.get("turns", []).items())
    named = {
        *(
            key
            for table in ("feature_kinds", "elements")
            for key in file.get(table, {}).fields().values
        ),
        *(feature.kind for feature in terrain.features),
        *(player.holds for player in players if player.holds),
        *(sphere.element for sphere in spheres),
        *(key for key in (*terrain.kinds, *terrain.elements) if key in fold(" ".join(turns))),
    }
    position = Match(
        reaching(arena.arena, known, rules, named).with_features(terrain.features),
        rules,
        clubs,
        players,
        tuple(spheres),
        turn,
        score,
        brawlers=tuple(each.word(SIDES) for each in file.get("brawls_started", []).items()),
        dm=file.get("dm", False).flag(),
    )
    return MatchScenario(arena, position, dice, turns, house_rules.combat, known)


def _arena(value: Value) -> ArenaFile:
    name, bundled = value.text().strip(), bundled_arenas()
    if fold(name) in bundled:
        return load_arena(bundled[fold(name)])
    path = value.path.parent / name.replace("\\", "/")
    try:
        exists = path.is_file()
    except OSError:
        exists = False
    if not exists:
        message = _("“{name}” is neither a bundled arena nor a map beside this file. {mend}")
        value.fail(message.format(name=name, mend=suggestion(name, bundled)))
    return load_arena(path)


def _open_square(value: Value, terrain: Terrain) -> Square:
    square = parse_square(value.text())
    if square not in terrain.arena.field or square is None:
        last = square_name((terrain.arena.size[0] - 1, terrain.arena.size[1] - 1))
        message = _("“{name}” is not a square of this field. Use one from a1 to {last}.")
        value.fail(message.format(name=value.raw, last=last))
    if square not in terrain.open:
        message = _("A wall, hoop or obstacle stands on {square}. Use an open square.")
        value.fail(message.format(square=square_name(square)))
    return square


def _features(listed: Value, bare: Terrain) -> Terrain:
    features: dict[Square, Feature] = {}

    def place(item: Value) -> None:
        entry = item.fields(("kind", "at", "pinned"))
        at = _open_square(entry["at"], bare)
        if at in features:
            message = _("Two features are on {square}. Move one.")
            entry["at"].fail(message.format(square=square_name(at)))
        features[at] = Feature(
            read_id(entry["kind"], bare.kinds), at, entry.get("pinned", False).flag()
        )

    read_each(place, listed.items())
    return bare.with_features(tuple(features.values()))


def _players(
    roster: list[tuple[Fields, Side, Character]], terrain: Terrain, turn: int
) -> tuple[Player, ...]:
    players: dict[Square, Player] = {}

    def place(entry: Fields, side: Side, sheet: Character) -> None:
        at = _open_square(entry["at"], terrain)
        if at in players:
            message = _("{first} and {second} are both on {square}. Move one.")
            first = players[at].sheet.name
            entry["at"].fail(message.format(first=first, second=sheet.name, square=square_name(at)))
        holds = _held(entry.get("holds", "none"), terrain)
        heats = holds is not None and terrain.elements[holds].ignites_after is not None
        heat = entry.get("heat", int(heats)).integer(0, 99)
        if heat and not heats:
            entry["heat"].fail(
                _("Only a sphere that ignites, such as the fire sphere, has heat. Remove this key.")
            )
        players[at] = Player(
            sheet,
            side,
            at,
            holds,
            heat,
            entry.get("prone", False).flag(),
            turn * entry.get("fumbled", False).flag(),
            entry.get("bonus", 0).integer(-MAX_BONUS, MAX_BONUS),
            markers=read_markers(entry.get("markers", [])),
        )

    read_each(lambda each: place(*each), roster)
    return tuple(players.values())


def _held(value: Value, terrain: Terrain) -> ElementId | None:
    return None if fold(str(value.raw)) == "none" else read_id(value, terrain.elements)


def _sphere(item: Value, terrain: Terrain, names: list[str], turn: int) -> Sphere:
    entry = item.fields(("element", "at", "reserved_for", "from"))
    reserved = None
    if "reserved_for" in entry or "from" in entry:
        thrower = names.index(entry["reserved_for"].word(names))
        reserved = Reservation(
            thrower, _open_square(entry["from"], Terrain(terrain.arena)), turn - 1
        )
    return Sphere(
        read_id(entry["element"], terrain.elements), _open_square(entry["at"], terrain), reserved
    )


def _score(value: Value, rules: MatchRules) -> tuple[int, int]:
    points = [item.integer(0, rules.points_to_win - 1) for item in value.items()]
    if len(points) != 2:
        value.fail(_("Write two numbers, home then away, such as [3, 0]."))
    return points[0], points[1]
