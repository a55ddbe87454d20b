"""The DM's dice, markers and group edits, by script."""

import pytest

from game.files.saves.reading import load_save
from game.files.saves.writing import write_save
from game.files.scenarios import load_scenario, open_scenario, play_script
from game.files.scenarios.commands import IllegalCommand
from game.rules.dm_dice import Throwing
from tests.dm.table import scripted
from tests.match.play import Ana, Rex

FIGHT = """
game = "combat"
dm = true
fighters = [
  { name = "Ana", team = "home", endurance = 90, traits = ["spiky"] },
  { name = "Bo", team = "home", current = 0 },
  { name = "Rex", team = "away", endurance = 90, current = 50 },
  { name = "Sid", team = "away", endurance = 90, current = 88, shield = 3 },
]
[statuses]
spiky = { triggers = [{ when = "hurt", target = "self", effects = [{ shield = 2 }] }] }
"""


@pytest.fixture
def play(tmp_path):
    def played(*commands):
        path = tmp_path / "fight.toml"
        path.write_text(f"script = '{'; '.join(commands)}'\n{FIGHT}", encoding="utf-8")
        opened = load_scenario(path)
        play_script(opened, session := open_scenario(opened))
        return session

    return played


def throws(session):
    return [moment.answer for moment in session.moments if isinstance(moment.answer, Throwing)]


@pytest.mark.parametrize(
    ("command", "want"),
    [
        ("dm damage 5 Ana Rex Sid Rex", [85, 0, 45, 86]),
        ("dm heal 5 Rex Sid", [90, 0, 55, 90]),
    ],
)
def test_a_group_edit_minds_shields_and_limits_and_sets_off_nothing(play, command, want):
    fighters = play(command, "Ana end").position.fighters
    assert [each.endurance for each in fighters] == want
    assert not fighters[0].shield


def test_both_teams_falling_at_once_is_a_draw(play):
    assert play("dm damage 99 Ana Rex Sid").position.result == "draw"


def test_throws_differ_count_once_for_all_and_are_saved_and_replayed(play, tmp_path):
    session = play("dm throw 9d6", "dm damage 9d6 Ana", 'dm mark Rex "On a rope"', "dm hide Rex")
    first, second = throws(session)
    ana, _bo, rex, _sid = session.position.fighters
    assert first.faces != second.faces and ana.endurance == 90 - sum(second.faces)
    assert (rex.markers, rex.hidden) == (("On a rope",), True)
    session.seating = session.seating.hand_minions("away", [])
    write_save(tmp_path / "a.save", session)
    loaded = load_save(tmp_path / "a.save").session
    assert all(map(loaded.restore, range(len(loaded.moments))))
    assert (loaded.moments, loaded.seating) == (session.moments, session.seating)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dm throw 7", "Type dice"),
        ("dm throw 9999d6", "Type dice"),
        ("dm damage 0 Rex", "Type a number"),
        ("dm heal 3 Bo", "Bo is down"),
        ('dm mark Rex " "', "A marker has"),
    ],
)
def test_a_bad_command_names_the_cause(play, command, cause):
    with pytest.raises(IllegalCommand) as raised:
        play(command)
    assert cause in str(raised.value)


def test_a_match_has_dice_and_markers_too():
    script = 'dm mark Ana "Booked"; dm mark Rex "Booked"; dm unmark Rex "Booked"; dm throw 2d4'
    session = scripted([Ana("c3"), Rex("k3")], script)
    assert [each.markers for each in session.position.players] == [("Booked",), ()]
    assert [len(each.faces) for each in throws(session)] == [2]
