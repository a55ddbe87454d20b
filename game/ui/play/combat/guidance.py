"""The line that says who must do what, and the words on the golden button."""

from collections.abc import Callable

from game.machine.sides import Side
from game.rules.combat import events
from game.rules.combat.acting import Acting
from game.rules.combat.commands import Attack, Revive
from game.rules.combat.ending import Judging
from game.rules.combat.foresight import pending_effects
from game.rules.combat.forming import Forming
from game.rules.combat.position import FighterId
from game.rules.combat.stack import Responding
from game.text import teams
from game.text.combat import names
from game.text.phrases import Phrase, Span, fill
from game.text.titles import title
from game.text.translation import _
from game.ui.play.combat.selection import Selection


def _armed(selection: Selection) -> str:
    assert selection.option is not None
    if selection.option.kind == "channel":
        return _("{fighter}: pick the colour to channel. Right-click cancels.")
    if selection.untargeted:
        return _("{fighter}: adjust {action}, then confirm it. Right-click cancels.")
    return _("{fighter}: click a lit target for {action}. Right-click cancels.")


def _rival_reviver(selection: Selection) -> FighterId | None:
    """The rival whose revival succeeds once this window closes."""
    fight = selection.fight
    if not isinstance(selection.prompt, Responding) or fight.stack:
        return None
    for event in pending_effects(fight):
        if isinstance(event, events.Rose):
            revival = fight.fighters[event.fighter].revival
            if revival and fight.side(revival.reviver) != selection.side:
                return revival.reviver
    return None


def _template(selection: Selection, reviver: FighterId | None) -> str:
    fight, prompt = selection.fight, selection.prompt
    if selection.option:
        return _armed(selection)
    if isinstance(prompt, Forming):
        if prompt.by_dm:
            return _("DM: choose lines for those of {team} who did not.")
        return _("{team}: choose your lines. Click a fighter to change line, or drag them.")
    if isinstance(prompt, Judging):
        return _("{team}: spare, capture or slay each loser.")
    if isinstance(prompt, Responding):
        if not selection.can_cast:
            return _("{fighter} cannot respond now. Right-click goes back.")
        if fight.stack:
            return _("{team}: respond to {item} with a learned ability, or let it resolve.")
        if reviver is not None:
            return _("{team}: hurt {reviver} now to break the revival, or go on.")
        if fight.phase == "upkeep":
            return _("{team}: cast before the effects of {active}’s upkeep, or go on.")
        return _("{team}: cast before the end of {active}’s turn, or go on.")
    if fight.brawl and fight.result == "draw":
        return _("The brawl is a draw. Everyone in it falls prone and drops their sphere.")
    if fight.brawl and fight.result:
        return _("{victory}. The losers fall prone and give up their spheres.")
    if not isinstance(prompt, Acting):
        return _("The fight is over.")
    if selection.is_computers:
        return _("The computer plays {fighter}. Right-click goes back to {active}.")
    if selection.fighter != fight.turn.active:
        if not selection.can_cast:
            return _("{fighter} has nothing to cast now. Right-click goes back to {active}.")
        return _("{fighter} may cast out of turn. Right-click goes back to {active}.")
    direct = {type(command) for command in selection.targets(None).values()}
    if direct == {Attack, Revive}:
        return _("{team}: {fighter} acts. Click a rival to attack, or a downed ally to revive.")
    if Revive in direct:
        return _("{team}: {fighter} acts. Click a downed ally to revive, or pick from below.")
    if fight.phase == "main2":
        return _("{team}: {fighter} may still act, or end the turn.")
    if not direct:
        return _("{team}: {fighter} acts, but cannot attack now. Pick from below, or end the turn.")
    return _("{team}: {fighter} acts. Click a rival to attack, or pick from below.")


def instruction(selection: Selection, addressed: Callable[[list[int], Side], Span]) -> Phrase:
    fight, option = selection.fight, selection.option
    ability = selection.ability(option)
    action = title(ability) if ability else names.action(option.kind) if option else ""
    top = fight.stack[-1] if fight.stack else None
    reviver = _rival_reviver(selection)
    return fill(
        _template(selection, reviver),
        reviver="" if reviver is None else names.target(fight, reviver),
        team=addressed(selection.waiting, selection.side or "home"),
        victory=teams.result_phrase(fight.clubs, fight.result) if fight.result else "",
        fighter=names.target(fight, selection.fighter),
        active=names.target(fight, fight.turn.active),
        action=Span(action, "strong"),
        item=Span(names.item(top), fight.side(top.owner)) if top else "",
    )


def done_label(selection: Selection) -> str:
    prompt = selection.prompt
    if selection.untargeted:
        return _("Confirm")
    if isinstance(prompt, Responding):
        return _("Let it resolve") if selection.fight.stack else _("Go on")
    if isinstance(prompt, Judging):
        return _("Spare the rest")
    if isinstance(prompt, Forming):
        return _("Ready")
    return _("End turn") if isinstance(prompt, Acting) else _("Back to the match")
