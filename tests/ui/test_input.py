"""One input does one thing."""

import os

import pygame
import pytest

from game.rules.combat.commands import Attack, EndTurn, LetGo
from game.rules.match.declaration import Declaring
from game.rules.match.movement import Moving
from game.ui.shell.dialog import NameDialog
from tests.ui.match_mouse import square
from tests.ui.test_fight import ANA, BO, REX, WARDER, play, scenario
from tests.ui.test_forms import Sample

SMALL = (960, 540)
PLAIN = """
game = "match"
players = [
  { name = "Ana", team = "home", at = "c5" },
  { name = "Bo", team = "home", at = "c2" },
  { name = "Rex", team = "away", at = "k5" },
]
"""


@pytest.fixture
def match(sit):
    return sit(PLAIN + "dm = true", SMALL)


@pytest.fixture
def form(sit):
    player = sit(size=SMALL)
    player.form = Sample(player.app)
    player.app.push(player.form)
    return player


def post(player, kind, **details):
    pygame.event.post(pygame.Event(kind, **details))
    player.wait(0.01)


@pytest.mark.parametrize("second", [pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER])
def test_a_key_twice_is_as_a_double_click(match, second):
    match.press(pygame.K_SPACE)
    match.press(second, pause=0.08)
    assert match.prompt == Moving("away")
    match.press(second, pause=0.5)
    assert isinstance(match.prompt, Declaring)


def test_a_held_return_acts_once_in_the_dialog_that_had_it(match):
    for key in ("primary", "primary", "verb:other"):
        match.click(key)
    match.type("shout")
    before = len(match.scene._beneath.session.moments)
    for _repeat in range(4):
        match.key_event(pygame.KEYDOWN, pygame.K_RETURN)
        match.wait(0.6)
    assert len(match.scene.session.moments) == before + 1


def test_a_held_key_repeats_in_its_field_and_types_in_no_other(form):
    form.click("name")
    form.press(pygame.K_END)
    for _repeat in range(2):
        form.key_event(pygame.KEYDOWN, pygame.K_BACKSPACE)
    form.key_event(pygame.KEYUP, pygame.K_BACKSPACE)
    form.key_event(pygame.KEYDOWN, pygame.K_x)
    post(form, pygame.TEXTINPUT, text="x")
    assert form.form.values["name"] == "Ax"
    form.app.push(NameDialog(form.app, "Save", "Cup", print))
    post(form, pygame.TEXTINPUT, text="x")
    assert form.scene.page.fields["name"].editor.text == "Cup"


@pytest.mark.parametrize("pause", [0.5, 1.5])
@pytest.mark.parametrize("by_key", [False, True])
def test_one_press_too_many_does_not_cost_the_next_fighter_their_turn(sit, pause, by_key):
    player = sit(scenario(ana="ap = 1", sue=WARDER), SMALL)

    def press():
        if by_key:
            player.press(pygame.K_SPACE, pause=pause)
        else:
            player.click("primary", pause=pause)
        player.scene.story.skip()
        player.wait(0)

    play(player, Attack(ANA, REX))
    assert player.control("primary").about == LetGo()
    press()
    assert player.control("primary").about == EndTurn(BO)
    before = len(player.scene.session.moments)
    press()
    assert len(player.scene.session.moments) == before
    assert "Bo’s turn has just begun" in player.text
    press()
    assert len(player.scene.session.moments) > before


def test_a_double_click_does_not_reach_the_screen_that_it_opens(sit):
    player = sit(size=SMALL)
    player.click("settings")
    close = player.control("close").box.center
    player.click(close)
    title, clicked = player.scene, []
    title.press = clicked.append
    title.click = clicked.append
    player.click(close, pause=0.1)
    assert player.scene is title and not clicked


def test_a_golden_button_that_changes_while_held_is_not_pressed(sit):
    player = sit(scenario(), SMALL)
    player.grab("primary", "primary")
    player.scene.give(EndTurn(ANA))
    player.watch()
    player.release()
    assert player.position.turn.active == BO


