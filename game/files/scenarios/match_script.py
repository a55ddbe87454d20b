"""Playing a match scenario's script through the real rules."""

from typing import Any

from game.files.scenarios.commands import IllegalCommand, split_commands
from game.files.scenarios.match_commands import Command, Stage, parse_command
from game.files.scenarios.match_file import MatchScenario
from game.machine.chance import Chance, Rolled
from game.machine.history import History
from game.machine.prompts import Answer, Done, Misfit, Refusal, Refused, TurnBreak
from game.match.actions import Wait
from game.match.declaration import Changing, Declare, Declaring, legal_actions
from game.match.geometry import square_name
from game.match.movement import Moving, spent_movement_refusal
from game.match.position import Match
from game.match.reasons import Why
from game.sheets import Side
from game.text.match.refusals import refusal_text
from game.text.misfits import misfit_text
from game.text.translation import _

_STAGES: dict[type, Stage] = {Moving: "move", Declaring: "declare", Changing: "change"}


def play_match(history: History[Match], turns: tuple[str, ...]) -> None:
    """Stops at the result, or at the break after the last turn. Raises `IllegalCommand`."""
    for script in turns:
        texts = split_commands(script)
        if history.state.prompt is None:
            if texts:
                raise IllegalCommand(texts[0], misfit_text(Refusal(Misfit.GAME_OVER)))
            continue
        if isinstance(history.state.prompt, TurnBreak):
            history.answer(Done(), "automatic")
        _play_turn(history, [parse_command(history.position, text) for text in texts])


def _play_turn(history: History[Match], commands: list[Command]) -> None:
    waiting = _without_idle_waits(history.position, commands)
    while (prompt := history.state.prompt) and not isinstance(prompt, TurnBreak):
        match = history.position
        if isinstance(prompt, Chance):
            history.answer(history.face_for(prompt))
        elif stage := _STAGES.get(type(prompt)):
            now = _moment(match, stage, prompt.seats[0])
            _refuse_missed(match, [c for c in waiting if _moment_of(match, c) < now])
            due = next((c for c in waiting if _moment_of(match, c) == now), None)
            if due:
                waiting.remove(due)
                _play(history, due)
            else:
                history.answer(_default(match, prompt.refusal(match, Done())))
        else:
            history.answer(Done())
    _refuse_missed(history.position, waiting)


def _moment(match: Match, stage: Stage, side: Side) -> tuple[int, int]:
    return list(_STAGES.values()).index(stage), match.order.index(side)


def _moment_of(match: Match, command: Command) -> tuple[int, int]:
    return _moment(match, command.stage, match.players[command.answer.player].side)


def _play(history: History[Match], command: Command) -> None:
    try:
        history.answer(command.answer)
    except Refused as refused:
        reason = refusal_text(history.position, refused.refusal)
        raise IllegalCommand(command.text, reason) from refused


def _default(match: Match, why_not_done: Refusal | None) -> Answer:
    """Whoever is not named stays and waits, or hurls in the first legal direction."""
    if why_not_done is None or why_not_done.who is None:
        return Done()
    return Declare(why_not_done.who, legal_actions(match, why_not_done.who)[0])


def _without_idle_waits(match: Match, commands: list[Command]) -> list[Command]:
    """A player with no action this turn does wait, so a script may say so, once."""
    idle = {who for who, player in enumerate(match.players) if player.idle_turn == match.turn}
    kept = []
    for command in commands:
        who = command.answer.player
        if who in idle and command.stage == "declare" and command.answer == Declare(who, Wait()):
            idle.remove(who)
        else:
            kept.append(command)
    return kept


def _refuse_missed(match: Match, missed: list[Command]) -> None:
    if missed:
        raise IllegalCommand(missed[0].text, _why_missed(match, missed[0]))


def _why_missed(match: Match, command: Command) -> str:
    who = command.answer.player
    player = match.players[who]
    if command.stage == "move":
        refusal = spent_movement_refusal(match, who)
    elif player.idle_turn == match.turn:
        refusal = Refusal(Why.FUMBLED, who)
    elif command.stage == "declare":
        refusal = Refusal(Why.ALREADY_DECLARED, who)
    else:
        refusal = Refusal(Why.ALREADY_CHANGED, who) if player.changed else None
    if refusal:
        return refusal_text(match, refusal)
    if not match.rules.action_changes:
        return _("The house rule action_changes is off.")
    return _("Its moment never came: this team may change only after the leading team has.")


def match_summary(scenario: MatchScenario, history: History[Match]) -> dict[str, Any]:
    """What `spheres scenario --json` prints."""
    # With no turn to play, the run stops before anyone has even stood up.
    match = history.position if scenario.turns else scenario.position
    rolls: dict[str, list[int]] = {}
    for event in history.events():
        if isinstance(event, Rolled):
            rolls.setdefault(match.players[event.roll.roller].sheet.name, []).extend(event.faces)
    return {
        "turn": match.turn,
        "score": list(match.score),
        "result": match.result or "none",
        "players": {
            p.sheet.name: {"at": square_name(p.at), "holds": p.holds or "none", "prone": p.prone}
            for p in match.players
        },
        "spheres": [{"element": s.element, "at": square_name(s.at)} for s in match.spheres],
        "features": [{"kind": f.kind, "at": square_name(f.at)} for f in match.terrain.features],
        "rolls": rolls,
    }
