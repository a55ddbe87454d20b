"""What to click next to give an answer, whatever has been selected or armed so far."""

from msgspec.structs import replace
from pygame import FRect

from game.machine.prompts import Answer
from game.rules.combat import commands
from game.rules.combat.choices import Kind, Option, target_of
from game.rules.match.choices import aim, verb_of
from game.rules.match.declaration import Declare
from game.rules.match.edits import SetFeatures, SetScore
from game.rules.match.geometry import Square
from game.rules.match.movement import Move
from game.rules.rulings import Ruling
from game.ui.play.combat import selection as combat
from game.ui.play.combat.board import target_key
from game.ui.play.combat.hand import option_key
from game.ui.play.combat.view import FightView
from game.ui.play.match import selection as match
from game.ui.play.match.desk import FIELD_TAB, GAME_TAB, MatchDesk
from game.ui.play.match.view import MatchView

_KINDS: dict[type, Kind] = {
    commands.Attack: "attack",
    commands.Reposition: "reposition",
    commands.Channel: "channel",
    commands.Revive: "revive",
    commands.Cast: "cast",
    commands.UseInnate: "innate",
}


def is_same(given: Answer, wanted: Answer | None) -> bool:
    if isinstance(given, Ruling) and given.check != "contest":
        # The form keeps a rival ready, in case a contest is picked.
        given = replace(given, rival=None, rival_stat=Ruling().rival_stat)
    return given == wanted


def next_click(view: object, answer: Answer | None) -> str | FRect:
    """A control's key, or a square's box."""
    if answer is None:
        return "undo"
    if isinstance(view, FightView):
        return _in_fight(view.selection, answer)
    assert isinstance(view, MatchView)
    target = _at_desk(view.desk, answer) or _in_match(view.selection, answer)
    camera = view.board.camera
    if isinstance(target, str):
        return target
    return camera.box(target) if camera.view.contains(camera.box(target)) else "zoom-fit"


def _at_desk(desk: MatchDesk, answer: Answer) -> str | Square | None:
    """`None` if it is not the DM's answer."""
    if isinstance(answer, Ruling) and desk.form:
        return "dm-dice" if desk.dice_open else _in_form(desk.form.ruling, answer)
    if not isinstance(answer, SetFeatures | SetScore):
        return None
    tab = GAME_TAB if isinstance(answer, SetScore) else FIELD_TAB
    if desk.tab != tab or desk.dice_open:
        return f"dm-tab:{tab}"
    if isinstance(answer, SetScore):
        return _stepper(f"dm-score:{answer.side}", desk.position.points(answer.side), answer.points)
    feature = answer.features[0]
    if desk.tool != desk.position.terrain.kinds[feature.kind]:
        return f"tool:{feature.kind}"
    return feature.at if desk.brush.mirror else "dm-mirror"


def _in_form(filled: Ruling, wanted: Ruling) -> str:
    for field in ("check", "stat", "edge"):
        if getattr(filled, field) != getattr(wanted, field):
            return f"{field}:{getattr(wanted, field)}"
    return "primary" if filled.dc == wanted.dc else _stepper("dc", filled.dc, wanted.dc)


def _stepper(key: str, shown: int, wanted: int) -> str:
    return f"{key}+" if shown < wanted else f"{key}-"


def _in_match(selection: match.Selection, answer: Answer) -> str | Square:
    if not isinstance(answer, Move | Declare):
        return "primary"
    if selection.player != answer.player:
        at = selection.match.players[answer.player].at
        # A click on the figure could mean a pass to them.
        ambiguous = at in selection.targets or selection.verb or selection.menu_at
        return f"player:{answer.player}" if ambiguous else at
    if isinstance(answer, Move):
        return answer.to
    at, verb = aim(selection.match, answer.player, answer.action), verb_of(answer.action)
    offered = selection.targets.get(at, [])
    if selection.menu_at == at and answer in offered:
        return f"option:{offered.index(answer)}"
    direct = offered == [answer] and verb not in ("shoot", "power")
    return at if not selection.menu_at and (direct or selection.verb == verb) else f"verb:{verb}"


def _in_fight(selection: combat.Selection, answer: Answer) -> str:
    armed = selection.option
    if not isinstance(answer, commands.Command) or type(answer) not in _KINDS:
        # The golden button would confirm the armed ability, so that is put down first.
        return option_key(armed) if armed and selection.untargeted else "primary"
    if selection.fighter != answer.fighter:
        return f"portrait:{answer.fighter}"
    option, target = Option(_KINDS[type(answer)], getattr(answer, "ability", 0)), target_of(answer)
    if (
        armed == option
        and isinstance(answer, commands.UseInnate)
        and answer.x not in (0, selection.x)
    ):
        return f"x:{answer.x}"
    if target is not None and selection.targets(armed).get(target) == answer:
        return target_key(target)
    if armed != option:
        return option_key(option)
    return f"channel:{answer.colour}" if isinstance(answer, commands.Channel) else "primary"
