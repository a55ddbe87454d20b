"""What a figure looks like. It changes no rule."""

from msgspec import Struct

BUILDS = ("small", "slim", "medium", "stout", "tall", "huge")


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
    token: str = ""  # a picture that stands in for it all. Only `Character.look` sets it.


# What each of a sheet's `figure` words stands for.
FIGURE_LOOKS = {
    "guardian": Look(
        "medium",
        "#F0BE94",
        "bearded",
        "helm",
        "#6A4326",
        "plate",
        "mace-and-shield",
        ("cape",),
        "#5A4A5E",
    ),
    "archer": Look(
        "slim",
        "#DDA274",
        "keen",
        "hood",
        "#F0D48A",
        "leathers",
        "bow",
        ("cape", "quiver"),
        "#56643F",
    ),
    "striker": Look(
        "medium", "#F0BE94", "keen", "ponytail", "#8E3324", "tunic", "sword", ("scarf",), "#5A4A5E"
    ),
    "brute": Look(
        "huge", "#86A081", "tusked", "horned-helm", "#2E2234", "harness", "hammer", (), "#5A4A5E"
    ),
    "mage": Look(
        "medium", "#F0BE94", "wise", "wizard-hat", "#F1E5CB", "robe", "staff", (), "#3A3158"
    ),
    "healer": Look(
        "medium", "#A86B48", "kind", "bun", "#2E2234", "vestments", "lantern", ("cape",), "#5A4A5E"
    ),
}
