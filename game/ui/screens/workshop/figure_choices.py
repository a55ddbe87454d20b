"""What the figure designer offers, and its surprises."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.content.looks import FIGURE_LOOKS, Look
from game.content.sheets import FIGURES, Character, Weapon
from game.files.definitions import bundled_definitions
from game.files.looks import choices
from game.text.titles import title
from game.text.translation import pgettext
from game.ui.gfx.figures.thumbnails import Framing

SWATCHES = {
    "skin": (
        *("#F9DCC4", "#F0BE94", "#DDA274", "#C48A5C", "#A86B48", "#7C4A32", "#5A3628"),
        *("#C8604F", "#86A081", "#6FA3AE", "#9B8FC4", "#B9B0CE", "#9A96A3", "#E3C565"),
    ),
    "hair_colour": (
        *("#2E2234", "#4A2E22", "#6A4326", "#8E3324", "#D9772F", "#F0D48A", "#F1E5CB"),
        *("#9AA0B0", "#E8532A", "#E07FA8", "#7A52B8", "#3F6FC4", "#2E9C94", "#5C9444"),
    ),
    "accent_colour": (
        *("#2B2540", "#3A3158", "#5A4A5E", "#24386B", "#2F6670", "#56643F", "#6A4326"),
        *("#8E2B34", "#B8562B", "#C9A050", "#E9DABB", "#9AA0B0", "#B5638F", "#5B8FD0"),
    ),
}
HIDES_THE_FACE = ("helm", "visored-helm")
_HUMAN = 7  # the skins and hair colours that come first
_RANGED = ("book", "bow", "branch", "crossbow", "flame", "lantern", "staff")
_ON_THE_BACK = ("banner", "quiver", "raven-wings", "wings")


class Slot(NamedTuple):
    key: str  # of a `Look`, or "figure"
    label: str
    framing: Framing
    emblem: Look


def slots() -> list[Slot]:
    plain = Look(hair="cropped", accents=())
    return [
        Slot("figure", pgettext("figure", "Ready-made"), "filling", FIGURE_LOOKS["guardian"]),
        Slot("build", pgettext("figure", "Build"), "built", FIGURE_LOOKS["brute"]),
        Slot("face", pgettext("figure", "Face"), "face", replace(plain, face="grin", hair="bald")),
        Slot("hair", pgettext("figure", "Head"), "head", Look(hair="wizard-hat")),
        Slot("outfit", pgettext("figure", "Outfit"), "dressed", replace(plain, outfit="robe")),
        Slot("weapon", pgettext("figure", "Weapon"), "armed", replace(plain, weapon="axe")),
        Slot("accents", pgettext("figure", "Accents"), "dressed", Look(accents=("wings", "halo"))),
        Slot("beast", pgettext("figure", "Beast"), "filling", Look(beast="wolf")),
    ]


class Offer(NamedTuple):
    word: str
    shown: Look
    result: Character
    chosen: bool


def beast_name(look: Look) -> str | None:
    """A body is called after the bundled creature that has it."""
    return title(bundled_definitions().creatures[look.beast]) if look.beast else None


def wearing(sheet: Character, look: Look) -> Character:
    return replace(sheet, own_look=None if look == FIGURE_LOOKS[sheet.figure] else look)


def offers(sheet: Character, key: str) -> list[Offer]:
    """Each is shown on the figure as it is, less whatever would hide it."""
    look = sheet.drawn_look
    if key == "figure":
        made = (replace(sheet, figure=each, own_look=None) for each in FIGURES)
        return [Offer(m.figure, m.drawn_look, m, m.drawn_look == look) for m in made]
    person = replace(look, beast="")

    def offer(word: str) -> Offer:
        if key == "accents":
            worn = word in person.accents and not look.beast
            rest = tuple(each for each in person.accents if each != word)
            result = replace(person, accents=rest if worn else (*rest, word))
            return Offer(word, replace(person, accents=(word,)), wearing(sheet, result), worn)
        result = replace(person, **{key: word})
        shown = {
            "face": replace(result, hair="bald", accents=()),
            "hair": replace(result, accents=()),
            "outfit": replace(result, accents=()),
            "weapon": replace(result, accents=()),
            "beast": Look(beast=word) if word else person,
        }.get(key, result)
        return Offer(word, shown, wearing(sheet, result), result == look)

    return [offer(word) for word in (*[""] * (key == "beast"), *choices(key))]


def surprise(weapon: Weapon, random: Random) -> Look:
    """Someone who could use that kind of weapon."""

    def natural(key: str) -> str:
        return random.choice(SWATCHES[key][: _HUMAN if random.random() < 0.6 else None])

    arms = [each for each in choices("weapon") if (each in _RANGED) == (weapon == "ranged")]
    accents = random.sample(choices("accents"), random.randint(1, 2))
    return Look(
        build=random.choice(choices("build")),
        skin=natural("skin"),
        face=random.choice(choices("face")),
        hair=random.choice(choices("hair")),
        hair_colour=natural("hair_colour"),
        outfit=random.choice(choices("outfit")),
        weapon=random.choice(arms),
        accents=tuple(accents[:1] if {*accents} <= {*_ON_THE_BACK} else accents),
        accent_colour=random.choice(SWATCHES["accent_colour"]),
    )
