"""H10 to H12, beyond the cases."""

from fractions import Fraction

import pytest

from game.ai.players import decide
from game.content.definitions import Definitions
from game.content.field import Element
from game.content.sheets import Team
from game.files.faults import FileFault
from game.files.house_rules import read_house_rules
from game.files.scenarios import open_scenario
from game.files.typed import Value
from game.machine.dice import Dice
from game.rules.brawl import _fighter
from game.rules.match.actions import Contact, Pass, PickUp, Shoot
from game.rules.match.geometry import parse_square
from game.rules.match.hazards import hazard_roll, hazard_steps
from game.rules.match.house_rules import MatchRules
from game.rules.match.odds import odds
from game.rules.match.passing import pass_refusal
from game.rules.match.turns import new_match
from game.session.rematch import rematch_of
from game.session.session import Session
from game.text.match.rolls import roll_terms
from tests.match.play import Ana, Bo, Rex, Sid, bundled_arena, play, refusal, scenario

ICE = {"hazard": {"stat": "dex", "dc": 12, "fail": "prone"}}
GREASE = {"hazard": {"stat": "str", "dc": 12, "fail": "drop"}}


def trait(**keys):
    return {"statuses": {"knack": keys}}


def terms(players, action, **keys):
    found = odds(scenario(players, **keys).position, 0, action)
    return [roll_terms(roll).replace("\N{NO-BREAK SPACE}", "") for roll in found.rolls]


def test_every_change_is_named_and_each_kind_and_aura_counts_once():
    players = [
        Ana("h5", holds="void", traits=["knack"]),
        Rex("m1", holds="gloom"),
        Sid("m9", holds="gloom"),
    ]
    keys = {
        **trait(changes={"dex": 1, "shot": 2, "pass": 9}),
        "elements": {
            "void": {"points": 1, "holder": {"shot": 3}},
            "gloom": {"points": 1, "aura": {"shot": -1}},
        },
        "feature_kinds": {"dais": {"standing": {"dex": 4}}, "fog": {"crossing": {"shot": -2}}},
        "features": ["dais h5", "fog i5", "fog j5", "gale k5"],
    }
    assert terms(players, Shoot(), **keys) == [
        "d20 +0 DEX +1 Knack +4 Dais +2 Knack +3 Void −2 Fog −5 Gale −1 Gloom aura vs DC 20"
    ]
    assert odds(scenario(players, **keys).position, 0, Shoot()).success == Fraction(3, 20)


def test_each_key_goes_to_its_own_roll():
    keys = trait(changes={"pickup": 1, "contact": 2, "intercept": 3, "hold_str": 4})
    ana, rex = Ana("c3", traits=["knack"]), Rex("d3", traits=["knack"])
    assert "+1 Knack" in terms([ana], PickUp((2, 2)), spheres=["air c3"], **keys)[0]
    attack, held = terms([ana, rex | {"holds": "fire"}], Contact("steal", 1), **keys)
    assert "+2 Knack" in attack and "STR +4 Knack" in held
    assert "Knack" not in terms([ana, rex], Contact("push", 1), **keys)[1]
    keys["elements"] = {"void": {"points": 1, "interception": 7}}
    passing = terms([Ana("c3", holds="void"), Bo("f3"), rex], Pass(1), **keys)
    assert "+3 Knack +7 Void" in passing[1]


def test_the_best_guard_is_chosen_with_changes():
    players = [Ana("j5", holds="air"), Rex("m4", str=3), Sid("m6", traits=["knack"])]
    guard = terms(players, Shoot(power=True), **trait(changes={"str": 4}))[1]
    assert "+0 STR +4 Knack" in guard


def test_speed_0_still_allows_a_dash_and_the_run_after_a_self_pass():
    keys, ana = trait(changes={"speed": -10}), Ana("c3", traits=["knack"], holds="water")
    assert "speed is 0 ft" in refusal([ana], "Ana move c4", **keys)
    assert play([ana], "Ana dash c4", **keys).at["Ana"] == "c4"
    end = play([ana, Rex("d3")], "Ana selfpass Rex", "Ana move e3", dice={"Ana": [19]}, **keys)
    assert (end.at["Ana"], end.held) == ("e3", {"Ana": "water"})


@pytest.mark.parametrize(
    ("deed", "command"),
    [("dash", "dash j6"), ("pass", "pass Bo"), ("pass", "selfpass Rex"), ("shoot", "shoot")],
)
def test_a_refusal_names_what_forbids(deed, command):
    players = [Ana("j5", holds="air", traits=["knack"]), Bo("j3"), Rex("k5")]
    said = refusal(players, f"Ana {command}", **trait(forbids=[deed]))
    assert f"Ana cannot {deed}. They have the trait Knack." in said


def test_any_element_may_ignite_and_a_hurl_is_never_forbidden():
    keys = {"elements": {"ember": {"points": 1, "ignites_after": 1}}}
    keys |= trait(forbids=["dash", "pass", "shoot"])
    ana = Ana("c3", holds="ember", traits=["knack"])
    assert "The Ember sphere has ignited" in refusal([ana], "", "Ana wait", **keys)
    assert play([ana], "", "Ana hurl e", **keys).spheres == ["ember i3"]


