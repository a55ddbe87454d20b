"""Where a team stands at a kick-off."""

from game.ai.advice import Own, is_own
from game.ai.match.chart import chart_of
from game.machine.sides import Side, other
from game.rules.match.actions import PlayerId
from game.rules.match.geometry import Square
from game.rules.match.kick_off import Place
from game.rules.match.position import Match

# Steps from the team's own spawn square: the fetcher, then the others from the strongest down.
DEPTHS = (1, 9, 9, 3, 2, 4)


def next_placement(match: Match, side: Side, own: Own = None) -> Place | None:
    """The line-up does not depend on where the team stands now, so placing comes to an end."""
    return next(
        (Place(who, at) for who, at in _line_up(match, side, own) if match.players[who].at != at),
        None,
    )


def _line_up(match: Match, side: Side, own: Own) -> list[tuple[PlayerId, Square]]:
    chart, ours, theirs = (
        chart_of(match.terrain),
        match.arena.half(side),
        match.arena.half(other(side)),
    )
    others = match.team(other(side)) + [who for who in match.team(side) if not is_own(who, own)]
    room = sorted((ours.squares & match.terrain.open) - {match.players[who].at for who in others})
    team = sorted(match.team(side), key=lambda who: -match.sheet(who).strength)
    if team:
        team.insert(0, team.pop(team.index(max(team, key=lambda who: match.sheet(who).dexterity))))
    to_spawn, to_hoop = chart[ours.spawn], chart[theirs.hoop]
    line_up = []
    roles = [(who, depth) for who, depth in zip(team, DEPTHS, strict=False) if is_own(who, own)]
    for who, depth in roles[: len(room)]:
        at = min(
            room,
            key=lambda square: (
                to_hoop[square] + 2 * max(0, to_spawn[square] - depth),
                abs(square[0] - theirs.hoop[0]) + abs(square[1] - theirs.hoop[1]),
            ),
        )
        room.remove(at)
        line_up.append((who, at))
    return line_up
