"""The lessons, played by following the arrow."""

import random

import pygame
import pytest

from game.files.definitions import bundled_abilities
from game.files.lessons import bundled_lessons
from game.files.saves import newest_first
from game.files.scenarios import summary
from game.ui.screens.lessons.coach import start_lesson
from game.ui.screens.lessons.menu import LessonList
from game.ui.screens.lessons.welcome import Welcome
from game.ui.screens.title import TitleMenu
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


def test_abilities_have_bundled_names():
    names = {ability.name for ability in bundled_abilities().values()}
    for lesson in filter(lambda each: each.is_fight, LESSONS.values()):
        for fighter in lesson.scenario.position.fighters:
            for ability in (*fighter.sheet.knows, *fighter.sheet.innate):
                assert ability.bundled and ability.name in names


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
    assert "1 of 9" in player.text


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
