"""Rating one player's actions by rule of thumb, in the light of what the others have declared."""

from collections.abc import Iterator

from game.ai.match import chances
from game.ai.match.chart import chart_of
from game.ai.match.sketches import sketch, stepped
from game.ai.match.worth import worth
from game.rules.match import bonuses, brawling, hurl, passing, pick_up, shooting
from game.rules.match.actions import Action, Contact, Dash, Pass, PickUp, PlayerId, Shoot, Wait
from game.rules.match.contact import adjacent_rivals
from game.rules.match.declaration import declaration_refusal, unable_refusal
from game.rules.match.geometry import Square, around, at_right_angles, direction, distance
from game.rules.match.position import Match

LONGEST_SHOT = 7
LEADS = 2  # squares tried for each receiver
CLEAR_BRAWL = 0.75  # the odds at which a brawl is worth a thought
DUPLICATE = 0.45  # what is left of a gain that a team-mate is after as well
EFFORT = 0.002  # so that nobody rolls or runs for nothing

Rated = list[tuple[float, Action]]


def rate_actions(match: Match, who: PlayerId, wary: bool = True) -> Rated:
    """Legal actions worth a thought, each with its gain in points. There is always one."""
    player = match.players[who]
    view = _foreseen(match, who) if wary else match
    now = worth(view, player.side)
    actions: list[Action] = (
        [] if match.ignited(who) else [Wait(), *map(Dash, dash_squares(match, who))]
    )
    actions += ventures(match, who, leads=True)
    if player.action and player.action not in actions and is_legal(match, who, player.action):
        actions.append(player.action)
    early, late = _survival(match, who) if wary else (1, 1)
    rated: Rated = []
    for action in actions:
        value = gain(match, view, now, who, action)
        if wary and isinstance(action, Contact):
            value += spoils(match, who, action)
        if wary and _is_duplicate(match, who, action):
            value *= DUPLICATE
        value *= early if isinstance(action, Contact) else late
        rated.append((value - EFFORT * (not isinstance(action, Wait)), action))
    return rated


def is_legal(match: Match, who: PlayerId, action: Action) -> bool:
    return declaration_refusal(match, who, action) is None


def gain(match: Match, view: Match, now: float, who: PlayerId, action: Action) -> float:
    side = match.players[who].side
    if view.players[who].holds and not match.players[who].holds and _takes_sphere(action):
        return 0  # a pass is on its way to them
    return sum(
        chance * (worth(after, side) - now) for chance, after in sketch(match, view, who, action)
    )


def _takes_sphere(action: Action) -> bool:
    return isinstance(action, PickUp) or (isinstance(action, Contact) and action.kind == "steal")


def dash_squares(match: Match, who: PlayerId) -> list[Square]:
    at, terrain, taken = match.players[who].at, match.terrain, match.taken(who)
    if bonuses.forbidder(match, match.players[who], "dash"):
        return []
    return [near for near in around(at) if near in terrain.open and near not in taken]


def ventures(match: Match, who: PlayerId, leads: bool) -> list[Action]:
    """The legal actions other than dashing and waiting, without the hopeless ones."""
    return [action for action in _ideas(match, who, leads) if is_legal(match, who, action)]


def _ideas(match: Match, who: PlayerId, leads: bool) -> Iterator[Action]:
    player = match.players[who]
    if match.ignited(who):
        yield from hurl.hurls(match, who)
        return
    for rival in adjacent_rivals(match, who):
        holds = match.players[rival].holds
        yield Contact("steal" if holds else "push", rival)
        yield Contact("sweep" if holds else "tackle", rival)
    if match.rules.brawls:
        for brawl in brawling.brawls(match, who):
            if match.players[brawl.rival].holds and chances.brawl(match, who, brawl) >= CLEAR_BRAWL:
                yield brawl
    if not player.holds:
        yield from pick_up.pick_ups(match, who)
        return
    if shot := best_shot(match, who):
        yield shot[1]
    if leads:
        yield from passing.self_passes(match, who)
    for mate in match.team(player.side):
        if mate != who and distance(player.at, match.players[mate].at) <= passing.PASS_RANGE + 1:
            yield Pass(mate)
            if leads and isinstance(match.players[mate].action, Wait | Dash | None):
                yield from _leads(match, who, mate)


