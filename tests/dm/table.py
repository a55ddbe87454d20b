"""Matches with a DM, by script or answer by answer."""

from functools import partial

from game.files.scenarios import open_scenario, play_script
from game.files.scenarios.match_commands import parse_command
from game.machine.prompts import Done
from game.rules.match.declaration import ActionPrompt
from game.rules.match.movement import Moving
from game.session.seats import Seat, Seating
from tests.by_hand import record_and_settle
from tests.match import play as plain

play = partial(plain.play, dm=True)
refusal = partial(plain.refusal, dm=True)


def scripted(players, *turns, **keys):
    opened = plain.scenario(players, *turns, **{"dm": True} | keys)
    session = open_scenario(opened)
    play_script(opened, session)
    return session


def answer(session, command):
    return parse_command(session.position, command).answer


def declared(players, *commands, real_dice=("home", "away"), **keys):
    """The table once these actions are declared, at the first question of their resolution."""
    session = scripted(players, **keys)
    session.seating = Seating(**{side: Seat(side, real_dice=True) for side in real_dice})
    waiting, turn = [answer(session, command) for command in commands], session.position.turn
    while isinstance(prompt := session.state.prompt, Moving | ActionPrompt):
        if session.position.turn != turn:
            break
        if waiting and not prompt.refusal(session.position, waiting[0]):
            record_and_settle(session, waiting.pop(0))
        else:
            record_and_settle(session, Done())
    assert not waiting
    return session


def told(session, kind):
    return [event for event in session.events() if isinstance(event, kind)]
