"""The cards that show a result before it is chosen."""

from itertools import takewhile

from msgspec.structs import replace

from game.machine.chance import Rolled, Threw
from game.machine.luck import showing
from game.machine.prompts import Event
from game.rules.combat import events, foresight, mana
from game.rules.combat.commands import Attack, Cast, Channel, Command, Revive
from game.rules.combat.endurance import rising_endurance
from game.rules.combat.foresight import foresee, pending_effects
from game.rules.combat.position import OPEN_PHASES, Fight
from game.text.combat import names
from game.text.combat.log import consequence, log_entry
from game.text.phrases import Phrase, Span, fill
from game.text.translation import _, ngettext
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas
from game.ui.play.combat import odds_table
from game.ui.widgets.cards import Card

WIDTH = 480
_MOST_LINES = 9
_GRAVE = (events.WentDown, events.Died, events.RevivalFailed, events.FightEnded)


def outcome_lines(fight: Fight, happened: list[Event]) -> list[tuple[Phrase, str]]:
    lines = []
    for event in happened:
        words = consequence(fight, event)
        void = isinstance(event, events.Countered | events.Fizzled | events.FightEnded)
        if void and (entry := log_entry(fight, event)):
            words = entry.headline + (
                fill(" · {verdict}", verdict=entry.verdict) if entry.verdict else ()
            )
        elif isinstance(event, events.Triggered) and (entry := log_entry(fight, event)):
            words = entry.headline
        if words:
            lines.append((words, theme.GOLD if isinstance(event, _GRAVE) else theme.TEXT))
        if isinstance(event, events.FightEnded):
            break
    return lines


def _list_outcome(card: Card, lines: list[tuple[Phrase, str]]) -> None:
    for words, colour in lines[:_MOST_LINES]:
        card.text(words, colour)
    if len(lines) > _MOST_LINES:
        card.text(_("and {count} more").format(count=len(lines) - _MOST_LINES), theme.QUIET)


def _has_dice(happened: list[Event]) -> bool:
    return any(isinstance(event, Rolled | Threw) for event in happened)


def _stack_rows(card: Card, canvas: Canvas, fight: Fight, command: Command | None) -> None:
    # Names come from the later position, which has the summoned too.
    after, happened = foresee(fight, command)
    if not _has_dice(happened):
        _list_outcome(card, outcome_lines(after, happened))
        return
    runs = [foresee(fight, command, showing(*luck))[1] for luck in ((0, False), (10**6, True))]
    thrown = (odds_table.throw_line(each) for each in runs[0] if isinstance(each, Threw))
    for line in list(dict.fromkeys(thrown))[:3]:
        card.text(line, theme.GOLD)
    odds = _odds(fight, command)
    odds_table.odds_rows(card, canvas, after, odds)
    sure = (each for each in happened if all(each in run for run in runs))
    rest = [each for each in sure if not isinstance(each, events.Damaged | events.Healed)]
    _list_outcome(
        card, [*dict.fromkeys(outcome_lines(after, rest))][: max(0, 6 - len(odds.outlooks))]
    )


def _odds(fight: Fight, command: Command | None) -> foresight.Forecast:
    """Of those who are there already."""
    odds, count = foresight.forecast(fight, command), len(fight.fighters)
    here = {t: each for t, each in odds.outlooks.items() if isinstance(t, str) or t < count}
    return odds._replace(outlooks=here)


def outcome_rows(card: Card, canvas: Canvas, fight: Fight, command: Command) -> None:
    fighter = fight.fighters[command.fighter]
    _stack_rows(card, canvas, fight, command)
    if isinstance(command, Cast) and (cost := fighter.sheet.knows[command.ability].cost):
        spent = command.payment or mana.default_payment(fighter.mana, cost)
        card.row(_("Spends"), names.mana(spent), theme.QUIET)
    elif isinstance(command, Channel):
        card.text(next_channel(fight), theme.QUIET)
    elif isinstance(command, Attack):
        card.row(_("Spends"), _("{amount} AP").format(amount=1), theme.QUIET)
    elif isinstance(command, Revive):
        patient = fight.fighters[command.patient]
        amount = "?" if patient.hidden else rising_endurance(patient)
        text = _("It ends this turn. They rise with {amount}, unless the reviver is hit first.")
        card.text(text.format(amount=amount), theme.QUIET)


def next_channel(fight: Fight) -> str:
    cost = mana.channel_cost(fight)
    return _("This one costs {cost} AP, and the next {next}.").format(cost=cost, next=cost + 1)


def _if_let_go(fight: Fight) -> tuple[Fight, list[Event]]:
    """With a position that can name everyone in the events."""
    if fight.stack or fight.phase in OPEN_PHASES:
        return foresee(fight)
    happened = pending_effects(fight)
    # No number is promised that the dice have yet to give.
    happened = list(takewhile(lambda each: not isinstance(each, Rolled | Threw), happened))
    arrivals = (each.arrival for each in happened if isinstance(each, events.Summoned))
    return replace(fight, fighters=(*fight.fighters, *arrivals)), happened


def forecast(fight: Fight) -> Phrase:
    """The gravest thing that happens if nobody responds, and how many others do."""
    after, happened = _if_let_go(fight)
    if _has_dice(happened):
        odds = odds_table.odds_line(fight, _odds(fight, None)) or fill(_("the dice decide"))
        return (*fill(_("If nobody responds:")), Span(" "), *odds)
    lines = outcome_lines(after, happened)
    if not lines:
        return ()
    grave = [line for line in lines if line[1] == theme.GOLD]
    harm: list[Event] = [each for each in happened if isinstance(each, events.Damaged)]
    gravest, _colour = (grave or outcome_lines(after, harm) or lines)[0]
    count = len(lines) - 1
    others = ngettext("{count} other result", "{count} other results", count).format(count=count)
    more = (Span(f" · {others}"),) if count else ()
    return (*fill(_("If nobody responds:")), Span(" "), *gravest, *more)


def forecast_card(canvas: Canvas, fight: Fight) -> Card | None:
    """All of it, where one line cannot say so."""
    after, happened = _if_let_go(fight)
    lines = outcome_lines(after, happened)
    if len(lines) < 2 and not _has_dice(happened):
        return None
    card = Card(canvas, WIDTH).text(_("If nobody responds:"), theme.QUIET)
    if fight.stack:
        _stack_rows(card, canvas, fight, None)
    else:
        _list_outcome(card, lines)
    return card
