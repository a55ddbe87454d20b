"""The definitions that an exported position needs, so that its file stands alone."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.definitions import TABLES, Definition, Definitions
from game.content.sheets import Character
from game.content.statuses import Status
from game.files.characters import character_table
from game.files.definitions import bundled_definitions, definitions_table
from game.files.writing import TomlTable

T = TypeVar("T", Ability, Status)


def _alone(ability: Ability) -> Ability:
    """No game evolves anything, so a scenario keeps only the evolutions that are bundled."""
    every = bundled_definitions().abilities
    bundled = every.get(ability.id)
    kept = tuple(key for key in ability.evolves if key in every and not every[key].cost)
    is_bundled = bundled and replace(ability, evolves=bundled.evolves) == bundled
    return bundled if bundled and is_bundled else replace(ability, evolves=kept)


class Defining:
    """Gathers what the sheets hold and name, and keeps apart two things that share an id."""

    def __init__(self, sheets: Iterable[Character], in_play: Iterable[Definition]) -> None:
        # Effects name these, so they keep their ids. A game gives each such id one meaning.
        self._used = Definitions.of(in_play) | Definitions.carried_by(sheets)
        for key, creature in self._used.creatures.items():
            self._used.creatures[key] = self._named(creature)

    def character(self, sheet: Character) -> TomlTable:
        table = character_table(sheet := self._named(sheet))
        kind = (bundled_definitions().creatures | self._used.creatures).get(sheet.creature)
        if sheet.creature and not kind:  # nobody summons it, so only this sheet is left of it
            kind = self._used.creatures[sheet.creature] = sheet
        if not kind or (sheet.ap is None and kind.ap is not None):
            return table
        unsaid = {"traits": [], "minion": False, "turns_a_round": 1, "text": "", "picture": ""}
        unsaid["token"] = False
        changed = {key: blank for key, blank in unsaid.items() if getattr(kind, key) != blank}
        return (
            table
            | {"creature": sheet.creature}
            | {k: v for k, v in changed.items() if k not in table}
        )

    def key_of(self, thing: T) -> str:
        """Its own id, unless that is taken. A bundled ability is never replaced."""
        used, key = getattr(self._used, TABLES[type(thing)]), thing.id
        fixed = bundled_definitions().abilities if isinstance(thing, Ability) else {}
        while fixed.get(key, thing) != thing or used.setdefault(key, thing) != thing:
            key += "-own"
        return key

    @property
    def tables(self) -> TomlTable:
        """Of all that is not bundled. Ask once every character has been written."""
        found: list[Definition] = []
        for table in TABLES.values():
            bundled = getattr(bundled_definitions(), table)
            used = getattr(self._used, table).items()
            found += (replace(thing, id=key) for key, thing in used if bundled.get(key) != thing)
        return definitions_table(found)

    def _named(self, sheet: Character) -> Character:
        def keyed(things: Iterable[T]) -> tuple[T, ...]:
            return tuple(replace(thing, id=self.key_of(thing)) for thing in things)

        sheet = replace(sheet, innate=tuple(map(_alone, sheet.innate)))
        return replace(
            sheet, knows=keyed(sheet.knows), innate=keyed(sheet.innate), traits=keyed(sheet.traits)
        )
