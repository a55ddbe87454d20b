"""A story's file: its chapters, each with an encounter or a choice, and who may join the party."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.boons import Boon, Experience, Learn, Raise, Trait, gaining, learning
from game.campaign.charter import NUMBERS
from game.campaign.story import MAX_CHAPTERS, MAX_CHOICES, MAX_PASSAGE, Chapter, Reward, Story, Way
from game.content.definitions import Definitions
from game.content.sheets import MAX_TEAM_SIZE, Character
from game.files import library
from game.files.characters import CHARACTER_KEYS, character_table, read_character
from game.files.effects import read_id
from game.files.encounters import Encounter, encounter_table, read_encounter, with_club
from game.files.faults import read_each, read_together
from game.files.line_ups import Supplies
from game.files.shown import filled
from game.files.story_needs import FOLDER
from game.files.teams import check_names_differ
from game.files.typed import Fields, Value, fold, printable, read_toml
from game.files.writing import TomlTable
from game.paths import ASSETS
from game.text.translation import _

VERSION = 1

_KEYS = ("version", "title", "text", "party", "reserves", "characters", "chapters")
_CHAPTER_KEYS = ("id", "title", "text", "encounter", "won", "lost", "choices")
_FLAGS = ("captures", "frees", "rest")
_REWARD_KEYS = ("experience", *NUMBERS, "learn", "traits", "recruits", *_FLAGS)


class StoryBook(Struct, frozen=True):
    story: Story
    encounters: dict[str, Encounter]  # by chapter id


def stories(supplies: Supplies) -> library.Shelf[StoryBook]:
    return library.shelf(FOLDER, lambda file, bundled: read_story(file, supplies, bundled))


def load_story(path: Path, supplies: Supplies) -> StoryBook:
    return read_story(read_toml(path), supplies, path.parent == ASSETS / FOLDER)


def read_story(file: Fields, supplies: Supplies, bundled: bool = False) -> StoryBook:
    file.check_version(VERSION)
    cast = _cast(file.only(_KEYS), supplies.known)
    listed = _at_most(file["chapters"], MAX_CHAPTERS)
    entries = _by_id(read_each(lambda each: each.fields(_CHAPTER_KEYS), listed))
    if not entries:
        file["chapters"].fail(_("A story needs at least one chapter."))
    ways = _Ways(list(entries), cast, supplies.known)
    title, text, party, reserves, chapters, encounters = read_together(
        lambda: file["title"].name(),
        lambda: _passage(file),
        lambda: file.get("party", 4).integer(1, MAX_TEAM_SIZE),
        lambda: _named(file.get("reserves", []), cast),
        lambda: read_each(lambda each: _chapter(*each, ways), entries.items()),
        lambda: read_each(
            lambda key: (key, _encounter(entries[key], supplies, bundled)),
            [key for key, entry in entries.items() if "encounter" in entry],
        ),
    )
    story = Story(title, tuple(chapters), text, party, reserves, bundled)
    return StoryBook(story, dict(encounters))


def _at_most(listed: Value, most: int) -> list[Value]:
    if len(items := listed.items()) > most:
        listed.fail(_("List {most} at most.").format(most=most))
    return items


def _by_id(entries: list[Fields]) -> dict[str, Fields]:
    found: dict[str, Fields] = {}
    for entry in entries:
        named = entry["id"] if "id" in entry else entry["title"]
        if (key := fold(str(named.raw))) in found or not key:
            named.fail(_("Give each chapter an id of its own."))
        found[key] = entry
    return found


def tidy_passage(text: str) -> str:
    return "\n".join(printable(line).strip() for line in text.strip().splitlines())


def _passage(entry: Fields) -> str:
    value = entry.get("text", "")
    if len(text := tidy_passage(value.text())) > MAX_PASSAGE:
        value.fail(_("Write {most} characters at most.").format(most=MAX_PASSAGE))
    return text


def _cast(file: Fields, known: Definitions) -> dict[str, Character]:
    listed = _at_most(file.get("characters", []), MAX_CHAPTERS)
    entries = read_each(lambda each: each.fields(CHARACTER_KEYS), listed)
    check_names_differ(entries)
    sheets = read_each(
        lambda each: known.equip(read_character(each, Character(""), known)), entries
    )
    return {each.name: replace(each, id=each.id or f"story-{fold(each.name)}") for each in sheets}


def _named(listed: Value, cast: Mapping[str, Character]) -> tuple[Character, ...]:
    names = read_each(lambda each: each.word(list(cast)), _at_most(listed, MAX_CHAPTERS))
    return tuple(cast[name] for name in dict.fromkeys(names))


def _encounter(chapter: Fields, supplies: Supplies, bundled: bool) -> Encounter:
    encounter = read_encounter(chapter["encounter"].fields(), supplies)
    encounter = with_club(encounter, lambda club: replace(club, bundled=bundled))
    return replace(encounter, name=chapter["title"].name())


class _Ways(Struct):
    chapters: list[str]
    cast: Mapping[str, Character]
    known: Definitions

    def read(self, value: Value) -> Way:
        if isinstance(value.raw, str):  # only where it leads
            return Way(self._chapter(value))
        entry = value.fields(("to", "text", "reward"))
        reward = self._reward(entry.get("reward", {}).fields(_REWARD_KEYS))
        return Way(self._chapter(entry.get("to", "")), _passage(entry), reward)

    def _chapter(self, value: Value) -> str:
        return value.word(self.chapters) if str(value.raw).strip() else ""

    def _reward(self, entry: Fields) -> Reward:
        known = self.known

        def listed(key: str, table: Mapping[str, object]) -> list[str]:
            return [read_id(each, table) for each in _at_most(entry.get(key, []), MAX_CHOICES)]

        points = entry.get("experience", 0).integer(0, 99)
        boons: list[Boon] = [Experience(points)] if points else []
        boons += (Raise(key, entry[key].integer(-99, 99)) for key in NUMBERS if key in entry)
        boons += (learning(known.abilities[key], known) for key in listed("learn", known.abilities))
        boons += (gaining(known.statuses[key], known) for key in listed("traits", known.statuses))
        flags = (entry.get(key, False).flag() for key in _FLAGS)
        return Reward(tuple(boons), _named(entry.get("recruits", []), self.cast), *flags)


def _chapter(key: str, entry: Fields, ways: _Ways) -> Chapter:
    choices = tuple(read_each(ways.read, _at_most(entry.get("choices", []), MAX_CHOICES)))
    if bool(choices) == ("encounter" in entry):
        entry.fail(_("Give a chapter either an “encounter” or some “choices”."))
    if not all(choice.text for choice in choices):
        entry["choices"].fail(_("Give each choice a “text”."))
    won = ways.read(entry.get("won", ""))
    lost = ways.read(entry["lost"]) if "lost" in entry else None
    return Chapter(key, entry["title"].name(), _passage(entry), won, lost, choices)


def story_table(book: StoryBook, supplies: Supplies, folder: Path) -> TomlTable:
    """For a file in `folder`."""
    story = book.story

    def chapter_table(chapter: Chapter) -> TomlTable:
        table = filled(id=chapter.id, title=chapter.title, text=chapter.text)
        if chapter.choices:
            return table | {"choices": [*map(_way_table, chapter.choices)]}
        encounter = encounter_table(book.encounters[chapter.id], supplies, folder)
        del encounter["version"], encounter["name"]
        lost = {"lost": _way_table(chapter.lost)} if chapter.lost else {}
        return table | {"won": _way_table(chapter.won), **lost, "encounter": encounter}

    return filled(
        version=VERSION,
        title=story.title,
        text=story.text,
        party=story.party,
        reserves=[sheet.name for sheet in story.reserves],
        characters=[*map(character_table, story.cast)],
        chapters=[*map(chapter_table, story.chapters)],
    )


def _way_table(way: Way) -> TomlTable:
    boons = way.reward.boons
    reward = filled(
        experience=sum(each.points for each in boons if isinstance(each, Experience)),
        **{each.number: each.by for each in boons if isinstance(each, Raise)},
        learn=[each.ability.id for each in boons if isinstance(each, Learn)],
        traits=[each.trait.id for each in boons if isinstance(each, Trait)],
        recruits=[sheet.name for sheet in way.reward.recruits],
        **{key: getattr(way.reward, key) for key in _FLAGS},
    )
    return {"to": way.to, **filled(text=way.text, reward=reward)}
