"""A match script's commands, as answers to the machine."""

from typing import Literal, NamedTuple

from game.files.scenarios.commands import Words
from game.match.actions import (
    CONTACT_KINDS,
    Action,
    Contact,
    Dash,
    Hurl,
    Pass,
    PickUp,
    PlayerId,
    SelfPass,
    Shoot,
    Wait,
)
from game.match.declaration import Declare
from game.match.geometry import COMPASS, Square, parse_square
from game.match.movement import Move
from game.match.position import Match
from game.text.translation import _

Stage = Literal["move", "declare", "change"]

_ACTIONS = ("wait", "dash", "pass", "shoot", "selfpass", *CONTACT_KINDS, "pickup", "hurl")


class Command(NamedTuple):
    text: str
    stage: Stage
    answer: Move | Declare


def parse_command(match: Match, text: str) -> Command:
    words = Words(text)
    who = read_player(match, words)
    verb = words.word(("move", "change", *_ACTIONS), _("a command"))
    if verb == "move":
        command = Command(text, "move", Move(who, read_square(words)))
    elif verb == "change":
        action = _action(match, words.word(_ACTIONS, _("an action")), words)
        command = Command(text, "change", Declare(who, action))
    else:
        command = Command(text, "declare", Declare(who, _action(match, verb, words)))
    words.end()
    return command


def read_player(match: Match, words: Words) -> PlayerId:
    names = {player.sheet.name: who for who, player in enumerate(match.players)}
    return words.pick(names, _("a player’s name"))


def read_square(words: Words) -> Square:
    word = words.take(_("a square"))
    return parse_square(word) or words.fail(
        _("“{word}” is not a square. Write one like c3.").format(word=word)
    )


def _action(match: Match, verb: str, words: Words) -> Action:
    match verb:
        case "dash":
            return Dash(read_square(words))
        case "pass":
            return Pass(read_player(match, words), read_square(words) if words else None)
        case "shoot":
            return Shoot(power=words.skip("power"))
        case "selfpass":
            return SelfPass(read_player(match, words))
        case "steal" | "push" | "sweep" | "tackle":
            return Contact(verb, read_player(match, words))
        case "pickup":
            return PickUp(read_square(words))
        case "hurl":
            return Hurl(words.word(tuple(COMPASS), _("a direction")))
    return Wait()
