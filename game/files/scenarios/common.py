"""The parts of a scenario that do not depend on its game."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from game.content.definitions import Definitions
from game.content.names import fold, spare_name
from game.content.sheets import FIGURES, MAX_TEAM_SIZE, Character, Club, with_id
from game.content.validity import RANGES
from game.files.characters import read_character
from game.files.definitions import DEFINITION_KEYS, bundled_definitions, read_definitions
from game.files.effects import read_id
from game.files.faults import read_each
from game.files.teams import CLUB_KEYS, check_names_differ, read_club
from game.files.typed import Fields
from game.machine.chance import D20
from game.machine.dice import Dice
from game.machine.sides import SIDES, Side
from game.text.translation import _

COMMON_KEYS = ("game", "seed", "rules", "expect", "dm", "teams", "dice", *DEFINITION_KEYS)

_MOST_WITH_THE_DEAD = 200

Roster = list[tuple[Fields, Side, Character]]

_PLAIN_CLUBS = {
    "home": Club("Home", "#E8922A", "sun", bundled=True),
    "away": Club("Away", "#2AA5BD", "trident", bundled=True),
}


def read_clubs(file: Fields) -> tuple[Club, Club]:
    table = file.get("teams", {}).fields(SIDES)
    home, away = (
        read_club(table[side].fields(CLUB_KEYS)) if side in table else _PLAIN_CLUBS[side]
        for side in SIDES
    )
    return home, away


def read_dice(file: Fields, names: Sequence[str], to_come: Collection[str] = ()) -> Dice:
    """Those `to_come` are creatures, whose names may get a number."""
    table, kinds = file.get("dice", {}).fields(), set(map(fold, to_come))
    later = [key for key in table.values if re.sub(r" [0-9]+$", "", key) in kinds]
    table.only((*names, *later))

    def faces(name: str) -> tuple[int, ...]:
        highest = RANGES["sides"][1] if "fighters" in file else D20
        return tuple(face.integer(1, highest) for face in table[name].items())

    preset = {who: faces(name) for who, name in enumerate(names) if name in table}
    named = {key: faces(key) for key in later if key not in map(fold, names)}
    return Dice(file.get("seed", 0).integer(-(2**63), 2**63 - 1), preset, named)


def identified(roster: Roster, clubs: tuple[Club, Club]) -> Roster:
    found: Roster = []
    for entry, side, sheet in roster:
        taken = [each.id for _entry, _side, each in found]
        found.append((entry, side, with_id(sheet, clubs[side == "away"], taken)))
    return found


def read_scope(file: Fields) -> Definitions:
    return bundled_definitions() | read_definitions(file, bundled_definitions())


def read_roster(file: Fields, key: str, keys: Sequence[str], most: int = MAX_TEAM_SIZE) -> Roster:
    listed, scope = file[key], read_scope(file)
    entries = read_each(lambda item: item.fields((*keys, "creature")), listed.items())
    written = [entry for entry in entries if "name" in entry or "creature" not in entry]
    check_names_differ(written)
    names = [entry["name"].name() for entry in written]
    sizes: Counter[Side] = Counter()
    living: Counter[Side] = Counter()

    def member(entry: Fields) -> tuple[Fields, Side, Character]:
        side = entry["team"].word(SIDES)
        # Away starts half-way round the figures, so that small teams look different.
        base = Character("", FIGURES[(sizes[side] + 3 * (side == "away")) % len(FIGURES)])
        sizes[side] += 1
        living[side] += not entry.get("dead", False).flag()
        if "creature" in entry:
            base = scope.creature(read_id(entry["creature"], scope.creatures))
            if "name" not in entry and sizes[side] <= _MOST_WITH_THE_DEAD:
                names.append(spare_name(base.name, names))
                base = replace(base, name=names[-1])
        return entry, side, scope.equip(read_character(entry, base, scope))

    roster = read_each(member, entries)
    for side in SIDES:
        if living[side] > most or not 1 <= sizes[side] <= _MOST_WITH_THE_DEAD:
            message = _("The team “{side}” has {count} members. Give it 1 to {most}.")
            listed.fail(message.format(side=side, count=sizes[side], most=most))
    return roster
