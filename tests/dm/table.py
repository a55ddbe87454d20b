"""Matches with a DM, by script or answer by answer."""

from functools import partial

from game.files.scenarios import open_scenario, play_script
from game.files.scenarios.match_commands import parse_command
from game.machine.prompts import Done
from game.match.declaration import ActionPrompt
from game.match.movement import Moving
from game.sitting import Seat
from tests.match import play as plain

play = partial(plain.play, dm=True)
refusal = partial(plain.refusal, dm=True)


def scripted(players, *turns, **keys):
    opened = plain.scenario(players, *turns, **{"dm": True} | keys)
    sitting = open_scenario(opened)
    play_script(opened, sitting)
    return sitting


def answer(sitting, command):
    return parse_command(sitting.position, command).answer


def declared(players, *commands, real_dice=("home", "away"), **keys):
    """The table once these actions are declared, at the first question of their resolution."""
    sitting = scripted(players, **keys)
    sitting.seats |= dict.fromkeys(real_dice, Seat(real_dice=True))
    waiting, turn = [answer(sitting, command) for command in commands], sitting.position.turn
    while isinstance(prompt := sitting.state.prompt, Moving | ActionPrompt):
        if sitting.position.turn != turn:
            break
        if waiting and not prompt.refusal(sitting.position, waiting[0]):
            sitting.play(waiting.pop(0))
        else:
            sitting.play(Done())
    assert not waiting
    return sitting


def told(sitting, kind):
    return [event for event in sitting.events() if isinstance(event, kind)]
