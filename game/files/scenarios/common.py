"""The parts of a scenario that do not depend on its game."""

from collections import Counter
from collections.abc import Sequence

from game.content.sheets import FIGURES, MAX_TEAM_SIZE, Character, Club, with_id
from game.files.abilities import bundled_abilities, read_abilities
from game.files.faults import read_each
from game.files.teams import CLUB_KEYS, check_names_differ, read_character, read_club
from game.files.typed import Fields
from game.machine.chance import D20
from game.machine.dice import Dice
from game.machine.sides import SIDES, Side
from game.text.translation import _

COMMON_KEYS = ("game", "seed", "rules", "expect", "abilities", "dm", "teams", "dice")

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


def read_dice(file: Fields, names: Sequence[str]) -> Dice:
    table = file.get("dice", {}).fields(names)
    preset = {
        who: tuple(face.integer(1, D20) for face in table[name].items())
        for who, name in enumerate(names)
        if name in table
    }
    return Dice(file.get("seed", 0).integer(-(2**63), 2**63 - 1), preset)


def identified(roster: Roster, clubs: tuple[Club, Club]) -> Roster:
    found: Roster = []
    for entry, side, sheet in roster:
        taken = [each.id for _entry, _side, each in found]
        found.append((entry, side, with_id(sheet, clubs[side == "away"], taken)))
    return found


def read_roster(file: Fields, key: str, keys: Sequence[str]) -> Roster:
    listed = file[key]
    abilities = {**bundled_abilities(), **read_abilities(file.get("abilities", {}))}
    entries = read_each(lambda item: item.fields(keys), listed.items())
    check_names_differ(entries)
    sizes: Counter[Side] = Counter()

    def member(entry: Fields) -> tuple[Fields, Side, Character]:
        side = entry["team"].word(SIDES)
        # Away starts half-way round the figures, so that small teams look different.
        figure = FIGURES[(sizes[side] + 3 * (side == "away")) % len(FIGURES)]
        sizes[side] += 1
        return entry, side, read_character(entry, figure, abilities)

    roster = read_each(member, entries)
    for side in SIDES:
        if not 1 <= sizes[side] <= MAX_TEAM_SIZE:
            message = _("The team “{side}” has {count} members. Give it 1 to 6.")
            listed.fail(message.format(side=side, count=sizes[side]))
    return roster
