"""The line that says who must do what, and the words on the golden button."""

from game.match.declaration import Changing, Declaring
from game.match.kick_off import Placing
from game.match.movement import Moving
from game.text.match import names
from game.text.phrases import Phrase, Span, fill
from game.text.translation import _
from game.ui.match.selection import Selection

PHASES = (Moving, Declaring, Changing)


def instruction(selection: Selection) -> Phrase:
    match, prompt, who = selection.match, selection.prompt, selection.player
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
    elif match.players[who].ignited:
        template = _("{team}: the fire sphere has ignited. Click where {player} hurls it.")
    else:
        template = _("{team}: declare an action for {player}. Click a lit target or a button.")
    return fill(
        template,
        team=names.team(match, prompt.side),
        player=Span(match.players[who].sheet.name, "strong"),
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
