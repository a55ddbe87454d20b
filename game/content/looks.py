"""What a figure looks like. It changes no rule."""

from msgspec import Struct


class Look(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """Parts by name, and colours as `#RRGGBB`. A part that is not known is drawn as the default."""

    build: str = "medium"
    skin: str = "#F0BE94"
    face: str = "keen"
    hair: str = "ponytail"  # or headgear
    hair_colour: str = "#8E3324"
    outfit: str = "tunic"
    weapon: str = "sword"
    accents: tuple[str, ...] = ("scarf",)
    accent_colour: str = "#5A4A5E"
    beast: str = ""  # a whole drawing of its own, in place of the parts
