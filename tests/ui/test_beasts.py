"""Each bundled creature has a body of its own, and that body acts."""

from math import dist

import pytest

from game.content.looks import Look
from game.files import library
from game.files.definitions import bundled_files
from game.files.looks import choices
from game.paths import ASSETS
from game.ui.gfx.figures import drawing
from game.ui.gfx.figures.acts import ACTS, pose_at
from game.ui.gfx.figures.rig import placed
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.screens.workshop.figure_choices import beast_name

COLOUR = "#2AA5BD"


def rig(beast):
    return rig_of(Look(beast=beast), COLOUR)


def test_every_creature_has_its_own_body_and_movement():
    cast = bundled_files()[ASSETS / "creatures/stolen-dawn.toml"].creatures  # which borrows them
    creatures = {k: each for k, each in library.definitions().creatures.items() if k not in cast}
    assert {key: each.look.beast for key, each in creatures.items()} == {
        beast: beast for beast in choices("beast")
    }
    assert len({rig(each).layers for each in creatures}) == len(creatures) == 18
    assert len({str(pose_at(rig(each), "run", 0.3)) for each in creatures}) == 18


def test_bosses_tower_over_all_the_others():
    heights = {True: [], False: []}
    for each in library.definitions().creatures.values():
        heights[each.turns_a_round > 1].append(rig_of(each.look, COLOUR).height)
    assert min(heights[True]) > 1.3 * max(heights[False])


@pytest.mark.parametrize("beast", choices("beast"))
def test_every_act_moves_what_is_drawn(beast):
    body = rig(beast)

    def drawn(act, progress):
        bones = placed(body, pose_at(body, act, progress))
        return [bones[layer.bone] for layer in body.layers]

    for act in ACTS:
        moves = [
            dist(before.at, after.at) + abs(before.angle - after.angle)
            for progress in (0.25, 0.5, 0.75)
            for before, after in zip(drawn(act, 0), drawn(act, progress), strict=True)
        ]
        assert max(moves) >= 1, act
    assert drawn("fall", 1) == drawn("get-up", 0)


def test_each_wears_its_teams_colour_and_is_plainly_down_when_it_falls(sit):
    sit(size=(960, 540))
    for beast in choices("beast"):
        body = rig(beast)
        assert any(COLOUR in layer.svg for layer in body.layers), beast
        standing, lying = drawing.sprite(body, 0.3), drawing.sprite(body, 0.3, "fall", 1)
        top, fallen_top = (-each.top_left((0, 0))[1] for each in (standing, lying))
        assert top / 0.3 == pytest.approx(body.height, rel=0.15), beast
        assert fallen_top < 0.8 * top, beast


def test_a_body_is_named_after_its_creature():
    assert beast_name(Look(beast="storm-hag")) == "Storm Hag"
    assert beast_name(Look()) is None
