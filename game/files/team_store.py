"""The stores of teams and of definitions, which keep each other's files whole."""

from collections.abc import Iterable, Iterator
from typing import Any
from uuid import uuid4

from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.definitions import TABLES, Definition, Definitions, Reference, references
from game.content.sheets import Character, Team, with_id
from game.content.statuses import Status
from game.files import library
from game.files.definitions import bundled_definitions
from game.files.house_rules import Preset, rules_table
from game.files.store import DefinitionStore, Item, Store, save_all
from game.files.story_needs import stories_naming
from game.files.typed import Fields
from game.text.titles import flavour, title

_IN_PRESETS = ("feature_kinds", "elements")
_DRAWN_BY_ID = (*_IN_PRESETS, "abilities")


def reference_to(thing: Definition) -> Reference:
    return TABLES[type(thing)], thing.id


def held_by(sheet: Character) -> tuple[Ability | Status, ...]:
    return *sheet.knows, *sheet.innate, *sheet.traits


def own_definitions(team: Team) -> Definitions:
    return Definitions.of((*team.abilities, *team.defines))


def defining(team: Team, *things: Definition) -> Team:
    """With those in its own file."""
    own = (own_definitions(team) | Definitions.of(things)).things()
    abilities = tuple(each for each in own if isinstance(each, Ability))
    others = tuple(each for each in own if not isinstance(each, Ability))
    return replace(team, abilities=abilities, defines=others)


def up_to_date(sheet: Character, known: Definitions) -> Character:
    """Equipped, with its cards and traits as they are in `known`."""
    return replace(known, creatures=known.creatures | {"": sheet}).creature("")


def named_by(things: Iterable[Definition]) -> Iterator[Reference]:
    """The ids that are written in their own tables."""
    for thing in things:
        if isinstance(thing, Character):
            yield from map(reference_to, held_by(thing))
        else:
            yield from references(thing)
        if isinstance(thing, Ability):  # no game needs these, so no sheet carries them
            yield from (("abilities", key) for key in thing.evolves)


def _borrowed_by(team: Team) -> set[Reference]:
    own = own_definitions(team).things()
    return {*named_by((*team.characters, *own))} - {*map(reference_to, own)}


def newcomer(sheet: Character) -> Character:
    return replace(sheet, id=uuid4().hex[:12])


class TeamStore(Store[Team]):
    def __init__(self) -> None:
        super().__init__(library.team_kind())
        self.presets: Store[Preset] = Store(library.PRESETS)
        self.shared = {table: SharedStore(table, self) for table in TABLES.values()}
        self.abilities = self.shared["abilities"]

    def _read(self, file: Fields, item: Item[Team]) -> Team:
        return library.team_kind().read(file, False)  # with the definitions as they are by now

    def name(self, value: Team) -> str:
        return title(value.club)

    def renamed(self, value: Team, name: str) -> Team:
        return replace(value, club=replace(value.club, name=name, bundled=False))

    def known(self) -> Definitions:
        """What any of the player's files can name."""
        return Definitions(**{table: store.known() for table, store in self.shared.items()})

    def add(self, value: Team) -> Item[Team]:
        """A copy's characters are other people, and keep what the player has replaced."""
        shared, sheets = set(self.known().things()), tuple(map(newcomer, value.characters))
        used: list[Any] = [
            each for sheet in sheets for each in (*held_by(sheet), *sheet.statuses_used)
        ]
        replaced = (each for each in used if each.bundled and each not in shared)
        team = defining(Team(value.club, sheets), *replaced, *own_definitions(value).things())
        return super().add(team)

    def change(self, item: Item[Team], value: Team) -> None:
        """A character with no id is known by name and team, so gets one before either changes."""
        old = item.value

        def identified(place: int, sheet: Character) -> Character:
            if sheet.id or len(value.characters) < len(old.characters):
                return sheet
            if place >= len(old.characters):
                return newcomer(sheet)
            was = old.characters[place]
            if (was.name, old.club.name) == (sheet.name, value.club.name):
                return sheet
            return replace(sheet, id=with_id(was, old.club).id)

        sheets = tuple(identified(*each) for each in enumerate(value.characters))
        super().change(item, replace(value, characters=sheets))

    def save(self) -> None:
        # The definitions first, so that the teams can name them.
        save_all([*(store.save for store in self.shared.values()), super().save])


class SharedStore(DefinitionStore[Any]):
    """One table of the definitions that are in no team's file."""

    def __init__(self, table: str, teams: TeamStore) -> None:
        super().__init__(library.definition_kind(table))
        self.table, self.teams = table, teams

    def renamed(self, value: Any, name: str) -> Any:
        """A copy keeps the words that were shown, and the picture that its id stood for."""
        by_id = value.id if value.bundled and self.table in _DRAWN_BY_ID else ""
        shown = replace(value, text=flavour(value), picture=value.picture or by_id)
        return super().renamed(shown, name)

    def _serves(self, item: Item[Any], user: Item[Any]) -> bool:
        return item.bundled if user.bundled else self.known()[item.value.id] is item.value

    def users(self, item: Item[Any]) -> list[Item[Team]]:
        """The teams that take it from its file."""
        key = reference_to(item.value)
        teams = (team for team in self.teams.items if key in _borrowed_by(team.value))
        return [team for team in teams if self._serves(item, team)]

    def dependants(self, item: Item[Any]) -> list[str]:
        """The names of the other definitions, house rules and stories that name it."""
        key = reference_to(item.value)
        others = (each for store in self.teams.shared.values() for each in store.items)
        naming = (each for each in others if each is not item and key in named_by([each.value]))
        found = [each.value for each in naming if self._serves(item, each)]
        presets = (each.value for each in self.teams.presets.items)
        found += (p for p in presets if key[1] in rules_table(p.rules).get(self.table, ()))
        return [*map(title, found), *stories_naming(*key)]

    def is_named(self, item: Item[Any]) -> bool:
        names_itself = reference_to(item.value) in named_by([item.value])
        return names_itself or bool(self.users(item) or self.dependants(item))

    def why_kept(self, item: Item[Any]) -> list[str]:
        """What its deletion would break. Nothing, if a bundled one takes its place."""
        original = getattr(bundled_definitions(), self.table).get(item.value.id)
        return [] if original and self.table != "abilities" else self.dependants(item)

    def _is_draft(self, item: Item[Any]) -> bool:
        return super()._is_draft(item) and not self.is_named(item)

    def _taken_ids(self, but: Item[Any] | None) -> set[str]:
        own = (getattr(own_definitions(team.value), self.table) for team in self.teams.items)
        return super()._taken_ids(but).union(*own)

    def keep(self, value: Any, item: Item[Any] | None = None) -> Any:
        """Saves it at once under a lasting id, as a new one or as `item`, or changes nothing."""
        kept = item or self.add(value)
        before, kept.value, kept.draft = kept.value, replace(value, id=kept.value.id), None
        try:
            self.write(kept)
        except Exception:
            kept.value = before
            if not item:
                self.items.remove(kept)
            raise
        kept.draft = None
        return kept.value

    def delete(self, item: Item[Any]) -> None:
        """The teams that use it are first given a copy of their own."""
        assert not self.why_kept(item)
        for team in self.users(item):
            self.teams.change(team, defining(team.value, item.value))
        self.teams.save()
        super().delete(item)
