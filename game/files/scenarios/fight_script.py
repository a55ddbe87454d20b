"""Playing a fight scenario's script through the real rules."""

from collections.abc import Sequence
from typing import Any

from game.content.abilities import COLOURS
from game.files.scenarios.commands import IllegalCommand, give, give_default
from game.files.scenarios.fight_commands import Command, parse_command
from game.machine.chance import Chance
from game.machine.prompts import Done, Misfit, Refusal
from game.machine.sides import SIDES
from game.machine.state import Edit
from game.rules.combat.commands import LetGo
from game.rules.combat.edits import SetFate
from game.rules.combat.ending import Judging
from game.rules.combat.forming import Forming
from game.rules.combat.position import Fight
from game.rules.combat.stack import Responding
from game.rules.rulings import Adjudicating, Applying, Ruling
from game.session.session import Session
from game.text.misfits import misfit_text
from game.text.translation import _


def play_fight(session: Session, commands: Sequence[str]) -> None:
    """Stops at the result, or when a fighter must decide. Raises `IllegalCommand`."""
    for text in commands:
        command = parse_command(session.position, text)
        _go_on(session, command)
        prompt = session.state.prompt
        if session.position.result and not isinstance(command.answer, SetFate):
            raise IllegalCommand(text, misfit_text(Refusal(Misfit.GAME_OVER)))
        if command.window and not isinstance(prompt, Responding):
            reason = _(
                "Its moment never came: that team was not asked. A team is asked only if someone "
                "in it has the mana for an ability and a legal target."
            )
            raise IllegalCommand(text, reason)
        give(session, text, command.answer)
    _go_on(session, None)
    if isinstance(session.state.prompt, Judging):
        give_default(session, Done())  # a script spares the losers


def _go_on(session: Session, command: Command | None) -> None:
    """Gives the default answers until this command's moment, or a fighter's decision, comes."""
    answer = command.answer if command else None
    while True:
        prompt = session.state.prompt
        if isinstance(prompt, Responding) and not (command and command.window == prompt.side):
            give_default(session, LetGo())
        elif isinstance(prompt, Chance):
            session.go_on()
        elif isinstance(prompt, Adjudicating) and not (command and command.ruled == prompt.who):
            give_default(session, Ruling())
        elif isinstance(prompt, Forming) or (
            isinstance(prompt, Applying) and not isinstance(answer, Edit)
        ):
            give_default(session, Done())
        else:
            return


def fight_summary(fight: Fight) -> dict[str, Any]:
    """What `spheres scenario --json` prints."""
    return {
        "round": fight.round,
        "active": fight.active.sheet.name,
        "phase": fight.phase,
        "result": fight.result or "none",
        "cover": {side: fight.cover(side) for side in SIDES},
        "fighters": {
            fighter.sheet.name: {
                "state": fighter.condition,
                "line": fighter.line,
                "endurance": fighter.endurance,
                "shield": fighter.shield,
                "ap": fighter.ap,
                "energy": fighter.energy,
                "mana": {c: n for c, n in zip(COLOURS, fighter.mana, strict=True) if n},
                "falls": fighter.falls,
            }
            for fighter in fight.fighters
            if fighter.condition != "gone"
        },
    }
