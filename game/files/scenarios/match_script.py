"""Playing a match scenario's script through the real rules."""

from typing import Any

from game.content.definitions import Definitions
from game.files.scenarios.commands import IllegalCommand, split_commands
from game.files.scenarios.match_commands import parse_command
from game.files.scenarios.match_file import MatchScenario
from game.files.scenarios.match_turn import ScriptedTurn, why_stopped
from game.machine.chance import Rolled
from game.machine.prompts import TurnBreak
from game.rules.match.geometry import square_name
from game.rules.match.position import Match
from game.session.session import Session


def play_match(session: Session, turns: tuple[str, ...], known: Definitions | None = None) -> None:
    """Stops at the result, at the break after the last turn, or in a brawl that is left open.

    Raises `IllegalCommand`.
    """
    for script in turns:
        texts = split_commands(script)
        if session.state.prompt is None or session.state.waiting:
            if texts:
                raise IllegalCommand(texts[0], why_stopped(session))
            continue
        if isinstance(session.state.prompt, TurnBreak):
            session.go_on()
        ScriptedTurn(
            session, [parse_command(session.position, text, known) for text in texts], known
        ).play()


def match_summary(scenario: MatchScenario, history: Session) -> dict[str, Any]:
    """What `spheres scenario --json` prints."""
    # With no turn to play, the run stops before anyone has even stood up.
    match: Match = (
        (history.state.waiting or history.state).position if scenario.turns else scenario.position
    )
    rolls: dict[str, list[int]] = {}
    for _index, position, event in history.story():
        if isinstance(event, Rolled):
            rolls.setdefault(position.sheet(event.roll.roller).name, []).extend(event.faces)
    return {
        "turn": match.turn,
        "score": list(match.score),
        "result": match.result or "none",
        "players": {
            p.sheet.name: {"at": square_name(p.at), "holds": p.holds or "none", "prone": p.prone}
            for p in match.players
            if not p.out
        },
        "spheres": [{"element": s.element, "at": square_name(s.at)} for s in match.spheres],
        "features": [{"kind": f.kind, "at": square_name(f.at)} for f in match.terrain.features],
        "rolls": rolls,
    }
