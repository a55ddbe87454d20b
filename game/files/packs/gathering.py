"""Making a pack of something, with all of the player's own that it can reach."""

from pathlib import Path

from msgspec.structs import replace

from game.content.definitions import Definition, Definitions
from game.content.sheets import MAX_NAME, Character, Team, with_id
from game.files.arenas import load_arena
from game.files.arenas.portable import portable_arena
from game.files.campaigns.story_file import StoryBook
from game.files.line_ups import Supplies
from game.files.own_pictures import kept_content, pictures_in
from game.files.packs.campaigns import gather_campaign
from game.files.packs.format import Pack, PackKind
from game.files.packs.reaching import reached, standing_alone
from game.files.packs.stories import StoryParcel, gather_story
from game.files.team_store import own_definitions, reference_to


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


def story_pack(book: StoryBook, supplies: Supplies) -> Pack:
    """Raises `FileFault`."""
    parcel = gather_story(book, supplies)
    return _pack("story", parcel.book.story.title, parcel)


def campaign_pack(folder: Path) -> Pack:
    """Raises `FileFault`."""
    parcel = gather_campaign(folder)
    return Pack("campaign", parcel.charter.name, parcel)


def _pack(kind: PackKind, name: str, content: Team | Definitions | StoryParcel) -> Pack:
    kept = {each: kept_content(each) for each in sorted(pictures_in(content))}
    return Pack(kind, name, content, {each: data for each, data in kept.items() if data})
