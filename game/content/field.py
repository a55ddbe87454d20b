"""H11 and H12: kinds of feature and of sphere, and those of the original game."""

from typing import Literal

from msgspec import Struct

from game.content.abilities import Colour, Stat
from game.content.statuses import Changes, Forbidden

Blocked = Literal["steps", "throws"]
Mishap = Literal["prone", "drop"]


class Hazard(Struct, frozen=True):
    stat: Stat
    dc: int
    fail: Mishap


class FeatureKind(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    id: str
    name: str
    blocks: tuple[Blocked, ...] = ()
    standing: Changes = ()
    forbids: tuple[Forbidden, ...] = ()
    crossing: Changes = ()
    hazard: Hazard | None = None
    text: str = ""
    picture: str = ""
    bundled: bool = False


class Element(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    id: str
    name: str
    points: int
    holder: Changes = ()
    ignites_after: int | None = None
    interception: int = 0
    aura: Changes = ()
    mana: Colour | None = None
    text: str = ""
    picture: str = ""
    bundled: bool = False


# Here and not in a file, because a save that lists none of its own means these.
ORIGINAL_FEATURE_KINDS = (
    FeatureKind("pillar", "Pillar", blocks=("steps", "throws"), bundled=True),
    FeatureKind("hedge", "Hedge", blocks=("steps",), bundled=True),
    FeatureKind("mud", "Mud", forbids=("dash",), bundled=True),
    FeatureKind("gale", "Gale", crossing=(("pass", -5), ("shot", -5)), bundled=True),
    FeatureKind("spring", "Spring", standing=(("speed", 5),), bundled=True),
    FeatureKind("focus", "Focus", standing=(("pass", 5), ("shot", 5)), bundled=True),
)
ORIGINAL_ELEMENTS = (
    Element("fire", "Fire", 4, (("speed", 5), ("shot", 5)), 3, mana="red", bundled=True),
    Element("water", "Water", 3, (("hold_dex", 5),), interception=-5, mana="blue", bundled=True),
    Element(
        "earth",
        "Earth",
        2,
        (("hold_str", 5),),
        aura=(("pass", -5), ("shot", -5)),
        mana="green",
        bundled=True,
    ),
    Element("air", "Air", 1, (("speed", 5), ("dex", 5)), mana="white", bundled=True),
)
ORIGINALS = frozenset[FeatureKind | Element](ORIGINAL_FEATURE_KINDS + ORIGINAL_ELEMENTS)
