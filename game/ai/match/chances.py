"""Quick sums for the odds of a roll, for where running the real rule would cost too much."""

from functools import cache, partial

from game.content.amounts import typical
from game.content.field import Hazard
from game.machine.chance import D20
from game.rules.match import bonuses, flight, shooting
from game.rules.match.actions import Brawl, ContactKind, PlayerId
from game.rules.match.brawling import drawn_in
from game.rules.match.geometry import Square, distance
from game.rules.match.pick_up import PICK_UP_DC
from game.rules.match.position import Match, Player

SUREST_BRAWL = 0.95


def reaches(dc: int, bonus: int) -> float:
    return min(D20, max(0, D20 + 1 - dc + bonus)) / D20


@cache
def contest(edge: int) -> float:
    """For whoever starts it, with this much more bonus than their rival."""
    return sum(min(D20, max(0, face + edge - 1)) for face in range(1, D20 + 1)) / D20**2


def dexterity(match: Match, player: Player) -> int:
    return player.sheet.dexterity + bonuses.added(match, player, "dex")


def defence(match: Match, player: Player) -> int:
    strong, nimble = bonuses.strength(match, player), dexterity(match, player)
    if player.holds:
        strong += bonuses.added(match, player, "hold_str")
        nimble += bonuses.added(match, player, "hold_dex")
    return max(strong, nimble)


def contact(match: Match, player: Player, kind: ContactKind, rival: Player) -> float:
    attack = (bonuses.strength if kind in ("steal", "push") else dexterity)(match, player)
    attack += bonuses.added(match, player, "contact")
    return contest(attack + player.bonus - defence(match, rival) - rival.bonus)


def pick_up(match: Match, player: Player) -> float:
    bonus = dexterity(match, player) + bonuses.added(match, player, "pickup")
    return reaches(PICK_UP_DC, bonus + player.bonus)


def mishap(match: Match, player: Player, hazard: Hazard) -> float:
    stat = bonuses.strength if hazard.stat == "str" else dexterity
    return 1 - reaches(hazard.dc, stat(match, player) + player.bonus)


def _throw_bonus(match: Match, who: PlayerId, target: Square, key: str) -> int:
    player = match.players[who]
    field = sum(each.amount for each in bonuses.throw(match, who, target, key))
    return player.bonus + bonuses.added(match, player, key) + field


def throw(match: Match, who: PlayerId, target: Square, dc: int) -> float:
    """A pass or a self-pass, where naturals count."""
    player = match.players[who]
    if distance(player.at, target) == 1:
        return 1
    chance = reaches(dc, dexterity(match, player) + _throw_bonus(match, who, target, "pass"))
    return min(1 - 1 / D20, max(1 / D20, chance))


def shot(match: Match, who: PlayerId, power: bool) -> float:
    player, hoop = match.players[who], shooting.target_hoop(match, who)
    guards, length = shooting.guards(match, who), distance(player.at, hoop)
    if length == 1 and not guards:
        return 1
    bonus = (bonuses.strength if power else dexterity)(match, player)
    bonus += _throw_bonus(match, who, hoop, "shot")
    dc = shooting.DC_STEP * (max(1, length - 1) + len(flight.rivals_in_line(match, who, hoop)))
    if guards and power:
        best = max((match.players[each] for each in guards), key=partial(bonuses.strength, match))
        guard = bonuses.strength(match, best) + best.bonus
        totals = range(max(dc, 1 + bonus), D20 + 1 + bonus)
        return sum(1 - reaches(total, guard) for total in totals) / D20
    chance = reaches(dc, bonus)
    if match.rules.shot_criticals:
        chance = min(1 - 1 / D20, max(1 / D20, chance))
    return chance * chance if guards else chance


def brawl(match: Match, who: PlayerId, action: Brawl) -> float:
    """A guess: a side's might is what it can deal times what it can take."""
    brawlers = [match.players[each] for each in drawn_in(match, who, action)]

    def might(ours: bool) -> int:
        sheets = [p.sheet for p in brawlers if (p.side == match.side(who)) == ours]
        return 1 + sum(typical(s.damage) * s.action_points for s in sheets) * sum(
            s.endurance for s in sheets
        )

    return min(SUREST_BRAWL, might(True) / (might(True) + might(False)))
