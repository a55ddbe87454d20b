"""Events and refusals as sentences, whichever game they belong to."""

from game.combat.position import Fight
from game.machine.prompts import Event, Refusal
from game.match.position import Match
from game.text.combat import log as combat_log
from game.text.combat import refusals as combat_refusals
from game.text.match import log as match_log
from game.text.match import refusals as match_refusals
from game.text.phrases import LogEntry


def log_entry(position: Match | Fight, event: Event) -> LogEntry | None:
    if isinstance(position, Match):
        return match_log.log_entry(position, event)
    return combat_log.log_entry(position, event)


def refusal_text(position: Match | Fight, refusal: Refusal) -> str:
    if isinstance(position, Match):
        return match_refusals.refusal_text(position, refusal)
    return combat_refusals.refusal_text(position, refusal)
