"""H1: definitions by id, and how a sheet takes along those that it can reach."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.content.abilities import Ability, Effect
from game.content.field import Element, FeatureKind
from game.content.sheets import Character
from game.content.statuses import Status

Definition = Ability | Status | Character | FeatureKind | Element
Reference = tuple[str, str]  # a table and an id

TABLES: dict[type, str] = {
    Ability: "abilities",
    Status: "statuses",
    Character: "creatures",
    FeatureKind: "feature_kinds",
    Element: "elements",
}


class Definitions(Struct, frozen=True):
    abilities: dict[str, Ability] = {}
    statuses: dict[str, Status] = {}
    creatures: dict[str, Character] = {}
    feature_kinds: dict[str, FeatureKind] = {}
    elements: dict[str, Element] = {}

    @classmethod
    def of(cls, things: Iterable[Definition]) -> "Definitions":
        """Of two with one id, the later replaces the earlier."""
        found = cls()
        for thing in things:
            getattr(found, TABLES[type(thing)])[thing.id] = thing
        return found

    @classmethod
    def carried_by(cls, sheets: Iterable[Character]) -> "Definitions":
        return cls.of(thing for sheet in sheets for thing in _carried(sheet).values())

    def things(self) -> list[Definition]:
        return [thing for table in asdict(self).values() for thing in table.values()]

    def __or__(self, nearer: "Definitions") -> "Definitions":
        return Definitions.of((*self.things(), *nearer.things()))

    def creature(self, key: str) -> Character:
        """Ready to join a game."""
        return self.equip(self._current(self.creatures[key]))

    def equip(self, sheet: Character) -> Character:
        """With every status and creature that it can reach, so a game needs nothing else.

        What is not defined here is kept from what the sheet already carries.
        """
        carried = _carried(sheet)
        found: dict[Reference, Any] = {}
        waiting = list(references(sheet))
        for table, key in waiting:
            if (table, key) not in found:
                thing = getattr(self, table).get(key) or carried[table, key]
                found[table, key] = self._current(thing) if table == "creatures" else thing
                waiting += references(found[table, key])
        return _carrying(sheet, found.values())

    def _current(self, creature: Character) -> Character:
        """A bundled creature's cards and traits give way to those that replace them."""
        return replace(
            creature,
            knows=tuple(_same_sort(self.abilities.get(a.id, a), a) for a in creature.knows),
            innate=tuple(_same_sort(self.abilities.get(a.id, a), a) for a in creature.innate),
            traits=tuple(self.statuses.get(trait.id, trait) for trait in creature.traits),
        )


def _same_sort(new: Ability, old: Ability) -> Ability:
    return new if (new.cost is None) == (old.cost is None) else old


def _carried(sheet: Character) -> dict[Reference, Any]:
    things: tuple[Status | Character, ...] = (*sheet.statuses_used, *sheet.creatures_used)
    return {(TABLES[type(thing)], thing.id): thing for thing in things}


def _carrying(sheet: Character, things: Iterable[Status | Character]) -> Character:
    listed = list(things)
    return replace(
        sheet,
        statuses_used=tuple(each for each in listed if isinstance(each, Status)),
        creatures_used=tuple(each for each in listed if isinstance(each, Character)),
    )


def carrying_also(sheet: Character, other: Character) -> Character:
    return _carrying(sheet, (_carried(other) | _carried(sheet)).values())


def references(thing: Definition) -> Iterator[Reference]:
    """The statuses and creatures that its effects and conditions name."""
    match thing:
        case Character():
            parts: tuple[Ability | Status, ...] = (*thing.knows, *thing.innate, *thing.traits)
            for part in parts:
                yield from references(part)
        case Status():
            for trigger in thing.triggers:
                yield from references(trigger)
        case Ability():
            for effect in thing.effects:
                tested = (effect.only_if.has, effect.only_if.lacks) if effect.only_if else ()
                yield from (("statuses", key) for key in tested if key)
                if effect.names:
                    yield _table_of(effect), effect.names


def _table_of(effect: Effect) -> str:
    return "creatures" if effect.kind == "summon" else "statuses"


def fitted_in(sheet: Character, others: Iterable[Character]) -> Character:
    """Two teams' files can give one id two meanings. The newcomer's then gets another id.

    So within a game, an id names the same thing on every sheet that carries it.
    """
    if not (mine := _carried(sheet)):
        return sheet
    theirs = {key: thing for other in others for key, thing in _carried(other).items()}
    versions = dict.fromkeys(mine, 1)
    for _attempt in count():
        ids = {key: key[1] + f"~{n}" * (n > 1) for key, n in versions.items()}
        moved = {key: with_new_ids(thing, ids) for key, thing in mine.items()}
        clashes = [key for key, new in moved.items() if theirs.get((key[0], new.id), new) != new]
        if not clashes:
            break
        for key in clashes:
            versions[key] += 1
    if moved == mine:
        return sheet
    return _carrying(replace(with_new_ids(sheet, ids), id=sheet.id), moved.values())


def with_new_ids(thing: Any, ids: dict[Reference, str]) -> Any:
    """Both its own id and those that it names."""

    def each(parts: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(with_new_ids(part, ids) for part in parts)

    def new(table: str, key: str) -> str:
        return ids.get((table, key), key)

    match thing:
        case Character():
            held = {key: each(getattr(thing, key)) for key in ("knows", "innate", "traits")}
            return replace(thing, id=new("creatures", thing.id), **held)
        case Status():
            return replace(thing, id=new("statuses", thing.id), triggers=each(thing.triggers))
        case Ability():
            key, *evolves = (new("abilities", key) for key in (thing.id, *thing.evolves))
            return replace(thing, id=key, effects=each(thing.effects), evolves=tuple(evolves))
        case FeatureKind() | Element():
            return replace(thing, id=new(TABLES[type(thing)], thing.id))
        case Effect():
            only_if = thing.only_if and with_new_ids(thing.only_if, ids)
            return replace(thing, names=new(_table_of(thing), thing.names), only_if=only_if)
    return replace(thing, has=new("statuses", thing.has), lacks=new("statuses", thing.lacks))
