"""Every ability has a picture: its own, a chosen one, or one that suits it."""

import io
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image
from pygame import FRect

from game.content.abilities import EFFECT_KINDS, Ability, Cost, Effect
from game.files import library
from game.files.own_pictures import keep_picture, picture_path
from game.files.saves.reading import load_save
from game.text.translation import LANGUAGES, use_language
from game.ui.gfx import ability_art, remembered
from game.ui.gfx.ability_art import subject, subjects
from game.ui.gfx.canvas import Canvas
from game.ui.play.combat.ability_card import draw_card
from tests.ui.test_dm import click

BUNDLED = library.bundled_definitions()
ZAP = Ability("zap", "Zap", "rival", (Effect("damage", 2),), Cost((0, 0, 0, 1, 0)))
OLD_FIGHT = Path(__file__).parents[1] / "files/saves/samples/v1/fight-acting.save"


@pytest.fixture(autouse=True)
def display():
    """Surfaces are converted to a window's format."""
    pygame.init()
    window = pygame.Window(size=(1, 1), hidden=True)
    window.get_surface()
    yield
    window.destroy()


def painted(ability):
    surface = pygame.Surface((90, 30), pygame.SRCALPHA)
    ability_art.draw_art(Canvas(surface.blit, 1, {}), ability, FRect(surface.get_rect()))
    return surface


def test_no_two_bundled_abilities_share_a_picture_and_some_are_spare():
    assert [subject(each) for each in BUNDLED.abilities.values()] == list(BUNDLED.abilities)
    assert len(subjects() - set(BUNDLED.abilities)) >= 12


def test_every_drawing_fills_its_box_and_looks_like_no_other():
    pictures = [painted(replace(ZAP, picture=word)) for word in subjects()]
    assert len({pygame.image.tobytes(each, "RGB") for each in pictures}) == len(pictures)
    assert {pygame.mask.from_surface(each).count() for each in pictures} == {90 * 30}


@pytest.mark.parametrize(
    ("changes", "wanted"),
    [
        ({}, "fireball"),
        ({"target": "rivals"}, "wildfire"),
        ({"cost": Cost((0, 1, 0, 0, 0))}, "ice-lance"),
        ({"cost": None, "energy": 1}, "axe"),
        ({"effects": (Effect("heal", 2),)}, "potion"),
        ({"picture": "harp"}, "harp"),
        ({"picture": "flame"}, "flame"),  # an icon
        ({"picture": "../icons/pin"}, "fireball"),
        ({"id": "web"}, "web"),
        ({"id": "web", "picture": "harp"}, "harp"),
        ({"id": "challenge", "picture": "taunt", "bundled": True}, "challenge"),  # an older save
    ],
)
def test_the_picture_is_the_chosen_one_or_suits_the_ability(changes, wanted):
    assert subject(replace(ZAP, **changes)) == wanted


def test_every_kind_of_effect_has_a_default():
    assert {subject(replace(ZAP, effects=(Effect(kind),))) for kind in EFFECT_KINDS} <= subjects()


def test_the_abilities_of_an_old_save_get_their_pictures():
    fighters = load_save(OLD_FIGHT).session.state.position.fighters
    held = [each for fighter in fighters for each in (*fighter.sheet.knows, *fighter.sheet.innate)]
    assert held and [subject(each) for each in held] == [each.id for each in held]


def test_a_players_own_picture_fills_the_card_until_it_goes_missing():
    Image.new("RGB", (40, 40), (10, 200, 90)).save(png := io.BytesIO(), "PNG")
    own = replace(ZAP, picture=keep_picture(png.getvalue()))
    assert painted(own).get_at((80, 15))[:3] == pytest.approx((10, 200, 90), abs=4)
    lost = replace(own, picture="0" * 8 + own.picture[8:])
    assert not picture_path(lost.picture).exists() and subject(lost) == "fireball"


def test_a_picture_is_chosen_in_the_workshop_and_a_copy_keeps_its_own(sit):
    def saved():
        player.wait(2)
        return sorted(subject(each) for each in library.abilities().values() if not each.bundled)

    player = sit(size=(960, 540))
    click(player, "workshop", "tab:abilities", "new", "picture", "picture:harp")
    assert saved() == ["harp"]
    click(player, "item:2", "copy")
    assert saved() == ["brace", "harp"]


@pytest.mark.parametrize(("code", "scale"), [("en", 0.56), *((code, 2 / 3) for code in LANGUAGES)])
def test_no_bundled_card_is_cut_short_in_the_hand(monkeypatch, code, scale):
    monkeypatch.setattr(ability_art, "draw_art", lambda *_, **__: None)
    monkeypatch.setattr(remembered, "draw", lambda canvas, draw, *given: draw(canvas, *given))
    use_language(code)
    canvas = Canvas(lambda *_: None, scale, {})
    for each in BUNDLED.abilities.values():
        if each.cost:
            draw_card(canvas, each, FRect(0, 0, 168, 154), known=BUNDLED)
    use_language("en")
    assert [each for each in canvas.written if each.cut_short or "…" in str(each)] == []
