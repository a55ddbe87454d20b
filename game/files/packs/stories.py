"""A story in a pack, with the definitions, teams, battlefields and arenas that it names."""

from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.campaign.boons import Boon, Learn, Trait
from game.campaign.plotting import recast, with_ways
from game.campaign.story import Way
from game.content.definitions import TABLES, Definitions, Reference, with_new_ids
from game.content.names import spare_name
from game.content.sheets import Team, with_ids
from game.files.archives import Files
from game.files.arenas import bundled_arenas
from game.files.arenas.portable import PortableArena, laid_out, portable_arena, received_arena
from game.files.battlefields import battlefield_table, read_battlefield_file
from game.files.campaigns.story_file import StoryBook, read_story, story_table
from game.files.campaigns.story_store import as_own
from game.files.definitions import (
    DEFINITION_KEYS,
    bundled_definitions,
    definitions_table,
    read_definitions,
)
from game.files.encounters import Encounter
from game.files.line_ups import OWN, Supplies, library_supplies
from game.files.packs.reaching import reached_from, standing_alone
from game.files.team_store import named_by, reference_to
from game.files.teams import read_team, team_table
from game.files.typed import Fields
from game.files.writing import TomlTable
from game.rules.combat.position import Battlefield
from game.text.translation import _

STORY, _DEFINITIONS = "story.toml", "definitions.toml"


class StoryParcel(Struct, frozen=True):
    """Each part is under the key by which the story's encounters name it."""

    book: StoryBook
    own: Definitions
    teams: dict[str, Team]
    battlefields: dict[str, Battlefield]
    arenas: dict[str, PortableArena]

    @property
    def supplies(self) -> Supplies:
        return _with_bundled(self.own, self.teams, self.battlefields)


def _with_bundled(
    own: Definitions, teams: Mapping[str, Team], battlefields: Mapping[str, Battlefield]
) -> Supplies:
    library = library_supplies()
    return Supplies(
        {key: each for key, each in library.teams.items() if each.club.bundled} | {**teams},
        {key: each for key, each in library.battlefields.items() if each.bundled}
        | {**battlefields},
        bundled_definitions() | own,
    )


def _listed_ids(encounter: Encounter) -> dict[str, tuple[str, ...]]:
    """The house rules that list definitions. Each has the name of its table."""
    return {
        key: ids for key, ids in asdict(encounter.rules.match).items() if key in TABLES.values()
    }


def _references(book: StoryBook) -> Iterator[Reference]:
    yield from named_by(book.story.cast)
    ways = (way for chapter in book.story.chapters for way in chapter.ways)
    for boon in (boon for way in ways for boon in way.reward.boons):
        if isinstance(boon, Learn | Trait):
            yield reference_to(boon.ability if isinstance(boon, Learn) else boon.trait)
    for each in book.encounters.values():
        yield from (("creatures", pick.id) for pick in each.rivals.playing if pick.creature)
        yield from (("feature_kinds", feature.kind) for feature in each.features)
        yield from ((table, key) for table, ids in _listed_ids(each).items() for key in ids)


def relinked(
    book: StoryBook,
    teams: Mapping[str, str],
    places: Mapping[str, str],
    ids: dict[Reference, str],
) -> StoryBook:
    """With what it names under new keys."""

    def new(table: str, key: str) -> str:
        return ids.get((table, key), key)

    def boon(old: Boon) -> Boon:
        if isinstance(old, Learn):
            return replace(old, ability=with_new_ids(old.ability, ids))
        return replace(old, trait=with_new_ids(old.trait, ids)) if isinstance(old, Trait) else old

    def way(old: Way) -> Way:
        return replace(old, reward=replace(old.reward, boons=tuple(map(boon, old.reward.boons))))

    def encounter(old: Encounter) -> Encounter:
        team, picks = old.rivals.team, old.rivals.picks
        picks = tuple(replace(p, id=new("creatures", p.id)) if p.creature else p for p in picks)
        lists = {t: tuple(new(t, key) for key in keys) for t, keys in _listed_ids(old).items()}
        return replace(
            old,
            rivals=replace(old.rivals, team=teams.get(team, team), picks=picks),
            place=places.get(old.place, old.place),
            rules=replace(old.rules, match=replace(old.rules.match, **lists)),
            features=tuple(replace(f, kind=new("feature_kinds", f.kind)) for f in old.features),
        )

    story = recast(with_ways(book.story, way), lambda sheet: with_new_ids(sheet, ids))
    return StoryBook(story, {key: encounter(each) for key, each in book.encounters.items()})


