"""What the things of a fight are called."""

from game.content.abilities import COLOURS, Colour, Line, Mana, Tier
from game.content.sheets import Character, Weapon
from game.rules.combat.choices import Kind
from game.rules.combat.position import Fate, Fight, Item, Phase, Target
from game.text.phrases import Phrase, Span, fill
from game.text.titles import title
from game.text.translation import _, ngettext, pgettext


def target(fight: Fight, which: Target) -> Span:
    return Span(
        _("Cover") if isinstance(which, str) else fight.sheet(which).name, fight.side(which)
    )


def item(which: Item) -> str:
    return title(which.ability) if which.ability else pgettext("noun", "Attack")


def stats(sheet: Character) -> Phrase:
    return fill(
        _("{weapon} {damage} · Endurance {endurance}"),
        weapon=weapon(sheet.weapon),
        damage=Span(str(sheet.damage), "strong"),
        endurance=Span(str(sheet.endurance), "strong"),
    )


def weapon(which: Weapon) -> str:
    return _("Melee") if which == "melee" else _("Ranged")


def line(which: Line) -> str:
    return _("Front line") if which == "front" else _("Back line")


def colour(which: Colour) -> str:
    return {
        "white": _("white"),
        "blue": _("blue"),
        "black": _("black"),
        "red": _("red"),
        "green": _("green"),
    }[which]


def mana_of(which: Colour, count: int) -> str:
    """Whole phrases, because a colour agrees with its number in some languages."""
    return {
        "white": ngettext("{count} white", "{count} white", count),
        "blue": ngettext("{count} blue", "{count} blue", count),
        "black": ngettext("{count} black", "{count} black", count),
        "red": ngettext("{count} red", "{count} red", count),
        "green": ngettext("{count} green", "{count} green", count),
    }[which].format(count=count)


def mana(points: Mana) -> str:
    parts = [mana_of(each, n) for each, n in zip(COLOURS, points, strict=True) if n]
    return ", ".join(parts) or _("no mana")


def tier(which: Tier) -> str:
    return {"power": _("Power"), "utility": _("Utility"), "ultimate": _("Ultimate")}[which]


def phase(which: Phase) -> str:
    return {
        "lines": _("Lines"),
        "upkeep": _("Upkeep"),
        "main": _("Main"),
        "attack": pgettext("noun", "Attack"),
        "main2": _("Second main"),
        "end": _("End"),
        "over": _("The fight is over."),
    }[which]


def fate(which: Fate) -> str:
    return {"spared": _("Spared"), "captured": _("Captured"), "slain": _("Slain")}[which]


def sentence(which: Fate) -> str:
    return {"spared": _("Spare"), "captured": _("Capture"), "slain": _("Slay")}[which]


def action(kind: Kind) -> str:
    return {
        "attack": pgettext("verb", "Attack"),
        "reposition": _("Reposition"),
        "channel": _("Channel"),
        "revive": _("Revive"),
    }[kind]


def action_help(kind: Kind) -> str:
    return {
        "attack": _("Strike one rival with the weapon, once a turn. It always hits."),
        "reposition": _("Go to the other line."),
        "channel": _("Draw mana from the battlefield. Each channelling in a turn costs 1 AP more."),
        "revive": _(
            "Start to revive a downed fighter. It ends the turn, and fails if the reviver is hit."
        ),
    }[kind]
