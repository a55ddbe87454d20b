"""An ability's text, made from its effects so that it cannot disagree with them."""

from collections.abc import Mapping

from game.content.abilities import (
    NAMING_KINDS,
    PLAIN_KINDS,
    Ability,
    Aim,
    Amount,
    Condition,
    Effect,
    EffectKind,
    SavingThrow,
)
from game.content.definitions import Definitions
from game.content.names import default_name
from game.rules.combat.position import Lasting
from game.text.combat.names import colour
from game.text.phrases import signed
from game.text.titles import Titled, title
from game.text.translation import _, ngettext

NOTHING_KNOWN = Definitions()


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
        "other": _("The other"),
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
        "status": _("Give a status"),
        "remove": _("End a status"),
        "gain_ap": _("Gain AP"),
        "gain_mana": _("Gain mana"),
        "gain_energy": _("Gain energy"),
        "summon": _("Summon"),
        "by_dm": _("Up to the DM"),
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
        "cleanse": _("Ends the target’s burns, weakness, drained AP and ailments."),
        "status": _("Puts a status on the target, for some of their turns or for good."),
        "remove": _("Ends that status on the target."),
        "gain_ap": _("The target gains AP: at once in their turn, or else in their next."),
        "gain_mana": _("The target gains mana of a colour, whatever the battlefield offers."),
        "gain_energy": _("The target gains energy."),
        "summon": _("Creatures join the owner’s team, as minions."),
        "by_dm": _("The game stops, and the DM does what the card’s text says."),
    }[kind]


def _turns(turns: Amount) -> str:
    return ngettext("{turns} turn", "{turns} turns", turns if isinstance(turns, int) else 2).format(
        turns=turns
    )


def name_of(known: Mapping[str, Titled], key: str) -> str:
    return title(known[key]) if key in known else default_name(key.partition("~")[0])


def duration_text(name: str, turns: Amount | None) -> str:
    """Of a status."""
    if turns is None:
        return name
    template = _("{status} for {turns}") if turns else _("{status} for this turn")
    return template.format(status=name, turns=_turns(turns))


def condition_text(condition: Condition, known: Definitions = NOTHING_KNOWN) -> str:
    has, lacks = (name_of(known.statuses, key) for key in (condition.has, condition.lacks))
    parts = (
        (condition.has, _("with {status}").format(status=has)),
        (condition.lacks, _("without {status}").format(status=lacks)),
        (condition.line == "front", _("in the front line")),
        (condition.line == "back", _("in the back line")),
        (
            condition.at_most is not None,
            _("at {share}% endurance or less").format(share=condition.at_most),
        ),
    )
    return _("only {conditions}").format(conditions=", ".join(words for on, words in parts if on))


def effect_text(effect: Effect, x: int = 0, known: Definitions = NOTHING_KNOWN) -> str:
    """`x` is filled in once it is known. Statuses and creatures get their names from `known`."""
    numbers = effect.amount, effect.turns, effect.count
    amount, turns, count = (x if x and each == "X" else each for each in numbers)
    named = name_of(known.creatures if effect.kind == "summon" else known.statuses, effect.names)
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
        "status": "{lasting}",
        "remove": _("end {name}"),
        "gain_ap": _("gain {amount} AP"),
        "gain_mana": _("gain {amount} mana ({colour})"),
        "gain_energy": _("gain {amount} energy"),
        "summon": _("summon {name}") if count == 1 else _("summon {count} × {name}"),
        "by_dm": _("as the DM rules"),
    }[effect.kind].format(
        amount=_("[damage dealt]") if amount == "dealt" else str(amount).replace("-", "−"),
        turns=_turns(turns or 0),
        name=named,
        lasting=duration_text(named, turns),
        count=count,
        colour=colour(effect.colour) if effect.colour else "",
    )
    if amount == "dealt":
        plainer = {
            "damage": _("as much damage as was dealt"),
            "heal": _("heal as much as was dealt"),
        }
        text = plainer.get(effect.kind, text)
    notes = [condition_text(effect.only_if, known)] if effect.only_if else []
    if effect.saved != "none":
        halves = effect.saved == "half" and effect.kind not in (*PLAIN_KINDS, *NAMING_KINDS, "move")
        notes.append(_("half on a save") if halves else _("even on a save"))
    text += "".join(f" ({note})" for note in notes)
    return _("self: {effect}").format(effect=text) if effect.on_self else text


def save_text(save: SavingThrow) -> str:
    stat = _("STR") if save.stat == "str" else _("DEX")
    return _("{stat} save DC {dc}").format(stat=stat, dc=save.dc)


def deed_text(ability: Ability, x: int = 0, known: Definitions = NOTHING_KNOWN) -> str:
    effects = ", ".join(effect_text(effect, x, known) for effect in ability.effects)
    template = _("{save}, or else {effects}") if ability.save else "{effects}"
    return template.format(save=save_text(ability.save) if ability.save else "", effects=effects)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def effects_text(ability: Ability, x: int = 0, known: Definitions = NOTHING_KNOWN) -> str:
    return capitalised(deed_text(ability, x, known))


def lasting_text(lasting: Lasting) -> str:
    return effect_text(Effect(lasting.kind, lasting.amount, lasting.turns))


def energy_text(ability: Ability) -> str:
    return "−X" if ability.energy == "-X" else signed(ability.energy) if ability.energy else "0"
