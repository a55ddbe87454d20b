"""Bringing a pack into the player's folder, whole or not at all."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.content.definitions import Definitions, with_new_ids
from game.content.names import fold, spare_name
from game.content.sheets import MAX_TEAM_SIZE, Character, Team, with_id
from game.content.validity import length_faults
from game.files import library
from game.files.arenas import bundled_arenas
from game.files.arenas.own import arenas_folder, own_arenas, real_path
from game.files.arenas.portable import PortableArena, portable_arena, title_of
from game.files.campaigns.story_file import stories
from game.files.characters import character_table
from game.files.definitions import definitions_table
from game.files.faults import FileFault
from game.files.library import Entry
from game.files.line_ups import library_supplies
from game.files.own_pictures import kept_content, picture_path
from game.files.packs.campaigns import CampaignParcel, plan_campaign
from game.files.packs.fitting import fit
from game.files.packs.format import Pack, without_paths
from game.files.packs.plan import Arrival, Fate, Plan, is_named_after
from game.files.packs.reaching import standing_alone
from game.files.packs.stories import StoryParcel
from game.files.packs.story_arriving import plan_story
from game.files.team_store import defining, newcomer, own_definitions, reference_to
from game.files.teams import team_table
from game.files.together import write_together
from game.files.writing import TomlTable, free_path, rewritten_toml, slug, toml_text
from game.paths import user_folder
from game.text.titles import title
from game.text.translation import _
from game.text.validity import why_not


def plan_import(pack: Pack, replacing: bool = False, joining: Entry[Team] | None = None) -> Plan:
    """It changes nothing. A character may be `joining` one of their `teams_to_join`."""
    match pack.content:
        case Team() if joining:
            plan = _joining(pack.content, joining, replacing)
        case Team():
            plan = _team(pack.content, replacing)
        case Definitions():
            plan = _definitions(pack.name, pack.content, replacing)
        case CampaignParcel():
            plan = plan_campaign(pack.content)
        case StoryParcel():
            plan = plan_story(
                pack.content, replacing, lambda part: plan_import(replace(pack, content=part))
            )
        case arena:
            plan = plan_arena(arena, arenas_folder(), replacing)
    lacking = {picture_path(n): data for n, data in pack.pictures.items() if not kept_content(n)}
    return plan._replace(files=lacking | plan.files)


def carry_out(plan: Plan) -> None:
    """Raises `OSError`, or `FileFault` if a file would then not read. Nothing is changed then."""
    broken = {fault.path for fault in _faults()}

    def check() -> None:
        for fault in _faults():
            if fault.path not in broken:
                message = _("The pack would break this file, so nothing was imported.")
                raise FileFault(fault.path, message, *fault.messages)

    write_together(plan.files, check)


def _faults() -> list[FileFault]:
    supplies = library_supplies()
    return [*supplies.faults, *stories(supplies).faults]


def _changed(path: Path, before: TomlTable, after: TomlTable) -> bytes:
    return rewritten_toml(path, before, after, lambda file: None)[0]


def _definitions(name: str, own: Definitions, replacing: bool) -> Plan:
    entries = library.definition_files().entries
    homes = {reference_to(thing): each for each in entries for thing in each.value.things()}
    fitted = fit(own, library.definitions(), homes if replacing else ())
    files, new = {}, [thing for thing in fitted.things if reference_to(thing) not in homes]
    for entry in entries:
        if theirs := [each for each in fitted.things if homes.get(reference_to(each)) is entry]:
            after = definitions_table((entry.value | Definitions.of(theirs)).things())
            files[entry.path] = _changed(entry.path, definitions_table(entry.value.things()), after)
    if new:
        folder = fitted.arrivals[0].sort
        path = free_path(user_folder() / folder, name, ".toml")
        files[path] = toml_text(definitions_table(new)).encode()
    return Plan(fitted.arrivals, files, next(reversed(files), user_folder()))


def _sheet_table(sheet: Character) -> TomlTable:
    return character_table(replace(sheet, id="", name=""))


def _essence(team: Team) -> object:
    """What is left of it when it is kept beside another."""
    sheets = tuple(replace(sheet, id="") for sheet in team.characters)
    return without_paths(team_table(replace(team, characters=sheets)) | {"name": ""})


def _succession(old: Team, new: Team) -> list[Arrival]:
    """Who is lost comes first."""
    before, after = ({s.name: _sheet_table(s) for s in team.characters} for team in (old, new))
    fates: dict[str, Fate] = {name: "leaves" for name in before if name not in after}
    for name, table in after.items():
        fates[name] = (
            "same" if before.get(name) == table else "replaces" if name in before else "new"
        )
    return [Arrival("character", name, fate) for name, fate in fates.items()]


def _team(team: Team, replacing: bool) -> Plan:
    name, entries, known = team.club.name, library.teams().entries, library.definitions()

    def plan(fate: Fate, path: Path, content: bytes | None = None) -> Plan:
        arrival = Arrival("team", name, fate, team.club.name)
        inner: Fate = "new" if fate == "beside" else fate
        members = [Arrival("character", sheet.name, inner) for sheet in team.characters]
        if old and fate == "replaces":
            members = _succession(old.value, team)
        return Plan([arrival, *members], {path: content} if content else {}, path)

    namesakes = [each for each in entries if fold(each.value.club.name) == fold(name)]
    old = next((each for each in namesakes if not each.bundled), None) if replacing else None
    for path, _bundled, there in [old] if old else entries:
        forms = (there, standing_alone(there, known))
        if is_named_after(there.club.name, name) and _essence(team) in map(_essence, forms):
            return plan("same", path)
    if old:
        content = _changed(old.path, team_table(old.value), team_table(team))
        return plan("replaces", old.path, content)
    if namesakes:
        clubs = [each.value.club for each in entries]
        spare = spare_name(name, (*map(title, clubs), *(club.name for club in clubs)))
        sheets = tuple(map(newcomer, team.characters))
        team = replace(team, club=replace(team.club, name=spare), characters=sheets)
    path = free_path(user_folder() / "teams", team.club.name, ".toml")
    return plan("beside" if namesakes else "new", path, toml_text(team_table(team)).encode())


def _counterpart(sheet: Character, team: Team) -> int | None:
    """The place of the same person, or else of one of that name."""
    ids = [with_id(each, team.club).id for each in team.characters]
    names = [fold(each.name) for each in team.characters]
    if sheet.id in ids:
        return ids.index(sheet.id)
    return names.index(fold(sheet.name)) if fold(sheet.name) in names else None


def teams_to_join(pack: Pack) -> list[Entry[Team]]:
    """The player's teams that have room for a character, or have them already."""
    if pack.kind != "character" or not isinstance(pack.content, Team):
        return []
    sheet = pack.content.characters[0]
    return [
        each
        for each in library.teams().entries
        if not each.bundled
        and (
            len(each.value.characters) < MAX_TEAM_SIZE
            or _counterpart(sheet, each.value) is not None
        )
    ]


