"""An encounter: a prepared game that waits for a party. Here are its value and its file."""

import os
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.abilities import LINES
from game.content.sheets import Club
from game.files import library
from game.files.arenas import bundled_arenas
from game.files.arenas.own import real_path
from game.files.effects import read_id
from game.files.faults import read_each, read_together
from game.files.house_rules import HouseRules, read_house_rules, rules_table
from game.files.line_ups import MOST_A_SIDE, OWN, LineUp, Pick, Supplies
from game.files.shown import filled
from game.files.teams import CLUB_KEYS, club_table, read_club
from game.files.typed import MAX_NAME, Fields, Value, fold, read_toml, suggestion
from game.files.writing import TomlTable, free_path, rewrite_toml
from game.machine.sides import SIDES, Game, Side
from game.paths import user_folder
from game.rules.match.geometry import parse_square, square_name
from game.rules.match.position import Feature
from game.text.translation import _

VERSION = 1
FOLDER = "encounters"
MOST_FEATURES = 60

_KEYS = ("version", "name", "game", "team", "club", "rivals", "rules")
_GAME_KEYS: dict[Game, tuple[str, ...]] = {
    "match": ("arena", "features"),
    "combat": ("battlefield", "first"),
}


class Encounter(Struct, frozen=True):
    name: str
    game: Game
    rivals: LineUp  # the away side
    place: str  # a key of `Supplies.battlefields`, or a bundled arena's id, or a map's path
    rules: HouseRules = HouseRules()
    features: tuple[Feature, ...] = ()  # on the field at kick-off
    first: Side = "home"  # in a fight


def arena_path(place: str) -> Path:
    return bundled_arenas().get(place) or Path(place)


def own_encounters(supplies: Supplies) -> library.Shelf[Encounter]:
    return library.shelf(FOLDER, lambda file, _bundled: read_encounter(file, supplies))


def read_encounter(file: Fields, supplies: Supplies) -> Encounter:
    """It does not load the arena, which can be slow: `load_encounter` does."""
    file.check_version(VERSION)
    game = file.get("game", "match" if "arena" in file else "combat").word(list(_GAME_KEYS))
    file.only((*_KEYS, *_GAME_KEYS[game]))
    name, rivals, place, rules, features, first = read_together(
        lambda: file.get("name", file.path.stem[:MAX_NAME]).name(),
        lambda: _rivals(file, game, supplies),
        lambda: (
            _arena(file.get("arena", "stadium"))
            if game == "match"
            else _file_key(file.get("battlefield", "ruins"), list(supplies.battlefields))
        ),
        lambda: read_house_rules(file.get("rules", {}), supplies.known),
        lambda: read_each(lambda each: _feature(each, supplies), _few(file.get("features", []))),
        lambda: file.get("first", "home").word(SIDES),
    )
    return Encounter(name, game, rivals, place, rules, tuple(features), first)


def _file_key(value: Value, keys: list[str]) -> str:
    """`OWN` is only needed where a bundled file has the same name."""
    by_fold, typed = {fold(key): key for key in keys}, fold(value.text()).removesuffix(".toml")
    return by_fold.get(typed) or by_fold.get(OWN + typed) or value.word(keys)


def _arena(value: Value) -> str:
    name = value.text().strip()
    if fold(name) in bundled_arenas():
        return fold(name)
    path = value.path.parent / name.replace("\\", "/")
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for an impossible name)
        message = _("“{name}” is neither a bundled arena nor a map beside this file. {mend}")
        value.fail(message.format(name=name, mend=suggestion(name, bundled_arenas())))
    return str(real_path(path))


def _few(listed: Value) -> list[Value]:
    if len(items := listed.items()) > MOST_FEATURES:
        listed.fail(too_many_features())
    return items


def too_many_features() -> str:
    return _("A match starts with at most {most} features.").format(most=MOST_FEATURES)


def _feature(item: Value, supplies: Supplies) -> Feature:
    entry = item.fields(("kind", "at", "pinned"))
    if (square := parse_square(entry["at"].text())) is None:
        entry["at"].fail(_("Write a square as its column and row, such as “h4”."))
    kind = read_id(entry["kind"], supplies.known.feature_kinds)
    return Feature(kind, square, entry.get("pinned", False).flag())


