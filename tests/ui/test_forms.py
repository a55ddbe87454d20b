"""The form controls, worked by real events on a form of their own."""

import random

import pygame
import pytest
from pygame import FRect

from game.ui.shell.dialog import Dialog, Message
from game.ui.widgets.page import bound
from game.ui.widgets.scroller import Scroller
from tests.effort import scaled

SMALL = (960, 540)
TEAMS = [(n, f"Team {n}", n == 17) for n in range(30)] + [(30, "Éclairs", False)]


class Sample(Dialog):
    size = (1600, 900)

    def __init__(self, app):
        super().__init__(app)
        self.values = {"name": "Ana", "notes": "", "count": 5, "level": 30, "few": 0, "many": 25}
        self.values |= {"team": 0, "ok": 0}
        self.changes = []

    def bind(self, key):
        def change(value):
            self.values[key] = value
            self.changes.append((key, value))

        return self.values[key], change

    def compose_inside(self, page, box):
        choices = [entry[:2] for entry in TEAMS]
        page.field("name", FRect(200, 150, 400, 56), *self.bind("name"), limit=30)
        page.number("count", FRect(200, 230, 160, 44), *self.bind("count"), -3, 20)
        page.slider("level", FRect(200, 300, 400, 56), *self.bind("level"), 0, 100, step=5)
        page.dropdown("few", FRect(200, 380, 400, 52), choices[:3], *self.bind("few"))
        page.dropdown("many", FRect(700, 900, 400, 52), choices, *self.bind("many"))
        page.text_area("notes", FRect(700, 150, 300, 100), *self.bind("notes"), limit=150)
        page.search_list("team", FRect(1200, 150, 400, 400), TEAMS, *self.bind("team"))
        page.primary("ok", FRect(200, 450, 400, 60), "OK", bound(self.bind("ok")[1], 1))

    def key(self, key, modifiers):
        if key == pygame.K_RETURN:
            self.press("ok")


@pytest.fixture
def player(sit):
    player = sit(size=SMALL)
    player.app.push(Sample(player.app))
    player.wait()
    return player


def focus(player):
    return player.scene.focused or player.scene.page.form.ringed


def test_tab_goes_round_the_controls_both_ways(player):
    order = ["name", "count", "level", "few", "many", "notes", "team-search", "ok"]
    for key in [*order, "name"]:
        player.press(pygame.K_TAB)
        assert focus(player) == key
    for key in reversed(order):
        player.press(pygame.K_TAB, pygame.KMOD_SHIFT)
        assert focus(player) == key
    assert player.scene.changes == []


def test_tab_scrolls_a_long_form(player):
    class Long(Sample):
        rows = Scroller("rows")

        def compose_inside(self, page, box):
            for n, row in self.rows.rows(page, FRect(200, 150, 200, 150), range(8), 44):
                page.number(f"n{n}", row, *self.bind("count"), 0, 9)

    player.app.push(Long(player.app))
    for numbers, modifiers in ((range(8), 0), (range(6, -1, -1), pygame.KMOD_SHIFT)):
        for n in numbers:
            player.press(pygame.K_TAB, modifiers)
            assert focus(player) == f"n{n}"


def test_the_keyboard_alone_fills_the_form(player):
    before = player.screenshot()
    player.press(pygame.K_TAB)
    player.type("Bo")
    for key in ("TAB", "UP", "TAB", "RIGHT"):
        player.press(getattr(pygame, f"K_{key}"))
    edge = player.scene.page.pixels(player.control("level").box.inflate(8, 8)).midtop
    assert player.screenshot().get_at(edge).r > before.get_at(edge).r + 100
    for key in ("TAB", "SPACE", "DOWN", "RETURN", "TAB", "RETURN"):
        player.press(getattr(pygame, f"K_{key}"))
    player.type("ECLA")
    player.press(pygame.K_RETURN)
    wanted = {"name": "Bo", "count": 6, "level": 35, "few": 1, "many": 30, "ok": 0}
    assert wanted.items() <= player.scene.values.items()


def test_return_commits_a_field_and_even_held_presses_nothing(player):
    player.click("count")
    player.type("12")
    assert player.scene.changes == []
    for _repeat in range(3):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="\r"))
    pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_RETURN, mod=0))
    player.wait()
    assert player.scene.changes == [("count", 12)]
    player.press(pygame.K_RETURN, pause=0.5)
    assert player.scene.values["ok"]


@pytest.mark.parametrize(("typed", "value"), [("-2", -2), ("−2", -2), (" +07 ", 7), ("\uff19", 9)])
def test_a_number_is_committed_once_on_leaving(player, typed, value):
    player.click("count")
    player.type(typed)
    player.click("ok")
    assert player.scene.changes == [("count", value), ("ok", 1)]


