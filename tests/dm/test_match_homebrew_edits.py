import pytest
from msgspec.structs import replace

from game.content.field import Element, FeatureKind
from game.content.sheets import Character
from game.files.scenarios import open_scenario
from game.files.scenarios.match_script import play_match
from game.machine.state import apply, refusal
from game.rules.match.actions import Contact, Shoot
from game.rules.match.edits import AddSphere, SetFeatures
from game.rules.match.field_edits import DefineElement, DefineFeature
from game.rules.match.odds import begin
from game.rules.match.position import Feature
from game.rules.match.reasons import Why
from game.rules.match.team_edits import BringOn, SendOff
from game.session.outcome import outcome_of
from game.text.edits import edit_text
from tests.match import play as script
from tests.match.play import Ana, Bo, Rex, play, scenario

DM = {"dm": True, "creatures": {"imp": {"dex": 3}}}
PAIR = [Ana("c3", holds="water"), Bo("d4")]


def state_of(players, **keys):
    return open_scenario(scenario(players, **DM, **keys)).state


def test_a_player_who_is_sent_off_leaves_their_sphere_and_may_come_back():
    end = play(PAIR, "dm dismiss Ana", **DM)
    assert ("Ana" in end.at, end.spheres) == (False, ["water c3"])
    end = play(PAIR, "dm dismiss Ana", "dm bring home Ana e5; Ana move e6", **DM)
    assert (end.at["Ana"], end.prone, len(end.at)) == ("e6", set(), 3)


def test_a_substitute_takes_the_square_and_the_sphere_and_newcomers_are_numbered():
    end = play(PAIR, "dm substitute Ana imp; dm bring away imp h5", "Imp move c4", **DM)
    assert end.at == {"Bo": "d4", "Tom": "m9", "Imp": "c4", "Imp 2": "h5"}
    assert end.held == {"Imp": "water"}


def test_the_sent_off_are_not_dead():
    opened = scenario(PAIR, "dm dismiss Ana; dm score home 12", **DM)
    play_match(session := open_scenario(opened), opened.turns)
    assert {each.condition for each in outcome_of(session.moments).characters.values()} == {
        "standing"
    }


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("dm dismiss Tom", "last of their team"),
        ("dm bring home imp c3", "Ana is standing on c3"),
        ("dm bring home nobody c5", "“nobody” is not a creature"),
        ("; ".join(f"dm bring home imp e{n}" for n in range(1, 6)), "at most 6"),
        ("dm pin g5", "no feature on g5"),
    ],
)
def test_what_cannot_be_done_says_why(command, said):
    assert said in script.refusal(PAIR, command, **DM)


def test_nobody_comes_or_goes_in_the_middle_of_a_roll():
    rolling, _events = begin(state_of([Ana("j5", holds="air"), Bo("d4")]).position, 0, Shoot())
    for edit in (SendOff(0), BringOn(Character("Zed"), "home", (0, 0))):
        assert refusal(rolling, edit).reason is Why.NO_TEAM_CHANGE_NOW


def test_an_action_against_someone_who_has_gone_off_is_forgotten():
    state = state_of([*PAIR, Rex("c4")])
    state = replace(state, position=state.position.with_player(2, action=Contact("steal", 0)))
    assert apply(state, SendOff(0))[0].position.players[2].action is None


def test_pinned_features_outlast_changes_until_they_are_unpinned():
    keys = {"features": ["mud a9", "gale b9"], "rules": {"feature_interval": 1}, **DM}
    end = play(PAIR, "dm pin a9", "", "", **keys)
    assert "mud a9" in end.features and "gale b9" not in end.features and len(end.features) > 4
    assert "mud a9" not in play(PAIR, "dm pin a9", "dm unpin a9", "", "", **keys).features


def test_an_invention_can_be_placed_once_it_is_added_and_is_drawn_if_the_dm_says_so():
    state, web, void = state_of(PAIR), FeatureKind("web", "Web"), Element("void", "Void", 9)
    for define, use, said in (
        (DefineFeature(web), SetFeatures((Feature("web", (6, 4)),)), "adds the feature Web"),
        (DefineElement(void, drawn=True), AddSphere("void", (6, 4)), "adds the Void sphere"),
    ):
        assert refusal(state, use).reason is Why.NO_SUCH_KIND
        state = apply(apply(state, define)[0], use)[0]
        assert said in "".join(span.text for span in edit_text(state.position, define))
    rules = state.position.rules
    assert ("web" in rules.feature_kinds, rules.elements[-1]) == (False, "void")


def test_a_kind_cannot_be_made_to_block_under_a_player():
    wall = DefineFeature(FeatureKind("mud", "Mud", blocks=("steps",)))
    assert refusal(state_of(PAIR, features=["mud c3"]), wall).reason is Why.FEATURE_ON_PLAYER


def test_a_script_adds_to_what_is_drawn():
    keys = {"rules": {"feature_interval": 1, "feature_kinds": []}, **DM}
    assert play(PAIR, "", "", **keys).features == []
    end = play(PAIR, "dm draw mud", "", **keys)
    assert {each.split()[0] for each in end.features} == {"mud"}
