"""A small game that has one invention in play from its first moment."""

from msgspec.structs import replace

from game.content.abilities import COLOURS, MAX_INNATE, Ability, Cost, Effect
from game.content.definitions import Definitions
from game.content.field import Element, FeatureKind
from game.content.sheets import Character, Team
from game.content.statuses import FIGHT_CHANGES, MATCH_FORBIDDEN, Status
from game.machine.prompts import Done
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield
from game.rules.combat.turns import from_turn, muster
from game.rules.match.arena import Arena
from game.rules.match.house_rules import MatchRules
from game.rules.match.kick_off import Placing
from game.rules.match.position import Feature, Match
from game.rules.match.turns import from_movement, new_match
from game.session.fresh_dice import fresh_dice
from game.session.seats import TABLE
from game.session.session import Session

_SIZE = 3
_PLENTY = 6  # of each colour of mana, and of energy


def is_for_the_match(thing: object) -> bool:
    if not isinstance(thing, Status):
        return isinstance(thing, FeatureKind | Element)
    used = {*dict(thing.changes), *thing.forbids}
    in_a_fight = thing.triggers or thing.taunts or thing.ailment
    fight_keys = used & {*FIGHT_CHANGES} or {*thing.forbids} - {*MATCH_FORBIDDEN}
    return bool(used) and not (in_a_fight or fight_keys)


def _with(team: Team, known: Definitions, *sheets: Character) -> Team:
    return replace(team, characters=tuple(map(known.equip, sheets)))


def practice_fight(
    thing: Ability | Status | Character | Battlefield,
    known: Definitions,
    field: Battlefield,
    home: Team,
    away: Team,
) -> Session:
    """The first to play has the card or is the creature. The second has the status as a trait."""
    first, second, third = home.characters[:_SIZE]
    match thing:
        case Battlefield():
            field = thing
        case Character():
            first = thing
        case Status():
            gives = (Effect("status", turns=2, names=thing.id),)
            card = Ability("", thing.name, "rival", gives, Cost(), bundled=thing.bundled)
            first = replace(first, knows=(replace(card, reach=True), *first.knows))
            second = replace(second, traits=(thing,))
        case Ability(cost=None):
            rest = (each for each in first.innate if each.id != thing.id)
            first = replace(first, innate=(thing, *rest)[:MAX_INNATE])
        case Ability():
            first = replace(first, knows=(thing, *(a for a in first.knows if a.id != thing.id)))
    home, away = (
        _with(home, known, first, second, third),
        _with(away, known, *away.characters[:_SIZE]),
    )
    fight = muster(field, home, away, CombatRules(), dm=True)
    if not isinstance(thing, Battlefield):
        cards = (*first.knows, *first.innate)
        mana = max(_PLENTY, *(card.cost.total if card.cost else 0 for card in cards), 0)
        energy = max(_PLENTY, *(-a.energy for a in cards if isinstance(a.energy, int)), 0)
        ready = [replace(f, mana=(mana,) * len(COLOURS), energy=energy) for f in fight.fighters]
        # Someone to heal, or to raise.
        ready[2] = replace(ready[2], endurance=third.endurance // 2)
        if isinstance(thing, Ability) and thing.target == "downed":
            ready[2] = replace(ready[2], endurance=0, condition="down", falls=1)
        fight = replace(fight, fighters=tuple(ready))
    return _settled(Session(*from_turn(fight), fresh_dice()))


def practice_match(
    thing: FeatureKind | Element | Status, known: Definitions, arena: Arena, home: Team, away: Team
) -> Session:
    """The obstacle lies by each player, the first holds the sphere, or they have the trait."""
    rules, (first, *rest) = MatchRules(feature_kinds=()), home.characters[:_SIZE]
    if isinstance(thing, Status):
        first = replace(first, traits=(thing,))
    elif isinstance(thing, Element):
        rules = replace(rules, elements=(thing.id,))
    else:
        rules = replace(rules, feature_kinds=(thing.id,))
    home, away = _with(home, known, first, *rest), _with(away, known, *away.characters[:_SIZE])
    opening = Session(*new_match(arena, home, away, rules, True, known), fresh_dice())
    opening.settle()
    while isinstance(opening.state.prompt, Placing):
        opening.submit(TABLE, Done())
    match = opening.position.with_player(0, holds=rules.elements[0])
    if isinstance(thing, FeatureKind):
        match = _strewn(match, thing)
    return _settled(Session(*from_movement(match), fresh_dice()))


def _strewn(match: Match, kind: FeatureKind) -> Match:
    taken = {each.at for each in match.players} | {each.at for each in match.spheres}
    middle = match.arena.size[0] / 2
    ahead = {(x + (2 if x < middle else -2), y) for x, y in (each.at for each in match.players)}
    features = (Feature(kind.id, at, True) for at in sorted(match.arena.floor & ahead - taken))
    return replace(match, terrain=replace(match.terrain, features=tuple(features)))


def _settled(session: Session) -> Session:
    session.settle()
    return session
