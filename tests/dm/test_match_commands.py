"""The DM's commands in a match: edits, the field, changes and rulings."""

import pytest

from game.rules.match.events import ChangeRefused, FieldChanged
from game.rules.rulings import Ruled
from tests.dm.table import play, refusal, scripted, told
from tests.match import play as plain
from tests.match.play import Ana, Bo, Rex, Sid

PLAYERS = [Ana("e5", holds="water"), Bo("c5"), Rex("j5")]
NO_DM = "needs a DM"


@pytest.mark.parametrize(
    ("script", "key", "want"),
    [
        ("dm move Ana k1", "at", {"Ana": "k1", "Bo": "c5", "Rex": "j5"}),
        ("dm floor Bo", "prone", {"Bo"}),
        ("dm floor Bo; dm stand Bo", "prone", set()),
        ("dm give Rex fire", "held", {"Ana": "water", "Rex": "fire"}),
        ("dm give Ana fire", "spheres", ["fire e5"]),
        ("dm drop Ana", "spheres", ["water e5"]),
        ("dm sphere air g1", "spheres", ["air g1"]),
        ("dm shift e5 j5", "held", {"Rex": "water"}),
        ("dm shift e5 a1", "spheres", ["water a1"]),
        ("dm remove e5", "held", {}),
        ("dm score away 7", "score", [0, 7]),
        ("dm score away 12", "result", "away"),
        ("dm turn 9", "turn", 9),
        ("dm score home 1; dm turn 30", "result", "home"),
        ("dm field mud a1", "features", ["mud a1"]),
    ],
)
def test_an_edit(script, key, want):
    assert getattr(play(PLAYERS, script), key) == want
    assert NO_DM in plain.refusal(PLAYERS, script)


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("dm move Ana j5", "Rex is standing on j5"),
        ("dm move Ana z9", "off the field"),
        ("dm drop Bo", "holds no sphere"),
        ("dm sphere air a5", "hoop"),
        ("dm remove g1", "g1"),
        ("dm score home -1", "less than 0"),
        ("dm turn 31", "more than 30"),
        ("dm bonus Ana 100", "more than 99"),
        ("dm off; dm floor Ana", NO_DM),
        ("dm reroll", "at this moment"),
        ("dm refuse Ana", "never came"),
        ("dm rule Ana no", "never came"),
        ("dm score home 12; dm floor Ana", "over"),
    ],
)
def test_an_illegal_command(script, why):
    assert why in refusal(PLAYERS, script)


@pytest.mark.parametrize(
    "script",
    [
        "Ana change wait; dm refuse Ana",
        'Ana other "shout"',
        "dm rule Ana no",
        "dm bonus Ana 1",
        "dm brawl home Ana Rex",
    ],
)
def test_nobody_is_the_dm_unless_the_file_says_so(script):
    assert NO_DM in plain.refusal(PLAYERS, script)


def test_a_dm_can_join():
    assert plain.play(PLAYERS, "dm on; dm floor Bo").prone == {"Bo"}


@pytest.mark.parametrize(
    "script", ["dm field pillar g3 spring f2", "Rex move k5; dm field pillar g3 spring f2"]
)
def test_the_dms_field_replaces_the_rolled_set(script):
    keys = {"turn": 5, "features": ["mud g5"]}
    assert play(PLAYERS, "", script, **keys).features == ["pillar g3", "spring f2"]
    assert len(told(scripted(PLAYERS, "", script, **keys), FieldChanged)) == 1
    assert NO_DM in plain.refusal(PLAYERS, "", script, **keys)


def test_the_dm_accepts_rerolls_or_clears_the_rolled_set():
    rolled = plain.play(PLAYERS, "", "", turn=5).features
    assert play(PLAYERS, "", "", turn=5).features == rolled
    assert play(PLAYERS, "", "dm reroll", turn=5).features not in (rolled, [])
    assert play(PLAYERS, "", "dm field", turn=5).features == []


@pytest.mark.parametrize(
    "field",
    ["pillar e5", "hedge g1", "mud g3 gale g3", " ".join(f"hedge h{n}" for n in range(1, 10))],
)
def test_a_field_that_m18_forbids(field):
    assert "dm field" in refusal(PLAYERS, "", f"dm field {field}", turn=5, spheres=["air g1"])


def test_a_refused_change_leaves_the_earlier_action():
    script = "Bo dash c4; Bo change dash c6"
    assert play(PLAYERS, script).at["Bo"] == "c6"
    for refused in (f"{script}; dm refuse Bo", f"dm refuse Bo; {script}"):
        assert play(PLAYERS, refused).at["Bo"] == "c4"
        assert len(told(scripted(PLAYERS, refused), ChangeRefused)) == 1


