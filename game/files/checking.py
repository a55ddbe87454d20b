"""Checks any file that a player brings, as the game itself would read it."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import asdict

from game.files import library
from game.files.arenas import load_arena
from game.files.battlefields import load_battlefield
from game.files.campaigns.facts import campaign_facts
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.story_file import load_story
from game.files.characters import character_table
from game.files.definitions import bundled_definitions, load_definitions
from game.files.encounter_games import load_encounter
from game.files.encounters import encounter_table
from game.files.faults import FileFault
from game.files.house_rules import HouseRules, load_house_rules, rules_table
from game.files.kept_rulings import load_rulings
from game.files.kinds import Kind, kind_of
from game.files.line_ups import fielded, library_supplies
from game.files.packs.format import read_pack
from game.files.saves.reading import load_save
from game.files.scenarios import load_scenario, open_scenario, play_script, summary
from game.files.scenarios.commands import IllegalCommand
from game.files.scenarios.match_file import MatchScenario
from game.files.teams import club_table, load_team
from game.files.typed import printable, read_toml
from game.files.typed_pictures import picture_faults
from game.machine.sides import SIDES
from game.paths import ASSETS
from game.rules.match.geometry import Square, reading_order, square_name
from game.text.campaign.overview import headline
from game.text.encounters import rivals_text
from game.text.translation import _


class Report(NamedTuple):
    summary: str
    facts: dict[str, Any]  # for programs, so never translated
    warnings: tuple[str, ...] = ()


def check_file(path: Path) -> Report:
    """Raises `FileFault`."""
    kind = kind_of(path)
    report = _CHECKS[kind](path)
    if kind not in ("arena", "save", "pack", "campaign"):
        report = report._replace(warnings=(*report.warnings, *picture_faults(read_toml(path))))
    return report._replace(facts={"kind": kind, **report.facts, "warnings": [*report.warnings]})


def _names(squares: Iterable[Square]) -> list[str]:
    return [square_name(square) for square in sorted(squares, key=reading_order)]


def _arena(path: Path) -> Report:
    file = load_arena(path)
    arena = file.arena
    hoops = {side: square_name(arena.half(side).hoop) for side in SIDES}
    words = _("Arena “{name}”: {columns} × {rows} squares, with hoops on {home} and {away}.")
    facts = {
        "name": file.title,
        "size": list(arena.size),
        "hoops": hoops,
        "spawns": {side: square_name(arena.half(side).spawn) for side in SIDES},
        "walls": _names(arena.walls),
        "centre": _names(arena.centre),
    }
    columns, rows = arena.size
    return Report(
        words.format(name=file.title, columns=columns, rows=rows, **hoops), facts, file.warnings
    )


def _team(path: Path) -> Report:
    team = load_team(path, library.definitions())
    members = ", ".join(sheet.name for sheet in team.characters)
    return Report(
        _("Team “{name}”: {members}.").format(name=team.club.name, members=members),
        club_table(team.club) | {"characters": [*map(character_table, team.characters)]},
    )


def _definitions(path: Path) -> Report:
    found = asdict(load_definitions(path, library.definitions()))
    words = {
        "abilities": _("Abilities: {names}."),
        "statuses": _("Statuses: {names}."),
        "creatures": _("Creatures: {names}."),
        "feature_kinds": _("Obstacles and aids: {names}."),
        "elements": _("Spheres: {names}."),
    }
    summary = " ".join(
        words[table].format(names=", ".join(thing.name for thing in things.values()))
        for table, things in found.items()
        if things
    )
    ability = _("abilities.{id}: In your own teams, this replaces the bundled ability of that id.")
    other = _("{table}.{id}: In your own games, this replaces the bundled one of that id.")
    warnings = tuple(
        (ability if table == "abilities" else other).format(table=table, id=key)
        for table, bundled in asdict(bundled_definitions()).items()
        for key in found[table]
        if key in bundled and not _is_bundled(path)
    )
    return Report(
        summary or words["abilities"].format(names=_("none")),
        {table: [*things] for table, things in found.items() if things or table == "abilities"},
        warnings,
    )


def _is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(ASSETS)


def _battlefield(path: Path) -> Report:
    field = load_battlefield(path)
    cover = dict(zip(SIDES, field.cover, strict=True))
    words = _("Battlefield “{name}”: cover {home} and {away}; mana: {mana}.")
    return Report(
        words.format(name=field.name, mana=", ".join(field.mana) or _("none"), **cover),
        {"name": field.name, "backdrop": field.backdrop, "mana": [*field.mana], "cover": cover},
    )


def _rules(path: Path) -> Report:
    preset, usual = load_house_rules(path, library.definitions()), rules_table(HouseRules())
    table = rules_table(preset.rules)
    changes = ", ".join(
        f"{key} = {str(value).lower()}" for key, value in table.items() if value != usual[key]
    )
    words = _("House rules “{name}”: {changes}.")
    return Report(
        words.format(name=preset.name, changes=changes or _("every rule at its default")),
        {"name": preset.name, "rules": table},
    )


def _rulings(path: Path) -> Report:
    kept = list(load_rulings(path))
    actions = printable(", ".join(kept)) or _("none")
    return Report(_("Kept rulings: {actions}.").format(actions=actions), {"rulings": kept})


def _scenario(path: Path) -> Report:
    scenario = load_scenario(path)
    session = open_scenario(scenario)
    try:
        play_script(scenario, session)
    except IllegalCommand as illegal:
        key = "turns" if isinstance(scenario, MatchScenario) else "script"
        raise FileFault(path, printable(f"{key}: {illegal}")) from illegal
    position = summary(scenario, session)
    if isinstance(scenario, MatchScenario):
        words = _("A match scenario whose script plays to its end.")
        return Report(words, {"game": "match", "position": position}, scenario.arena.warnings)
    words = _("A fight scenario whose script plays to its end.")
    return Report(words, {"game": "combat", "position": position})


def _encounter(path: Path) -> Report:
    encounter = load_encounter(path, supplies := library_supplies())
    rivals = rivals_text(fielded(encounter.rivals, supplies))
    words = _("Encounter “{name}”: the party against {rivals}.")
    facts = encounter_table(encounter, supplies, path.absolute().parent)
    return Report(words.format(name=encounter.name, rivals=rivals), facts)


def _pack(path: Path) -> Report:
    pack = read_pack(path)
    words = _("A pack that holds “{name}”.").format(name=pack.name)
    return Report(words, {"name": pack.name, "holds": pack.kind})


def _story(path: Path) -> Report:
    story = load_story(path, library_supplies()).story
    words = _("Story “{name}”. Its chapters: {chapters}.")
    titles = ", ".join(chapter.title for chapter in story.chapters)
    facts = {"name": story.title, "chapters": [chapter.id for chapter in story.chapters]}
    return Report(words.format(name=story.title, chapters=titles), facts)


def _campaign(path: Path) -> Report:
    facts = campaign_facts(folder := CampaignFolder(path))
    return Report(headline(folder.campaign), facts, tuple(facts["warnings"]))


def _save(path: Path) -> Report:
    about = load_save(path).summary
    if about is None:
        return Report(_("A saved game."), {})
    home, away = (club.name for club in about.teams)
    words = (
        _("A saved match: {home} {ours}–{theirs} {away}, turn {turn}.")
        if about.game == "match"
        else _("A saved fight: {home} ({ours} standing), {away} ({theirs} standing), round {turn}.")
    )
    ours, theirs = about.score
    return Report(
        printable(words.format(home=home, away=away, ours=ours, theirs=theirs, turn=about.turn)),
        {
            "game": about.game,
            "teams": [home, away],
            "score": [ours, theirs],
            "turn": about.turn,
            "result": about.result,
        },
    )


_CHECKS: dict[Kind, Callable[[Path], Report]] = {
    "arena": _arena,
    "team": _team,
    "abilities": _definitions,
    "battlefield": _battlefield,
    "rules": _rules,
    "rulings": _rulings,
    "scenario": _scenario,
    "save": _save,
    "pack": _pack,
    "encounter": _encounter,
    "story": _story,
    "campaign": _campaign,
}
