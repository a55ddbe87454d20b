"""What a position is worth once a turn's actions have resolved, in points.

It is the lead, plus each sphere's points times how much likelier one team is to score it.
"""

from functools import lru_cache
from operator import attrgetter

from game.ai.match.chart import FAR, chart_of
from game.ai.match.form import form_of
from game.machine.sides import Side
from game.rules.match.geometry import Square
from game.rules.match.house_rules import MatchRules
from game.rules.match.position import ElementId, Match, Player, Terrain


def _fading(rate: float, *first: float) -> list[float]:
    """A table by steps: these values first, then each a share of the one before."""
    table = list(first)
    while len(table) <= FAR + 2:
        table.append(table[-1] * rate)
    return table


WINNING = 4.0  # on top of the points, for winning the match
IMPATIENCE = 0.3  # for a goal now, or a carrier would wait for ever for a better moment
MOST_SPHERES = 4  # loose ones that are looked at, however many a DM has put down

# Carrying.
SUREST, IN_RANGE = 0.86, 0.83  # the promise of a carrier at the hoop, and at the edge of their aim
PER_TURN = 0.85  # what is left of that for each turn on the way
CRAWL = 0.4  # the pace of a carrier who cannot move, and so must pass
USUAL_AIM = 3.1
LAST_SHOT = _fading(0.3, 1, 1, 1, 0.75, 0.48, 0.2)  # by the steps left when time runs out
SHOOTING_RANGE = 4
GUARDED = 0.88
AURA = 0.2  # points, for each square that a sphere takes off the rivals' aim
HARMLESS = 0.4  # what is left of a carrier who may not shoot, and so must pass
FALL = 0.3  # points, for being prone as the next turn begins
BURNT = 0.5  # what is left of a sphere that will ignite on the way
RELAY = 0.3  # and what a team-mate nearby adds to that

# A rival's threat to a carrier: by the steps between them, and by how far behind the rival is.
PRESSURE = _fading(0.94, 1.25, 1.25, 1.1, 0.85, 0.7)
TRAILING = _fading(0.5, 1, 0.85, 0.6, 0.3)
MOVING_FIRST, MOVING_LAST = 1.15, 0.75  # whoever moves last decides whether two players meet
SUREST_THREAT = 0.9
HAMPERED = 0.35  # for a rival whose hands are full
RISING = 0.5  # for one nearby who must stand up instead of moving
TURNOVER = 0.4  # how much of the rivals' promise a lost sphere gives them
REGAINED = 0.2  # and how much of one's own it leaves

# Team-mates, by the steps to the carrier.
ESCORT = _fading(0.6, 0.25, 0.25, 0.2, 0.1)
OUTLET = _fading(0.7, 0.5, 0.5, 0.45, 0.45, 0.45, 0.4)  # how much of their head start a pass gains
SPARE = 0.08  # and the head start that anyone to pass to is worth
PLACED = _fading(0.925, 0.86, 0.86, 0.85, 0.82, 0.76)  # anyone's promise, by the steps to the hoop

# Loose spheres, by the steps to them.
CLAIM = _fading(0.66, 1, 1, 0.95, 0.5)
DELAY = _fading(0.92, 0.8, 0.8, 0.78, 0.7)
BUSY = 0.1  # the claim of a player who has a sphere already
FORLORN = 0.02  # a share of a sphere that is not worth working out
RESERVED = 0.85
NEXT_SPHERE = 0.7  # the weight of the sphere that a goal will bring
KEEPER = _fading(0.86, 0.25, 0.25, 0.25)
POACHER = _fading(0.8, 0.6, 0.6, 0.6)


_STANCE = attrgetter("sheet", "side", "at", "holds", "heat", "prone")
_SETTING = attrgetter("terrain", "rules", "spheres", "turn", "score", "scorers")
_MOST_KNOWN = 2048
_known: dict[object, float] = {}


