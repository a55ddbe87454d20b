"""A fight script's commands, as answers to the machine."""

from typing import NamedTuple

from game.content.abilities import COLOURS, LINES, NAMED_AIMS, NO_MANA, Ability, Mana
from game.content.definitions import Definitions
from game.files.definitions import bundled_definitions
from game.files.scenarios.commands import Words
from game.files.scenarios.dm_commands import (
    read_amount,
    read_marker,
    read_ruling,
    read_text,
    read_throw,
)
from game.files.teams import bundled_teams, load_team
from game.files.typed import fold
from game.machine.prompts import Answer
from game.machine.sides import SIDES, Side, other
from game.rules.combat import edits
from game.rules.combat.commands import (
    Attack,
    Cast,
    Channel,
    EndTurn,
    Improvise,
    LetGo,
    NextPhase,
    Reposition,
    Revive,
    Surrender,
    UseInnate,
)
from game.rules.combat.group_edits import Damage, Heal
from game.rules.combat.mana import plus
from game.rules.combat.position import FATES, Fight, FighterId, Target
from game.rules.rulings import SetDm
from game.text.translation import _

_VERBS = (
    "reposition",
    "channel",
    "attack",
    "cast",
    "respond",
    "innate",
    "revive",
    "next",
    "end",
    "other",
)
_DM_VERBS = (
    *("providence", "set", "line", "forbid", "allow", "remove", "fate", "rule"),
    *("cover", "bring", "end", "on", "off", "status", "clear"),
    *("damage", "heal", "throw", "mark", "unmark", "hide", "show"),
)


class Command(NamedTuple):
    answer: Answer
    window: Side | None = None  # whose window it waits for, if it is not for an open phase
    ruled: FighterId | None = None  # whose other action it rules on


def parse_command(fight: Fight, text: str, known: Definitions | None = None) -> Command:
    words = Words(text)
    if words.is_keyword("dm") and not _is_fighters_command(fight, words):
        words.skip("dm")
        command = _dm_command(fight, words, known or bundled_definitions())
    elif words.peek(1) in ("pass", "surrender"):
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


def _is_fighters_command(fight: Fight, words: Words) -> bool:
    if words.peek(1) == "end" and len(words) > 2:
        return False  # the DM's names a result
    return words.peek() in map(fold, _names(fight)) and words.peek(1) in _VERBS


def read_fighter(fight: Fight, words: Words) -> FighterId:
    return words.pick(_names(fight), _("a fighter’s name"))


def _target(fight: Fight, who: FighterId, words: Words) -> Target:
    rivals = other(fight.side(who))
    if words.is_keyword("cover") and fight.cover(rivals):
        words.skip("cover")
        return rivals
    known: dict[str, Target] = dict(_names(fight))
    known.setdefault("cover", rivals)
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
        case "other":
            return Improvise(who, read_text(words))
        case "revive":
            return Revive(who, read_fighter(fight, words))
    return {"reposition": Reposition, "next": NextPhase, "end": EndTurn}[verb](who)


def _dm_command(fight: Fight, words: Words, known: Definitions) -> Command:
    verb = words.word(_DM_VERBS, _("a command"))
    match verb:
        case "on" | "off":
            return Command(SetDm(verb == "on"))
        case "throw":
            return Command(read_throw(words))
        case "damage" | "heal":
            amount, group = read_amount(words), [read_fighter(fight, words)]
            while words:
                group.append(read_fighter(fight, words))
            return Command((Damage if verb == "damage" else Heal)(tuple(group), amount=amount))
        case "cover":
            return Command(
                edits.SetCover(words.word(SIDES, _("a team")), words.number(_("a number")))
            )
        case "end":
            return Command(edits.EndFight(words.word((*SIDES, "draw"), _("a result"))))
        case "bring":
            side = words.word(SIDES, _("a team"))
            teams = map(load_team, bundled_teams().values())
            sheets = [sheet for team in teams for sheet in team.characters]
            named = {sheet.name: sheet for sheet in (*sheets, *map(fight.sheet, fight.order))}
            namesakes = (sheet for name, sheet in named.items() if fold(name) == words.peek())
            if words.peek() in known.creatures and all(sheet.creature for sheet in namesakes):
                return Command(edits.BringIn(known.creature(fold(words.take(""))), side))
            return Command(edits.BringIn(words.pick(named, _("a fighter’s name")), side))
    who = read_fighter(fight, words)
    if verb in ("status", "clear"):
        status = words.pick(known.statuses, _("a status"))
        if verb == "clear":
            return Command(edits.ClearStatus(who, status.id))
        turns = words.number(_("a number")) if words else None
        return Command(edits.GiveStatus.of(who, status, turns, known))
    if verb == "rule":
        return Command(read_ruling(words, lambda: read_fighter(fight, words)), ruled=who)
    return Command(_fighter_edit(who, verb, words))


def _fighter_edit(who: FighterId, verb: str, words: Words) -> Answer:
    match verb:
        case "set":
            gauge = words.word(edits.GAUGES, _("something to set"))
            return edits.SetGauge(who, gauge, words.number(_("a number")))
        case "line":
            return edits.SetLine(who, words.word(LINES, _("a line")))
        case "forbid" | "allow":
            return edits.ForbidRevival(who, verb == "forbid")
        case "mark" | "unmark":
            return edits.MarkFighter(who, read_marker(words), verb == "mark")
        case "hide" | "show":
            return edits.Hide(who, verb == "hide")
        case "fate":
            return edits.SetFate(who, words.word(FATES, _("a fate")))
    return edits.Providence(who) if verb == "providence" else edits.RemoveFighter(who)
