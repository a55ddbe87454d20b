"""What a pack holds, and its files."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, get_args

from msgspec import Struct

from game.campaign.story import MAX_CHAPTERS
from game.content.definitions import Definitions
from game.content.names import fold
from game.content.sheets import Team
from game.files.archives import Files, read_zip, unzipped, zipped
from game.files.arenas.portable import PortableArena, received_arena
from game.files.definitions import (
    DEFINITION_KEYS,
    bundled_definitions,
    definitions_table,
    read_definitions,
)
from game.files.faults import FileFault
from game.files.own_pictures import check_picture, is_own_picture, pictures_in
from game.files.packs.campaigns import CampaignParcel, read_campaign
from game.files.packs.stories import STORY, StoryParcel, read_parcel, story_maps, story_tables
from game.files.teams import read_team, team_table
from game.files.typed import Fields, parse_toml
from game.files.writing import free_path, toml_text, write_atomically
from game.paths import user_folder
from game.text.failures import write_failure
from game.text.translation import _

VERSION = 1
MOST_DEFINITIONS = 300
MOST_PICTURES = 200

PackKind = Literal["team", "character", "definitions", "arena", "story", "campaign"]

_FORMAT = "elemental-spheres-pack"
_LABEL, _TEAM, _DEFINITIONS = "pack.toml", "team.toml", "definitions.toml"
_STORY_PART = re.compile(r"(definitions|(teams|battlefields)/[^/]+)\.toml")
_MAPS = ("arena/map.tmx", "arena/map.tmj")


class Pack(Struct, frozen=True):
    """It names nothing but its own definitions and the bundled ones."""

    kind: PackKind
    name: str
    # A character is a team of one.
    content: Team | Definitions | PortableArena | StoryParcel | CampaignParcel
    pictures: dict[str, bytes] = {}


def packs_folder() -> Path:
    return user_folder() / "packs"


def write_pack(pack: Pack) -> Path:
    """A new file in the player's folder. Raises `OSError`, or `FileFault` if it would not read."""
    path = free_path(packs_folder(), pack.name, ".zip")
    content = zipped(_files_of(pack))
    _pack_in(path, unzipped(path, content))
    write_atomically(path, content)
    return path


def read_pack(path: Path) -> Pack:
    """Raises `FileFault`."""
    return _pack_in(path, read_zip(path))


def without_paths(value: Any) -> Any:
    """A table with no `picture` that is a path, which means something on one computer only."""
    if isinstance(value, list):
        return [without_paths(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {key: without_paths(each) for key, each in value.items() if not _is_path(key, each)}


def _is_path(key: str, word: object) -> bool:
    if fold(key) != "picture" or not isinstance(word, str):
        return False
    return "." in word and not is_own_picture(word)


def _files_of(pack: Pack) -> Files:
    tables = {_LABEL: {"format": _FORMAT, "version": VERSION, "kind": pack.kind, "name": pack.name}}
    others = {f"pictures/{name}": content for name, content in pack.pictures.items()}
    match pack.content:
        case Team():
            tables[_TEAM] = team_table(pack.content)
        case Definitions():
            tables[_DEFINITIONS] = definitions_table(pack.content.things())
        case StoryParcel():
            tables |= story_tables(pack.content)
            others |= story_maps(pack.content)
        case CampaignParcel():
            others |= pack.content.files
        case arena:
            others |= {f"arena/{name}": content for name, content in arena.files("map").items()}
    return {name: toml_text(without_paths(each)).encode() for name, each in tables.items()} | others


def _pack_in(path: Path, files: Mapping[str, bytes]) -> Pack:
    if _LABEL not in files:
        message = _("This zip file is not a pack: it has no pack.toml. Export it from the game.")
        raise FileFault(path, message)
    try:
        return _read(files)
    except FileFault as fault:
        raise FileFault(path, *(f"{fault.path.name}: {each}" for each in fault.messages)) from None
    except OSError as error:
        raise FileFault(path, write_failure(error)) from error


def _read(files: Mapping[str, bytes]) -> Pack:
    label = _table(files, _LABEL)
    label["format"].word([_FORMAT])
    if label["version"].integer(1, 1_000_000) > VERSION:
        label.fail(_("This pack was made by a newer version of the game. Update the game."))
    kind: PackKind = label["kind"].word(get_args(PackKind))
    name = label["name"].name()
    if kind == "arena":
        inside = {key: each for key, each in files.items() if key.startswith("arena/")}
        arena = received_arena(inside, next(filter(inside.__contains__, _MAPS), _MAPS[0]))
        return Pack(kind, arena.title, arena)
    if kind == "campaign":
        campaign = read_campaign(files)
        return Pack(kind, campaign.charter.name, campaign)
    main = {"definitions": _DEFINITIONS, "story": STORY}.get(kind, _TEAM)
    parts = [each for each in files if kind == "story" and _STORY_PART.fullmatch(each)]
    tables = {each: _table(files, each) for each in (main, *parts[: 2 * MAX_CHAPTERS + 1])}
    file = tables[main]
    defined = (each.get(key, {}) for each in tables.values() for key in DEFINITION_KEYS)
    if sum(len(each.fields().values) for each in defined) > MOST_DEFINITIONS:
        file.fail(_("A pack may hold {most} definitions at most.").format(most=MOST_DEFINITIONS))
    content: Team | Definitions | StoryParcel
    if kind == "story":
        content = read_parcel(tables, files)
    elif kind == "definitions":
        content = read_definitions(file.only(DEFINITION_KEYS), bundled_definitions())
    else:
        content = read_team(file, bundled_definitions())
        if kind == "character" and len(content.characters) > 1:
            kind = "team"
    names = [each for each in sorted(pictures_in(content)) if f"pictures/{each}" in files]
    if len(names) > MOST_PICTURES:
        file.fail(_("A pack may hold {most} pictures at most.").format(most=MOST_PICTURES))
    pictures = {each: files[f"pictures/{each}"] for each in names}
    for picture in pictures.items():
        check_picture(*picture)
    return Pack(kind, name, content, pictures)


def _table(files: Mapping[str, bytes], name: str) -> Fields:
    if name not in files:
        raise FileFault(Path(name), _("This file is missing from the pack. Ask for a new copy."))
    return Fields(Path(name), "", without_paths(parse_toml(Path(name), files[name]).raw))
