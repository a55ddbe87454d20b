"""C17: a fight inside a match. The two games do not know each other; this joins them."""

from typing import Any

from msgspec.structs import replace

from game.content.abilities import NO_MANA
from game.content.names import fold
from game.content.sheets import Character
from game.machine.prompts import Answer, Event
from game.machine.sides import Side
from game.machine.state import State, apply
from game.rules.combat.edits import BringIn, JoinBrawl
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.mana import plus
from game.rules.combat.position import Battlefield, Fight, Fighter, Turn, fresh_fighter
from game.rules.combat.turns import fitted, from_lines
from game.rules.match.brawling import BrawlFought, Brawling
from game.rules.match.position import Match

SPHERE_MANA = 3
_TURNS_APART = 1000
_BRAWLS_APART = 10_000 * _TURNS_APART


class BeginBrawl(Answer, frozen=True, tag="begin-brawl"):
    rules: CombatRules


def advance(state: State[Any], answer: Answer) -> tuple[State[Any], list[Event]]:
    """`apply`, across the boundary too. The events are those of the game that is on afterwards."""
    if type(answer) is BeginBrawl and isinstance(state.prompt, Brawling):
        fight, events = from_lines(_muster(state.position, state.prompt, answer.rules))
        return replace(fight, waiting=state), events
    if type(answer) is BringIn:
        answer = _joining(state, answer)
    after, events = apply(state, answer)
    if after.prompt is None and after.waiting:
        return _resume(after.waiting, after.position)
    return after, events


def onlookers(state: State[Fight], side: Side) -> list[tuple[int, Character]]:
    """A team's players in the waiting match who are not in its brawl."""
    if not state.waiting:
        return []
    match, fighting = state.waiting.position, dict(_brawlers(state.waiting, state.position))
    return [(who, match.sheet(who)) for who in match.team(side) if who not in fighting]


def _joining(state: State[Fight], edit: BringIn) -> BringIn:
    for who, sheet in onlookers(state, edit.side):
        if state.waiting and fold(sheet.name) == fold(edit.sheet.name):
            return JoinBrawl(sheet, edit.side, _fighter(state.waiting.position, who).mana)
    return edit


def _brawlers(waiting: State[Match], fight: Fight) -> list[tuple[int, Fighter]]:
    """The match's players in it. Any stranger whom the DM brought in stays behind."""
    assert isinstance(waiting.prompt, Brawling)
    first = waiting.prompt.players
    ids = {player.sheet.id: who for who, player in enumerate(waiting.position.players)}
    late = (each for each in fight.fighters[len(first) :] if each.sheet.id in ids)
    return [*zip(first, fight.fighters, strict=False), *((ids[f.sheet.id], f) for f in late)]


def _fighter(match: Match, who: int) -> Fighter:
    player = match.players[who]
    colour = match.element(player.holds).mana if player.holds else None
    mana = plus(NO_MANA, colour, SPHERE_MANA) if colour else NO_MANA
    return replace(fresh_fighter(player.sheet, player.side), mana=mana)


def _muster(match: Match, brawl: Brawling, rules: CombatRules) -> Fight:
    fighters = tuple(_fighter(match, who) for who in brawl.players)
    fight = Fight(
        Battlefield(""), rules, match.clubs, fitted(fighters), first=brawl.starter, brawl=True
    )
    # Seeded dice go by the turn's number, and a later brawl must not repeat this one's.
    number = match.turn * _TURNS_APART + match.brawls_this_turn * _BRAWLS_APART
    return replace(fight, dm=match.dm, turn=Turn(number=number))


def _resume(waiting: State[Match], fight: Fight) -> tuple[State[Match], list[Event]]:
    assert isinstance(waiting.prompt, Brawling) and fight.result is not None
    brawlers = _brawlers(waiting, fight)
    joined = tuple(who for who, _fighter in brawlers if who not in waiting.prompt.players)
    match = replace(waiting.position, dm=fight.dm)
    for who, fighter in brawlers:
        match = match.with_player(who, sheet=fighter.sheet)
    fallen = tuple(who for who, fighter in brawlers if fighter.condition == "dead")
    lethal = fight.rules.lethal_brawls
    fought = BrawlFought(fight.result, () if lethal else fallen, fallen if lethal else (), joined)
    return apply(replace(waiting, position=match), fought)