@pytest.mark.parametrize("typed", ["21", "-4", "1.5", "x", "-"])
def test_a_wrong_number_says_why_and_holds_the_first_click(player, typed):
    player.click("count")
    player.type(typed)
    player.click("ok")
    assert "from -3 to 20" in player.text and player.scene.changes == []
    player.click("ok")
    assert player.scene.changes == [("ok", 1)]


def test_escape_and_the_wheel_leave_a_number_alone(player):
    player.wheel("count", 3)
    player.click("count")
    player.type("9")
    player.press(pygame.K_ESCAPE)
    assert player.scene.changes == [] and not player.scene.focused


def test_a_slider_follows_a_drag_and_a_click(player):
    box = player.control("level").box
    player.drag((box.x + 125, box.centery), (1900, 1000))
    player.click((box.x + 2, box.centery))
    player.click(box.center)
    assert [value for _key, value in player.scene.changes] == [100, 0, 50]


def test_a_dropdown_opens_at_its_value_and_closes_without_a_choice(player):
    player.click("many")
    assert "Team 25" in player.choices("many")
    assert all(player.scene.page.box.contains(row.box) for row in player.choices("many").values())
    player.click("ok")
    assert not player.choices("many") and player.scene.changes == []
    player.click("few")
    assert not player.has("few-search")
    player.press(pygame.K_ESCAPE)
    player.choose("few", "Team 2")
    player.choose("many", "Team 3")
    assert player.scene.changes == [("few", 2), ("many", 3)]


def test_a_list_has_own_things_first_and_ignores_case_and_accents(player):
    assert list(player.choices("team"))[:2] == ["Team 17", "Team 0"]
    player.drag("team-bar", (1500, 1070))
    assert list(player.choices("team"))[-1] == "Éclairs"
    player.click("team-search")
    player.type("eCLAIR")
    assert list(player.choices("team")) == ["Éclairs"]
    player.type("z")
    assert "Nothing matches." in player.text
    player.click("team-clear")
    player.choose("team", "Team 29")
    assert player.scene.changes == [("team", 29)]


@pytest.mark.parametrize("key", ["name", "notes"])
@pytest.mark.parametrize("text", ["<b>a</b> &amp; &lt", "pygame-gui.Yes", "%{x} 火 שלום\u200b"])
def test_text_stays_plain(player, key, text):
    player.enter(key, text)
    player.resize((1000, 600))
    player.click(key)
    assert player.scene.values[key] == player.scene.page.fields[key].editor.text == text


@pytest.mark.parametrize(
    ("key", "kept"), [("name", "a b " * 7 + "a "), ("notes", "a\nb " * 37 + "a\n")]
)
def test_a_paste_is_cleaned_and_cut_at_the_limit(player, monkeypatch, key, kept):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "a\r\nb\t" * 100_000)
    player.click(key)
    player.press(pygame.K_v, pygame.KMOD_CTRL)
    assert player.scene.values[key] == kept


def test_a_form_shows_dimmed_under_a_dialog(player):
    thumb = player.scene.page.pixels(player.control("level").box).move(-38, 0).center
    lit = player.screenshot().get_at(thumb)
    player.app.push(Message(player.app, "Note", "Text"))
    player.wait()
    assert lit.r > 200 and player.screenshot().get_at(thumb).r == pytest.approx(
        lit.r * 0.345, abs=3
    )


@pytest.mark.parametrize("key", ["name", "notes"])
def test_random_editing_keeps_the_text_and_its_editor_alike(player, monkeypatch, key):
    rng, box = random.Random(1), player.control(key).box
    monkeypatch.setattr(player.app, "_draw", lambda: None)
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: None)
    names = [
        "LEFT",
        "RIGHT",
        "UP",
        "DOWN",
        "HOME",
        "END",
        "BACKSPACE",
        "BACKSPACE",
        "DELETE",
        "RETURN",
        "a",
        "x",
    ]
    modifiers = (0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL)

    def anywhere():
        return rng.uniform(box.x + 2, box.right - 2), rng.uniform(box.y + 2, box.bottom - 2)

    for _ in range(scaled(50, 120)):
        if player.scene.focused != key:
            player.click(key)
        luck = rng.random()
        if luck < 0.3:
            player.type(rng.choice(("a word ", " ", "W" * 18, "火", "\u200b", "<&")))
        elif luck < 0.4:
            player.drag(anywhere(), anywhere())
        else:
            player.press(getattr(pygame, "K_" + rng.choice(names)), rng.choice(modifiers))
        field = player.scene.page.fields[key]
        assert len(player.scene.values[key]) <= field.limit
        if field.editor:
            assert 0 <= field.editor.entry.edit_position <= len(player.scene.values[key])
            assert field.editor.text == player.scene.values[key]