def _joining(alone: Team, entry: Entry[Team], replacing: bool) -> Plan:
    team, sent = entry.value, alone.characters[0]
    local, sheets, place = own_definitions(team), list(team.characters), _counterpart(sent, team)
    replaceable = [*map(reference_to, local.things())] if replacing and place is not None else []
    fitted = fit(own_definitions(alone), library.definitions() | local, replaceable, [sent])
    sheet = replace(with_new_ids(sent, fitted.ids), id=sent.id)
    fate: Fate
    if replacing and place is not None:
        old = sheets.pop(place)
        name = spare_name(sheet.name, (each.name for each in sheets))
        sheets.insert(place, sheet := replace(sheet, name=name, id=with_id(old, team.club).id))
        fate = (
            "same" if (old.name, _sheet_table(old)) == (name, _sheet_table(sheet)) else "replaces"
        )
    elif any(
        is_named_after(each.name, sheet.name) and _sheet_table(each) == _sheet_table(sheet)
        for each in sheets
    ):
        fate = "same"
    else:
        if place is not None:
            name = spare_name(sheet.name, (each.name for each in sheets))
            sheet = replace(newcomer(sheet), name=name)
        sheets.append(sheet)
        fate = "new" if place is None else "beside"
    arrivals = [Arrival("character", sent.name, fate, sheet.name), *fitted.arrivals]
    if fate == "same" and not fitted.things:
        return Plan(arrivals, {}, entry.path)
    after = team_table(defining(replace(team, characters=tuple(sheets)), *fitted.things))
    files = {entry.path: _changed(entry.path, team_table(team), after)}
    return Plan(arrivals, files, entry.path, why_not(length_faults("characters", len(sheets))))


def plan_arena(arena: PortableArena, root: Path, replacing: bool = False) -> Plan:
    """It gets a folder of its own in `root`, and can replace only a map that is alone in one."""
    name, is_own = arena.title, root == arenas_folder()
    maps = (
        [*own_arenas(), *bundled_arenas().values()] if is_own else sorted(root.glob("*/*.tm[xj]"))
    )
    titles = {path: found for path in maps if (found := title_of(path))}
    namesakes = [path for path, each in titles.items() if fold(each) == fold(name)]

    def is_alone(path: Path) -> bool:
        others = (each for each in maps if each != path and each.is_relative_to(path.parent))
        return real_path(path).parent.parent == root.resolve() and not any(others)

    fitting = (each for each in namesakes if each.name == arena.map_name(each.stem))
    old = next(filter(is_alone, fitting), None) if replacing else None
    for path in [old] if old else titles:
        with suppress(FileFault):
            there = titles[path]
            if is_named_after(there, name) and portable_arena(path) == arena.retitled(there):
                return Plan([Arrival("arena", name, "same")], {}, path)
    if namesakes and not old:
        arena = arena.retitled(spare_name(name, titles.values()))
    path = old or free_path(root, arena.title, "") / arena.map_name(slug(arena.title))
    files = {path.parent / key: content for key, content in arena.files(path.stem).items()}
    fate: Fate = "replaces" if old else "beside" if namesakes else "new"
    return Plan([Arrival("arena", name, fate, arena.title)], files, path)