INTERRUPTIONS = {
    "escape": lambda player: player.press(pygame.K_ESCAPE),
    "rulebook": lambda player: player.press(pygame.K_F2),
    "help": lambda player: player.press(pygame.K_F1),
    "dialog": lambda player: player.scene.open_menu(),
    "focus": lambda player: post(player, pygame.WINDOWFOCUSLOST),
    "pointer": lambda player: post(player, pygame.WINDOWLEAVE),
    "right": lambda player: player.click(player.app.pointer, button=3),
}


@pytest.mark.parametrize("how", INTERRUPTIONS)
def test_whatever_interrupts_a_drag_ends_it(match, how):
    table, camera = match.scene, match.scene.view.board.camera

    def interrupt_and_wander():
        INTERRUPTIONS[how](match)
        match.wait()
        if match.scene is not table:
            match.release()
            match.press(pygame.K_ESCAPE)
        before = camera.origin, match.position
        match.hover(square(match, "g7"))
        match.release()
        assert match.scene is table and (camera.origin, match.position) == before

    match.click("zoom-plus")
    match.grab(square(match, "g4"), square(match, "h4"))
    interrupt_and_wander()
    match.click("zoom-fit")
    match.click("dm-tab:1")
    match.click("tool:mud")
    match.grab(square(match, "f2"), square(match, "f3"))
    assert match.position.terrain.features
    interrupt_and_wander()
    assert not table.view.desk.brush.stroke


def test_an_interrupted_slider_stays_where_it_was(form):
    form.grab("level", (500, 328))
    post(form, pygame.WINDOWFOCUSLOST)
    level = form.form.values["level"]
    form.hover((210, 328))
    assert form.form.values["level"] == level > 50


def test_scrolling_the_house_rules_never_edits_them(sit):
    player = sit(size=SMALL)
    player.click("new-match")
    player.click("rules")
    before, at = player.scene.rules, player.control("turn_limit").box.center
    for notches in (1, -0.4, -1, -3, 2):
        player.wheel(at, notches)
    assert player.scene.rules == before