def gather_story(book: StoryBook, supplies: Supplies) -> StoryParcel:
    """Raises `FileFault` for a map that cannot be read."""
    own = (each for each in reached_from(_references(book), supplies.known) if not each.bundled)
    parcel = StoryParcel(book, Definitions.of(own), {}, {}, {})
    teams: dict[str, str] = {}
    places: dict[str, str] = {}
    # Namesakes are told apart, or they would arrive in one file.
    for each in book.encounters.values():
        key, place = each.rivals.team, each.place
        is_fielded = not all(pick.creature for pick in each.rivals.playing)
        if is_fielded and key.startswith(OWN) and key not in teams:
            team = standing_alone(supplies.teams[key], supplies.known)
            name = spare_name(team.club.name, (t.club.name for t in parcel.teams.values()))
            teams[key] = f"{OWN}{len(teams) + 1}"
            parcel.teams[teams[key]] = replace(team, club=replace(team.club, name=name))
        if each.game == "combat" and place.startswith(OWN) and place not in places:
            field = supplies.battlefields[place]
            name = spare_name(field.name, (f.name for f in parcel.battlefields.values()))
            places[place] = f"{OWN}{len(places) + 1}"
            parcel.battlefields[places[place]] = replace(field, name=name)
        if each.game == "match" and place not in bundled_arenas() and place not in places:
            arena = portable_arena(Path(place))
            name = spare_name(arena.title, (a.title for a in parcel.arenas.values()))
            places[place] = f"arenas/{len(places) + 1}/{arena.map_name('map')}"
            parcel.arenas[places[place]] = arena.retitled(name)
    return replace(parcel, book=relinked(as_own(book), teams, places, {}))


def story_tables(parcel: StoryParcel) -> dict[str, TomlTable]:
    def file(folder: str, key: str) -> str:
        return f"{folder}/{key.removeprefix(OWN)}.toml"

    return {
        STORY: story_table(parcel.book, parcel.supplies, Path()),
        _DEFINITIONS: definitions_table(parcel.own.things()),
        **{file("teams", key): team_table(each) for key, each in parcel.teams.items()},
        **{file("battlefields", k): battlefield_table(b) for k, b in parcel.battlefields.items()},
    }


def story_maps(parcel: StoryParcel) -> Files:
    return {
        str(PurePosixPath(place).with_name(name)): content
        for place, arena in parcel.arenas.items()
        for name, content in arena.files("map").items()
    }


def read_parcel(tables: Mapping[str, Fields], files: Mapping[str, bytes]) -> StoryParcel:
    """`tables` are its TOML files. Raises `FileFault` or `OSError`."""

    def within(folder: str) -> dict[str, Fields]:
        return {OWN + Path(n).stem: each for n, each in tables.items() if n.startswith(folder)}

    bundled, own = bundled_definitions(), Definitions()
    if _DEFINITIONS in tables:
        own = read_definitions(tables[_DEFINITIONS].only(DEFINITION_KEYS), bundled)
    teams = {key: with_ids(read_team(each, bundled))[0] for key, each in within("teams/").items()}
    fields = {key: read_battlefield_file(each) for key, each in within("battlefields/").items()}
    maps = {name: content for name, content in files.items() if name.startswith("arenas/")}
    with laid_out(maps) as folder:
        file = Fields(folder / STORY, "", tables[STORY].raw)
        book = read_story(file, _with_bundled(own, teams, fields))
        names = {str(folder.resolve() / name): name for name in maps}
    used = {each.place for each in book.encounters.values() if each.game == "match"}
    if (used := used - bundled_arenas().keys()) - names.keys():
        file.fail(_("A story’s pack holds its maps in “arenas”."))
    arenas = {names[place]: received_arena(maps, names[place]) for place in sorted(used)}
    return StoryParcel(relinked(book, {}, names, {}), own, teams, fields, arenas)
