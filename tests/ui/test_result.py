"""The result screen, by mouse."""

import pygame
import pytest
from pygame import FRect

from game.machine.prompts import Done
from game.rules.combat.commands import Surrender
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas
from game.ui.play.result import ResultScreen
from game.ui.shell import routes
from game.ui.widgets.chart import Series, bar_chart, line_chart
from tests.ui.fight_mouse import give

WON = """
game = "match"
rules = { points_to_win = 4 }
players = [
  { name = "Wren", team = "home", at = "k5", holds = "fire" },
  { name = "Orm", team = "away", at = "a1" },
]
dice = { Wren = [20] }
turns = ["Wren shoot"]
"""


@pytest.fixture
def player(sit):
    player = sit(WON, (960, 540))
    player.watch()
    assert isinstance(player.scene, ResultScreen)
    return player


def test_a_match_has_a_chart_figures_and_luck(player):
    for words in ("Victory for", "Score by turn", "Wren 4 1 / 1 0 / 0", "1 of 1 roll succeeded"):
        assert words in player.text
    player.click("board")
    assert not isinstance(player.scene, ResultScreen)


def test_export_says_where_and_never_overwrites(player, home):
    player.click("export")
    [path] = (home / "reports").iterdir()
    assert str(path) in player.text
    text = path.read_text(encoding="utf-8")
    assert "| Wren | 4 | 1 / 1 |" in text and "### Turn 1" in text
    player.click("export")
    assert len(list((home / "reports").iterdir())) == 2


def test_export_says_why_not(player, home):
    home.mkdir(exist_ok=True)
    (home / "reports").write_text("in the way")
    player.click("export")
    assert "cannot be written" in player.text


def test_watch_replay(player, monkeypatch):
    watched = []
    monkeypatch.setattr(player.app, "go", watched.append)
    player.click("replay")
    assert watched == [routes.Watch(player.scene.session)]


def test_six_a_side_with_long_names_fit_and_a_fight_has_no_luck(sit):
    names = [f"Maximiliana de la Santa Trinidad Ruiz {n:02}" for n in range(12)]
    fighters = ",".join(
        f'{{ name = "{name}", team = "{"home" if n < 6 else "away"}" }}'
        for n, name in enumerate(names)
    )
    player = sit(f'game = "combat"\nfighters = [{fighters}]')
    for answer in (Surrender("away"), Done()):
        give(player, answer)
        player.watch()
    assert "Endurance by round" in player.text and not player.has("luck")
    written = player.scene.page.written
    assert set(names) <= {each.text for each in written}
    assert [each.text for each in written if each.cut_short] == []
    boxes = [each.box for each in written]
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


@pytest.mark.parametrize("chart", [line_chart, bar_chart])
@pytest.mark.parametrize("values", [[], [0], [0.2, 0.55], range(300)])
def test_charts_take_any_run_of_values(player, chart, values):
    canvas = Canvas(pygame.Surface((600, 400)).blit, 1, theme.STYLES)
    series = [Series(name, theme.GOLD, values) for name in ("One", "Two")]
    chart(canvas, FRect(0, 0, 600, 400), [str(n) for n in range(len(values))], series)
    assert {"One", "Two", "0"} <= {each.text for each in canvas.written}