@pytest.mark.parametrize("chord", [pygame.KMOD_LCTRL, pygame.KMOD_LMETA, pygame.KMOD_LALT])
def test_modifiers_count(match, chord):
    for key in (pygame.K_m, pygame.K_h, pygame.K_SPACE, pygame.K_RETURN, pygame.K_TAB):
        match.press(key, chord)
    assert not match.app.settings.muted and not match.scene.computer.hinting
    assert match.prompt == Moving("home") and match.scene.view.selection.player == 0
    match.press(pygame.K_m, pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert match.app.settings.muted


@pytest.mark.parametrize("command", [pygame.KMOD_LCTRL, pygame.KMOD_LMETA])
@pytest.mark.parametrize(
    ("key", "place"), [("z", pygame.KSCAN_Z), ("я", pygame.KSCAN_Z), ("z", pygame.KSCAN_W)]
)
def test_undo_works_with_ctrl_or_cmd_in_any_layout(match, command, key, place):
    match.click("primary")
    match.press(ord(key), command, place)
    assert match.prompt == Moving("home")
    match.press(ord(key), command | pygame.KMOD_LSHIFT, place)
    assert match.prompt == Moving("away")


def test_cmd_works_in_a_field_in_any_layout(form):
    form.click("name")
    form.press(pygame.K_END)
    form.press(ord("ф"), pygame.KMOD_LMETA, pygame.KSCAN_A)
    form.type("Яна")
    assert form.form.values["name"] == "Яна"


@pytest.mark.parametrize("mac", [False, True])
def test_the_list_of_shortcuts_is_the_systems_own(sit, monkeypatch, mac):
    monkeypatch.setattr("game.ui.shell.input_keys.MAC", mac)
    player = sit(size=SMALL)
    player.press(pygame.K_F1)
    assert ("Cmd+Z" in player.text, "Ctrl-click" in player.text) == (mac, mac)
    assert ("Ctrl+Z" in player.text, "F11" in player.text) == (not mac, not mac)


def test_sdl_is_asked_for_ctrl_click_and_the_screensaver(sit):
    sit(size=SMALL)
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"
    assert pygame.display.get_allow_screensaver()


def test_return_presses_the_golden_button_on_menus(sit):
    player = sit(size=SMALL)
    player.press(pygame.K_RETURN)
    player.press(pygame.K_RETURN, pause=0.1)
    assert player.showing == "MatchSetup"
    player.press(pygame.K_RETURN, pause=0.5)
    assert player.showing == "MatchView"


def test_a_swipe_zooms_by_degrees(match):
    camera, sizes = match.scene.view.board.camera, []
    for amount in (0.1, 0.4, 1.0, 2.3, 3.0, 1.7, 0.6, 0.2) * 3:
        match.wheel((700, 500), amount)
        sizes.append(camera.unit)
    assert sizes == sorted(sizes) and len(set(sizes)) > 3 and camera.can_zoom_in


def test_parts_of_a_notch_add_up_in_a_list(form):
    first = list(form.choices("team"))
    for _event in range(5):
        form.wheel("team", -0.25)
    assert next(iter(form.choices("team"))) == first[1]


@pytest.mark.parametrize("key", ["name", "notes"])
@pytest.mark.parametrize("text", ["❤\ufe0f", "\u200bab", "\u0301\u200d"])
def test_invisible_characters_just_edit(form, key, text):
    form.click(key)
    form.type(text)
    form.press(pygame.K_HOME)
    for cut in range(1, len(text) + 1):
        form.press(pygame.K_DELETE)
        assert form.form.values[key] == text[cut:]


def test_an_invisible_character_does_not_spoil_a_number(form):
    form.enter("count", "\u200b12")
    assert form.form.values["count"] == 12


@pytest.mark.parametrize("key", ["name", "notes"])
def test_composing_text_is_shown_and_keeps_the_keys(form, monkeypatch, key):
    areas = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", areas.append)
    form.click(key)
    assert areas[-1].collidepoint(form.pixel)
    post(form, pygame.TEXTEDITING, text="にほん", start=3, length=0)
    form.press(pygame.K_RETURN)
    assert "にほん" in form.text and form.scene.focused == key and not form.form.changes
    post(form, pygame.TEXTINPUT, text="日本")
    assert "にほん" not in form.text and form.form.values[key] == "日本"


@pytest.mark.parametrize("how", ["help", "dialog", "quit"])
def test_a_typed_number_is_committed_on_the_way_out(form, how):
    form.click("count")
    form.type("12")
    if how == "help":
        form.press(pygame.K_F1)
    elif how == "dialog":
        form.app.push(NameDialog(form.app, "Save", "Cup", print))
        form.wait()
    else:
        post(form, pygame.QUIT)
    assert form.form.changes == [("count", 12)]


def test_a_wrong_number_says_why_before_the_window_closes(form):
    form.click("count")
    form.type("99")
    post(form, pygame.QUIT)
    assert form.app.running and "from -3 to 20" in form.text
    post(form, pygame.QUIT)
    assert not form.app.running


@pytest.mark.parametrize("screen", ["workshop", "new-match", "new-fight"])
def test_a_right_click_leaves_no_screen(sit, screen):
    player = sit(size=SMALL)
    player.click(screen)
    scene = player.scene
    for control in scene.page.controls[::8]:
        player.click(control.box.center, button=3)
    assert player.scene is scene


def test_the_crown_asks_before_it_seats_a_dm(sit):
    player = sit(PLAIN, SMALL)
    for answer, seated in (("cancel", False), ("agree", True)):
        player.click("dm")
        player.click(answer)
        assert player.position.dm == player.has("dm-off") == seated
