"""Playing a fight scenario's script through the real rules."""

from collections.abc import Sequence
from typing import Any

from game.content.abilities import COLOURS
from game.content.definitions import Definitions
from game.files.scenarios.commands import IllegalCommand, give, give_default
from game.files.scenarios.fight_commands import Command, parse_command
from game.machine.chance import Chance, OwnDie, Rolled, Threw
from game.machine.prompts import Done, Misfit, Refusal
from game.machine.sides import SIDES
from game.machine.state import Edit
from game.rules.combat.commands import LetGo
from game.rules.combat.edits import SetFate
from game.rules.combat.ending import Judging
from game.rules.combat.forming import Forming
from game.rules.combat.position import Fight
from game.rules.combat.resolving import Interpreting
from game.rules.combat.stack import Responding
from game.rules.rulings import Adjudicating, Applying, Ruling
from game.session.session import Session
from game.text.misfits import misfit_text
from game.text.translation import _


class WrongDice(Exception):
    """A fault of the file that only shows as its script is played."""


def play_fight(session: Session, commands: Sequence[str], known: Definitions | None = None) -> None:
    """Stops at the result, or when a fighter must decide. Raises `IllegalCommand`."""
    for text in commands:
        command = _come_to(session, text, known)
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


def _come_to(session: Session, text: str, known: Definitions | None = None) -> Command:
    try:
        command = parse_command(session.position, text, known)
    except IllegalCommand:
        _go_on(session, None)  # it may name somebody whom the stack has yet to summon
        command = parse_command(session.position, text, known)
    _go_on(session, command)
    return command


def _go_on(session: Session, command: Command | None) -> None:
    """Gives the default answers until this command's moment, or a fighter's decision, comes."""
    answer = command.answer if command else None
    while True:
        prompt = session.state.prompt
        if isinstance(prompt, Responding) and not (command and command.window == prompt.side):
            give_default(session, LetGo())
        elif isinstance(prompt, Chance):
            if (session.preset_face(prompt) or 0) > prompt.sides and isinstance(prompt, OwnDie):
                message = _(
                    "dice.{name}: A face there is too high for the d{sides} that it falls to."
                )
                name = session.position.sheet(prompt.roller).name
                raise WrongDice(message.format(name=name, sides=prompt.sides))
            session.go_on()
        elif isinstance(prompt, Adjudicating) and not (command and command.ruled == prompt.who):
            give_default(session, Ruling())
        elif isinstance(prompt, Forming) or (
            isinstance(prompt, Applying | Interpreting) and not isinstance(answer, Edit)
        ):
            give_default(session, Done())
        else:
            return


def fight_summary(session: Session) -> dict[str, Any]:
    """What `spheres scenario --json` prints."""
    fight: Fight = session.position
    rolls: dict[str, list[int]] = {}
    for event in session.events():
        if isinstance(event, Rolled | Threw):
            roller = event.roll.roller if isinstance(event, Rolled) else event.roller
            rolls.setdefault(fight.sheet(roller).name, []).extend(event.faces)
    return {
        "rolls": rolls,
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
                "statuses": sorted(each.status.id for each in fighter.statuses),
            }
            for fighter in fight.fighters
            if fighter.condition != "gone"
        },
    }
