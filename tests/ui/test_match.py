import random
from itertools import combinations

import pygame
import pytest

from game.machine.state import legal_answers
from game.rules.match.actions import Contact, Dash, Hurl, Pass, PickUp, Shoot
from game.rules.match.declaration import Changing, Declaring
from game.rules.match.geometry import parse_square
from game.rules.match.kick_off import Placing
from game.rules.match.movement import Moving
from game.ui.play.match import tags
from game.ui.play.match.result import MatchResult
from game.ui.screens.title import TitleMenu
from tests.effort import scaled
from tests.ui.match_mouse import eager_answer, give, square

ATTACK = """
game = "match"
players = [
  { name = "Wren", team = "home", at = "j3", dex = 2, holds = "fire" },
  { name = "Bo", team = "home", at = "h3" },
  { name = "Sera", team = "home", at = "f6" },
  { name = "Orm", team = "away", at = "l6", str = 4 },
  { name = "Ilsa", team = "away", at = "e6" },
]
spheres = [{ element = "air", at = "g7" }]
dice = { Wren = [19, 12] }
"""


@pytest.fixture
def moving(sit):
    return sit(ATTACK)


@pytest.fixture
def declaring(moving):
    moving.click("primary")
    moving.click("primary")
    assert moving.prompt == Declaring("home")
    moving.clicks = 0
    return moving


def actions(player):
    return [each.action for each in player.position.players]


def test_a_whole_match_from_the_title_menu_to_a_rematch(sit, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 5)
    player = sit(size=(960, 540))
    player.click("new-match")
    player.choose("away-team", "Duskveil")
    for key in ("arena-right", "size:2", "start"):
        player.click(key)
    scene = player.scene
    assert len(player.position.players) == 4
    while player.prompt:
        before = len(scene.session.moments)
        answer = eager_answer(player.prompt, player.position)
        give(player, answer)
        assert scene.session.moments[before].answer == answer
        if scene.watching:
            player.click((700, 500))
        if player.scene is not scene:
            break
    player.watch()
    final = scene.session.position
    assert isinstance(player.scene, MatchResult)
    assert max(final.score) >= 12
    assert f"Victory for {final.club(final.result).name}" in player.text
    player.click("rematch")
    assert (player.prompt, player.position.score) == (Placing("home"), (0, 0))
    assert player.position.clubs == final.clubs


def test_any_legal_answer_can_be_given_by_mouse_and_the_stage_keeps_up(sit):
    player, chooser = sit(ATTACK, size=(960, 540)), random.Random(3)
    scene = player.scene
    for _ in range(scaled(45, 90)):
        answer = chooser.choice(legal_answers(scene.session.state))
        before = len(scene.session.moments)
        give(player, answer)
        assert scene.session.moments[before].answer == answer
        player.watch()
        assert [p.holds for p in scene.view.board.stage.puppets] == [
            p.holds for p in player.position.players
        ]


def test_a_move_is_one_click_and_selects_the_next_player(moving):
    assert "Home: move Wren" in moving.text
    moving.click(square(moving, "l3"))
    assert moving.position.players[0].at == parse_square("l3")
    assert "move Bo" in moving.text


def test_an_illegal_square_says_why(moving):
    moving.click(square(moving, "c2"))
    assert "c2 is too far: Wren’s speed is 10 ft." in moving.text
    assert len(moving.scene.session.moments) == 1


def test_a_double_click_never_skips_two_phases(moving):
    moving.click("primary", pause=0.1)
    moving.click("primary", pause=0.1)
    assert moving.prompt == Moving("away")


def test_the_odds_card_of_the_concept_shot(declaring):
    declaring.hover("verb:shoot")
    for words in ("81%", "DC 10", "DEX", "Fire", "disadvantage", "Need 3+ on both", "19%"):
        assert words in declaring.text


def test_an_unavailable_action_says_why_and_does_nothing(declaring):
    declaring.click("verb:steal")
    assert "No rival is adjacent to Wren." in declaring.text
    assert actions(declaring)[0] is None


def test_a_pass_dash_and_pick_up_are_one_click_each(declaring):
    for name in ("h3", "h2", "g7"):
        declaring.click(square(declaring, name))
    assert actions(declaring)[:3] == [Pass(1), Dash(parse_square("h2")), PickUp(parse_square("g7"))]


def test_a_lead_pass_is_two_clicks_and_declares_the_dash(declaring):
    declaring.click("verb:pass")
    declaring.click(square(declaring, "h4"))
    lead = parse_square("h4")
    assert actions(declaring)[:2] == [Pass(1, lead), Dash(lead)]
    assert "declare an action for Sera" in declaring.text


def test_a_square_with_several_actions_opens_a_menu(declaring):
    declaring.click("player:2")
    declaring.click(square(declaring, "e6"))
    declaring.click("option:1")
    assert actions(declaring)[2] == Contact("tackle", 4)


@pytest.mark.parametrize("by_key", [False, True])
def test_right_click_and_escape_cancel(declaring, by_key):
    for opener in ("verb:pass", square(declaring, "m5")):
        declaring.click(opener)
        assert declaring.scene.view.selection.verb or declaring.has("option:0")
        declaring.press(pygame.K_ESCAPE) if by_key else declaring.click((50, 500), button=3)
        assert not declaring.scene.view.selection.verb
        assert not declaring.has("option:0")


