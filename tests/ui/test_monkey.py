from tests.effort import scaled
from tests.ui import monkey


def test_random_input_never_breaks_a_screen_or_leaves_no_way_forward(tmp_path):
    stint = scaled(10, 25)
    reached = monkey.run(stint * len(monkey.STARTS), 1, tmp_path, stint=stint)
    assert {"MatchView", "FightView", "MatchSetup", "FightSetup", "Workshop"} <= set(reached)
