"""A save can be well-formed and still make no sense. Better to say so than to crash in play."""

from collections.abc import Iterable

from game.content.abilities import COLOURS, Ability
from game.content.amounts import Amount
from game.content.sheets import MAX_NAME, Character
from game.content.statuses import Status
from game.content.validity import RANGES, amount_faults
from game.files.saves.headers import check_clubs, require
from game.machine.chance import OwnDie
from game.machine.state import legal_answers
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.session.seats import Seating
from game.session.session import Session
from game.text.log import log_entry

_WIDEST_FIELD = 64
_MOST_SIDES = RANGES["sides"][1]


def check_session(session: Session) -> None:
    """Raises whatever the game would have raised later."""
    moments = session.moments
    require(moments[0].source == "start" and moments[-1].exact, "history")
    presets = (*session.dice.preset.values(), *session.dice.named.values())
    require(all(1 <= n <= _MOST_SIDES for faces in presets for n in faces), "dice")
    _check_seating(session.seating)
    sheets: dict[int, Character] = {}  # each once, since thousands of positions share it
    for moment in moments:
        for state in (moment.state, moment.state.waiting) if moment.exact else ():
            if state:
                _check_position(state.position)
                if isinstance(state.position, Fight):
                    sheets |= {id(each.sheet): each.sheet for each in state.position.fighters}
    for sheet in sheets.values():
        _check_sheet(sheet)
    for _index, position, event in session.story():
        log_entry(position, event)
    state = session.state
    if isinstance(state.position, Fight):
        for fighter in state.position.fighters:
            _check_statuses(fighter.bearing)
        _check_abilities(item.ability for item in state.position.stack if item.ability)
    require(not isinstance(state.prompt, OwnDie) or state.prompt.sides <= _MOST_SIDES, "dice")
    if state.prompt:
        session.advance(state, legal_answers(state)[0])
    else:
        require(state.position.result, "result")


def _check_sheet(sheet: Character) -> None:
    fewest, most = RANGES["turns_a_round"]
    require(fewest <= sheet.turns_a_round <= most, "turns_a_round")
    _check_amount(sheet.damage)
    _check_abilities(sheet.knows + sheet.innate)
    _check_statuses(sheet.traits + sheet.statuses_used)
    for creature in sheet.creatures_used:
        require(creature.endurance > 0, "endurance")
        _check_sheet(creature)


def _check_statuses(statuses: Iterable[Status]) -> None:
    _check_abilities(trigger for status in statuses for trigger in status.triggers)


def _check_abilities(abilities: Iterable[Ability]) -> None:
    for ability in abilities:
        require(not ability.cost or len(ability.cost.coloured) == len(COLOURS), "mana")
        for effect in ability.effects:
            _check_amount(effect.amount, "X", "dealt")
            require(effect.kind != "gain_mana" or effect.colour, "mana")
            require(effect.kind != "counter" or ability.target == "stack", "counter")


def _check_amount(amount: Amount, *words: str) -> None:
    require(isinstance(amount, int) or not any(amount_faults(amount, *words)), "dice")


def _check_seating(seating: Seating) -> None:
    for seat in seating.seats:
        kinds = bool(seat.team) + bool(seat.name) + seat.dm
        require(
            kinds == 1 and len(seat.name) <= MAX_NAME and (seat.team or not seat.level), "seats"
        )


def _check_position(position: Match | Fight) -> None:
    check_clubs(position.clubs)
    if isinstance(position, Match):
        require(all(1 <= side <= _WIDEST_FIELD for side in position.arena.size), "arena")
        require(position.players, "players")
        require(all(p.out or p.at in position.arena.floor for p in position.players), "players")
        terrain, rules = position.terrain, position.rules
        held = (player.holds for player in position.players if player.holds)
        elements = {*rules.elements, *held, *(sphere.element for sphere in position.spheres)}
        require(elements <= terrain.elements.keys(), "elements")
        kinds = {*rules.feature_kinds, *terrain.feature_at.values()}
        require(kinds <= terrain.kinds.keys(), "features")
        return
    require(0 <= position.turn.active < len(position.fighters), "turn")
    everyone = range(len(position.fighters))
    for pending in position.chain.waiting if position.chain else ():
        require(pending.bearer in everyone and (pending.other or 0) in everyone, "chain")
        _check_abilities([pending.trigger])
    for who, fighter in enumerate(position.fighters):
        require(fighter.summoner is None or 0 <= fighter.summoner < who, "summoner")
        require(len(fighter.mana) == len(COLOURS), "mana")
        require(0 <= fighter.endurance <= fighter.sheet.endurance > 0, "endurance")
