"""The parts of a scenario that do not depend on its game."""

from collections import Counter
from collections.abc import Sequence

from game.files.teams import check_names_differ, read_character
from game.files.typed import Fields, Value
from game.sheets import FIGURES, MAX_TEAM_SIZE, SIDES, Character, Club, Side
from game.text.translation import _


def default_clubs() -> tuple[Club, Club]:
    return Club(_("Home"), "#E8922A", "sun"), Club(_("Away"), "#2AA5BD", "trident")


def read_seed(file: Fields) -> int:
    return file.get("seed", 0).integer(-(2**63), 2**63 - 1)


def read_roster(listed: Value, keys: Sequence[str]) -> list[tuple[Fields, Side, Character]]:
    entries = [item.fields(keys) for item in listed.items()]
    check_names_differ(entries)
    sizes: Counter[Side] = Counter()
    roster = []
    for entry in entries:
        side = entry["team"].word(SIDES)
        # Away starts half-way round the figures, so that small teams look different.
        figure = FIGURES[(sizes[side] + 3 * (side == "away")) % len(FIGURES)]
        sizes[side] += 1
        roster.append((entry, side, read_character(entry, figure)))
    for side in SIDES:
        if not 1 <= sizes[side] <= MAX_TEAM_SIZE:
            message = _("The team “{side}” has {count} members. Give it 1 to 6.")
            listed.fail(message.format(side=side, count=sizes[side]))
    return roster
