"""C17."""

import pytest

from game.content.sheets import Character
from game.machine.chance import Rolled
from game.machine.prompts import Done
from game.rules.combat.edits import BringIn, EndFight
from game.rules.match.events import ActionLost, BrawlBrokeOut
from game.rules.rulings import Rewound
from tests.by_hand import record_and_settle
from tests.combat.play import answer as fight_answer
from tests.combat.play import pool
from tests.dm.table import answer, play, refusal, scripted, told
from tests.match import play as plain
from tests.match.play import Ana, Bo, Cy, Rex, Sid

ONE = {"brawls": 1}
PAIR = [Ana("f5"), Rex("g5", holds="fire")]


def test_the_house_rule_lets_each_team_start_so_many():
    won = "Ana brawl Rex; fight away surrender"
    assert "Ana brawl" in plain.refusal(PAIR, won)
    ending = plain.play(PAIR, won, rules=ONE)
    assert (ending.prone, ending.held) == ({"Rex"}, {"Ana": "fire"})
    assert "Ana brawl" in plain.refusal(PAIR, won, won, rules=ONE)
    assert plain.play(PAIR, won, "Rex brawl Ana; fight home surrender", rules=ONE).prone == {"Ana"}
    assert "not adjacent" in plain.refusal([Ana("e5"), Rex("g5")], won, rules=ONE)


def test_a_general_brawl_draws_in_everyone_once_its_turn_is_over():
    players, rules = [Ana("a1"), Bo("b9"), Rex("m9", holds="fire")], {"brawl_after": 2}
    assert not told(scripted(players, "", "", rules=rules), BrawlBrokeOut)
    fight = scripted(players, "", "", "fight Ana end", rules=rules).position
    assert [each.sheet.name for each in fight.fighters] == ["Ana", "Bo", "Rex"]
    after = scripted(players, "", "", "fight away surrender", "", "", rules=rules)
    assert (len(told(after, BrawlBrokeOut)), after.position.turn) == (1, 5)
    assert [each.holds for each in after.position.players] == [None, "fire", None]


def test_a_general_brawl_can_be_undone_and_breaks_out_again():
    session = scripted(PAIR, "Ana move e5", "fight Rex end", rules={"brawl_after": 1})
    opening = next(moment.state for moment in session.moments if moment.state.waiting)
    while session.state.waiting:
        session.undo()
    assert session.position.turn == 1
    while not session.state.waiting:
        record_and_settle(session, Done())
    assert session.position.fighters == opening.position.fighters


def test_a_brawl_past_the_teams_limit_is_lost():
    session = scripted(
        [*PAIR, Bo("g4")], "Ana brawl Rex; Bo brawl Rex; fight dm end home", rules=ONE
    )
    assert (len(told(session, BrawlBrokeOut)), len(told(session, ActionLost))) == (1, 1)


def test_two_brawls_in_a_turn_each_take_their_own_lines():
    script = "Ana brawl Rex; fight away surrender; Sid brawl Bo; fight home surrender"
    assert plain.play([*PAIR, Bo("a1"), Sid("b1")], script, rules=ONE).prone == {"Rex", "Bo"}


def test_everyone_within_10_ft_of_either_takes_part():
    players = [*PAIR, Bo("i7"), Cy("c5"), Sid("d3")]
    fight = scripted(players, "Rex brawl Ana", rules=ONE).position
    assert [each.sheet.name for each in fight.fighters] == ["Ana", "Rex", "Bo", "Sid"]
    assert fight.active.sheet.name == "Rex"


@pytest.mark.parametrize(
    ("element", "colour"),
    [("fire", "red"), ("water", "blue"), ("earth", "green"), ("air", "white")],
)
def test_a_sphere_gives_three_mana(element, colour):
    fight = scripted([Ana("a1"), Rex("m9", holds=element)], "dm brawl home Ana Rex").position
    assert [each.mana for each in fight.fighters] == [pool(), pool(**{colour: 3})]


def test_the_match_waits_unchanged():
    before = scripted(PAIR).position
    assert scripted(PAIR, "dm brawl away Ana Rex").state.waiting.position == before


@pytest.mark.parametrize(
    "script",
    [
        "dm brawl home Ana",
        "Ana wait; dm brawl home Ana Rex",
        "dm brawl home Ana Rex; Ana move f4",
        "fight Ana end",
    ],
)
def test_an_illegal_brawl(script):
    assert script.split(";")[-1].replace("fight", "").strip() in refusal(PAIR, script)


def test_a_brawl_as_the_ruling_on_an_other_action():
    script = 'Ana other "insult"; dm rule Ana; dm brawl away Ana Rex; fight home surrender'
    assert play(PAIR, script).prone == {"Ana"}


def test_spoils_go_to_the_nearest_empty_handed_winner_who_is_not_prone():
    players = [Ana("f5", holds="air"), Bo("a1"), Cy("c5"), Rex("g5", holds="fire")]
    start = "dm brawl home Ana Bo Cy Rex; fight away surrender"
    assert play(players, start).held == {"Ana": "air", "Cy": "fire"}
    assert play(players, f"dm floor Cy; {start}").held == {"Ana": "air", "Bo": "fire"}
    assert play(players, "dm brawl home Ana Rex; fight away surrender").scattered_from("g5")


def test_after_a_draw_everyone_is_prone():
    script = "Ana brawl Rex; fight Ana end; fight Rex end"
    ending = plain.play(PAIR, script, rules=ONE | {"round_limit": 1})
    assert ending.prone == {"Ana", "Rex"} and ending.scattered_from("g5")


