"""Giving a match's answers by mouse."""

from game.machine.prompts import Done
from game.rules.match.actions import Dash, PickUp, Shoot
from game.rules.match.choices import aim, verb_of
from game.rules.match.declaration import Changing, Declare, legal_actions
from game.rules.match.geometry import distance, parse_square
from game.rules.match.kick_off import Placing
from game.rules.match.movement import Move, Moving, paths
from game.rules.match.shooting import target_hoop


def square(player, name):
    at = parse_square(name) if isinstance(name, str) else name
    return player.scene.view.board.camera.box(at).center


def give(player, answer):
    if isinstance(answer, Done):
        return player.click("primary")
    if player.scene.view.selection.player != answer.player:
        player.click(f"player:{answer.player}")
    if not isinstance(answer, Declare):
        return player.click(square(player, answer.to if isinstance(answer, Move) else answer.at))
    match, before = player.position, len(player.scene.session.moments)
    player.click(f"verb:{verb_of(answer.action)}")
    if len(player.scene.session.moments) == before:
        at = aim(match, answer.player, answer.action)
        player.click(square(player, at))
        if player.has("option:0"):
            player.click(f"option:{player.scene.view.selection.targets[at].index(answer)}")
    return None


def eager_answer(prompt, match):
    """Fetch a sphere, run at the hoop, shoot."""
    if isinstance(prompt, Placing | Changing):
        return Done()
    who = prompt.pending(match)[0]
    runner = match.players[who]
    goals = [target_hoop(match, who)] if runner.holds else [s.at for s in match.spheres]

    def gap(at):
        return min((distance(at, goal) for goal in goals), default=0)

    if isinstance(prompt, Moving):
        return Move(who, min(paths(match, who), key=gap))

    def worth(action):
        if isinstance(action, Shoot) and gap(runner.at) <= 3:
            return -2
        if isinstance(action, PickUp):
            return -1
        return gap(action.to) if isinstance(action, Dash) else 99

    return Declare(who, min(legal_actions(match, who), key=worth))
