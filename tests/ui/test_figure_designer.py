"""Designing a figure by mouse."""

from random import Random

import pygame
import pytest

from game.content.looks import FIGURE_LOOKS, Look
from game.content.sheets import Character
from game.files import library
from game.ui.screens.workshop.figure_choices import surprise
from game.ui.screens.workshop.previews import CREATURE_COLOUR
from game.ui.shell import routes


@pytest.fixture
def player(sit, monkeypatch):
    player = sit(size=(960, 540))
    monkeypatch.setattr(player.app, "_draw", lambda: None)
    return player


def click(player, *keys):
    for key in keys:
        player.click(key)


def design(player, sheet):
    accepted = []
    player.app.go(routes.DesignFigure(sheet, CREATURE_COLOUR, accepted.append))
    return accepted


def test_a_look_made_in_the_workshop_is_in_the_teams_file(player):
    click(player, "workshop", "tab:teams", "new", "design", "slot:figure", "figure:striker")
    click(player, "skin:#86A081", "hair_colour:#F1E5CB", "accent_colour:#8E2B34", "slot:build")
    click(player, "build:stout", "slot:face", "face:tusked", "slot:outfit", "outfit:furs")
    click(player, "slot:accents", "accents:scarf", "accents:tail", "ok", "back")
    assert library.teams().values[-1].characters[0].look == Look(
        "stout", "#86A081", "tusked", "ponytail", "#F1E5CB", "furs", "sword", ("tail",), "#8E2B34"
    )


def test_a_creature_takes_a_beasts_body(player):
    click(player, "workshop", "tab:creatures", "new")
    player.enter("name", "Fang")
    click(player, "figure", "slot:beast", "beast:lich", "ok", "back")
    assert library.definitions().creatures["fang"].look.beast == "lich"


def test_a_part_makes_a_person_of_a_beast_again(player):
    accepted = design(player, Character("Ana", own_look=Look(beast="wolf")))
    click(player, "slot:build", "build:medium", "ok")
    assert accepted == [Character("Ana")]


def test_a_surprise_can_be_undone_and_is_not_dropped_unasked(player):
    accepted = design(player, Character("Ana"))
    click(player, "slot:figure", "surprise")
    first = player.scene.value
    click(player, "surprise", "undo", "cancel")
    assert "Discard your changes?" in player.text
    click(player, "cancel", "ok")
    assert accepted == [first]
    assert first.look != FIGURE_LOOKS["striker"]


def test_a_surprise_gives_nobody_a_weapon_of_the_wrong_kind():
    ranged, melee = (
        {surprise(kind, Random(seed)).weapon for seed in range(100)} for kind in ("ranged", "melee")
    )
    assert "bow" in ranged and "sword" in melee and not ranged & melee


@pytest.mark.parametrize("reduced", [False, True])
def test_the_preview_moves_unless_motion_is_reduced(player, reduced):
    player.app.configure(reduced_motion=reduced)
    design(player, Character("Ana"))
    click(player, "act:run")
    frames = set()
    for _ in range(2):
        player.wait(0.2)
        frames.add(pygame.image.tobytes(player.app.still_of(player.scene), "RGB"))
    assert len(frames) == (1 if reduced else 2)


def test_no_button_lies_on_the_figure_of_a_sheet(player):
    player.app.go(routes.EditSheet(Character("Ana"), CREATURE_COLOUR, lambda sheet: None))
    niche = player.control("figure").box
    for key in ("design", "own-picture", "minion"):
        assert not niche.colliderect(player.control(key).box)