FRAIL = [Ana("f5"), Bo("f4"), Rex("g5", holds="fire", endurance=4), Sid("g6")]
KILL = "Ana brawl Rex; fight Ana attack Rex; fight Ana end"
FINISH = f"{KILL}; fight dm line Sid back; fight Bo attack Rex"


def test_a_knocked_out_winner_is_prone_but_one_who_was_only_down_is_not():
    ending = play(FRAIL, f"{FINISH}; fight home surrender", rules=ONE)
    assert (ending.prone, ending.held) == ({"Ana", "Bo", "Rex"}, {"Sid": "fire"})
    ending = play(FRAIL, f"{KILL}; fight home surrender", rules=ONE)
    assert (ending.prone, ending.held) == ({"Ana", "Bo"}, {"Rex": "fire"})


def test_in_a_lethal_brawl_the_dead_leave_the_match():
    rules, script = ONE | {"lethal_brawls": True}, f"{FINISH}; fight away surrender"
    ending = play(FRAIL, script, "", rules=rules)
    assert (set(ending.at), ending.held) == ({"Ana", "Bo", "Sid"}, {"Ana": "fire"})
    for command in ("Rex move g4", "dm stand Rex", "dm give Rex air", "Sid pass Rex"):
        assert command in refusal(FRAIL, script, command, rules=rules)


def test_a_team_with_nobody_left_loses_the_match():
    falls = "; fight dm providence Rex; ".join(["fight dm set Rex endurance 0"] * 4)
    script = f"dm brawl home Ana Rex; fight dm bring away Ana; {falls}; fight away surrender"
    assert play(PAIR, script, rules={"lethal_brawls": True}).result == "home"
    assert play(PAIR, script).result == "none"


def test_the_last_players_sphere_scatters_before_the_match_ends():
    falls = "; fight dm providence Rex; ".join(["fight dm set Rex endurance 0"] * 4)
    script = f"dm brawl home Ana Rex; fight dm bring away Ana; {falls}; fight away surrender"
    ending = play([Ana("f5", holds="air"), PAIR[1]], script, rules={"lethal_brawls": True})
    assert ending.result == "home"
    assert ending.scattered_from("g5")


def test_set_dice_follow_their_player_into_a_brawl_and_out():
    tries = 'fight Ana other "x"; fight dm rule Ana dex 10'
    brawl = f"dm brawl home Ana Rex; {tries}; fight away surrender"
    ending = play(
        [Bo("a1"), Ana("f5"), Rex("g5")],
        brawl,
        "Ana pickup f4; Bo pickup a2",
        spheres=["air a2", "water f4"],
        dice={"Bo": [20], "Ana": [1, 19]},
    )
    assert ending.held == {"Bo": "air", "Ana": "water"}


def test_the_losers_fate_is_skipped():
    script = "dm brawl home Ana Rex; fight away surrender; fight dm fate Rex slain"
    assert "dm fate" in refusal(PAIR, script)


@pytest.mark.parametrize("same_turn", [False, True])
def test_later_brawls_roll_other_dice(same_turn):
    tries = '; fight Ana other "x"; fight dm rule Ana dex 10' * 4
    turn = f"dm brawl home Ana Rex{tries}; fight away surrender"
    turns = [f"{turn}; {turn}"] if same_turn else [turn, turn]
    faces = [event.faces for event in told(scripted(PAIR, *turns), Rolled)]
    assert len(faces) == 8
    assert faces[:4] != faces[4:]


def brawl_at_the_table(players):
    """The table after a whole brawl, and its state before each decision."""
    session, states = scripted(players), []
    for step in ("dm brawl home Ana Rex", Done(), Done(), "away surrender", Done()):
        states.append(session.state)
        parse = fight_answer if session.state.waiting else answer
        record_and_settle(session, parse(session, step) if isinstance(step, str) else step)
    assert not session.state.waiting
    return session, states


def test_undo_and_redo_cross_the_boundary():
    session, states = brawl_at_the_table(PAIR)
    end = session.state
    for state in reversed(states):
        session.undo()
        assert session.state == state
    while session.can_redo:
        session.redo()
    assert session.state == end


def test_a_rewind_goes_back_past_the_scatter_into_the_brawl():
    session, states = brawl_at_the_table([Ana("f5", holds="air"), Rex("g5", holds="fire")])
    end = session.state
    assert not session.can_undo
    session.rewind(Rewound())
    assert session.state == states[-1]
    session.undo()
    assert session.state == end


@pytest.mark.parametrize(
    ("winner", "prone", "holder"), [("away", ["Ana", "Bo"], "Rex"), ("home", ["Rex"], "Bo")]
)
def test_a_player_who_is_brought_in_is_a_brawler(winner, prone, holder):
    session = scripted([Ana("f5"), Bo("a1", holds="air"), Rex("g5")], "dm brawl home Ana Rex")
    record_and_settle(session, BringIn(Character("Bo"), "home"))
    assert session.position.fighters[-1].mana == pool(white=3)
    for each in (EndFight(winner), Done()):
        record_and_settle(session, each)
    players = session.position.players
    assert [each.sheet.name for each in players if each.prone] == prone
    assert [each.sheet.name for each in players if each.holds] == [holder]


def test_a_copy_gets_the_lowest_free_number():
    session = scripted(PAIR, "dm brawl home Ana Rex")
    for name in ("Skeleton 2", "Skeleton 2", "skeleton", "Skeleton"):
        record_and_settle(session, BringIn(Character(name), "away"))
    names = [each.sheet.name for each in session.position.fighters[2:]]
    assert names == ["Skeleton 2", "Skeleton 3", "skeleton", "Skeleton 4"]
