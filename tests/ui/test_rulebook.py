"""Reading the rulebook, and reaching it from the log and the odds card, by mouse."""

import pygame
import pytest

from game.files.rulebook import GAMES, all_rules, load_book
from game.paths import ASSETS
from game.text.translation import use_language
from game.ui.screens.rulebook.scene import Rulebook
from game.ui.shell import routes
from tests.ui.match_mouse import square

EXAMPLES = ASSETS.parent / "docs" / "examples"
SHOT = (EXAMPLES / "guarded-shot.toml").read_text(encoding="utf-8")


@pytest.fixture
def read(sit):
    def read(language="en", rule=None):
        player = sit()
        use_language(language)
        player.app.go(routes.Rulebook(rule))
        player.wait()
        return player

    yield read
    use_language("en")


def keys(player, prefix):
    return [each.key for each in player.scene.page.controls if each.key.startswith(prefix)]


def written(player, text):
    return next(each.box.center for each in player.scene.page.written if text in each.text)


def aiming(sit):
    player = sit(SHOT)
    while (
        not player.scene.view.selection.choices or player.scene.view.selection.prompt.side != "home"
    ):
        player.click("primary")
        player.watch()
    player.click("player:1")
    player.hover(square(player, "m5"))
    return player


def test_the_contents_and_a_reference_lead_to_a_rule_and_back(read):
    player = read()
    player.click("rule:M9")
    assert "A natural 20 succeeds" in player.text
    top = player.scene.top
    player.click(keys(player, "link:M12")[0])
    assert player.scene.rule == "M12" and "It costs no action" in player.text
    player.click("retrace")
    assert (player.scene.rule, player.scene.top) == ("M9", top)
    player.click("back")
    assert not isinstance(player.scene, Rulebook)


def test_a_mark_says_what_it_means(read):
    player = read(rule="M9")
    player.hover(keys(player, "mark:")[0])
    assert "Our ruling" in player.text


def test_the_wheel_and_the_bar_scroll_and_stop_at_the_ends(read):
    player = read()
    player.wheel("page", 5)
    assert player.scene.top == 0
    player.wheel("page", -8)
    assert player.scene.rule == "words"
    player.drag("page-bar", (1880, 1079))
    assert player.scene.rule == "match-house"
    player.press(pygame.K_PAGEDOWN)
    assert "Brawls" in player.text


@pytest.mark.parametrize(
    ("language", "query", "rule"),
    [
        ("en", "FINISHING blow", "C13"),
        ("en", "m1", "M1"),
        ("es", "INTERCEPCION", "M12"),
        ("fr", "coup de grace", "C13"),
        ("fr", "coup d'envoi", "M2"),
    ],
)
def test_search_ignores_case_and_accents(read, language, query, rule):
    player = read(language)
    player.click("search")
    player.type(query)
    assert keys(player, "rule:")[0] == f"rule:{rule}" and player.scene.rule == rule


def test_a_search_that_finds_nothing_says_so(read):
    player = read(rule="no such rule")
    player.click("find")
    player.type("(*zz[")
    assert "No rule has" in player.text
    player.click("clear")
    assert player.has("rule:M1")


@pytest.mark.parametrize("language", ["en", "es", "fr"])
def test_every_rule_is_drawn_whole_with_no_markup_left(read, language):
    player = read(language)
    for game in GAMES:
        player.click(f"game:{game}")
        for rule in load_book(game, language).rules:
            player.scene.go(rule.key)
            player.scene.refresh()
            assert not [each.text for each in player.scene.page.written if each.cut_short]
            assert not set(player.text) & set("*`|_{"), rule.key


def test_the_house_rules_in_force_are_beside_their_rule_and_in_their_table(sit):
    player = sit("rules = { points_to_win = 7 }\n" + SHOT)
    player.app.go(routes.Rulebook("M20", player.scene.session))
    assert "Points to win · 7 (changed from 12)" in " ".join(player.text.split())
    player.click(keys(player, "link:match-house")[0])
    assert player.scene.rule == "match-house" and "(changed from 12)" in player.text


@pytest.mark.parametrize(
    ("line", "rule"), [("moves to g5", "M4"), ("Sera passes", "M9"), ("picks up", "M15")]
)
def test_a_line_of_the_log_opens_its_rule(sit, line, rule):
    player = sit(SHOT)
    table = player.scene
    player.click(written(player, line))
    assert player.scene.rule == rule
    player.press(pygame.K_ESCAPE)
    assert player.scene is table


def test_every_line_of_a_fights_log_opens_a_rule_of_combat(sit):
    player = sit((EXAMPLES / "ward.toml").read_text(encoding="utf-8"))
    player.click("primary")
    player.watch()
    player.click("log-open")
    lines = keys(player, "log:")
    assert lines
    for key in lines[-6:]:
        player.click(key)
        assert all_rules("en")[player.scene.rule].game == "combat"
        player.click("back")


def test_a_right_click_pins_the_odds_card_and_its_rows_lead_to_their_rules(sit):
    player = aiming(sit)
    moments = len(player.scene.session.moments)
    assert "Right-click to look up" in player.text
    player.click(square(player, "m5"), button=3)
    for row, rule in (("Fire", "M17"), ("Guarded", "M11"), ("Distance", "words"), ("goal", "M19")):
        player.click(written(player, row))
        assert player.scene.rule == rule
        player.click("back")
    player.click(square(player, "m5"))
    assert not player.has("unpin") and len(player.scene.session.moments) == moments


def test_a_declared_action_is_pinned_from_the_roster(sit):
    player = aiming(sit)
    player.click("verb:shoot")
    player.click("player:1", button=3)
    assert keys(player, "odds:")
    player.press(pygame.K_ESCAPE)
    assert player.has("primary") and not keys(player, "odds:")
