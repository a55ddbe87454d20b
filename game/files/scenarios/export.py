"""A position as a scenario file, so that a DM can prepare an encounter and open it later."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import asdict, replace

from game.content.abilities import COLOURS, Ability
from game.content.sheets import MAX_NAME, Character
from game.content.validity import MAX_AMOUNT
from game.files.abilities import ability_table
from game.files.arenas import bundled_arenas
from game.files.characters import character_table
from game.files.definitions import bundled_abilities
from game.files.teams import club_table
from game.files.typed import fold
from game.files.writing import TomlTable, toml_text
from game.machine.sides import SIDES
from game.machine.state import State
from game.rules.combat.acting import Acting
from game.rules.combat.position import Fight, Fighter
from game.rules.match.geometry import square_name
from game.rules.match.movement import Moving
from game.rules.match.position import Match, Player, Sphere
from game.session.session import Session


def is_exportable(state: State[Any]) -> bool:
    """A match before anyone has moved in a turn, or a fight while a fighter decides."""
    if isinstance(state.prompt, Moving):
        return all(player.movement in ("no", "stood") for player in state.position.players)
    return isinstance(state.prompt, Acting)


def scenario_text(session: Session) -> str:
    """For a session whose state `is_exportable`."""
    position: Match | Fight = _named_apart(session.position)
    abilities = _Abilities()
    if isinstance(position, Match):
        table = _match(position, session.arena_file, abilities)
        rules = _changed(position.rules) | _changed(session.brawl_rules)
    else:
        table, rules = _fight(position, abilities), _changed(position.rules)
    teams = {side: club_table(position.club(side)) for side in SIDES}
    extras = {"seed": session.dice.seed, "dm": position.dm, "rules": rules, "teams": teams}
    return toml_text(table | _given(extras | {"abilities": abilities.tables}))


def _named_apart(position: Match | Fight) -> Match | Fight:
    """Rivals may share a name at the table, but not in a file."""
    members = position.players if isinstance(position, Match) else position.fighters
    taken = set()
    for who, sheet in enumerate(member.sheet for member in members):
        name, number = sheet.name, 1
        while fold(name) in taken:
            number += 1
            name = f"{sheet.name[: MAX_NAME - 4]} {number}"
        taken.add(fold(name))
        edit = position.with_player if isinstance(position, Match) else position.with_fighter
        position = edit(who, sheet=replace(sheet, name=name))
    return position


def _capped(amount: int) -> int:
    """Play can take a number past what a file may say."""
    return min(amount, MAX_AMOUNT)


def _given(table: TomlTable) -> TomlTable:
    return {key: value for key, value in table.items() if value}


def _changed(rules: Struct) -> TomlTable:
    default = asdict(type(rules)())
    return {name: value for name, value in asdict(rules).items() if value != default[name]}


class _Abilities:
    """Writes out every ability that is not bundled, keeping apart two that share an id."""

    def __init__(self) -> None:
        self.tables: dict[str, TomlTable] = {}

    def character(self, sheet: Character) -> TomlTable:
        return character_table(
            replace(sheet, knows=self._named(sheet.knows), innate=self._named(sheet.innate))
        )

    def _named(self, abilities: Iterable[Ability]) -> tuple[Ability, ...]:
        named = []
        for ability in abilities:
            key, table = ability.id, ability_table(ability)
            if bundled_abilities().get(key) != ability:
                while key in bundled_abilities() or self.tables.setdefault(key, table) != table:
                    key += "-own"
            named.append(replace(ability, id=key))
        return tuple(named)


def _match(match: Match, arena: Path | None, abilities: _Abilities) -> TomlTable:
    bundled = {path: name for name, path in bundled_arenas().items()}
    return {
        "game": "match",
        "arena": bundled.get(arena, str(arena.resolve())) if arena else "stadium",
        "turn": match.turn,
        "score": list(match.score),
        **_given({"brawls_started": list(match.brawlers)}),
        "spheres": [_sphere(match, sphere) for sphere in match.spheres],
        "features": [{"kind": f.kind, "at": square_name(f.at)} for f in match.terrain.features],
        "players": [
            _player(match, player, abilities) for player in match.players if not player.out
        ],
    }


def _sphere(match: Match, sphere: Sphere) -> TomlTable:
    table = {"element": sphere.element, "at": square_name(sphere.at)}
    if held := sphere.reserved:
        table |= {"reserved_for": match.sheet(held.thrower).name, "from": square_name(held.origin)}
    return table


def _player(match: Match, player: Player, abilities: _Abilities) -> TomlTable:
    state = {
        "team": player.side,
        "at": square_name(player.at),
        "holds": player.holds,
        "prone": player.prone or player.movement == "stood",
        "bonus": player.bonus,
        "fumbled": player.idle_turn == match.turn,
    }
    heats = player.holds and match.element(player.holds).ignites_after is not None
    heat = {"heat": player.heat} if heats else {}
    return abilities.character(player.sheet) | _given(state) | heat


def _fight(fight: Fight, abilities: _Abilities) -> TomlTable:
    turn = fight.turn
    spent = {"attacked": turn.attacked, "channelled": turn.channelled, "innate": turn.used_innate}
    return {
        "game": "combat",
        "backdrop": fight.field.backdrop,
        "mana": list(fight.field.mana),
        "first": fight.first,
        "round": fight.round,
        "cover": {side: _capped(fight.cover(side)) for side in SIDES},
        "turn": {"of": fight.active.sheet.name, "phase": fight.phase, **_given(spent)},
        "fighters": [
            _fighter(fight, each, abilities) for each in fight.fighters if each.condition != "gone"
        ],
    }


def _fighter(fight: Fight, fighter: Fighter, abilities: _Abilities) -> TomlTable:
    state = {
        "team": fighter.side,
        "line": fighter.line,
        "mana": _given(dict(zip(COLOURS, map(_capped, fighter.mana), strict=True))),
        "energy": _capped(fighter.energy),
        "falls": fighter.falls,
        "shield": fighter.shield,
        "ap_left": fighter.ap,
        "drained": fighter.drained,
        "lasting": to_builtins(fighter.lasting),
        "dead": not fighter.alive,
        "revived_by": fighter.revival and fight.sheet(fighter.revival.reviver).name,
        "no_revival": fighter.beyond_help,
    }
    always = {"current": fighter.endurance}
    if not fighter.standing:
        always["turns_down"] = fighter.turns_down if fighter.alive else 0
    return abilities.character(fighter.sheet) | always | _given(state)
