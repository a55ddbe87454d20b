"""What bringing a pack in would change."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from game.content.names import fold, spare_name
from game.text.translation import _

Fate = Literal["new", "same", "beside", "replaces", "leaves"]


class Arrival(NamedTuple):
    sort: str  # a key of `sort_text`
    name: str
    fate: Fate
    new_name: str = ""  # if it comes in beside another


class Plan(NamedTuple):
    arrivals: list[Arrival]
    files: dict[Path, bytes]
    place: Path  # the file that then holds the pack's main thing
    why_not: str | None = None

    @property
    def replaces(self) -> bool:
        return any(each.fate == "replaces" for each in self.arrivals)


def is_named_after(name: str, original: str) -> bool:
    """Whether it is that name, or one that an earlier import would have given it."""
    numbered = spare_name(original, [original])
    return fold(name) == fold(original) or (
        fold(re.sub(r" \d+$", " 2", name)) == fold(re.sub(r" \d+$", " 2", numbered))
    )


def sort_text(arrival: Arrival) -> str:
    return {
        "team": _("Team"),
        "character": _("Character"),
        "arena": _("Arena"),
        "battlefield": _("Battlefield"),
        "story": _("Story"),
        "campaign": _("Campaign"),
        "abilities": _("Ability"),
        "statuses": _("Status"),
        "creatures": _("Creature"),
        "feature_kinds": _("Obstacle or aid"),
        "elements": _("Sphere"),
    }[arrival.sort]


def fate_text(arrival: Arrival) -> str:
    return {
        "new": _("Added"),
        "same": _("You already have it"),
        "beside": _("Added as “{name}”").format(name=arrival.new_name),
        "replaces": _("Replaces yours"),
        "leaves": _("Is not in the pack, and is deleted"),
    }[arrival.fate]
