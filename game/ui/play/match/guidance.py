"""The line that says who must do what, and the words on the golden button."""

from collections.abc import Callable

from game.content.field import Element
from game.machine.sides import Side
from game.rules.match.declaration import Changing, Declaring
from game.rules.match.kick_off import Placing
from game.rules.match.movement import Moving
from game.text.match import names
from game.text.phrases import Phrase, Span, fill
from game.text.translation import _
from game.ui.play.match.brush import Tool
from game.ui.play.match.selection import Selection

PHASES = (Moving, Declaring, Changing)


def instruction(selection: Selection, addressed: Callable[[list[int], Side], Span]) -> Phrase:
    match, prompt, who = selection.match, selection.prompt, selection.player
    if prompt and who is None and selection.pending:
        team = addressed(selection.pending, prompt.side)
        return fill(_("{team}: click one of your players to go on."), team=team)
    if prompt is None or who is None:
        return fill(_("The match is over."))
    if selection.menu_at:
        template = _("{team}: choose what {player} does there. Right-click cancels.")
    elif selection.verb == "pass":
        template = _("{team}: click a team-mate, or a square beside them to lead them there.")
    elif selection.verb:
        template = _("{team}: click a lit target for {player} ({action}). Right-click cancels.")
    elif isinstance(prompt, Placing):
        template = _(
            "{team}: place your players in your half. Click a square for {player}, or drag."
        )
    elif isinstance(prompt, Moving):
        template = _("{team}: move {player} to a lit square, or stay.")
    elif isinstance(prompt, Changing):
        template = _("{team}: keep your actions, or pick a player and change theirs, once each.")
    elif match.ignited(who):
        template = _("{team}: {sphere} has ignited. Click where {player} hurls it.")
    else:
        template = _("{team}: declare an action for {player}. Click a lit target or a button.")
    for_all = isinstance(prompt, Changing) and not (selection.verb or selection.menu_at)
    return fill(
        template,
        team=addressed(selection.pending if for_all else [who], prompt.side),
        player=Span(match.players[who].sheet.name, "strong"),
        sphere=names.sphere(match.terrain.elements.get(match.players[who].holds or "")),
        action=names.verb(selection.verb) if selection.verb else "",
    )


def done_label(selection: Selection) -> str:
    prompt = selection.prompt
    if prompt is None or isinstance(prompt, Placing):
        return _("Ready")
    everyone = len(selection.pending) == len(selection.match.team(prompt.side))
    if isinstance(prompt, Moving):
        return _("All stay") if everyone else _("The rest stay")
    if isinstance(prompt, Declaring):
        return _("All wait") if everyone else _("The rest wait")
    return _("Keep actions")


def own_done_label(selection: Selection, person: Span) -> str:
    moving = isinstance(selection.prompt, Moving)
    return (_("{person}: stay") if moving else _("{person}: wait")).format(person=person.text)


def tool_guidance(tool: Tool, carrying: bool) -> Phrase:
    if carrying:
        template = _("{dm}: click where it goes. Right-click cancels.")
    elif tool == "move":
        template = _("{dm}: drag a player, a sphere or a feature. Right-click puts the tool down.")
    elif tool == "pass":
        template = _("{dm}: drag a sphere to a player or a square. Right-click puts the tool down.")
    elif tool == "pin":
        template = _("{dm}: click a feature to pin or unpin it. Right-click puts the tool down.")
    elif tool == "erase":
        template = _("{dm}: click a feature or a sphere to remove. Right-click puts the tool down.")
    elif isinstance(tool, Element):
        template = _("{dm}: click where the sphere appears. Right-click puts the tool down.")
    else:
        template = _("{dm}: click or drag to paint. Right-click puts the tool down.")
    return fill(template, dm=Span(_("DM"), "gold"))
