"""Giving a fight's answers by mouse."""

from game.machine.prompts import Done
from game.rules.combat.acting import turn_commands
from game.rules.combat.choices import Option, target_of
from game.rules.combat.commands import (
    Attack,
    Cast,
    Channel,
    EndTurn,
    LetGo,
    NextPhase,
    Reposition,
    Revive,
    Surrender,
    UseInnate,
)
from game.rules.combat.ending import Judge, Judging
from game.rules.combat.forming import ChooseLine, Forming, LeaveToDm
from game.rules.combat.stack import Responding

_KINDS = {Attack: "attack", Reposition: "reposition", Channel: "channel", Revive: "revive"}


def give(player, answer):
    """Start with nothing armed and no animation running."""
    match answer:
        case LetGo(skip=True):
            player.click("skip-windows")
        case Done() | EndTurn() | LetGo():
            player.click("primary")
        case NextPhase():
            player.click("next-phase")
        case LeaveToDm():
            player.click("leave-to-dm")
        case ChooseLine(who):
            player.click(f"fighter:{who}")
        case Judge(who, fate):
            player.click(f"fate:{who}:{fate}")
        case Surrender(side):
            for key in ("seats", f"surrender:{side}", "agree"):
                player.click(key)
        case _:
            _command(player, answer)


def _command(player, command):
    scene = player.scene
    if scene.view.selection.fighter != command.fighter:
        player.click(f"portrait:{command.fighter}")
    if isinstance(command, Cast | UseInnate):
        option = Option("cast" if isinstance(command, Cast) else "innate", command.ability)
    else:
        option = Option(_KINDS[type(command)])
    key = f"option:{option.kind}:{option.ability}"
    _click_until_shown(player, key, "hand-right")
    player.click(key)
    if scene.view.selection.option is None:
        return  # there was nothing to pick
    if isinstance(command, Channel):
        player.click(f"channel:{command.colour}")
        return
    if isinstance(command, UseInnate) and scene.view.selection.picks_x(option):
        # A long row slides along with the choice.
        while not player.has(f"x:{command.x}"):
            shown = [x for x in range(command.x, scene.view.selection.x) if player.has(f"x:{x}")]
            player.click(f"x:{shown[0]}")
        player.click(f"x:{command.x}")
    if isinstance(command, Cast) and command.payment and player.has("tray"):
        chip = f"pay:{scene.view.selection.payments(option).index(command.payment)}"
        _click_until_shown(player, chip, "pay-more")
        player.click(chip)
    target = target_of(command)
    player.click("primary" if target is None else f"fighter:{target}")


def _click_until_shown(player, key, turner):
    for _ in range(20):
        if player.has(key):
            return
        player.click(turner)


def eager_answer(prompt, fight):
    """Strike the weakest rival in reach, and never respond."""
    if isinstance(prompt, Forming | Judging):
        return Done()
    if isinstance(prompt, Responding):
        return LetGo()

    def left(attack):
        target = attack.target
        return fight.cover(target) if isinstance(target, str) else fight.fighters[target].endurance

    attacks = [each for each in turn_commands(fight) if isinstance(each, Attack)]
    return min(attacks, key=left, default=EndTurn(fight.turn.active))
