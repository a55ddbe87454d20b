"""The cards that show a result before it is chosen."""

from game.machine.prompts import Event
from game.rules.combat import events, mana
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
from game.ui.widgets.cards import Card

WIDTH = 430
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


def outcome_rows(card: Card, fight: Fight, command: Command) -> None:
    fighter = fight.fighters[command.fighter]
    _list_outcome(card, outcome_lines(fight, foresee(fight, command)[1]))
    if isinstance(command, Cast) and (cost := fighter.sheet.knows[command.ability].cost):
        spent = command.payment or mana.default_payment(fighter.mana, cost)
        card.row(_("Spends"), names.mana(spent), theme.QUIET)
    elif isinstance(command, Channel):
        card.text(next_channel(fight), theme.QUIET)
    elif isinstance(command, Attack):
        card.row(_("Spends"), _("{amount} AP").format(amount=1), theme.QUIET)
    elif isinstance(command, Revive):
        amount = rising_endurance(fight.fighters[command.patient])
        text = _("It ends this turn. They rise with {amount}, unless the reviver is hit first.")
        card.text(text.format(amount=amount), theme.QUIET)


def next_channel(fight: Fight) -> str:
    cost = mana.channel_cost(fight)
    return _("This one costs {cost} AP, and the next {next}.").format(cost=cost, next=cost + 1)


def _if_let_go(fight: Fight) -> list[Event]:
    closing = not fight.stack and fight.phase not in OPEN_PHASES
    return pending_effects(fight) if closing else foresee(fight)[1]


def forecast(fight: Fight) -> Phrase:
    """The gravest thing that happens if nobody responds, and how many others do."""
    happened = _if_let_go(fight)
    lines = outcome_lines(fight, happened)
    if not lines:
        return ()
    grave = [line for line in lines if line[1] == theme.GOLD]
    harm: list[Event] = [each for each in happened if isinstance(each, events.Damaged)]
    gravest, _colour = (grave or outcome_lines(fight, harm) or lines)[0]
    count = len(lines) - 1
    others = ngettext("{count} other result", "{count} other results", count).format(count=count)
    more = (Span(f" · {others}"),) if count else ()
    return (*fill(_("If nobody responds:")), Span(" "), *gravest, *more)


def forecast_card(canvas: Canvas, fight: Fight) -> Card | None:
    """All of it, where one line cannot say so."""
    lines = outcome_lines(fight, _if_let_go(fight))
    if len(lines) < 2:
        return None
    card = Card(canvas, WIDTH).text(_("If nobody responds:"), theme.QUIET)
    _list_outcome(card, lines)
    return card
