"""A computer player's advice in words."""

from typing import Any

from game.ai.advice import Advice
from game.machine.prompts import Answer
from game.rules.combat import commands
from game.rules.combat.choices import target_of
from game.rules.combat.ending import Judge
from game.rules.combat.forming import ChooseColour, ChooseLine
from game.rules.combat.position import Fight
from game.rules.match.declaration import Declare
from game.rules.match.geometry import square_name
from game.rules.match.kick_off import Place
from game.rules.match.movement import Move
from game.rules.match.position import Match
from game.text.combat import advice as combat_advice
from game.text.combat import names as combat_names
from game.text.match import advice as match_advice
from game.text.match import names
from game.text.phrases import Phrase, Span, fill, phrase
from game.text.teams import member
from game.text.titles import title
from game.text.translation import _


def hint_text(position: Match | Fight, advice: Advice) -> tuple[Phrase, str]:
    """What to do, and why."""
    motive: Any = advice.motive
    if isinstance(position, Match):
        return _in_match(position, advice.answer), match_advice.motive_text(motive)
    return _in_fight(position, advice.answer), combat_advice.motive_text(motive)


def _by(position: Match | Fight, who: int, action: Phrase | str) -> Phrase:
    return fill(_("{player}: {action}"), player=member(position, who), action=action)


def _in_match(match: Match, answer: Answer) -> Phrase:
    match answer:
        case Move(who, square) if square == match.players[who].at:
            return _by(match, who, _("Stay"))
        case Move(who, square) | Place(who, square):
            return _by(match, who, _("Go to {square}").format(square=square_name(square)))
        case Declare(who, action):
            return _by(match, who, names.action(match, action))
    return phrase(_("Leave the rest as it is"))


def _in_fight(fight: Fight, answer: Answer) -> Phrase:
    match answer:
        case ChooseLine(who, line):
            return _by(fight, who, combat_names.line(line))
        case ChooseColour(who, colour):
            return _by(fight, who, combat_names.colour(colour))
        case Judge(who, fate):
            return _by(fight, who, combat_names.sentence(fate))
        case commands.LetGo():
            return phrase(_("Let it resolve") if fight.stack else _("Go on"))
        case commands.Command(who):
            action, target = _command(fight, answer), target_of(answer)
            if target is None:
                return _by(fight, who, action)
            aimed = fill(
                _("{action}, on {target}"), action=action, target=combat_names.target(fight, target)
            )
            return _by(fight, who, aimed)
    return phrase(_("Leave the rest as it is"))


def _command(fight: Fight, command: commands.Command) -> Phrase | str:
    sheet = fight.sheet(command.fighter)
    match command:
        case commands.Attack():
            return combat_names.action("attack")
        case commands.Revive():
            return combat_names.action("revive")
        case commands.Reposition():
            return combat_names.action("reposition")
        case commands.Channel(colour=colour):
            return f"{combat_names.action('channel')} ({combat_names.colour(colour)})"
        case commands.Cast(ability=index):
            return title(sheet.knows[index])
        case commands.UseInnate(ability=index, x=x):
            return Span(title(sheet.innate[index])), Span(f" (X = {x})" if x else "")
    return _("End turn") if isinstance(command, commands.EndTurn) else _("Go on")
