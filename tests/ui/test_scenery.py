"""The teams that stand about in a campaign's pictures."""

import pytest
from pygame import FRect

from benchmarks import bundled
from game.ui.gfx import theme
from game.ui.screens.campaign.scenery import stand_team
from game.ui.widgets.page import Page

HORDES = [
    ("goblin", "goblin", "dragon"),
    ("dragon", "frost-giant", "dragon"),
    ("ogre", "harpy", "wolf", "lich", "goblin", "giant-spider", "troll", "goblin"),
]


@pytest.mark.parametrize("side", ["home", "away"])
@pytest.mark.parametrize("creatures", HORDES)
def test_no_wing_or_tail_leaves_the_picture(sit, creatures, side):
    page, strokes = Page(sit().app.layer, 0.5, theme.STYLES, None), []
    page.record(strokes)
    stand_team(page, FRect(400, 600, 320, 200), bundled.horde(*creatures), side)
    assert len(strokes) == 2 * len(creatures)
    assert all(x >= 197 and x + picture.width <= 363 for picture, (x, _y) in strokes)


def test_a_giant_stands_behind_its_minions(sit, monkeypatch):
    stood = []
    monkeypatch.setattr(Page, "figure", lambda _, sheet, _side, at, *__: stood.append(at[1]))
    page = Page(sit().app.layer, 0.5, theme.STYLES, None)
    stand_team(page, FRect(400, 600, 320, 200), bundled.horde(*HORDES[0]), "away")
    assert stood == [650, 750, 750]
