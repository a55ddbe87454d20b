"""An encounter's rivals and terms in words."""

from collections import Counter

from game.content.sheets import Team
from game.machine.sides import Game
from game.rules.combat.house_rules import CombatRules
from game.rules.match.house_rules import MatchRules
from game.text.titles import title
from game.text.translation import _


def rivals_text(rivals: Team) -> str:
    counts = Counter(sheet.name for sheet in rivals.characters)
    return ", ".join(name if count == 1 else f"{name} × {count}" for name, count in counts.items())


def terms_text(game: Game, match: MatchRules, combat: CombatRules) -> str:
    """What decides it, if that needs saying."""
    if game == "combat":
        limit = combat.round_limit
        return _("Win by the end of round {round}").format(round=limit) if limit else ""
    words = _("First to {points}, or ahead after turn {turn}")
    return words.format(points=match.points_to_win, turn=match.turn_limit)


def rivals_title(rivals: Team, longest: int) -> str:
    """A team goes by its name, and too many creatures by the toughest of them."""
    if not all(sheet.creature for sheet in rivals.characters):
        return title(rivals.club)
    if len(listed := rivals_text(rivals)) <= longest:
        return listed
    leader = max(rivals.characters, key=lambda sheet: sheet.endurance)
    return _("{leader} and company").format(leader=leader.name)
