"""Statuses, features and spheres in words, made from their data so that they cannot disagree."""

from game.content.abilities import SavingThrow
from game.content.definitions import Definitions
from game.content.field import Element, FeatureKind
from game.content.statuses import FORBIDDEN, MATCH_FORBIDDEN, Changes, Forbidden, Status
from game.text.combat import cards
from game.text.combat.cards import NOTHING_KNOWN, capitalised
from game.text.combat.names import colour
from game.text.combat.triggers import trigger_text
from game.text.phrases import signed
from game.text.translation import _, ngettext, pgettext


def change_name(key: str) -> str:
    return {
        "damage": _("weapon damage"),
        "taken": _("damage taken"),
        "ap": _("AP"),
        "resilience": _("resilience"),
        "str": _("STR rolls"),
        "dex": _("DEX rolls"),
        "speed": _("speed in feet"),
        "pass": _("passes"),
        "shot": _("shots"),
        "intercept": _("interceptions"),
        "pickup": _("pick-ups"),
        "contact": _("steals, pushes, sweeps and tackles"),
        "hold_str": _("keeping the sphere with STR"),
        "hold_dex": _("keeping the sphere with DEX"),
    }[key]


def changes_text(changes: Changes) -> str:
    def one(key: str, amount: str) -> str:
        if key == "speed":
            return _("speed {amount} ft").format(amount=amount)
        return f"{change_name(key)} {amount}"

    return ", ".join(one(key, signed(amount)) for key, amount in changes)


def deed_name(deed: Forbidden) -> str:
    return {
        "attack": pgettext("cannot", "attack"),
        "cast": pgettext("cannot", "cast"),
        "innate": pgettext("cannot", "use an innate ability"),
        "channel": pgettext("cannot", "channel"),
        "reposition": pgettext("cannot", "reposition"),
        "revive": pgettext("cannot", "revive"),
        "dash": pgettext("cannot", "dash"),
        "pass": pgettext("cannot", "pass"),
        "shoot": pgettext("cannot", "shoot"),
    }[deed]


def _forbids_text(deeds: tuple[Forbidden, ...]) -> str:
    names = [*map(deed_name, deeds)]
    if set(deeds) >= set(FORBIDDEN) - set(MATCH_FORBIDDEN):
        in_a_match = (deed_name(deed) for deed in deeds if deed in MATCH_FORBIDDEN)
        names = [pgettext("cannot", "act in a fight"), *in_a_match]
    if len(names) > 1:
        either = pgettext("cannot", "{others} or {last}")
        names = [either.format(others=", ".join(names[:-1]), last=names[-1])]
    return _("cannot {deeds}").format(deeds=names[0]) if names else ""


def _sentences(*parts: str | bool | None) -> str:
    said = [f"{capitalised(part)}." for part in parts if isinstance(part, str) and part]
    return " ".join(said) or _("No effect of its own.")


def status_text(status: Status, known: Definitions = NOTHING_KNOWN) -> str:
    return _sentences(
        changes_text(status.changes),
        _forbids_text(status.forbids),
        status.taunts and _("Rivals must aim at them if they can"),
        *(trigger_text(trigger, known) for trigger in status.triggers),
        status.ailment and _("A cleanse ends it"),
    )


def feature_text(kind: FeatureKind) -> str:
    on_it = ", ".join(filter(None, (changes_text(kind.standing), _forbids_text(kind.forbids))))
    danger = None
    if hazard := kind.hazard:
        falls = _("Ending a turn on it: {save}, or fall prone")
        drops = _("Ending a turn on it: {save}, or drop the sphere")
        save = cards.save_text(SavingThrow(hazard.stat, hazard.dc))
        danger = (falls if hazard.fail == "prone" else drops).format(save=save)
    blocks = _("Blocks steps and throws") if "throws" in kind.blocks else _("Blocks steps")
    crossing = changes_text(kind.crossing)
    return _sentences(
        bool(kind.blocks) and blocks,
        on_it and _("On it: {changes}").format(changes=on_it),
        crossing and _("Across it: {changes}").format(changes=crossing),
        danger,
    )


def element_text(element: Element) -> str:
    holder, aura, heat = (
        changes_text(element.holder),
        changes_text(element.aura),
        element.ignites_after,
    )
    worth = ngettext("Worth {points} point", "Worth {points} points", element.points)
    ignites = ngettext(
        "Ignites if held over {turns} turn", "Ignites if held over {turns} turns", heat or 0
    )
    caught = _("Rivals have {amount} to intercept its passes")
    return _sentences(
        worth.format(points=element.points),
        holder and _("Its holder: {changes}").format(changes=holder),
        heat is not None and ignites.format(turns=heat),
        bool(element.interception) and caught.format(amount=signed(element.interception)),
        aura and _("Rivals, while it is held in its team’s half: {changes}").format(changes=aura),
        element.mana and _("Mana in a brawl: {colour}").format(colour=colour(element.mana)),
    )
