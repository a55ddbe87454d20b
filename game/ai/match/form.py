"""What a player can do with a sphere and a feature, found by trying it on an empty field.

So a trait, a sphere or an obstacle counts for what the rules make of it, whoever invented it.
"""

from functools import cached_property, lru_cache

from game.ai.match.asking import best_ending, success
from game.content.field import Element, FeatureKind
from game.content.sheets import Character, Club
from game.machine.futures import futures
from game.machine.state import start
from game.rules.match.action_rules import action_refusal
from game.rules.match.actions import Contact, PickUp, PlayerId
from game.rules.match.arena import Arena, Half
from game.rules.match.geometry import Square
from game.rules.match.hazards import Brave
from game.rules.match.house_rules import MatchRules
from game.rules.match.movement import legal_dashes, speed
from game.rules.match.position import Feature, Match, Player, Sphere, Terrain
from game.rules.match.shooting import shots

SWEPT = 0.9  # a sphere knocked loose, against one stolen

_HALF = 10  # squares long
_HOME, _AWAY = (
    frozenset((column, row) for column in range(first, first + _HALF) for row in range(3))
    for first in (0, _HALF)
)
_HOOP, _SPOT, _BESIDE = (2 * _HALF - 1, 1), (4, 1), (5, 1)
_GROUND = Arena(
    (2 * _HALF, 3),
    _HOME | _AWAY,
    frozenset(),
    frozenset(),
    Half(_HOME, (0, 1), _SPOT, ()),
    Half(_AWAY, _HOOP, _HOOP, ()),
)
_CLUB = Club("", "", "sun")
_ANYONE, _PLAIN = Character(""), Element("plain sphere", "", 1)


class Form:
    """No element stands for a sphere that does nothing special."""

    def __init__(
        self, rules: MatchRules, sheet: Character, element: Element | None, kind: FeatureKind | None
    ) -> None:
        self._rules, self._sheet, self._kind = rules, sheet, kind
        self._element = element or _PLAIN
        self.loss_to = lru_cache(maxsize=32)(self._loss_to)

    def _alone(self, at: Square = _SPOT, *others: Player) -> Match:
        kinds = (self._kind,) if self._kind else ()
        features = tuple(Feature(kind.id, at) for kind in kinds)
        terrain = Terrain(_GROUND, features, kinds, (_PLAIN, self._element))
        player = Player(self._sheet, "home", at, self._element.id)
        return Match(terrain, self._rules, (_CLUB, _CLUB), (player, *others))

    @cached_property
    def stride(self) -> int:
        return speed(self._alone(), 0)

    @cached_property
    def pace(self) -> int:
        """Squares a turn."""
        return self.stride + bool(legal_dashes(self._alone(), 0))

    @cached_property
    def aim(self) -> float:
        """The odds of a goal from each distance, added up: about the range of an even shot."""
        return sum(_best_shot(self._alone((_HOOP[0] - far, 1)), 0) for far in range(1, _HALF))

    @cached_property
    def hindrance(self) -> float:
        """What a rival's aim loses while this player holds the sphere in their own half."""
        total = 0.0
        if not self._element.aura:
            return total
        for far in range(1, _HALF):
            match = self._alone((_HALF - 1, 0), Player(_ANYONE, "away", (far, 1), _PLAIN.id))
            calm = match.with_player(0, holds=None)
            total += _best_shot(calm, 1) - _best_shot(match, 1)
        return total

    @cached_property
    def grip(self) -> float:
        """The odds of picking a sphere up."""
        match = self._alone().with_player(0, holds=None)
        return success(match.with_sphere(Sphere(self._element.id, _BESIDE)), 0, PickUp(_BESIDE))

    @cached_property
    def mishaps(self) -> tuple[float, float]:
        """The odds of dropping the sphere, and of falling, at the end of a turn here."""
        found = futures(start(self._alone(), Brave(0))[0], None, lambda label, events: label)
        ends = [(each.state.position.players[0], float(odds)) for each, odds in found.items()]
        return (
            sum(odds for player, odds in ends if not player.holds),
            sum(odds for player, odds in ends if player.prone),
        )

    def _loss_to(self, rival: Character) -> float:
        """The odds of losing the sphere to one challenge."""
        match = self._alone(_SPOT, Player(rival, "away", _BESIDE))
        chance, after = best_ending(match, 1, Contact("sweep", 0))
        swept = 0 if after.players[0].holds else SWEPT * chance
        return max(swept, success(match, 1, Contact("steal", 0)))


form_of = lru_cache(maxsize=2048)(Form)


def _best_shot(match: Match, who: PlayerId) -> float:
    legal = (shot for shot in shots(match, who) if not action_refusal(match, who, shot))
    return max((success(match, who, shot) for shot in legal), default=0)
