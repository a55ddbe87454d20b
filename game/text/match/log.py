"""A match's events as entries of the log."""

from game.machine.prompts import Event, Refusal
from game.rules.match import events as happened
from game.rules.match.actions import Dash
from game.rules.match.geometry import square_name
from game.rules.match.position import Match
from game.text.match import names
from game.text.match.refusals import refusal_text
from game.text.phrases import LogEntry, Phrase, Span, fill
from game.text.teams import member, result_phrase
from game.text.translation import _


def log_entry(match: Match, event: Event) -> LogEntry | None:
    """`match` supplies only the names, so any later position of the same match will do."""
    match event:
        case happened.ChangeRefused(who, action):
            template = _("{player} changes to: {action}")
            words = fill(template, player=member(match, who), action=names.action(match, action))
            return LogEntry(words, verdict=Span(_("Refused"), "bad"))
        case happened.BrawlBrokeOut(players):
            brawlers = ", ".join(match.sheet(who).name for who in players)
            return LogEntry(fill(_("A brawl breaks out!")), brawlers)
        case happened.TurnBegan(turn):
            return LogEntry(fill(_("Turn {turn}"), turn=turn), weight="heading")
        case happened.KickOffBegan():
            return LogEntry(fill(_("Kick-off")), weight="heading")
        case happened.FieldChanged(features):
            listed = names.features(match, features)
            return LogEntry(fill(_("The field changes")), listed)
        case happened.ActionLost(who, action, reason, other, square, number):
            template = _("{player}: {action}")
            return LogEntry(
                fill(template, player=member(match, who), action=names.action(match, action)),
                refusal_text(match, Refusal(reason, other, square, number)),
                verdict=Span(_("Lost"), "bad"),
            )
        case happened.Scored(who, _side, element, score):
            template = _("{player} scores with {sphere}")
            return LogEntry(
                fill(
                    template, player=member(match, who), sphere=names.sphere(match.element(element))
                ),
                _score(score),
                verdict=Span(
                    _("Goal +{points}").format(points=match.element(element).points), "gold"
                ),
            )
        case happened.MatchEnded(result, score):
            return LogEntry(result_phrase(match.clubs, result), _score(score))
        case happened.Declared(action=Dash(), change=False):
            return None  # it is told when it is made, or lost
        case happened.Declared(who, action, change):
            template = _("{player} changes to: {action}") if change else _("{player}: {action}")
            player, declared = member(match, who), names.action(match, action)
            return LogEntry(fill(template, player=player, action=declared), weight="minor")
    aside = _move_or_sphere(match, event)
    return LogEntry(aside, weight="minor") if aside else None


def _score(score: tuple[int, int]) -> str:
    return _("The score is {home}–{away}").format(home=score[0], away=score[1])


def _move_or_sphere(match: Match, event: Event) -> Phrase | None:
    who = getattr(event, "player", None)
    player = "" if who is None else member(match, who)
    match event:
        case happened.Moved(path=path, dash=dash):
            template = _("{player} dashes to {square}") if dash else _("{player} moves to {square}")
            return fill(template, player=player, square=square_name(path[-1]))
        case happened.StoodUp():
            return fill(_("{player} stands up"), player=player)
        case happened.LeftMatch():
            return fill(_("{player} is dead, and leaves the match"), player=player)
        case happened.Floored():
            return fill(_("{player} falls prone"), player=player)
        case happened.Pushed(start=start, end=end) if start == end:
            return fill(_("{player} is pushed, but has nowhere to go"), player=player)
        case happened.Pushed(end=end):
            return fill(_("{player} is pushed to {square}"), player=player, square=square_name(end))
        case happened.Ignited(holder):
            template = _("{sphere} ignites: {player} must hurl it")
            return fill(template, sphere=names.held_sphere(match, holder), player=player)
        case happened.Fumbled(costs_turn=True):
            return fill(_("{player} loses next turn’s action too"), player=player)
        case happened.Caught(element=element):
            template = _("{player} catches {sphere}")
        case happened.Intercepted(element=element):
            template = _("{player} intercepts {sphere}")
        case happened.Stolen(element=element):
            template = _("{player} steals {sphere}")
        case happened.Dislodged(element=element):
            template = _("{player} loses {sphere}")
        case happened.PickedUp(sphere=sphere) | happened.Recovered(sphere=sphere):
            template, element = _("{player} takes {sphere}"), sphere.element
        case _:
            return _sphere_alone(match, event)
    return fill(template, player=player, sphere=names.sphere(match.element(element)))


def _sphere_alone(match: Match, event: Event) -> Phrase | None:
    match event:
        case happened.SphereAppeared(element, at):
            template = _("{sphere} appears on {square}")
        case happened.Reserved(sphere):
            template, element, at = _("{sphere} waits on {square}"), sphere.element, sphere.at
        case happened.ReservationEnded(sphere):
            template, element, at = _("{sphere} is loose on {square}"), sphere.element, sphere.at
        case happened.Landed(element, _via, at, how):
            template = {
                "scatter": _("{sphere} scatters to {square}"),
                "overshoot": _("{sphere} flies on to {square}"),
                "bounce": _("{sphere} bounces off to {square}"),
                "unclaimed": _("{sphere} lands loose on {square}"),
                "hurl": _("{sphere} is hurled to {square}"),
                "sweep": _("{sphere} rolls to {square}"),
            }[how]
        case _:
            return None
    name = names.sphere(match.element(element))
    subject = Span(name[:1].upper() + name[1:], "strong")
    return fill(template, sphere=subject, square=square_name(at))
