"""The lessons, played by following the arrow."""

import random

import pygame
import pytest
from msgspec.structs import replace

from game.files.definitions import bundled_definitions
from game.files.lessons import bundled_lessons, load_lesson
from game.files.rulebook import all_rules
from game.files.saves.listing import newest_first
from game.files.scenarios import summary
from game.ui.screens.lessons.coach import start_lesson
from game.ui.screens.lessons.menu import LessonList
from game.ui.screens.lessons.welcome import Welcome
from game.ui.screens.title import TitleMenu
from game.ui.shell import routes
from tests.ui.match_mouse import square

LESSONS = {lesson.id: lesson for lesson in bundled_lessons()}
SMALL = (960, 540)
PROMISED = {
    "move": {"turn": 4, "score": [1, 0]},
    "pass": {"turn": 4, "score": [3, 0]},
    "shoot": {"turn": 2, "score": [12, 11], "result": "home"},
    "defend": {"turn": 4, "players.Wren.holds": "fire", "players.Brann.holds": "water"},
    "spheres": {"turn": 3, "score": [4, 0], "rolls.Wren": [9]},
    "lines": {"result": "home"},
    "mana": {"result": "home", "fighters.Cinder.endurance": 7, "fighters.Maelis.mana": {}},
    "innate": {"result": "home", "fighters.Sera.endurance": 16, "fighters.Sera.energy": 0},
    "revive": {"result": "home", "fighters.Brann.endurance": 12},
    "self-pass": {"turn": 4, "score": [3, 0], "rolls.Sera": [14]},
    "push": {"score": [3, 0], "rolls.Wren": [9]},
    "sweep": {"players.Wren.holds": "fire", "players.Orm.at": "f5"},
    "hurl": {"turn": 4, "score": [4, 0]},
    "x": {"result": "home", "fighters.Cinder.energy": 0, "fighters.Cinder.endurance": 10},
    "statuses": {"result": "home", "fighters.Brann.endurance": 4},
    "dm": {"score": [0, 0], "rolls.Sera": [16]},
}


def begin(sit, name):
    player = sit(size=SMALL)
    player.app.go_home()
    player.app.speed = 1e6
    start_lesson(player.app, LESSONS[name])
    player.wait()
    return player


def follow(player):
    box, card = player.scene.companion.highlight(), player.control("lesson-card").box
    assert not card.colliderect(box)
    assert not [each.text for each in player.scene.page.written if each.cut_short]
    player.click(box.center)


def finish(player):
    for _ in range(16):
        if player.scene.companion.finished:
            return
        follow(player)
    pytest.fail("The arrow does not lead to the end.")


@pytest.mark.parametrize("name", LESSONS)
def test_following_the_arrow_ends_as_promised(sit, name):
    player = begin(sit, name)
    finish(player)
    scenario = LESSONS[name].scenario
    # A match with no script would be summed up as it began.
    scripted = scenario if LESSONS[name].is_fight else scenario._replace(turns=("",))
    outcome = summary(scripted, player.scene.session)
    for path, promised in PROMISED[name].items():
        found = outcome
        for key in path.split("."):
            found = found[key]
        assert found == promised, path
    assert "Not that" not in player.text
    assert player.app.settings.lessons_done == (name,)
    assert not newest_first()


def test_cards_and_statuses_have_bundled_names():
    known = bundled_definitions()
    names = {each.name for each in (*known.abilities.values(), *known.statuses.values())}
    for lesson in filter(lambda each: each.is_fight, LESSONS.values()):
        for fighter in lesson.scenario.position.fighters:
            sheet = fighter.sheet
            for each in (*sheet.knows, *sheet.innate, *sheet.statuses_used):
                assert each.bundled and each.name in names


def test_no_lesson_rests_on_a_bundled_card_status_or_creature(monkeypatch):
    bare = replace(bundled_definitions(), abilities={}, statuses={}, creatures={})
    monkeypatch.setattr("game.files.scenarios.common.bundled_definitions", lambda: bare)
    for lesson in LESSONS.values():
        if lesson.is_fight:
            assert load_lesson(lesson.scenario.path).scenario.position == lesson.scenario.position


