"""Bringing in a story. What it names comes in beside the player's things, and replaces none."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.definitions import Definitions
from game.content.names import fold, spare_name
from game.content.sheets import Team
from game.files import library
from game.files.arenas import bundled_arenas
from game.files.arenas.own import real_path
from game.files.arenas.portable import PortableArena
from game.files.battlefields import battlefield_table
from game.files.campaigns.story_file import StoryBook, stories, story_table
from game.files.campaigns.story_store import as_own
from game.files.line_ups import OWN, Supplies, library_supplies
from game.files.packs.fitting import fit
from game.files.packs.plan import Arrival, Fate, Plan, is_named_after
from game.files.packs.stories import StoryParcel, relinked
from game.files.story_needs import FOLDER
from game.files.writing import free_path, toml_text
from game.paths import ASSETS, user_folder
from game.rules.combat.position import Battlefield


def plan_story(
    parcel: StoryParcel,
    replacing: bool,
    plan_part: Callable[[Team | Definitions | PortableArena], Plan],
) -> Plan:
    teams = {key: plan_part(each) for key, each in parcel.teams.items()}
    fields = {key: _battlefield(each) for key, each in parcel.battlefields.items()}
    arenas = {key: plan_part(each) for key, each in parcel.arenas.items()}
    keys = {key: _key(plan.place) for key, plan in teams.items()}
    places = {key: _key(plan.place) for key, plan in fields.items()}
    places |= {key: _arena_place(plan.place) for key, plan in arenas.items()}
    book = relinked(parcel.book, keys, places, fit(parcel.own, library.definitions(), ()).ids)
    supplies = parcel.supplies
    sent = {keys.get(key, key): team for key, team in supplies.teams.items()}
    story = _story(book, supplies._replace(teams=sent), replacing)
    plans = [story, *teams.values(), *fields.values(), *arenas.values(), plan_part(parcel.own)]
    arrivals = [each for plan in plans for each in plan.arrivals if each.sort != "character"]
    files = {path: data for plan in reversed(plans) for path, data in plan.files.items()}
    return Plan(arrivals, files, story.place)


def _key(path: Path) -> str:
    return ("" if path.is_relative_to(ASSETS) else OWN) + path.stem


def _arena_place(path: Path) -> str:
    bundled = (key for key, each in bundled_arenas().items() if each == path)
    return next(bundled, str(real_path(path)))


def _battlefield(field: Battlefield) -> Plan:
    name, entries = field.name, library.battlefields().entries
    for path, _bundled, there in entries:
        if is_named_after(there.name, name) and replace(there, name=name) == field:
            return Plan([Arrival("battlefield", name, "same")], {}, path)
    spare = spare_name(name, (each.value.name for each in entries))
    path = free_path(user_folder() / library.BATTLEFIELDS.folder, spare, ".toml")
    content = toml_text(battlefield_table(replace(field, name=spare))).encode()
    arrival = Arrival("battlefield", name, "new" if spare == name else "beside", spare)
    return Plan([arrival], {path: content}, path)


def _by_name(value: Any) -> Any:
    """Rivals without their ids, which differ in a team that was kept beside another."""
    if isinstance(value, list):
        return [_by_name(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {k: _by_name(each) for k, each in value.items() if k != "id" or "character" not in value}


def _story(book: StoryBook, sent: Supplies, replacing: bool) -> Plan:
    name, folder, supplies = book.story.title, user_folder() / FOLDER, library_supplies()
    table = story_table(book, sent, folder)
    entries = [each._replace(value=as_own(each.value)) for each in stories(supplies).entries]
    namesakes = (e for e in entries if not e.bundled and fold(e.value.story.title) == fold(name))
    old = next(namesakes, None) if replacing else None
    for path, _bundled, there in [old] if old else entries:
        theirs = story_table(there, supplies, folder) | {"title": name}
        if is_named_after(there.story.title, name) and _by_name(theirs) == _by_name(table):
            return Plan([Arrival("story", name, "same")], {}, path)
    spare = name if old else spare_name(name, (each.value.story.title for each in entries))
    path = old.path if old else free_path(folder, spare, ".toml")
    fate: Fate = "replaces" if old else "new" if spare == name else "beside"
    content = toml_text(table | {"title": spare}).encode()
    return Plan([Arrival("story", name, fate, spare)], {path: content}, path)
