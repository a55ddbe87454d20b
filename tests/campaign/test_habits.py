"""Who plays the next game, given who played the last."""

import pytest

from game.campaign.ledger import Occasion
from game.files.campaigns import habits
from game.files.campaigns.games import Plan, encounter_plan, next_plan, usual_line_up
from game.files.campaigns.prepared import with_prepared
from game.files.encounters import Encounter
from game.files.line_ups import LineUp, Pick, library_supplies
from game.session.seats import Seating
from tests.ui.league_mouse import founded

DRAGON = Encounter("", "combat", LineUp(picks=(Pick("dragon", creature=True),)), "ruins")
GOBLINS = LineUp(picks=(Pick("goblin", creature=True),) * 3)


def six_meet_a_dragon(folder):
    everyone = usual_line_up(folder.campaign, folder.campaign.party, 6)
    habits.remember_habits(folder, Plan(Occasion(), DRAGON, everyone), Seating(), dm=True)


def sides(folder, plan):
    again = habits.as_last_time(folder.campaign, habits.habits_of(folder), plan)
    return len(again.home.playing), len(again.encounter.rivals.playing)


@pytest.mark.parametrize(
    ("game", "place", "party"), [("match", "stadium", 3), ("combat", "ruins", 6)]
)
def test_a_prepared_match_is_even_whoever_fought_last(tmp_path, game, place, party):
    folder, encounter = (
        founded(tmp_path / "open", 1, game=None),
        Encounter("", game, GOBLINS, place),
    )
    folder.change_holdings(lambda held: with_prepared(held, "next", encounter, library_supplies()))
    six_meet_a_dragon(folder)
    assert sides(folder, encounter_plan(folder, "next")) == (party, 3)


@pytest.mark.parametrize("game", ["match", "combat"])
def test_a_side_game_leaves_a_league_s_line_ups_alone(tmp_path, game):
    folder = founded(tmp_path / "league", 2, game=game)
    six_meet_a_dragon(folder)
    assert sides(folder, next_plan(folder)) == (3, 3)
