"""The cards that explain an action or a square before it is clicked."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.machine.chance import Roll
from game.rules.match.actions import THROWS, Action, Brawl, Dash, Other, PlayerId, Shoot
from game.rules.match.brawling import drawn_in
from game.rules.match.choices import verb_of
from game.rules.match.declaration import declaration_refusal
from game.rules.match.flight import rivals_in_line
from game.rules.match.geometry import FEET_PER_SQUARE, distance
from game.rules.match.odds import SUCCESSES, Odds, odds
from game.rules.match.position import Match
from game.text.match import names
from game.text.match.refusals import refusal_text
from game.text.match.rolls import need, outcome_label, percent
from game.text.phrases import Phrase, Span, fill, signed
from game.text.rule_refs import MODIFIERS, ROLLS, action_rule, outcome_rule
from game.text.teams import member
from game.text.translation import _, ngettext
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.play.match.marks import landing
from game.ui.play.match.square_card import hazard_rows
from game.ui.widgets.cards import Card

cached_odds = lru_cache(maxsize=128)(odds)


def chance_span(match: Match, who: PlayerId, action: Action) -> Span:
    if isinstance(action, Other | Brawl):
        return Span("")
    success = cached_odds(match, who, action).success
    return Span(
        percent(success), "good" if success >= 0.6 else "gold" if success >= 0.35 else "bad"
    )


def odds_card(canvas: Canvas, match: Match, who: PlayerId, action: Action) -> Card:
    card, rule = Card(canvas, 364), action_rule(action)
    if why_not := declaration_refusal(match, who, action):
        card.title(names.action(match, action)).cite(rule)
        return card.text(refusal_text(match, why_not), theme.BAD).cite("M7")
    if isinstance(action, Other):
        card.text(names.action(match, action)).cite(rule)
        return card.text(_("The DM will rule on it."), theme.QUIET)
    if isinstance(action, Brawl):
        brawlers = ", ".join(match.sheet(each).name for each in drawn_in(match, who, action))
        card.title(names.action(match, action)).cite(rule)
        return card.text(_("It would draw in: {names}").format(names=brawlers))
    found = cached_odds(match, who, action)
    own = next((roll for roll in found.rolls if roll.roller == who), None)
    dc = "" if own is None else _("DC {dc}").format(dc=own.dc) if own.dc else _("Contest")
    card.title(names.action(match, action), dc).cite(rule).rule()
    if isinstance(action, THROWS):
        _throw_rows(card, match, who, action)
    if not found.rolls:
        card.text(Span(_("No roll: it succeeds unless something stops it first."), "good"))
        if isinstance(action, Dash):
            hazard_rows(card, match, who, action.to)
        return card
    if own:
        for modifier in own.modifiers:
            card.row(names.modifier(modifier), _amount(modifier.amount))
            card.cite(MODIFIERS[modifier.source])
        if own.disadvantage:
            card.row(_("Guarded"), Span(_("disadvantage"), "bad")).cite("M11")
    for roll in found.rolls:
        if roll is not own:
            card.rule().row(*_other_roll(match, roll)).cite(ROLLS[roll.purpose])
            for modifier in roll.modifiers:
                card.row(names.modifier(modifier), signed(modifier.amount), theme.QUIET)
                card.cite(MODIFIERS[modifier.source])
    _outcomes(canvas, card.rule(), match, action, found, chance_span(match, who, action), own)
    return card


def _amount(amount: int) -> Span:
    return Span(signed(amount), "good" if amount > 0 else "bad" if amount else "quiet")


def _throw_rows(card: Card, match: Match, who: PlayerId, action: Action) -> None:
    target = landing(match, who, action)
    feet = distance(match.players[who].at, target) * FEET_PER_SQUARE
    card.row(_("Distance"), _("{feet} ft").format(feet=feet), theme.QUIET).cite("words")
    if isinstance(action, Shoot) and (rivals := len(rivals_in_line(match, who, target))):
        label = ngettext("{count} rival in the line", "{count} rivals in the line", rivals)
        card.row(label.format(count=rivals), Span(_("raises the DC"), "bad")).cite("M11")


def _other_roll(match: Match, roll: Roll) -> tuple[Phrase, str]:
    template = {
        "intercept": _("{player} may intercept"),
        "stretch": _("{player} must stretch"),
        "guard": _("{player} contests it"),
        "defence": _("{player} defends"),
    }[roll.purpose]
    fixed = roll.purpose in ("intercept", "stretch")
    return fill(template, player=member(match, roll.roller)), need(roll) if fixed else ""


def _outcomes(
    canvas: Canvas,
    card: Card,
    match: Match,
    action: Action,
    found: Odds,
    chance: Span,
    own: Roll | None,
) -> None:
    good = next((outcome for outcome in found.outcomes if outcome.kind in SUCCESSES), None)
    colour = canvas.palette[chance.style]

    def headline(box: FRect) -> None:
        figure = canvas.text(chance.text, (box.x, box.y + 22), 40, colour, "bold")
        label = outcome_label(match, good) if good else ""
        room = box.right - figure.right - 10
        canvas.text(label, (box.right, box.y + 11), 21, colour, "bold", "right", room)
        hint = need(own) if own else ""
        canvas.text(hint, (box.right, box.y + 35), 17, theme.QUIET, align="right", room=room)
        bar = FRect(box.x, box.y + 52, box.width, 11)
        canvas.plate(bar, shapes.flat("#5A2A2C", 6))
        if found.success:
            bar.width = max(11, bar.width * float(found.success))
            canvas.plate(bar, shapes.flat(theme.GOOD, 6))

    card.custom(70, headline).cite(outcome_rule(good.kind if good else "", action))
    for outcome, share in sorted(found.outcomes.items(), key=lambda pair: -pair[1]):
        if outcome.kind not in SUCCESSES:
            card.row(outcome_label(match, outcome), percent(share), theme.QUIET)
            card.cite(outcome_rule(outcome.kind, action))


def other_rows(card: Card, match: Match, who: PlayerId, actions: Sequence[Action]) -> None:
    card.rule().row(_("A click also offers:"), colour=theme.BRASS)
    for action in actions:
        card.row(option_label(match, action), chance_span(match, who, action))
        card.cite(action_rule(action))


def pin_row(card: Card, pinned: bool) -> None:
    hint = _("Click a row for its rule.") if pinned else _("Right-click to look up its rules.")
    card.rule().row(hint, colour=theme.GOLD if pinned else theme.BRASS)


def option_label(match: Match, action: Action) -> Phrase | str:
    verb = verb_of(action)
    return names.action(match, action) if verb == "pass" else names.verb(verb)
