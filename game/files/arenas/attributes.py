"""Checked values from an element's attributes and custom properties."""

import re
from xml.etree.ElementTree import Element

from game.files.arenas.art import Rgba
from game.files.arenas.faults import MapError
from game.text.translation import _

_LARGEST = 2**32 - 1


def number(element: Element, name: str, default: float = 0.0) -> float:
    try:
        value = float(element.get(name, default))
    except ValueError:
        raise bad_value(element, name) from None
    if not abs(value) <= _LARGEST:  # written this way round to catch NaN
        raise bad_value(element, name)
    return value


def whole(element: Element, name: str, default: int = 0, least: int = -_LARGEST) -> int:
    value = number(element, name, default)
    if value != int(value) or value < least:
        raise bad_value(element, name)
    return int(value)


def flag(element: Element, name: str, default: bool = False) -> bool:
    return is_true(element.get(name, str(default)))


def is_true(text: str) -> bool:
    return text.strip().lower() in ("1", "true")


def colour(element: Element, name: str) -> Rgba | None:
    """Tiled writes RRGGBB or AARRGGBB, with or without a #."""
    digits = element.get(name, "").removeprefix("#")
    if not digits:
        return None
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
        raise bad_value(element, name)
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return red, green, blue, alpha


def properties(element: Element) -> dict[str, str]:
    """By lower-case name. The members of class and list properties are left out."""
    return {
        entry.get("name", "").strip().lower(): entry.get("value", entry.text or "")
        for entry in element.iterfind("properties/property")
    }


def bad_value(element: Element, name: str) -> MapError:
    message = _(
        'The {attribute} of a {element} element cannot be "{value}". '
        "Correct it, or save the file again from Tiled."
    )
    return MapError(
        message.format(attribute=name, element=element.tag, value=element.get(name, "")[:40])
    )
