"""The row of buttons, one per kind of action."""

from collections.abc import Callable

from pygame import FRect

from game.machine.chance import Roll
from game.machine.prompts import Answer
from game.rules.match.choices import Verb, offered
from game.rules.match.declaration import Declare
from game.rules.match.movement import Move, Moving
from game.text.match import names
from game.text.match.refusals import refusal_text
from game.text.translation import _
from game.ui.gfx.canvas import columns
from game.ui.play.match.selection import Selection
from game.ui.widgets.page import Page, bound


def sole_answer(selection: Selection, verb: Verb) -> Answer | None:
    """What a button does at once, when there is nothing to aim."""
    legal = selection.choices[verb].legal if selection.choices else []
    if selection.player is None or len(legal) != 1 or verb == "other":
        return None
    return Declare(selection.player, legal[0])


def compose_action_bar(
    page: Page,
    box: FRect,
    selection: Selection,
    watching: bool,
    arm: Callable[[Verb], None],
    submit: Callable[[Answer], None],
) -> None:
    match, who = selection.match, selection.player
    must_hurl = bool(selection.choices) and bool(selection.choices["hurl"].legal)
    verbs = [verb for verb in offered(match) if verb != ("wait" if must_hurl else "hurl")]
    for cell, verb in zip(columns(box, len(verbs), 6), verbs, strict=True):
        label, tip, click = names.verb(verb), names.verb_help(verb), bound(arm, verb)
        why_not: str | None = None
        if watching:
            why_not = _("Wait for your moment. A click skips any animation.")
        elif verb == "wait" and who is not None and isinstance(selection.prompt, Moving):
            label, tip = _("Stay"), _("Do not move this turn.")
            click = bound(submit, Move(who, match.players[who].at))
        elif isinstance(selection.state.prompt, Roll):
            why_not = _("A die is waiting to be rolled.")
        elif selection.state.prompt and not selection.prompt:
            why_not = _("The table is waiting for the DM.")
        elif not selection.choices:
            why_not = _("Actions are declared once everybody has moved.")
        elif refusal := selection.choices[verb].why_not:
            why_not = refusal_text(match, refusal)
        elif answer := sole_answer(selection, verb):
            click = bound(submit, answer)
            tip = tip if verb == "wait" else ""  # the odds card takes its place
        elif selection.verb == verb:
            tip = ""  # it would cover the line that says what to click next
        page.button(
            f"verb:{verb}",
            cell,
            label,
            click,
            icon=verb,
            tip=tip,
            why_not=why_not,
            chosen=selection.verb == verb,
            stacked=True,
            about=verb,
        )
