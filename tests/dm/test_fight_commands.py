"""The DM's commands in a fight."""

from functools import partial

import pytest

from game.machine.prompts import Done, Misfit
from game.machine.state import apply
from game.machine.state import refusal as answer_refusal
from game.rules.combat import edits, events
from game.rules.combat.acting import Acting
from game.rules.combat.commands import LetGo
from game.rules.combat.forming import ChooseLine, Forming, LeaveToDm
from game.rules.combat.reasons import Why
from game.rules.combat.turns import from_lines
from game.rules.rulings import Ruled
from tests.by_hand import record_and_settle
from tests.combat import play as plain
from tests.combat.play import Ana, Bo, Rex, Sid, casting

play, refusal = partial(plain.play, dm=True), partial(plain.refusal, dm=True)
FIGHTERS = [Ana(), Bo(current=0), Rex(), Sid()]


@pytest.mark.parametrize(
    ("command", "name", "want"),
    [
        ("dm providence Bo", "Bo", {"state": "standing", "endurance": 10}),
        ("dm set Rex endurance 3", "Rex", {"endurance": 3}),
        ("dm set Rex endurance 0", "Rex", {"state": "down", "line": "back", "falls": 1}),
        ("dm set Bo endurance 7", "Bo", {"state": "standing", "endurance": 7}),
        ("dm set Ana ap 9", "Ana", {"ap": 9}),
        ("dm set Ana shield 2", "Ana", {"shield": 2}),
        ("dm set Ana energy 4", "Ana", {"energy": 4}),
        ("dm set Ana blue 5", "Ana", {"mana": {"blue": 5}}),
        ("dm line Rex back", "Rex", {"line": "back"}),
        ("dm bring away Rex", "Rex 2", {"state": "standing", "endurance": 20}),
    ],
)
def test_an_edit_of_a_fighter(command, name, want):
    assert want.items() <= play(FIGHTERS, command).summary["fighters"][name].items()
    assert plain.refusal(FIGHTERS, command) is Misfit.NO_DM


@pytest.mark.parametrize(
    ("command", "key", "want"),
    [
        ("dm cover away 6", "cover", {"home": 0, "away": 6}),
        ("dm end draw", "result", "draw"),
        ("dm end away", "result", "away"),
        ("dm remove Ana", "result", "away"),
        ("dm set Ana endurance 0", "result", "away"),
    ],
)
def test_an_edit_of_the_fight(command, key, want):
    assert play(FIGHTERS, command).summary[key] == want
    assert plain.refusal(FIGHTERS, command) is Misfit.NO_DM


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("dm providence Ana", Why.NOT_DOWN),
        ("dm set Ana endurance 21", Misfit.TOO_HIGH),
        ("dm set Bo shield 1", Misfit.TOO_HIGH),
        ("dm cover home -1", Misfit.TOO_LOW),
        ("dm forbid Bo; Ana revive Bo", Why.BEYOND_HELP),
        ("dm fate Rex slain", Why.NOT_A_LOSER),
        ("away surrender; dm fate Ana slain", Why.NOT_A_LOSER),
        ("dm bring away Rex; " * 6 + "dm bring away Sid", Why.TEAM_FULL),
        ("dm rule Ana no", Misfit.NOT_NOW),
        ("dm off; dm forbid Bo", Misfit.NO_DM),
        ('dm off; Ana other "x"', Misfit.NO_DM),
        ("dm end home; dm off", None),
    ],
)
def test_an_illegal_command(script, why):
    assert refusal(FIGHTERS, script) is why


def test_providence_gives_the_amounts_of_c14_and_cannot_raise_the_dead():
    assert play([Ana(), Bo(current=0, falls=2), Rex()], "dm providence Bo").Bo.endurance == 5
    assert refusal([Ana(), Bo(dead=True), Rex()], "dm providence Bo") is Why.DEAD