def test_the_dms_other_tools_change_nothing_and_the_arrow_finds_the_way_back(sit):
    player = begin(sit, "dm")
    detours = {
        0: ("dm-off", "dm-prone", "dm-tab:1", "dm-mirror", "dm-dice"),
        1: ("deny", "check:contest", "rival-stat:str", "stat:str", "check:roll", "dc+"),
        2: ("dm-rewind", "primary"),
    }
    for keys in detours.values():
        before = player.scene.session.state
        for key in keys:
            player.click(key)
        assert player.scene.session.state is before
        for _ in range(6):
            if player.scene.session.state is before:
                follow(player)
    assert player.position.score == (1, 0)
    follow(player)
    assert player.scene.companion.finished
    assert [feature.kind for feature in player.position.terrain.features] == ["pillar"] * 2


def test_the_rulebook_leads_to_a_lesson_and_back_but_not_over_a_game(sit):
    def links():
        return [each.key for each in player.scene.page.controls if ":lesson:push" in each.key]

    assert {rule for lesson in LESSONS.values() for rule in lesson.rules} <= set(all_rules("en"))
    player = sit(size=SMALL)
    player.app.go(routes.Rulebook("M14"))
    player.wait()
    player.click(links()[0])
    assert player.scene.companion.lesson.id == "push"
    player.app.go(routes.Rulebook("M14", player.scene.session))
    player.wait()
    assert not links()
    player.click("back")
    player.click("lesson-back")
    assert player.showing == "Rulebook"


def test_the_list_has_every_lesson_and_starts_with_the_first(sit):
    player = sit(size=SMALL)
    player.app.push(LessonList(player.app))
    player.wait()
    assert all(player.has(f"lesson:{name}") for name in LESSONS)
    player.click("next-lesson")
    assert player.scene.companion.lesson.id == "move"


def test_another_answer_changes_nothing(sit):
    player = begin(sit, "move")
    before = player.position
    for wrong in (square(player, "f5"), "primary", "verb:wait"):
        player.click(wrong)
        assert player.position is before
        assert "Not that" in player.text
    follow(player)
    assert "Not that" not in player.text


def test_undo_and_redo_take_the_coach_along(sit):
    player = begin(sit, "lines")
    first, second = (step.say[:20] for step in LESSONS["lines"].steps[:2])
    follow(player)
    player.click("undo")
    assert first in player.text
    player.click("redo")
    assert second in player.text


def test_nothing_can_take_the_game_out_of_the_lesson(sit):
    player = begin(sit, "mana")
    player.press(pygame.K_h)
    assert not any(map(player.has, ("dm", "seats", "hint", "hint-card")))
    player.click("menu")
    player.click("resume")
    assert player.has("lesson-card")


@pytest.mark.parametrize("name", ["defend", "mana"])
def test_stray_clicks_never_lose_the_way(sit, name):
    player, stray = begin(sit, name), random.Random(1)
    for _ in range(40):
        if player.scene.companion.finished:
            break
        keys = [each.key for each in player.scene.page.controls]
        player.click(stray.choice([key for key in keys if key not in ("menu", "lesson-back")]))
        if player.showing == "Rulebook":  # a line of the log leads there
            player.click("back")
        for _ in range(2):
            if not player.scene.companion.finished:
                follow(player)
    assert player.scene.companion.finished


def test_the_closing_card_leads_on_and_back(sit):
    player = sit(size=SMALL)
    player.app.speed = 1e6
    player.app.push(LessonList(player.app))
    player.click("lesson:shoot")
    finish(player)
    player.click("lesson-next")
    assert player.scene.companion.lesson.id == "defend"
    player.click("lesson-back")
    assert f"1 of {len(LESSONS)}" in player.text


@pytest.mark.parametrize(
    ("key", "name"), [("learn-match", "move"), ("learn-fight", "lines"), ("not-now", None)]
)
def test_the_welcome_offers_both_games(sit, key, name):
    player = sit(size=SMALL)
    player.app.go_home()
    player.app.configure(welcomed=False)
    player.app.push(Welcome(player.app))
    player.click(key)
    assert player.app.settings.welcomed
    assert player.scene.companion.lesson.id == name if name else isinstance(player.scene, TitleMenu)


def test_the_welcome_sets_the_language(sit):
    player = sit(size=SMALL)
    player.app.push(Welcome(player.app))
    for code in ("fr", "en"):
        player.click(f"language:{code}")
        assert player.app.settings.language == code