def worth(match: Match, side: Side) -> float:
    """Remembered by all that it reads, which leaves out who has moved or declared."""
    key = _SETTING(match), *map(_STANCE, match.players)
    total = _known.get(key)
    if total is None:
        if len(_known) >= _MOST_KNOWN:
            _known.clear()
        total = _known[key] = _for_home(match)
    return total if side == "home" else -total


def _for_home(match: Match) -> float:
    outlook = _Outlook(match)
    total = outlook.banked(match.score[0]) - outlook.banked(match.score[1])
    if total and not outlook.turns:
        total += WINNING if total > 0 else -WINNING
    for player in match.players:
        if player.holds:
            held = outlook.held(player, player.at, player.holds, player.heat, outlook.turns)
            total += held if player.side == "home" else -held
    for player in match.players if match.terrain.hazard_at else ():
        if player.at in match.terrain.hazard_at and not player.prone:
            element = match.element(player.holds) if player.holds else None
            form = form_of(match.rules, player.sheet, element, match.terrain.kind_at[player.at])
            total -= FALL * form.mishaps[1] * (1 if player.side == "home" else -1)
    for sphere in match.spheres[-MOST_SPHERES:]:
        if sphere.reserved:
            owner = match.players[sphere.reserved.thrower]
            held = RESERVED * outlook.held(owner, sphere.at, sphere.element, 0, outlook.turns)
            total += held if owner.side == "home" else -held
        else:
            total += outlook.loose(sphere.at, sphere.element)
    for scorer in match.scorers:
        total += IMPATIENCE if scorer == "home" else -IMPATIENCE
        if match.rules.after_goal == "play_on":
            total += NEXT_SPHERE * outlook.loose(match.arena.half(scorer).spawn, None)
    return total


def turns_left(match: Match) -> int:
    """After this one."""
    left = max(0, match.rules.turn_limit - match.turn)
    if match.rules.tiebreak == "golden_goal" and match.score[0] == match.score[1]:
        return max(left, FAR)
    return left


@lru_cache(maxsize=8)
def _next_sphere(terrain: Terrain, rules: MatchRules) -> float:
    """Its points, on average."""
    return sum(terrain.elements[key].points for key in rules.elements) / len(rules.elements)


