"""H6: statuses, which are traits when a sheet lists them, and the numbers that they change."""

from typing import Literal, get_args

from msgspec import Struct

from game.content.abilities import Ability

Forbidden = Literal[
    "attack", "cast", "innate", "channel", "reposition", "revive", "dash", "pass", "shoot"
]

FORBIDDEN: tuple[Forbidden, ...] = get_args(Forbidden)
MATCH_FORBIDDEN: tuple[Forbidden, ...] = ("dash", "pass", "shoot")
# By their keys in a file.
FIGHT_CHANGES = ("damage", "taken", "ap", "resilience", "str", "dex")
MATCH_CHANGES = (
    "speed",
    "str",
    "dex",
    "pass",
    "shot",
    "intercept",
    "pickup",
    "contact",
    "hold_str",
    "hold_dex",
)
THROW_CHANGES = ("pass", "shot")

Changes = tuple[tuple[str, int], ...]  # H7 and H10: each key with what it adds


def change(changes: Changes, key: str) -> int:
    for each, amount in changes:
        if each == key:
            return amount
    return 0


class Status(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    id: str
    name: str
    changes: Changes = ()
    forbids: tuple[Forbidden, ...] = ()
    taunts: bool = False
    ailment: bool = False
    triggers: tuple[Ability, ...] = ()  # each has this id and name
    text: str = ""
    picture: str = ""
    bundled: bool = False