def test_a_revival_is_forbidden_and_allowed_again():
    assert play(FIGHTERS, "dm forbid Bo; dm allow Bo; Ana revive Bo").Bo.standing
    fighters = [Bo(current=0), Ana(), Rex()]
    assert play(fighters, "Ana revive Bo; Rex end").Bo.standing
    assert not play(fighters, "Ana revive Bo; dm forbid Bo; Rex end").Bo.standing
    assert not play([*fighters, plain.Cy()], "Ana revive Bo; dm remove Ana").Bo.revival


def test_the_turn_order_follows_who_comes_and_goes():
    assert play([Ana(), Bo(), Rex()], "dm remove Ana").moment == (1, "Bo", "main")
    assert play([Ana(), Rex()], "dm bring home Ana; Ana end").moment == (1, "Ana 2", "main")


def test_the_dm_overrules_a_fate():
    ending = play(FIGHTERS, "away surrender; dm fate Rex slain; dm fate Sid captured")
    assert (ending.Rex.condition, ending.Sid.fate) == ("dead", "captured")
    record_and_settle(ending.session, edits.SetFate(2, "spared"))
    assert ending.session.position.fighters[2].standing


@pytest.mark.parametrize(
    ("ruling", "dice", "success", "ap"),
    [
        ("", {}, True, 3),
        ("no", {}, None, 3),
        ("ap 2", {}, True, 1),
        ("dex 12 disadvantage ap 9", {"Ana": [15, 11]}, False, 0),
        ("str vs Rex", {"Ana": [9], "Rex": [9]}, False, 3),
        ("str vs Rex advantage", {"Ana": [9, 10], "Rex": [9]}, True, 3),
    ],
)
def test_a_ruling(ruling, dice, success, ap):
    ending = play(FIGHTERS, f'Ana other "kick sand"; dm rule Ana {ruling}', dice=dice)
    assert (ending.told(Ruled), ending.Ana.ap) == ([Ruled(0, success)], ap)
    assert ending.moment == (1, "Ana", "main")


@pytest.mark.parametrize("removed", [0, 2], ids=["owner", "target"])
def test_a_spell_on_the_stack_fizzles_when_its_fighter_is_removed(removed):
    fighters = [Ana(**casting("bolt")), Bo(), Rex(), Sid(**casting("ward"))]
    session = plain.sit(fighters, "Ana cast bolt Rex", dm=True)
    assert session.position.stack
    record_and_settle(session, edits.RemoveFighter(removed))
    record_and_settle(session, LetGo())
    ending = plain.Ending(session)
    assert len(ending.told(events.Fizzled)) == 1 and not ending.told(events.Damaged)
    assert isinstance(session.state.prompt, Acting)


def test_the_dm_chooses_lines_only_for_those_who_did_not():
    state, _ = from_lines(plain.scenario([Ana(), Bo(), Rex()], dm=True).position)
    for answer in (ChooseLine(0, "back"), LeaveToDm()):
        state, _ = apply(state, answer)
    assert answer_refusal(state, ChooseLine(0, "front")).reason is Why.LINE_CHOSEN
    for answer in (ChooseLine(1, "back"), Done()):
        state, _ = apply(state, answer)
    assert [fighter.line for fighter in state.position.fighters] == ["back", "back", "front"]
    assert state.prompt == Forming("away")


def test_the_slain_keep_no_shield():
    assert play(FIGHTERS, "dm set Rex shield 3; away surrender; dm fate Rex slain").Rex.shield == 0


def test_a_fighter_called_dm_leaves_the_dm_their_commands():
    ending = play([Ana() | {"name": "DM"}, Rex()], "DM attack Rex; DM end; dm end away")
    assert (ending.Rex.endurance, ending.fight.result) == (16, "away")


@pytest.mark.parametrize(("word", "endurance"), [("cover", 20), ('"Cover"', 16)])
def test_quotes_tell_a_fighter_called_cover_from_the_cover(word, endurance):
    ending = play([Ana(), Rex() | {"name": "Cover"}], f"Ana attack {word}", cover={"away": 9})
    assert ending.Cover.endurance == endurance