class _Outlook:
    __slots__ = ("chart", "match", "new_points", "target", "turns")

    def __init__(self, match: Match) -> None:
        self.match = match
        self.chart = chart_of(match.terrain)
        self.turns = turns_left(match)
        self.target = match.rules.points_to_win
        self.new_points = _next_sphere(match.terrain, match.rules)

    def banked(self, points: float) -> float:
        return points if points < self.target else self.target + WINNING

    def last_goal(self, points: int) -> float:
        return self.banked(self.target) - self.banked(points)

    def loose(self, at: Square, element: ElementId | None) -> float:
        """For the home team. No element stands for a sphere that has yet to appear."""
        steps, rules = self.chart[at], self.match.rules
        claims, best = [0.0, 0.0], [0.0, 0.0]
        fetchers: list[Player | None] = [None, None]
        for player in self.match.players:
            away, length = player.side == "away", steps[player.at]
            if length == FAR:
                continue
            grip = form_of(rules, player.sheet, None, None).grip
            claim = CLAIM[length + player.prone] * (0.02 + grip)
            if player.holds:
                claim *= BUSY
            claims[away] += claim
            if claim > best[away]:
                best[away], fetchers[away] = claim, player
        total = 0.0
        for fetcher, claim in zip(fetchers, claims, strict=True):
            if fetcher:
                length = steps[fetcher.at]
                share = claim / (claims[0] + claims[1]) * DELAY[length]
                if share < FORLORN:
                    continue
                turns = self.turns - max(1, (length + 1) // 2)
                share *= max(0, self.held(fetcher, at, element, 0, turns))
                total += share if fetcher.side == "home" else -share
        return total

    def held(
        self, holder: Player, at: Square, element: ElementId | None, heat: int, turns: int
    ) -> float:
        """For the holder's team, with this many turns in which to score."""
        if turns <= 0:
            return 0
        match, chart, side = self.match, self.chart, holder.side
        arena, away = match.terrain.arena, side == "away"
        ours, theirs = (arena.away, arena.home) if away else (arena.home, arena.away)
        to_hoop, to_holder, to_spawn = chart[theirs.hoop], chart[at], chart[ours.spawn]
        sphere = match.terrain.elements[element] if element else None
        here = form = form_of(match.rules, holder.sheet, sphere, None)
        if kind := match.terrain.kind_at.get(at):
            here = form_of(match.rules, holder.sheet, sphere, kind)
        to_go, loss_to = to_hoop[at], here.loss_to
        timing = MOVING_FIRST if match.turn % 2 == away else MOVING_LAST
        safe, guarded, escort, outlet = 1.0, False, 0.0, 0.0
        keeper = poacher = FAR
        placed = PLACED[to_go]
        for player in match.players:
            if player is holder:
                continue
            square = player.at
            gap, their_way, back = to_holder[square], to_hoop[square], to_spawn[square]
            if player.side == side:
                if not player.holds:
                    escort += (1 - escort) * ESCORT[gap]
                    ahead = OUTLET[gap] * (PLACED[their_way] - placed + SPARE)
                    if ahead > outlet:
                        outlet = ahead
                    if back < keeper:
                        keeper = back
                continue
            threat = PRESSURE[gap] * loss_to(player.sheet)
            if player.prone:
                threat *= RISING if gap <= 2 else 1
                their_way += 1
            if their_way >= to_go:
                threat *= TRAILING[their_way - to_go + 1]
            if gap <= 2:
                threat *= timing
            if player.holds:
                threat *= HAMPERED
            elif back < poacher:
                poacher = back
            if their_way == 1:
                guarded = True
            safe *= 1 - threat if threat < SUREST_THREAT else 1 - SUREST_THREAT
        risk = (1 - safe) * (1 - escort)
        pace, aim = form.pace or CRAWL, form.aim or USUAL_AIM
        way: float = to_go
        if kind:
            if holder.at == at and not holder.prone:
                risk += (1 - risk) * here.mishaps[0]
            # A feature counts for the first movement, or for a shot from where it stands.
            shoots = to_go <= here.aim + 1 and here.aim > aim
            way -= here.aim - aim if shoots else here.stride - form.stride
        if holder.prone:
            way += form.stride
        promise: float = IN_RANGE * PER_TURN ** ((way - aim) / pace)
        if promise > SUREST:
            promise = SUREST
        promise = (promise + outlet) * (1 if form.aim else HARMLESS)
        if guarded:
            promise *= GUARDED
        way += USUAL_AIM - aim
        # The last turn's action is the shot, not a dash.
        if (short := way + form.pace - form.stride - pace * turns) > 2:
            promise *= LAST_SHOT[min(FAR, round(short))]
        if sphere and sphere.ignites_after is not None:
            cool = sphere.ignites_after - heat
            in_time = LAST_SHOT[min(FAR, max(0, round(way + 1 - pace * cool)))] if cool > 0 else 0
            promise *= in_time + (1 - in_time) * (BURNT + RELAY * min(1, escort / ESCORT[1]))

        points = sphere.points if sphere else self.new_points
        score, rival_score, target = match.score[away], match.score[not away], self.target
        prize = points if score + points < target else self.last_goal(score)
        if turns > SHOOTING_RANGE and match.rules.after_goal == "play_on":
            cover = KEEPER[keeper]
            prize += NEXT_SPHERE * self.new_points * (cover - POACHER[poacher] * (1 - 2 * cover))
        value = prize * promise * (1 - risk * (1 - REGAINED))
        way_back = chart[ours.hoop][at]
        if way_back < 2 * turns + 2:
            forfeit = points if rival_score + points < target else self.last_goal(rival_score)
            value -= forfeit * risk * TURNOVER * PLACED[way_back]
        if poacher <= SHOOTING_RANGE and at in ours.squares:
            value += AURA * form.hindrance
        return value
