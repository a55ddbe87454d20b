"""A position as a scenario file, so that a DM can prepare an encounter and open it later."""

from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import asdict, replace

from game.content.abilities import COLOURS
from game.content.sheets import MAX_NAME
from game.content.validity import MAX_AMOUNT
from game.files.arenas import bundled_arenas
from game.files.scenarios.defining import Defining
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
    if isinstance(position, Match):
        defining = Defining((player.sheet for player in position.players), position.terrain.own)
        table = _match(position, session.arena_file, defining)
        rules = _changed(position.rules) | _changed(session.brawl_rules)
    else:
        borne = (each.status for fighter in position.fighters for each in fighter.statuses)
        defining = Defining((fighter.sheet for fighter in position.fighters), borne)
        table, rules = _fight(position, defining), _changed(position.rules)
    teams = {side: club_table(position.club(side)) for side in SIDES}
    extras = {"seed": session.dice.seed, "dm": position.dm, "rules": rules, "teams": teams}
    return toml_text(table | _given(extras) | defining.tables)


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


def _match(match: Match, arena: Path | None, defining: Defining) -> TomlTable:
    bundled = {path: name for name, path in bundled_arenas().items()}
    return {
        "game": "match",
        "arena": bundled.get(arena, str(arena.resolve())) if arena else "stadium",
        "turn": match.turn,
        "score": list(match.score),
        **_given({"brawls_started": list(match.brawlers)}),
        "spheres": [_sphere(match, sphere) for sphere in match.spheres],
        "features": [
            _given({"kind": each.kind, "at": square_name(each.at), "pinned": each.pinned})
            for each in match.terrain.features
        ],
        "players": [_player(match, player, defining) for player in match.players if not player.out],
    }


def _sphere(match: Match, sphere: Sphere) -> TomlTable:
    table = {"element": sphere.element, "at": square_name(sphere.at)}
    if held := sphere.reserved:
        table |= {"reserved_for": match.sheet(held.thrower).name, "from": square_name(held.origin)}
    return table


def _player(match: Match, player: Player, defining: Defining) -> TomlTable:
    state = {
        "team": player.side,
        "at": square_name(player.at),
        "holds": player.holds,
        "prone": player.prone or player.movement == "stood",
        "bonus": player.bonus,
        "markers": list(player.markers),
        "fumbled": player.idle_turn == match.turn,
    }
    heats = player.holds and match.element(player.holds).ignites_after is not None
    heat = {"heat": player.heat} if heats else {}
    return defining.character(player.sheet) | _given(state) | heat


def _fight(fight: Fight, defining: Defining) -> TomlTable:
    turn = fight.turn
    spent = {"attacked": turn.attacked, "channelled": turn.channelled, "innate": turn.used_innate}
    spent["streak"] = turn.streak if turn.streak > 1 else 0
    return {
        "game": "combat",
        "backdrop": fight.field.backdrop,
        **_given({"picture": fight.field.picture}),
        "mana": list(fight.field.mana),
        "first": fight.first,
        "round": fight.round,
        "cover": {side: _capped(fight.cover(side)) for side in SIDES},
        "turn": {"of": fight.active.sheet.name, "phase": fight.phase, **_given(spent)},
        "fighters": [
            _fighter(fight, each, defining) for each in fight.fighters if each.condition != "gone"
        ],
    }


def _spent(fight: Fight, fighter: Fighter, defining: Defining) -> list[TomlTable]:
    carried = (status for each in fight.fighters for status in each.sheet.statuses_used)
    statuses = {status.id: status for status in (*carried, *fighter.bearing)}
    return [
        {"id": defining.key_of(statuses[key]), "trigger": place + 1}
        for (key, place), turn in fighter.spent
        if turn in (None, fight.turn.number) and key in statuses
        if place < len(statuses[key].triggers)
    ]


def _fighter(fight: Fight, fighter: Fighter, defining: Defining) -> TomlTable:
    summoner = None if fighter.summoner is None else fight.fighters[fighter.summoner]
    state = {
        "team": fighter.side,
        "line": fighter.line,
        "mana": _given(dict(zip(COLOURS, map(_capped, fighter.mana), strict=True))),
        "energy": _capped(fighter.energy),
        "falls": fighter.falls,
        "shield": fighter.shield,
        "ap_left": _capped(fighter.ap),
        "drained": fighter.drained,
        "lasting": to_builtins(fighter.lasting),
        "dead": not fighter.alive,
        "revived_by": fighter.revival and fight.sheet(fighter.revival.reviver).name,
        "no_revival": fighter.beyond_help,
        "gained": fighter.gained,
        "statuses": [
            {"id": defining.key_of(each.status)}
            | ({} if each.turns is None else {"turns": each.turns})
            for each in fighter.statuses
        ],
        "spent": _spent(fight, fighter, defining),
        "summoned_by": summoner and summoner.condition != "gone" and summoner.sheet.name,
        "markers": list(fighter.markers),
        "hidden": fighter.hidden,
    }
    always = {"current": fighter.endurance}
    if not fighter.standing:
        always["turns_down"] = fighter.turns_down if fighter.alive else 0
    return defining.character(fighter.sheet) | always | _given(state)
