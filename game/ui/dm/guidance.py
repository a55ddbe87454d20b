"""The prompt line and the golden button while the table waits on the DM or on a real die."""

from typing import Any

from game.machine.chance import Roll
from game.machine.state import State
from game.match.declaration import Consenting
from game.match.position import ELEMENTS
from game.match.proposal import Proposing
from game.rulings import Adjudicating, Applying
from game.text.phrases import Phrase, Span, fill
from game.text.teams import member
from game.text.translation import _
from game.ui.dm.brush import Tool


def table_guidance(state: State[Any]) -> tuple[Phrase, str] | None:
    match state.prompt:
        case Roll(roller=who):
            template, label = _("{name}: roll a d20, and click or type its face."), _("Roll for me")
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


def tool_guidance(tool: Tool, carrying: bool) -> Phrase:
    if carrying:
        template = _("{dm}: click where it goes. Right-click cancels.")
    elif tool == "move":
        template = _("{dm}: drag a player, a sphere or a feature. Right-click puts the tool down.")
    elif tool == "pass":
        template = _("{dm}: drag a sphere to a player or a square. Right-click puts the tool down.")
    elif tool == "erase":
        template = _("{dm}: click a feature or a sphere to remove. Right-click puts the tool down.")
    elif tool in ELEMENTS:
        template = _("{dm}: click where the sphere appears. Right-click puts the tool down.")
    else:
        template = _("{dm}: click or drag to paint. Right-click puts the tool down.")
    return fill(template, dm=Span(_("DM"), "gold"))
