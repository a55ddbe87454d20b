"""Why something cannot be done in a fight."""

from functools import cache

from game.content.abilities import COLOURS
from game.machine.prompts import Refusal
from game.rules.combat.position import Fight
from game.rules.combat.reasons import Why
from game.text.combat import names
from game.text.misfits import misfit_text
from game.text.translation import _, language


def refusal_text(fight: Fight, refusal: Refusal) -> str:
    if not isinstance(refusal.reason, Why):
        return misfit_text(refusal, "" if refusal.who is None else fight.sheet(refusal.who).name)
    lacks_colour = refusal.reason is Why.NO_COLOUR
    return _templates(language())[refusal.reason].format(
        fighter="" if refusal.who is None else fight.sheet(refusal.who).name,
        active=fight.active.sheet.name,
        number=refusal.number,
        colour=names.colour(COLOURS[refusal.number or 0]) if lacks_colour else "",
        colours=", ".join(map(names.colour, fight.field.mana)) or _("no mana"),
    )


def short_refusal(refusal: Refusal) -> str:
    """A few words for a card or a button, or none if its dimming says enough."""
    if refusal.reason is Why.NO_COLOUR:
        return _("Needs more {colour}").format(colour=names.colour(COLOURS[refusal.number or 0]))
    short: dict[object, str] = {
        Why.NO_MANA: _("Needs {number} more mana"),
        Why.NO_AP: _("Needs {number} AP"),
        Why.NO_TARGET: _("No target"),
        Why.NOTHING_TO_COUNTER: _("Nothing to counter"),
        Why.ALREADY_ATTACKED: _("Done this turn"),
        Why.MELEE_FROM_BACK: _("Not from the back"),
        Why.NOBODY_DOWN: _("Nobody is down"),
        Why.FORBIDDEN: _("Forbidden"),
    }
    return short.get(refusal.reason, "").format(number=refusal.number)


@cache
def _templates(_language: str) -> dict[Why, str]:
    return {
        Why.NO_SUCH_FIGHTER: _("That fighter is not in the fight."),
        Why.NO_SUCH_ABILITY: _("{fighter} has no such ability."),
        Why.OTHER_TEAM: _("It is not the moment for {fighter}’s team."),
        Why.NOT_THEIR_TURN: _("It is {active}’s turn, not {fighter}’s."),
        Why.NOT_STANDING: _("{fighter} is down."),
        Why.DEAD: _("{fighter} is dead."),
        Why.MAIN_ONLY: _("That can only be done in a main phase."),
        Why.ATTACK_PHASE_PAST: _("{fighter}’s attack phase is over."),
        Why.STACK_WAITING: _("Only learned abilities can be used in a response window."),
        Why.NO_AP: _("That takes {number} AP, which is more than {fighter} has left."),
        Why.ALREADY_ATTACKED: _("{fighter} has already attacked this turn."),
        Why.MELEE_FROM_BACK: _("{fighter} has a melee weapon, and is not in the front line."),
        Why.COLOUR_NOT_OFFERED: _("This battlefield offers only: {colours}."),
        Why.NO_MANA: _("{fighter} needs {number} more mana."),
        Why.NO_COLOUR: _("{fighter} has too little {colour} mana."),
        Why.WRONG_PAYMENT: _("That mana does not match the cost, or {fighter} does not have it."),
        Why.ALREADY_USED_INNATE: _("{fighter} has already used an innate ability this turn."),
        Why.NO_ENERGY: _("{fighter} needs {number} more energy."),
        Why.X_NEEDED: _("X must be from 1 to {fighter}’s energy, which is {number}."),
        Why.NO_X: _("That ability has no X."),
        Why.TARGET_NEEDED: _("That ability needs a target."),
        Why.TAKES_NO_TARGET: _("That ability names no target."),
        Why.NO_TARGET: _("There is no legal target."),
        Why.NOT_A_RIVAL: _("{fighter} is not a rival."),
        Why.NOT_AN_ALLY: _("{fighter} is not an ally."),
        Why.PROTECTED: _("{fighter} is protected by their front line."),
        Why.NO_COVER: _("The rivals have no cover."),
        Why.NOT_COVER: _("That ability cannot be aimed at cover."),
        Why.NOT_DOWN: _("{fighter} is not down."),
        Why.NOBODY_DOWN: _("Nobody is down who could be revived."),
        Why.BEING_REVIVED: _("{fighter} is already being revived."),
        Why.BEYOND_HELP: _("The DM has forbidden {fighter}’s revival."),
        Why.NOTHING_TO_COUNTER: _("A counter needs a rival’s item on top of the stack."),
        Why.LINE_CHOSEN: _("{fighter} has chosen their own line."),
        Why.NOT_A_LOSER: _("Only a living loser has a fate to decide."),
        Why.TEAM_FULL: _("A team has 8 living fighters at most."),
        Why.FORBIDDEN: _("A status or a trait forbids {fighter} that."),
        Why.TAUNTED: _("{fighter} taunts, and must be the target."),
    }
