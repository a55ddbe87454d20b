"""Events and refusals as sentences, whichever game they belong to."""

from game.machine.chance import Rolled
from game.machine.prompts import Event, Refusal
from game.machine.state import Edited
from game.rules.combat.position import Fight
from game.rules.dm_dice import Throwing
from game.rules.match.position import Match
from game.rules.rulings import Attempted, Ruled
from game.text.combat import log as combat_log
from game.text.combat import refusals as combat_refusals
from game.text.edits import edit_text, throw_terms
from game.text.match import log as match_log
from game.text.match import refusals as match_refusals
from game.text.match.rolls import roll_entry
from game.text.phrases import LogEntry, Span, fill
from game.text.teams import member
from game.text.translation import _


def log_entry(position: Match | Fight, event: Event) -> LogEntry | None:
    match event:
        case Rolled():
            return roll_entry(position, event)
        case Edited(edit):
            said = edit_text(position, edit)
            words = fill(_("{dm}: {edit}"), dm=Span(_("DM"), "gold"), edit=said)
            if isinstance(edit, Throwing) and edit.faces:
                return LogEntry(words, throw_terms(edit), verdict=Span(str(edit.total), "strong"))
            return LogEntry(words)
        case Attempted(who, text):
            return LogEntry(
                fill(_("{player} tries: {text}"), player=member(position, who), text=text)
            )
        case Ruled(who, success):
            verdicts = {True: _("Success"), False: _("Failed"), None: _("Refused")}
            words = fill(
                _("{dm} rules on {player}"), dm=Span(_("DM"), "gold"), player=member(position, who)
            )
            return LogEntry(words, verdict=Span(verdicts[success], "good" if success else "bad"))
    if isinstance(position, Match):
        return match_log.log_entry(position, event)
    return combat_log.log_entry(position, event)


def refusal_text(position: Match | Fight, refusal: Refusal) -> str:
    if isinstance(position, Match):
        return match_refusals.refusal_text(position, refusal)
    return combat_refusals.refusal_text(position, refusal)
