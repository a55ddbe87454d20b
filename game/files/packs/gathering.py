"""Making a pack of something, with all of the player's own that it can reach."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from game.content.definitions import Definition, Definitions, Reference
from game.content.sheets import MAX_NAME, Character, Team, with_id
from game.files.arenas import load_arena
from game.files.arenas.portable import portable_arena
from game.files.definitions import bundled_definitions
from game.files.own_pictures import kept_content, pictures_in
from game.files.packs.format import Pack, PackKind
from game.files.team_store import defining, named_by, own_definitions, reference_to


def reached(things: Iterable[Definition], known: Definitions) -> list[Definition]:
    """The definitions that they name, however indirectly."""
    found: dict[Reference, Definition] = {}
    waiting = list(named_by(things))
    for table, key in waiting:
        if (table, key) not in found and (thing := getattr(known, table).get(key)):
            found[table, key] = thing
            waiting += named_by([thing])
    return list(found.values())


def standing_alone(team: Team, known: Definitions) -> Team:
    """With what it borrows from the player's other files in its own."""
    own = own_definitions(team)
    scope = (bundled_definitions() if team.club.bundled else known) | own
    needed = reached((*team.characters, *own.things()), scope)
    return defining(team, *(thing for thing in needed if not thing.bundled))


def team_pack(team: Team, known: Definitions) -> Pack:
    return _pack("team", team.club.name, standing_alone(team, known))


def character_pack(team: Team, sheet: Character, known: Definitions) -> Pack:
    """A team of one, which has their name and the colours of their team."""
    scope = known | own_definitions(team)
    alone = standing_alone(Team(team.club, (with_id(sheet, team.club),)), scope)
    return _pack("character", sheet.name, replace(alone, club=replace(team.club, name=sheet.name)))


def definition_pack(thing: Definition, known: Definitions) -> Pack:
    others = (each for each in reached([thing], known) if reference_to(each) != reference_to(thing))
    things = Definitions.of((thing, *(each for each in others if not each.bundled)))
    return _pack("definitions", thing.name, things)


def arena_pack(path: Path) -> Pack:
    """Raises `FileFault` if it cannot be played."""
    return Pack("arena", load_arena(path).title[:MAX_NAME], portable_arena(path))


def _pack(kind: PackKind, name: str, content: Team | Definitions) -> Pack:
    kept = {each: kept_content(each) for each in sorted(pictures_in(content))}
    return Pack(kind, name, content, {each: data for each, data in kept.items() if data})
