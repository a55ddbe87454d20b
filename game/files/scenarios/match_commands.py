"""A match script's commands, as answers to the machine."""

from typing import Literal, NamedTuple

from game.content.definitions import Definitions
from game.content.sheets import Character
from game.files.definitions import bundled_definitions
from game.files.scenarios.commands import Words
from game.files.scenarios.dm_commands import read_marker, read_ruling, read_text, read_throw
from game.files.typed import fold
from game.machine.prompts import Answer
from game.machine.sides import SIDES, Side
from game.rules.match import edits, field_edits, team_edits
from game.rules.match.actions import (
    CONTACT_KINDS,
    Action,
    Brawl,
    Contact,
    Dash,
    Hurl,
    Other,
    Pass,
    PickUp,
    PlayerId,
    SelfPass,
    Shoot,
    Wait,
)
from game.rules.match.declaration import Declare
from game.rules.match.geometry import COMPASS, Square, parse_square
from game.rules.match.movement import Move
from game.rules.match.position import Feature, Match
from game.rules.match.proposal import Reroll
from game.rules.rulings import Deny, SetDm
from game.text.translation import _

Stage = Literal["move", "declare", "change"]
DmStage = Literal["edit", "field", "refuse", "rule", "fight"]

_ACTIONS = (
    "wait",
    "dash",
    "pass",
    "shoot",
    "selfpass",
    *CONTACT_KINDS,
    "pickup",
    "hurl",
    "other",
    "brawl",
)
_DM_VERBS = (
    *("field", "reroll", "refuse", "rule", "move", "floor", "stand", "bonus", "give", "drop"),
    *("sphere", "shift", "remove", "score", "turn", "brawl", "on", "off"),
    *("dismiss", "substitute", "bring", "pin", "unpin", "draw", "throw", "mark", "unmark"),
)


class Command(NamedTuple):
    text: str
    stage: Stage
    answer: Move | Declare


class DmCommand(NamedTuple):
    """Or, with the stage "fight", a line of a brawl's script."""

    text: str
    stage: DmStage
    answer: Answer | None = None
    player: PlayerId | None = None


def parse_command(match: Match, text: str, known: Definitions | None = None) -> Command | DmCommand:
    words = Words(text)
    if not _is_players_command(match, words):
        if words.skip("fight"):
            return DmCommand(text[len("fight") :].strip(), "fight")
        if words.skip("dm"):
            dm_command = _dm_command(match, words, known or bundled_definitions())
            words.end()
            return dm_command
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


def _is_players_command(match: Match, words: Words) -> bool:
    """A player may be called “DM” or “Fight”."""
    if words.peek() not in (fold(player.sheet.name) for player in match.players):
        return False
    if not (words.is_keyword("dm") or words.is_keyword("fight")):
        return True
    if words.peek(1) in ("move", "brawl"):
        return len(words) <= 3  # the DM's also say whom
    return words.peek(1) in ("change", *_ACTIONS)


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
        case "other":
            return Other(read_text(words))
        case "brawl":
            return Brawl(read_player(match, words))
        case "hurl":
            return Hurl(words.word(tuple(COMPASS), _("a direction")))
    return Wait()


def _dm_command(match: Match, words: Words, known: Definitions) -> DmCommand:
    verb, text = words.word(_DM_VERBS, _("a command")), words.command
    match verb:
        case "field":
            features = []
            while words:
                features.append(
                    Feature(
                        words.word(tuple(match.terrain.kinds), _("a feature")), read_square(words)
                    )
                )
            return DmCommand(text, "field", edits.SetFeatures(tuple(features)))
        case "reroll":
            return DmCommand(text, "field", Reroll())
        case "refuse":
            return DmCommand(text, "refuse", Deny(), read_player(match, words))
        case "rule":
            who = read_player(match, words)
            return DmCommand(
                text, "rule", read_ruling(words, lambda: read_player(match, words)), who
            )
        case "give":
            who = read_player(match, words)
            # The square is filled in when the command's moment comes.
            return DmCommand(
                text,
                "edit",
                edits.AddSphere(words.word(tuple(match.terrain.elements), _("an element")), (0, 0)),
                who,
            )
        case "substitute":
            who = read_player(match, words)
            sheet = _newcomer(match, match.side(who), words, known)
            return DmCommand(text, "edit", team_edits.Substitute(who, sheet))
        case "bring":
            side = words.word(SIDES, _("a team"))
            sheet = _newcomer(match, side, words, known)
            return DmCommand(text, "edit", team_edits.BringOn(sheet, side, read_square(words)))
    return DmCommand(text, "edit", _edit(match, verb, words))


def _newcomer(match: Match, side: Side, words: Words, known: Definitions) -> Character:
    """A creature by its id, or one of the team's own who has gone off."""
    sheets = {key: known.creature(key) for key in known.creatures}
    sheets |= {sheet.name: sheet for sheet in team_edits.bench(match, side)}
    return words.pick(sheets, _("a creature"))


def _edit(match: Match, verb: str, words: Words) -> Answer:
    match verb:
        case "move":
            return edits.MovePlayer(read_player(match, words), read_square(words))
        case "floor" | "stand":
            return edits.SetProne(read_player(match, words), verb == "floor")
        case "bonus":
            return edits.SetBonus(read_player(match, words), words.number(_("a number")))
        case "mark" | "unmark":
            return edits.MarkPlayer(read_player(match, words), read_marker(words), verb == "mark")
        case "throw":
            return read_throw(words)
        case "drop":
            return edits.DropSphere(read_player(match, words))
        case "sphere":
            return edits.AddSphere(
                words.word(tuple(match.terrain.elements), _("an element")), read_square(words)
            )
        case "shift":
            return edits.MoveSphere(read_square(words), read_square(words))
        case "remove":
            return edits.RemoveSphere(read_square(words))
        case "dismiss":
            return team_edits.SendOff(read_player(match, words))
        case "pin" | "unpin":
            return field_edits.Pin(read_square(words), verb == "pin")
        case "draw":
            things: dict[str, Answer] = {
                key: field_edits.DefineFeature(kind, True)
                for key, kind in match.terrain.kinds.items()
            }
            for key, element in match.terrain.elements.items():
                things[key] = field_edits.DefineElement(element, True)
            return words.pick(things, _("a feature or an element"))
        case "score":
            return edits.SetScore(words.word(SIDES, _("a team")), words.number(_("a number")))
        case "turn":
            return edits.SetTurn(words.number(_("a number")))
        case "brawl":
            starter, players = words.word(SIDES, _("a team")), []
            while words:
                players.append(read_player(match, words))
            return edits.StartBrawl(tuple(players), starter)
    return SetDm(verb == "on")
