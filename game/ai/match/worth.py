"""What a position is worth once a turn's actions have resolved, in points.

It is the lead, plus each sphere's points times how much likelier one team is to score it.
The weights were tuned together, by which won more: alone they are not true odds.
"""

from functools import lru_cache
from operator import attrgetter

from game.ai.match.chart import FAR, across, chart_of
from game.ai.match.form import form_of
from game.machine.sides import Side
from game.rules.match.geometry import Square
from game.rules.match.house_rules import MatchRules
from game.rules.match.position import ElementId, Match, Player, Sphere, Terrain


def _fading(rate: float, *first: float) -> list[float]:
    """A table by steps: these values first, then each a share of the one before."""
    table = list(first)
    while len(table) <= FAR + 2:
        table.append(table[-1] * rate)
    return table


WINNING = 4.0  # on top of the points, for winning the match
IMPATIENCE = 1.5  # for a goal now, or a carrier would wait for ever for a better moment
MOST_SPHERES = 4  # loose ones that are looked at, however many a DM has put down
STRAYING = 0.035  # points, for each square that an idle player is off the line between the hoops
WIDEST = 4

# Carrying.
SUREST, IN_RANGE = 0.94, 0.72  # the promise of a carrier at the hoop, and at the edge of their aim
PER_TURN = 0.8  # what is left of that for each turn on the way
CRAWL = 0.4  # the pace of a carrier who cannot move, and so must pass
USUAL_AIM = 3.1
LAST_SHOT = _fading(0.3, 1, 1, 1, 0.75, 0.5, 0.2)  # by the steps left when time runs out
SHOOTING_RANGE = 4
GUARDED = 0.91
AURA = 0.1  # points, for each square that a sphere takes off the rivals' aim
HARMLESS = 0.4  # what is left of a carrier who may not shoot, and so must pass
FALL = 0.3  # points, for being prone as the next turn begins
BURNT = 0.35  # what is left of a sphere that will ignite on the way
RELAY = 0.15  # and what a team-mate nearby adds to that

# A rival's threat to a carrier: by the steps between them, and by how far behind the rival is.
PRESSURE = _fading(0.84, 1.65, 1.65, 1.1, 0.42, 0.22)
TRAILING = _fading(0.5, 0.66, 0.27, 0.1)
MOVING_FIRST, MOVING_LAST = 1.25, 0.85  # whoever moves last decides whether two players meet
OUTRUN = 0.45  # for a rival who is slower
SUREST_THREAT = 0.9
REGAINED = 0.45  # how much of its promise a lost sphere keeps

# Team-mates, by the steps to the carrier.
ESCORT = _fading(0.5, 0.16, 0.16, 0.1, 0.03)
OUTLET = _fading(0.6, 0.65, 0.65, 0.65, 0.44, 0.44, 0.2)  # the use of their head start, to a pass
SPARE = 0.02  # and the head start that anyone to pass to is worth
AT_EASE, PRESSED = 0.25, 2.0  # an outlet's weight with no risk, and what a sure loss adds to it
PLACED = _fading(0.925, 0.86, 0.86, 0.85, 0.82, 0.76)  # anyone's promise, by the steps to the hoop

# Loose spheres, by the steps to them.
CLAIM = _fading(0.3, 1, 1, 0.72, 0.3)
DELAY = _fading(0.95, 0.93, 0.93, 0.83, 0.66)
PRESENCE = 0.35  # what a player adds to their odds of a pick-up just by being there
LEADING = 3.5  # for the team that leads next, since it gets there first and tries first
BUSY = 0.22  # the claim of a player who has a sphere already
FORLORN = 0.02  # a share of a sphere that is not worth working out
RESERVED = 0.85
NEXT_SPHERE = 1.15  # the weight of the sphere that a goal will bring
KEEPER = _fading(0.72, 0.4, 0.4, 0.4)