def _rivals(file: Fields, game: Game, supplies: Supplies) -> LineUp:
    team = _file_key(file["team"], list(supplies.teams)) if "team" in file else ""
    most, entries = MOST_A_SIDE[game], file["rivals"].items()
    met: set[str] = set()

    def character(entry: Fields) -> str:
        """By id if that is still there, so that a rename loses nobody."""
        if not team:
            entry["character"].fail(_("Say whose character this is, with a “team” key at the top."))
        ids = {each.name: each.id for each in supplies.teams[team].characters}
        found = str(entry.get("id", "").raw)
        found = found if found in ids.values() else ids[entry["character"].word(list(ids))]
        if found in met:
            entry["character"].fail(_("This character is listed twice. Remove one."))
        met.add(found)
        return found

    def picks(item: Value) -> list[Pick]:
        entry = item.fields(("creature", "count", "character", "id", "line"))
        line = entry["line"].word(LINES) if "line" in entry else None
        if "character" in entry:
            return [Pick(character(entry.only(("character", "id", "line"))), line=line)]
        creature = read_id(entry["creature"], supplies.known.creatures)
        return [Pick(creature, True, line=line)] * entry.get("count", 1).integer(1, most)

    found = [pick for each in read_each(picks, entries[: most + 1]) for pick in each]
    if not 1 <= len(found) <= most:
        file["rivals"].fail(_("A side has 1 to {most} in this game.").format(most=most))
    if "club" not in file:
        return LineUp(team, tuple(found))
    if met:
        file["club"].fail(_("Only creatures who are alone take a “club”. A team has its own."))
    return LineUp(team, tuple(found), read_club(file["club"].fields(CLUB_KEYS)))


def with_club(encounter: Encounter, change: Callable[[Club], Club]) -> Encounter:
    club = encounter.rivals.club
    return replace(encounter, rivals=replace(encounter.rivals, club=club and change(club)))


def encounter_table(encounter: Encounter, supplies: Supplies, folder: Path) -> TomlTable:
    """For a file in `folder`. Only the house rules that differ from the defaults are written."""
    team, playing, place = encounter.rivals.team, encounter.rivals.playing, encounter.place

    def rival(pick: Pick, count: int) -> TomlTable:
        if pick.creature:
            return {"creature": pick.id, **filled(count=count > 1 and count, line=pick.line)}
        name = next(each.name for each in supplies.teams[team].characters if each.id == pick.id)
        return {"character": name, "id": pick.id, **filled(line=pick.line)}

    table: TomlTable = {"version": VERSION, "name": encounter.name, "game": encounter.game}
    if encounter.game == "combat":
        table |= {"battlefield": place, "first": encounter.first}
    elif Path(place).is_relative_to((folder := real_path(folder / "x").parent).parent):
        table["arena"] = Path(os.path.relpath(place, folder)).as_posix()  # the folder can move
    else:
        table["arena"] = place
    usual, club = rules_table(HouseRules()), encounter.rivals.club
    are_alone = all(pick.creature for pick in playing)
    return table | filled(
        team=not are_alone and team,
        club=are_alone and club and club_table(club),
        rivals=[rival(pick, len(list(same))) for pick, same in groupby(playing)],
        features=[
            filled(kind=each.kind, at=square_name(each.at), pinned=each.pinned)
            for each in encounter.features
        ],
        rules={key: to for key, to in rules_table(encounter.rules).items() if to != usual[key]},
    )


def keep_encounter(encounter: Encounter, supplies: Supplies, over: Path | None = None) -> Path:
    """In a new file, or `over` an old one, whose comments stay. Raises `OSError` or `FileFault`."""
    path = over or free_path(user_folder() / FOLDER, encounter.name, ".toml")
    table = encounter_table(encounter, supplies, path.parent)
    before = {key: value.raw for key, value in read_toml(over).values.items()} if over else {}
    rewrite_toml(path, before, table, lambda file: read_encounter(file, supplies))
    return path
