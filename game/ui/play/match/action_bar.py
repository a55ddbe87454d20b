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
from game.ui.play.match.selection import Selection
from game.ui.widgets.page import Page, bound

_GAP = 6


def sole_answer(selection: Selection, verb: Verb) -> Answer | None:
    """What a button does at once, when there is nothing to aim."""
    legal = selection.choices[verb].legal if selection.choices else []
    if selection.player is None or len(legal) != 1 or verb == "other":
        return None
    return Declare(selection.player, legal[0])


def _cells(page: Page, box: FRect, verbs: list[Verb]) -> list[FRect]:
    """All of one width, but for those whose longest word needs more."""
    needs = [
        max(page.measure(word, 15, "bold") for word in names.verb(verb).split(" ")) + 20
        for verb in verbs
    ]
    room = box.width + _GAP
    wide = [need for need in needs if need > room / len(verbs)]
    usual = (room - sum(wide)) / max(1, len(verbs) - len(wide))
    cells, x = [], box.x
    for need in needs:
        width = need if need in wide else usual
        cells.append(box.move_to(x=x, width=width - _GAP))
        x += width
    return cells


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
    for cell, verb in zip(_cells(page, box, verbs), verbs, strict=True):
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