def best_shot(match: Match, who: PlayerId) -> tuple[float, Shoot] | None:
    if distance(match.players[who].at, shooting.target_hoop(match, who)) > LONGEST_SHOT:
        return None
    shots = [
        (chances.shot(match, who, shot.power), shot)
        for shot in shooting.shots(match, who)
        if not shooting.shot_refusal(match, who, shot)
    ]
    return max((each for each in shots if each[0]), key=lambda each: each[0], default=None)


def _leads(match: Match, who: PlayerId, mate: PlayerId) -> list[Pass]:
    at, runner = match.players[who].at, match.players[mate]
    stretches = match.rules.stretch_catch and runner.movement in ("moved", "stood")
    to_hoop, throw = (
        chart_of(match.terrain)[shooting.target_hoop(match, who)],
        direction(at, runner.at),
    )
    squares = [
        square
        for square in dash_squares(match, mate)
        if distance(at, square) <= passing.PASS_RANGE
        and not (stretches and at_right_angles(throw, direction(runner.at, square)))
    ]
    # A lead to the passer's side needs no roll.
    squares.sort(key=lambda square: (distance(at, square) > 1, to_hoop[square]))
    return [Pass(mate, square) for square in squares[:LEADS]]


def _foreseen(match: Match, who: PlayerId) -> Match:
    """The position once the others have dashed, and any pass to this player has arrived."""
    view = match
    for each, player in enumerate(match.players):
        action = player.action
        if each == who:
            continue
        if isinstance(action, Dash):
            view = stepped(view, each, action.to)
        elif isinstance(action, Pass) and action.receiver == who and player.holds:
            view, element = view.release(each)
            view = view.give(who, element)
    return view


def intention(match: Match, who: PlayerId) -> Action | None:
    """What a player has declared, or else the obvious thing for them to do."""
    player = match.players[who]
    if player.action or unable_refusal(match, who):
        return player.action
    for rival in adjacent_rivals(match, who):
        if match.players[rival].holds:
            return Contact("sweep" if player.holds else "steal", rival)
    return None if player.holds else next(iter(pick_up.pick_ups(match, who)), None)


def _survival(match: Match, who: PlayerId) -> tuple[float, float]:
    """The chance that no rival stops this player before a contact, and before anything later."""
    player, chance = match.players[who], 1.0
    for rival in adjacent_rivals(match, who):
        action = intention(match, rival)
        if isinstance(action, Contact) and action.rival == who:
            chance *= 1 - chances.contact(match, match.players[rival], action.kind, player)
    return (1 if player.side == match.order[0] else chance), chance


def spoils(match: Match, who: PlayerId, contact: Contact) -> float:
    """What a contact gains by costing its victim their action."""
    player, rival = match.players[who], match.players[contact.rival]
    action = intention(match, contact.rival)
    if action is None or isinstance(action, Wait | Dash):
        return 0
    if isinstance(action, Contact) and player.side != match.order[0]:
        return 0
    prevented = gain(match, match, worth(match, rival.side), contact.rival, action)
    return chances.contact(match, player, contact.kind, rival) * max(0, prevented)


def _is_duplicate(match: Match, who: PlayerId, action: Action) -> bool:
    side = match.players[who].side
    for each, mate in enumerate(match.players):
        if each != who and mate.side == side and (theirs := mate.action):
            if isinstance(action, Contact) and isinstance(theirs, Contact):
                if action.rival == theirs.rival:
                    return True
            elif action == theirs and isinstance(action, Dash | PickUp):
                return True
    return False
