"""A fight script's commands, as answers to the machine."""

from typing import NamedTuple

from game.abilities import COLOURS, NAMED_AIMS, NO_MANA, Ability, Mana
from game.combat.commands import (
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
from game.combat.mana import plus
from game.combat.position import Fight, FighterId, Target
from game.files.scenarios.commands import Words
from game.machine.prompts import Answer
from game.sheets import SIDES, Side, other
from game.text.translation import _

_VERBS = ("reposition", "channel", "attack", "cast", "respond", "innate", "revive", "next", "end")


class Command(NamedTuple):
    answer: Answer
    window: Side | None = None  # whose window it waits for, if it is not for an open phase


def parse_command(fight: Fight, text: str) -> Command:
    words = Words(text)
    if words.peek(1) in ("pass", "surrender"):
        side = words.word(SIDES, _("a team"))
        passes = words.word(("pass", "surrender"), _("a command")) == "pass"
        command = Command(LetGo(), side) if passes else Command(Surrender(side))
    else:
        who = read_fighter(fight, words)
        verb = words.word(_VERBS, _("a command"))
        window = fight.side(who) if verb == "respond" else None
        command = Command(_answer(fight, who, verb, words), window)
    words.end()
    return command


def _names(fight: Fight) -> dict[str, FighterId]:
    return {fight.sheet(who).name: who for who in fight.order}


def read_fighter(fight: Fight, words: Words) -> FighterId:
    return words.pick(_names(fight), _("a fighter’s name"))


def _target(fight: Fight, who: FighterId, words: Words) -> Target:
    known: dict[str, Target] = dict(_names(fight))
    known.setdefault("cover", other(fight.side(who)))
    return words.pick(known, _("a target"))


def _aimed(
    fight: Fight, who: FighterId, abilities: tuple[Ability, ...], words: Words
) -> tuple[int, Target | None]:
    ids = {ability.id: index for index, ability in enumerate(abilities)}
    index = words.pick(ids, _("one of their abilities of that kind"))
    return index, _target(fight, who, words) if abilities[index].target in NAMED_AIMS else None


def _payment(words: Words) -> Mana:
    payment = NO_MANA
    while words:
        payment = plus(payment, words.word(COLOURS, _("a colour")), 1)
    return payment


def _answer(fight: Fight, who: FighterId, verb: str, words: Words) -> Answer:
    sheet = fight.sheet(who)
    match verb:
        case "channel":
            return Channel(who, words.word(COLOURS, _("a colour")))
        case "attack":
            return Attack(who, _target(fight, who, words))
        case "cast" | "respond":
            index, target = _aimed(fight, who, sheet.knows, words)
            return Cast(who, index, target, _payment(words) if words.skip("with") else None)
        case "innate":
            index, target = _aimed(fight, who, sheet.innate, words)
            x = words.number("X") if sheet.innate[index].energy == "-X" else 0
            return UseInnate(who, index, target, x)
        case "revive":
            return Revive(who, read_fighter(fight, words))
    return {"reposition": Reposition, "next": NextPhase, "end": EndTurn}[verb](who)