def test_a_hazard_scatters_the_sphere_and_drop_tests_only_holders():
    kinds = {"feature_kinds": {"ice": ICE, "grease": GREASE}}
    holder = [Ana("c3", holds="air"), Bo("d7")]
    end = play(holder, "", features=["ice c3"], dice={"Ana": [6]}, **kinds)
    assert end.prone == {"Ana"} and end.scattered_from("c3")
    assert play(holder, "", features=["ice c3"], dice={"Ana": [7]}, **kinds).held == {"Ana": "air"}
    end = play(holder, "", features=["grease c3", "grease d7"], dice={"Ana": [11]}, **kinds)
    assert end.prone == set() and end.scattered_from("c3")


def test_nobody_rolls_for_a_hazard_once_the_match_is_won():
    keys = {"feature_kinds": {"ice": ICE}, "features": ["ice l5"], "score": [11, 0]}
    assert play([Ana("l5", holds="air")], "Ana shoot", **keys).result == "home"


def test_an_original_can_be_replaced_whole():
    end = play([Ana("l5", holds="fire")], "Ana shoot", elements={"fire": {"points": 9}})
    assert end.score == [9, 0]


def test_a_sphere_gives_its_own_mana_in_a_brawl_or_none():
    elements = {"void": {"points": 1, "mana": "black"}, "dull": {"points": 1}}
    match = scenario([Ana("c3", holds="void"), Bo("c4", holds="dull")], elements=elements).position
    assert [sum(_fighter(match, who).mana) for who in (0, 1)] == [3, 0]


@pytest.mark.parametrize("typed", [["Air", "fire", "air"], "air,fire", '["air", "fire"]'])
def test_a_list_of_ids_is_read_however_it_is_typed(typed, tmp_path):
    rules = read_house_rules(Value(tmp_path, "", {"elements": typed, "feature_kinds": ""})).match
    assert (rules.elements, rules.feature_kinds) == (("air", "fire"), ())


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({"elements": ["aether"]}, "aether"),
        ({"feature_kinds": ["mud", "moat"]}, "moat"),
        ({"elements": []}, "at least one"),
    ],
)
def test_a_bad_list_is_a_fault_that_says_so(rules, said):
    with pytest.raises(FileFault, match=said):
        scenario([Ana("c3")], rules=rules)


def test_a_match_carries_only_what_it_can_reach_and_so_does_its_rematch():
    void, spare = Element("void", "Void", 7), Element("spare", "Spare", 1)
    seen = scenario([Ana("c3")]).position
    teams = [Team(seen.clubs[who], (seen.sheet(who),)) for who in (0, 1)]
    rules, known = MatchRules(elements=("void", "deleted")), Definitions.of((void, spare))
    first = Session(*new_match(bundled_arena("stadium"), *teams, rules, known=known), Dice(1))
    for session in (first, rematch_of(first, Dice(2))):
        match = session.position
        assert (match.terrain.own, match.rules.elements) == ((void,), ("void",))
    assert seen.terrain.own == ()


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_computer_steps_round_a_hazard_that_it_has_never_seen(level):
    def step(features):
        pit = {"pit": {"hazard": {"stat": "str", "dc": 19, "fail": "prone"}}}
        opened = scenario([Ana("d5", holds="water")], features=features, feature_kinds=pit)
        session = open_scenario(opened)
        while session.position.turn == 1 and session.state.prompt.teams:
            side = session.state.prompt.teams[0]
            session.submit(
                session.seating.of_team(side), decide(session.state, level, 1), settle=False
            )
        return session.position.players[0].at

    column = ["f3", "f4", "f5", "f6", "f7"]
    assert step([]) in map(parse_square, column)
    assert step([f"pit {at}" for at in column]) not in map(parse_square, column)


@pytest.mark.parametrize(("turn", "rollers"), [(1, [1, 2, 0]), (2, [0, 1, 2])])
def test_the_leading_team_rolls_for_hazards_first_and_the_prone_do_not(turn, rollers):
    players = [Rex("c1"), Ana("c2"), Bo("c3"), Sid("c4", prone=True)]
    ice = [f"ice c{row}" for row in range(1, 5)]
    match = scenario(players, features=ice, feature_kinds={"ice": ICE}, turn=turn).position
    names = [
        match.sheet(s.player).name for s in hazard_steps(match) if hazard_roll(match, s.player)
    ]
    assert names == [players[index]["name"] for index in rollers]


@pytest.mark.parametrize("lying", [("tin", "zinc"), ("zinc", "tin")])
def test_of_two_spheres_worth_the_same_the_older_is_picked_up(lying):
    keys = {"elements": {key: {"points": 2} for key in lying}, "dice": {"Ana": [15]}}
    end = play([Ana("c3")], "Ana pickup c4", spheres=[f"{key} c4" for key in lying], **keys)
    assert end.held == {"Ana": lying[0]}


@pytest.mark.parametrize(("blocks", "passes"), [(["steps"], True), (["steps", "throws"], False)])
def test_an_own_kind_blocks_like_a_hedge_or_a_pillar(blocks, passes):
    keys = {"feature_kinds": {"fence": {"blocks": blocks}}, "features": ["fence d3"]}
    players = [Ana("c3", holds="air"), Bo("e3")]
    assert "obstacle stands on d3" in refusal(players, "Ana move d3", **keys)
    assert (pass_refusal(scenario(players, **keys).position, 0, Pass(1)) is None) == passes


def test_the_default_game_draws_from_the_originals_alone():
    assert MatchRules().elements == ("fire", "water", "earth", "air")
    assert set(MatchRules().feature_kinds) == {"pillar", "hedge", "mud", "gale", "spring", "focus"}