def test_undo_and_redo_reach_back_to_the_last_roll(declaring):
    before = declaring.scene.session.state
    declaring.click("verb:shoot")
    declaring.click("undo")
    assert declaring.scene.session.state == before
    assert "Wren: Shoot" not in declaring.text
    declaring.click("redo")
    assert actions(declaring)[0] == Shoot()
    while declaring.position.turn == 1:
        declaring.click("primary")
    assert declaring.scene.watching
    declaring.click(square(declaring, "k6"))
    assert not declaring.scene.watching
    assert declaring.position.players[3].at == parse_square("l6"), "skipping must not also move"
    assert declaring.position.score == (4, 0)
    assert "12 (lower of 19, 12) +\xa02 DEX +\xa05 Fire = 19 vs DC 10" in declaring.text
    assert declaring.control("undo").why_not


def test_a_change_is_made_like_a_declaration(declaring):
    declaring.click("primary")
    declaring.click("primary")
    declaring.click("verb:power")
    declaring.click("primary")
    assert (actions(declaring)[0], declaring.prompt) == (Shoot(power=True), Changing("away"))


def test_an_ignited_sphere_must_be_aimed(sit):
    player = sit(ATTACK.replace('holds = "fire"', 'holds = "fire", heat = 4'))
    for _ in range(3):
        player.click("primary")
    assert "Wren must hurl it" in player.control("primary").why_not
    player.click(square(player, "d3"))
    assert actions(player)[0] == Hurl("w")


def test_placement_by_click_and_by_drag(sit):
    player = sit()
    player.click("new-match")
    player.click("start")
    player.click(square(player, "a1"))
    player.drag(square(player, "e7"), square(player, "a1"))
    player.click(square(player, "k2"))
    assert "own half" in player.text
    assert [each.at for each in player.position.players[:3]] == [
        parse_square(name) for name in ("e7", "e3", "a1")
    ]


def test_the_bench_and_a_mirror_match(sit):
    player = sit()
    player.click("new-match")
    player.choose("away-team", "Ember Court")
    for key in ("home-member:4", "home-member:0", "start"):
        player.click(key)
    home, away = player.position.clubs
    assert [each.sheet.name for each in player.position.players[:3]] == ["Wren", "Sera", "Korga"]
    assert home.name == away.name
    assert home.colour != away.colour


def test_zoom_and_pan_keep_clicks_on_the_right_square(moving):
    camera = moving.scene.view.board.camera
    fitted = camera.unit
    moving.wheel(square(moving, "j3"), 1)
    moving.click("zoom-plus")
    assert camera.unit > fitted * 1.6
    before = camera.origin
    moving.drag((300, 600), (420, 560), button=2)
    assert camera.origin != before
    moving.click(square(moving, "i4"))
    assert moving.position.players[0].at == parse_square("i4")
    moving.click("zoom-fit")
    assert camera.unit == fitted


def test_the_log_scrolls_back_to_the_start(sit):
    player = sit(ATTACK + "turns = [" + '"Sera dash f5", "Sera dash f6", ' * 7 + "]")
    assert "Turn 1 " not in player.text.split("Log")[1]
    player.wheel("log", 99)
    assert "Turn 1 " in player.text.split("Log")[1]
    player.click(player.control("log-bar").box.move(0, -2).midbottom)
    assert "Turn 15" in player.text.split("Log")[1]


@pytest.mark.parametrize(
    "size", [(1400, 1050), *scaled([], [(1920, 1080), (2560, 1080), (3840, 2160)])]
)
def test_it_plays_after_a_resize(moving, size):
    moving.resize(size)
    assert moving.app.layer.size == size
    assert all(
        moving.scene.page.box.inflate(1, 1).contains(c.box) for c in moving.scene.page.controls
    )
    moving.click(square(moving, "k2"))
    assert moving.position.players[0].at == parse_square("k2")


def test_the_menu_resumes_and_leaves(moving):
    scene = moving.scene
    for key in ("menu", "resume"):
        moving.click(key)
    assert moving.scene is scene
    for key in ("menu", "leave"):
        moving.click(key)
    assert isinstance(moving.scene, TitleMenu)


def test_a_name_is_only_ever_plain_text(sit):
    name = "<b>{player}</b> 100% Żółw 猫"
    player = sit(ATTACK.replace("Bo", name))
    player.click(square(player, "k2"))
    assert f"move {name} to a lit square" in player.text


def test_a_right_click_over_an_odds_card_still_cancels(declaring):
    declaring.click("verb:pass")
    declaring.hover(square(declaring, "h3"))
    declaring.click(square(declaring, "h3"), button=3)
    assert declaring.scene.view.selection.verb is None and not declaring.has("unpin")


def test_no_card_covers_the_field_after_a_move_until_the_pointer_comes_back(moving):
    there = square(moving, parse_square("k3"))
    moving.click(there)
    moving.watch()
    moving.hover(there)
    assert "Speed" not in moving.text
    moving.hover(square(moving, parse_square("a9")))
    moving.hover(there)
    assert "Speed" in moving.text


def test_an_armed_button_drops_its_tip(declaring):
    assert declaring.control("verb:dash").tip
    declaring.click("verb:dash")
    assert not declaring.control("verb:dash").tip


def test_the_tags_of_prone_neighbours_do_not_overlap(sit):
    fallen = "".join(
        f'{{ name = "{at}", team = "away", at = "{at}", prone = true }},'
        for at in ("g5", "h5", "i5", "c8")
    )
    player = sit(f'game = "match"\nplayers = [{fallen}{{ name = "A", team = "home", at = "a1" }}]')
    player.app.configure(language="es")
    player.wait()
    board = player.scene.view.board
    placed = tags.lay_out(player.scene.page, board.camera, board.stage, player.position, 4)
    boxes = [each.box for each in placed]
    assert len(boxes) == 5
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