def test_a_refused_change_gives_the_other_team_none():
    script = "Bo change dash c6; dm refuse Bo; Rex change dash j4"
    assert "Rex change" in refusal(PLAYERS, script)


def test_with_a_dm_the_teams_alternate_until_one_changes_nothing():
    script = "Bo change dash c6; Rex change dash j4; Bo change dash c4; Rex change dash j6"
    assert play(PLAYERS, script).at == {"Ana": "e5", "Bo": "c4", "Rex": "j6"}
    assert "already changed" in plain.refusal(PLAYERS, script)
    assert "dash c4" in refusal(PLAYERS, "Bo change dash c6; Bo change dash c4")


@pytest.mark.parametrize(
    ("ruling", "dice", "success"),
    [
        ("", {}, True),
        ("no", {}, None),
        ("str 12", {"Ana": [10]}, True),
        ("dex 12", {"Ana": [10]}, False),
        ("dex 12 advantage", {"Ana": [3, 12]}, True),
        ("dex 12 disadvantage", {"Ana": [12, 3]}, False),
        ("str vs Rex", {"Ana": [10], "Rex": [11]}, True),
        ("str vs Rex", {"Ana": [10], "Rex": [12]}, False),
        ("str vs Rex dex", {"Ana": [10], "Rex": [9]}, False),
        ("dex vs Rex str advantage", {"Ana": [1, 10], "Rex": [9]}, True),
    ],
)
def test_a_ruling(ruling, dice, success):
    players, script = [Ana("e5", str=2), Rex("j5", dex=3)], f'Ana other "x"; dm rule Ana {ruling}'
    play(players, script, dice=dice)
    assert told(scripted(players, script, dice=dice), Ruled) == [Ruled(0, success)]


def test_the_dm_applies_a_ruling_after_the_other_actions_have_resolved():
    script = 'Ana other "trip"; Rex dash k5; dm rule Ana; dm floor Rex'
    ending = play(PLAYERS, script)
    assert (ending.at["Rex"], ending.prone) == ("k5", {"Rex"})


def test_a_bonus_waits_for_the_next_roll_and_is_spent_on_it():
    turns = "dm bonus Bo 5", "Bo pickup c4", "dm drop Bo; Bo pickup c5"
    keys = {"spheres": ["earth c4"]}
    assert "Bo" in play(PLAYERS, *turns[:2], dice={"Bo": [5]}, **keys).held
    assert "Bo" not in play(PLAYERS, *turns, dice={"Bo": [5, 9]}, **keys).held


def test_a_penalty_counts_on_a_defence():
    players = [Ana("e5", holds="fire"), Rex("f5"), Sid("m1")]
    ending = play(players, "dm bonus Ana -3; Rex steal Ana", dice={"Rex": [10], "Ana": [12]})
    assert ending.held == {"Rex": "fire"}


@pytest.mark.parametrize(
    ("script", "holder"),
    [
        ("dm remove e5; dm give Ana air; Ana pass Bo", "Bo"),
        ("Ana pass Bo; dm remove e5; dm give Ana air", "Ana"),
        ("Ana pass Bo; dm remove e5; dm give Ana air; Ana change pass Bo", "Bo"),
    ],
)
def test_only_a_throw_declared_before_the_sphere_left_is_lost(script, holder):
    assert play([Ana("e5", holds="water"), Bo("d5")], script).held == {holder: "air"}


def test_a_refusal_about_a_square_past_the_left_edge_has_words():
    assert "off the field" in refusal([Ana("b2", holds="air"), Rex("a2")], "Ana selfpass Rex")


@pytest.mark.parametrize(("turn", "before"), [(6, []), (5, [""])])
def test_the_dms_set_is_there_from_the_start_of_its_turn(turn, before):
    ending = play([Ana("f2")], *before, "Ana move h2; dm field spring f2", turn=turn)
    assert ending.at["Ana"] == "h2"


@pytest.mark.parametrize(
    ("name", "script"),
    [
        ("DM", "dm score away 2; DM move e4"),
        ("DM", 'dm score away 2; dm move "DM" e4'),
        ("Fight", "dm score away 2; Fight dash e4"),
        ('Bob "the" Bold', 'dm score away 2; "Bob ""the"" Bold" move e4'),
    ],
)
def test_any_name_can_be_written_in_a_command(name, script):
    ending = play([Ana("e5") | {"name": name}, Rex("j5")], script)
    assert (ending.at[name], ending.score) == ("e4", [0, 2])
