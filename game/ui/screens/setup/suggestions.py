"""House rules that suit a table better than the usual ones. See docs/performance.md for why."""

from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.files.house_rules import HouseRules
from game.machine.sides import Game
from game.rules.match.house_rules import MatchRules
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.widgets.page import Action, Page

DUEL_ROUNDS = 25
CROWD = 6  # players a side
CROWD_POINTS = 8


class Suggestion(NamedTuple):
    reason: str
    offer: str
    taken: bool
    flipped: HouseRules  # with the offer taken, or given back


def suggest(game: Game, sizes: tuple[int, int], rules: HouseRules) -> Suggestion | None:
    """Nothing, once the table has settled that matter in its own way."""
    if game == "combat":
        return _for_a_duel(rules) if sizes == (1, 1) else None
    return _for_a_crowd(rules) if min(sizes) >= CROWD else None


def _for_a_duel(rules: HouseRules) -> Suggestion | None:
    taken = rules.combat.round_limit == DUEL_ROUNDS
    if rules.combat.round_limit and not taken:
        return None
    return Suggestion(
        _("A duel can go on for ever."),
        _("A draw after {rounds} rounds").format(rounds=DUEL_ROUNDS),
        taken,
        replace(rules, combat=replace(rules.combat, round_limit=0 if taken else DUEL_ROUNDS)),
    )


def _for_a_crowd(rules: HouseRules) -> Suggestion | None:
    match, usual = rules.match, MatchRules()
    taken = match.points_to_win == CROWD_POINTS
    if match.turn_limit != usual.turn_limit or not (
        taken or match.points_to_win == usual.points_to_win
    ):
        return None
    points = usual.points_to_win if taken else CROWD_POINTS
    return Suggestion(
        _("Goals are scarce on a crowded field."),
        _("Play to {points} points").format(points=CROWD_POINTS),
        taken,
        replace(rules, match=replace(match, points_to_win=points)),
    )


def compose_suggestion(page: Page, line: FRect, suggestion: Suggestion, flip: Action) -> None:
    page.icon("bulb", (line.x + 14, line.centery), 26, theme.BRASS)
    button = line.move_to(width=340).move_to(right=line.right)
    at = line.x + 38, line.centery
    page.text(suggestion.reason, at, 20, theme.QUIET, room=button.x - at[0] - 12)
    tip = _("This changes one house rule.")
    page.toggle("suggestion", button, suggestion.offer, flip, suggestion.taken, tip=tip, size=19)
