"""An ability's text, made from its effects so that it cannot disagree with them."""

from game.content.abilities import Ability, Aim, Amount, Effect, EffectKind
from game.rules.combat.position import Lasting
from game.text.phrases import signed
from game.text.translation import _, ngettext


def aim_text(aim: Aim) -> str:
    return {
        "self": _("Self"),
        "ally": _("One ally"),
        "rival": _("One rival"),
        "downed": _("A downed ally"),
        "allies": _("All allies"),
        "rivals": _("All rivals"),
        "rival_front": _("Rivals’ front line"),
        "rival_back": _("Rivals’ back line"),
        "stack": _("The item below"),
    }[aim]


def target_text(ability: Ability) -> str:
    aim = aim_text(ability.target)
    return _("{target}, with reach").format(target=aim) if ability.reach else aim


def kind_name(kind: EffectKind) -> str:
    return {
        "damage": _("Damage"),
        "heal": _("Heal"),
        "shield": _("Shield"),
        "burn": _("Burn"),
        "regen": _("Regen"),
        "move": _("Change line"),
        "counter": _("Counter"),
        "revive": _("Revive"),
        "strengthen": _("Strengthen"),
        "weaken": _("Weaken"),
        "drain_ap": _("Drain AP"),
        "drain_mana": _("Drain mana"),
        "cover": _("Raise cover"),
        "cleanse": _("Cleanse"),
    }[kind]


def kind_help(kind: EffectKind) -> str:
    return {
        "damage": _("A shield absorbs what it can, and the rest comes off endurance."),
        "heal": _("A standing target regains endurance, up to their maximum."),
        "shield": _("Absorbs damage until the target’s next upkeep begins."),
        "burn": _("Damage in each of the target’s next upkeeps."),
        "regen": _("Heals in each of the target’s next end phases."),
        "move": _("Puts the target in that line."),
        "counter": _("Removes the rival’s item directly below it from the stack."),
        "revive": _("A downed target rises at once."),
        "strengthen": _("The target’s weapon deals more for their next turns."),
        "weaken": _("The target’s weapon deals less for their next turns."),
        "drain_ap": _("The target loses AP: at once in their turn, or else from their next."),
        "drain_mana": _("The target loses mana, from their most plentiful colour."),
        "cover": _("Adds to the cover of the owner’s team."),
        "cleanse": _("Ends the target’s burns, weakness and drained AP."),
    }[kind]


def _turns(turns: Amount) -> str:
    return ngettext("{turns} turn", "{turns} turns", 2 if turns == "X" else turns).format(
        turns=turns
    )


def effect_text(effect: Effect, x: int = 0) -> str:
    """`x` is filled in once it is known."""
    amount, turns = (x if x and each == "X" else each for each in (effect.amount, effect.turns))
    text = {
        "damage": _("{amount} damage"),
        "heal": _("heal {amount}"),
        "shield": _("shield {amount}"),
        "burn": _("burn {amount} for {turns}"),
        "regen": _("regen {amount} for {turns}"),
        "move": _("to the front line") if effect.line == "front" else _("to the back line"),
        "counter": _("counter it"),
        "revive": _("rise at once"),
        "strengthen": _("weapon +{amount} for {turns}"),
        "weaken": _("weapon −{amount} for {turns}"),
        "drain_ap": _("drain {amount} AP"),
        "drain_mana": _("drain {amount} mana"),
        "cover": _("cover +{amount}"),
        "cleanse": _("cleanse"),
    }[effect.kind].format(amount=amount, turns=_turns(turns))
    return _("self: {effect}").format(effect=text) if effect.on_self else text


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def effects_text(ability: Ability, x: int = 0) -> str:
    return capitalised(", ".join(effect_text(effect, x) for effect in ability.effects))


def lasting_text(lasting: Lasting) -> str:
    return effect_text(Effect(lasting.kind, lasting.amount, lasting.turns))


def energy_text(ability: Ability) -> str:
    return "−X" if ability.energy == "-X" else signed(ability.energy) if ability.energy else "0"
