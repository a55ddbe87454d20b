"""Rolls and their odds in words."""

from fractions import Fraction

from game.machine.chance import D20, Roll, Rolled
from game.rules.combat.position import Fight
from game.rules.match.odds import Outcome
from game.rules.match.position import Match
from game.text.match import names
from game.text.phrases import LogEntry, Phrase, Span, fill
from game.text.teams import member
from game.text.titles import title
from game.text.translation import _

_AGAINST_A_TOTAL = ("defence", "guard", "resist")


def roll_headline(position: Match | Fight, roll: Roll) -> Phrase:
    template = {
        "pass": _("{player} passes"),
        "self-pass": _("{player} tries a self-pass"),
        "shot": _("{player} shoots"),
        "power-shot": _("{player} tries a power shot"),
        "guard": _("{player} guards the hoop"),
        "intercept": _("{player} tries to intercept"),
        "stretch": _("{player} stretches for it"),
        "steal": _("{player} tries to rob {rival}"),
        "push": _("{player} pushes {rival}"),
        "sweep": _("{player} sweeps {rival}"),
        "tackle": _("{player} tackles {rival}"),
        "defence": _("{player} defends"),
        "pick-up": _("{player} picks up"),
        "hazard": _("{player} braves {hazard}"),
        "other": _("{player} tries it"),
        "save": _("{player} tries to save"),
        "resist": _("{player} resists"),
    }[roll.purpose]
    rival = "" if roll.against is None else member(position, roll.against)
    hazard = _hazard_under(position, roll) if roll.purpose == "hazard" else ""
    return fill(template, player=member(position, roll.roller), rival=rival, hazard=hazard)


def _hazard_under(position: Match | Fight, roll: Roll) -> str:
    assert isinstance(position, Match)
    kind = position.terrain.kind_at.get(position.players[roll.roller].at)
    return title(kind) if kind else _("a hazard")


def roll_sum(rolled: Rolled) -> str:
    roll = rolled.roll
    die = str(rolled.natural)
    if len(rolled.faces) > 1:
        first, second = rolled.faces
        higher, lower = (
            _("{kept} (higher of {first}, {second})"),
            _("{kept} (lower of {first}, {second})"),
        )
        die = (higher if roll.advantage else lower).format(kept=die, first=first, second=second)
    parts = [f"{spaced(each.amount)} {names.modifier(each)}" for each in roll.modifiers]
    if roll.dc is None:
        template = _("{sum} = {total}")
    elif roll.purpose in _AGAINST_A_TOTAL:
        template = _("{sum} = {total} vs {dc}")
    else:
        template = _("{sum} = {total} vs DC {dc}")
    return template.format(sum=" ".join([die, *parts]), total=rolled.total, dc=roll.dc)


def roll_terms(roll: Roll) -> str:
    """What a die that is still to be rolled is added to, and compared with."""
    parts = [f"{spaced(each.amount)} {names.modifier(each)}" for each in roll.modifiers]
    if roll.dc is None:
        template = _("{sum}, in a contest")
    else:
        template = _("{sum} vs {dc}") if roll.purpose in _AGAINST_A_TOTAL else _("{sum} vs DC {dc}")
    terms = template.format(sum=" ".join(["d20", *parts]), dc=roll.dc)
    edge = _("disadvantage") if roll.disadvantage else _("advantage") if roll.advantage else ""
    return " · ".join(filter(None, (terms, edge)))


def spaced(amount: int) -> str:
    return f"{'−' if amount < 0 else '+'}\N{NO-BREAK SPACE}{abs(amount)}"


def verdict(rolled: Rolled) -> Span | None:
    roll = rolled.roll
    if roll.dc is None:
        return None
    if roll.twenty_succeeds and rolled.natural == D20:
        return Span(_("Natural 20"), "good")
    if roll.one_fails and rolled.natural == 1:
        return Span(_("Natural 1"), "bad")
    if roll.purpose in _AGAINST_A_TOTAL:
        return Span(_("Holds"), "good") if rolled.success else Span(_("Beaten"), "bad")
    return Span(_("Success"), "good") if rolled.success else Span(_("Failed"), "bad")


def roll_entry(position: Match | Fight, rolled: Rolled) -> LogEntry:
    headline = roll_headline(position, rolled.roll)
    return LogEntry(headline, roll_sum(rolled), rolled.natural, verdict(rolled))


def percent(chance: Fraction) -> str:
    """Rounded to a tenth where needed, and never rounded to impossible or certain."""
    tenths = round(chance * 1000)
    if 0 < chance < 1:
        tenths = min(999, max(1, tenths))
    whole, tenth = divmod(tenths, 10)
    template = _("{whole}.{tenth}%") if tenth else _("{whole}%")
    return template.format(whole=whole, tenth=tenth)


def need(roll: Roll) -> str:
    lowest = roll.lowest_success()
    if roll.dc is None:
        return _("Must roll higher")
    if lowest is None:
        return _("No face is enough")
    if lowest == 1:
        return _("Any face")
    template = _("Need {face}+ on both") if roll.disadvantage else _("Need {face}+")
    return template.format(face=lowest)


def outcome_label(match: Match, outcome: Outcome) -> Phrase:
    template = {
        "goal": _("goal"),
        "caught": _("caught"),
        "reserved": _("gets past"),
        "won": _("success"),
        "picked-up": _("picked up"),
        "hurl": _("hurled"),
        "certain": _("certain"),
        "intercepted": _("{player} intercepts"),
        "held-off": _("{player} holds firm"),
        "fumbled": _("Stays on the ground"),
        "scatter": _("Misses and scatters"),
        "overshoot": _("Flies 10 ft too far"),
        "bounce": _("Bounces off the stretch"),
        "unclaimed": _("Lands loose"),
    }[outcome.kind]
    return fill(template, player="" if outcome.player is None else member(match, outcome.player))
