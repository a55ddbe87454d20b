"""A trigger as a sentence."""

from game.content.abilities import Ability, Aim, Once, When
from game.content.definitions import Definitions
from game.text.combat import cards
from game.text.combat.cards import NOTHING_KNOWN
from game.text.translation import _


def when_text(when: When) -> str:
    """It follows "When"."""
    return {
        "fight_starts": _("the fight starts"),
        "upkeep": _("their upkeep comes"),
        "end": _("their turn ends"),
        "hits": _("their attack wounds"),
        "hurt": _("a rival hurts them"),
        "bloodied": _("they drop to half endurance"),
        "falls": _("they fall"),
        "ally_falls": _("an ally falls"),
        "rival_falls": _("a rival falls"),
        "casts": _("they cast"),
    }[when]


def trigger_aim_text(aim: Aim, when: When) -> str:
    if aim != "other":
        return cards.aim_text(aim)
    others = {
        "hits": _("The one they hit"),
        "ally_falls": _("The fallen"),
        "rival_falls": _("The fallen"),
    }
    others |= dict.fromkeys(("hurt", "bloodied", "falls"), _("Whoever dealt it"))
    return others.get(when, _("Nobody"))


def once_text(once: Once | None) -> str:
    return {None: _("every time"), "turn": _("once a turn"), "fight": _("once a fight")}[once]


def trigger_text(trigger: Ability, known: Definitions = NOTHING_KNOWN) -> str:
    assert trigger.when is not None
    aim = trigger_aim_text(trigger.target, trigger.when)
    aim = _("{target}, with reach").format(target=aim) if trigger.reach else aim
    when = when_text(trigger.when) + (f" ({once_text(trigger.once)})" if trigger.once else "")
    aimed = _("When {when}, on {target}: {effects}")
    template = _("When {when}: {effects}") if trigger.target == "self" else aimed
    effects = cards.deed_text(trigger, known=known)
    return template.format(when=when, target=aim[:1].lower() + aim[1:], effects=effects)
