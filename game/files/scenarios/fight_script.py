"""Playing a fight scenario's script through the real rules."""

from typing import Any

from game.abilities import COLOURS
from game.combat.commands import LetGo
from game.combat.ending import Judging
from game.combat.position import Fight
from game.combat.stack import Responding
from game.files.scenarios.commands import IllegalCommand, give, split_commands
from game.files.scenarios.fight_commands import parse_command
from game.machine.history import History
from game.machine.prompts import Done, Misfit, Refusal
from game.sheets import SIDES, Side
from game.text.misfits import misfit_text
from game.text.translation import _


def play_fight(history: History[Fight], script: str) -> None:
    """Stops at the result, or when a fighter must decide. Raises `IllegalCommand`."""
    for text in split_commands(script):
        command = parse_command(history.position, text)
        asked = _let_windows_go(history, until=command.window)
        if history.position.result:
            raise IllegalCommand(text, misfit_text(Refusal(Misfit.GAME_OVER)))
        if command.window and not asked:
            reason = _(
                "Its moment never came: that team was not asked. A team is asked only if someone "
                "in it has the mana for an ability and a legal target."
            )
            raise IllegalCommand(text, reason)
        give(history, text, command.answer)
    _let_windows_go(history)
    if isinstance(history.state.prompt, Judging):
        history.answer(Done(), "automatic")  # a script spares the losers


def _let_windows_go(history: History[Fight], until: Side | None = None) -> bool:
    """Returns whether it stopped at a window of that team's."""
    while isinstance(prompt := history.state.prompt, Responding):
        if prompt.side == until:
            return True
        history.answer(LetGo(), "automatic")
    return False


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
