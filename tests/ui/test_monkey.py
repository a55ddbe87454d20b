from tests.ui import monkey


def test_random_input_never_breaks_a_screen_or_leaves_no_way_forward(tmp_path):
    reached = monkey.run(25 * len(monkey.STARTS), 1, tmp_path, stint=25)
    assert {"MatchView", "FightView", "MatchSetup", "FightSetup", "Workshop"} <= set(reached)
