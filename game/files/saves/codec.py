"""States, answers and events as JSON values. Each is known by its tag, never by its class name."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

from msgspec import Struct, convert, to_builtins
from msgspec.structs import replace

from game.content.sheets import Character
from game.machine.prompts import Answer, Event, Prompt, PromptKey
from game.machine.state import Edit, Edited, Recorded, State, Step
from game.rules.combat.position import Fight, Fighter
from game.rules.match.arena import Arena
from game.rules.match.position import Match

S = TypeVar("S", bound=Struct)

# Between them these import every tagged struct.
_RULES = (
    "game.rules.brawl",
    "game.rules.match.turns",
    "game.rules.match.field_edits",
    "game.rules.match.team_edits",
    "game.rules.combat.edits",
    "game.rules.combat.group_edits",
    "game.session.turn_taking",
    "game.session.windows",
)


def _descendants(base: type[S]) -> Iterator[type[S]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)


def tagged(base: type[S]) -> list[type[S]]:
    """An abstract struct has no tag of its own, so it gets its class name, and is left out."""
    for module in _RULES:
        import_module(module)
    return [
        kind
        for kind in dict.fromkeys(_descendants(base))
        if kind.__module__.startswith("game.") and kind.__struct_config__.tag != kind.__name__
    ]


@cache
def _by_tag(base: type[Struct]) -> dict[object, type[Struct]]:
    return {kind.__struct_config__.tag: kind for kind in tagged(base)}


def read(raw: Any, base: type[S]) -> S:
    kind = _by_tag(base)[raw[base.__struct_config__.tag_field]]
    value = Edited(read(raw["edit"], Edit)) if kind is Edited else convert(raw, kind)
    assert isinstance(value, base)
    return value


class Encoder:
    """Arenas and sheets are large and seldom change, so positions hold them by number."""

    def __init__(self) -> None:
        self.arenas: dict[Arena, int] = {}
        self.sheets: dict[Character, int] = {}

    def state(self, state: State[Any]) -> dict[str, Any]:
        position = state.position
        return {
            "game": position.game,
            "position": to_builtins(self._light(position)),
            "agenda": state.agenda,
            "prompt": state.prompt,
            "recorded": state.recorded,
            "told": state.told,
            "waiting": state.waiting and self.state(state.waiting),
        }

    def _light(self, position: Match | Fight) -> Struct:
        def numbered(members: tuple[Any, ...]) -> tuple[Any, ...]:
            sheets = self.sheets
            return tuple(replace(m, sheet=sheets.setdefault(m.sheet, len(sheets))) for m in members)

        if isinstance(position, Fight):
            return replace(position, fighters=numbered(tuple(map(self._lean, position.fighters))))
        arena = self.arenas.setdefault(position.arena, len(self.arenas))
        terrain = replace(position.terrain, arena=arena)
        return replace(position, players=numbered(position.players), terrain=terrain)

    def _lean(self, fighter: Fighter) -> Fighter:
        """A status is kept with the sheets, as the one trait of a blank one."""
        if not fighter.statuses:
            return fighter
        sheets = self.sheets
        blanks = ((each, Character("", traits=(each.status,))) for each in fighter.statuses)
        borne = (replace(each, status=sheets.setdefault(s, len(sheets))) for each, s in blanks)
        return replace(fighter, statuses=tuple(borne))


class Decoder:
    def __init__(self, arenas: Any, sheets: Any) -> None:
        self.arenas = convert(arenas, list[Arena])
        self._sheets = convert(sheets, list[Character])

    def state(self, raw: Any) -> State[Any]:
        return State(
            self._position(raw["game"], raw["position"]),
            tuple(read(step, Step) for step in raw["agenda"]),
            None if raw["prompt"] is None else read(raw["prompt"], Prompt),
            tuple(
                Recorded(convert(each["key"], PromptKey), read(each["answer"], Answer))
                for each in raw["recorded"]
            ),
            tuple(read(event, Event) for event in raw["told"]),
            None if raw["waiting"] is None else self.state(raw["waiting"]),
        )

    def _position(self, game: str, raw: Any) -> Match | Fight:
        key = {"match": "players", "combat": "fighters"}[game]
        whole = {**raw, key: [{**each, "sheet": self._sheets[each["sheet"]]} for each in raw[key]]}
        if game == "combat":
            for each in whole[key]:
                each["statuses"] = [
                    {**borne, "status": self._sheets[borne["status"]].traits[0]}
                    for borne in each.get("statuses", ())
                ]
            return convert(whole, Fight)
        whole["terrain"] = {**raw["terrain"], "arena": self.arenas[raw["terrain"]["arena"]]}
        return convert(whole, Match)