_PLACE = attrgetter("sheet", "side", "at", "holds", "heat", "prone")
_SETTING = attrgetter("terrain", "rules", "spheres", "turn", "score", "scorers")
_MOST_KNOWN = 2048
_known: dict[object, float] = {}


def essence(match: Match) -> object:
    """All that its worth depends on, which leaves out who has moved or declared."""
    return _SETTING(match), *map(_PLACE, match.players)


def worth(match: Match, side: Side) -> float:
    key = essence(match)
    total = _known.get(key)
    if total is None:
        if len(_known) >= _MOST_KNOWN:
            _known.clear()
        total = _known[key] = _for_home(match)
    return total if side == "home" else -total


def _for_home(match: Match) -> float:
    outlook = Outlook(match)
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
            held = outlook.reserved(owner, sphere)
            total += held if owner.side == "home" else -held
        else:
            total += outlook.loose(sphere.at, sphere.element)
    if not outlook.turns:
        return total
    for player in match.players:
        if not (player.holds or player.at in outlook.fetching):
            strayed = STRAYING * outlook.astray.get(player.at, 0)
            total -= strayed if player.side == "home" else -strayed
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


@lru_cache(maxsize=8)
def _astray(terrain: Terrain) -> dict[Square, float]:
    """Most of the play goes along the line between the hoops."""
    off_line = across(terrain)
    return {at: min(WIDEST, abs(off_line[at])) for at in terrain.open}


class Outlook:
    __slots__ = (
        "astray",
        "chart",
        "fetching",
        "leads_next",
        "match",
        "new_points",
        "target",
        "turns",
    )

    def __init__(self, match: Match) -> None:
        self.match = match
        self.chart = chart_of(match.terrain)
        self.astray = _astray(match.terrain)
        self.fetching: list[Square] = []  # where each team's best claim to a loose sphere stands
        self.leads_next = match.order[1]
        self.turns = turns_left(match)
        self.target = match.rules.points_to_win
        self.new_points = _next_sphere(match.terrain, match.rules)

    def banked(self, points: float) -> float:
        return points if points < self.target else self.target + WINNING

    def last_goal(self, points: int) -> float:
        return self.banked(self.target) - self.banked(points)

    def stride(self, player: Player) -> int:
        element = self.match.element(player.holds) if player.holds else None
        return form_of(self.match.rules, player.sheet, element, None).stride

    def reserved(self, owner: Player, sphere: Sphere) -> float:
        return RESERVED * self.held(owner, sphere.at, sphere.element, 0, self.turns)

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
            claim = CLAIM[length + player.prone] * (PRESENCE + grip)
            if player.side == self.leads_next:
                claim *= LEADING
            if player.holds:
                claim *= BUSY
            claims[away] += claim
            if claim > best[away]:
                best[away], fetchers[away] = claim, player
        total = 0.0
        for fetcher, claim in zip(fetchers, claims, strict=True):
            if fetcher:
                self.fetching.append(fetcher.at)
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
        timing = MOVING_FIRST if side == self.leads_next else MOVING_LAST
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
                their_way += 1
            if their_way >= to_go:
                threat *= TRAILING[their_way - to_go]
            if gap <= 2:
                threat *= timing
            if form.stride > 1 and form.stride > self.stride(player):
                threat *= OUTRUN
            if not player.holds and back < poacher:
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
        promise = (promise + outlet * (AT_EASE + PRESSED * risk)) * (1 if form.aim else HARMLESS)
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
        score = match.score[away]
        prize = points if score + points < self.target else self.last_goal(score)
        if turns > SHOOTING_RANGE and match.rules.after_goal == "play_on":
            prize += NEXT_SPHERE * self.new_points * KEEPER[keeper]
        value = prize * promise * (1 - risk * (1 - REGAINED))
        if poacher <= SHOOTING_RANGE and at in ours.squares:
            value += AURA * form.hindrance
        return value
