"""The prompt line and the golden button while the table waits on the DM or on a real die."""

from typing import Any

from game.machine.chance import OwnDie
from game.machine.state import State
from game.rules.combat.resolving import Interpreting
from game.rules.match.declaration import Consenting
from game.rules.match.proposal import Proposing
from game.rules.rulings import Adjudicating, Applying
from game.text.phrases import Phrase, Span, fill
from game.text.teams import member
from game.text.translation import _


def table_guidance(state: State[Any]) -> tuple[Phrase, str] | None:
    match state.prompt:
        case OwnDie(roller=who) as die:
            words = _("{name}: roll a d{sides}, and click or type its face.")
            return fill(words, name=member(state.position, who), sides=die.sides), _("Roll for me")
        case Interpreting(item=item):
            who, label = item.owner, _("Go on")
            template = _("{dm}: do what {name}’s card says with the panel, then go on.")
        case Consenting(player=who):
            template, label = _("{dm}: allow or refuse {name}’s change."), _("Allow")
        case Adjudicating(who=who):
            template, label = _("{dm}: rule on what {name} tries, in the panel."), _("So be it")
        case Applying(who=who, success=success):
            won = _("{dm}: {name} succeeds. Apply the result with the panel, then go on.")
            lost = _("{dm}: {name} fails. Apply any result with the panel, then go on.")
            template, label = won if success else lost, _("Go on")
        case Proposing():
            who, label = 0, _("Accept the field")
            template = _("{dm}: accept the new features, reroll them, or paint your own.")
        case _:
            return None
    return fill(template, dm=Span(_("DM"), "gold"), name=member(state.position, who)), label
