"""Names in any script. No test depends on the fonts that the system has."""

import random

import pygame
import pytest

from game.ui.gfx import fonts, system_fonts

FACES = ("body", "bold", "title")


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    files = []
    monkeypatch.setattr(system_fonts, "installed", lambda: files)
    monkeypatch.setattr(system_fonts, "_found", {})
    fonts._pieces.cache_clear()
    yield files
    fonts._pieces.cache_clear()


def order(text):
    return [piece.text for piece in fonts._pieces(text, "body")]


def ink(text):
    surface = fonts.render(text, 40, "body", "#FFFFFF").surface
    return pygame.mask.from_surface(surface.subsurface(surface.get_bounding_rect()), 60)


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Ana passes to אבג דהו.", ["Ana passes to ", "דהו", " ", "אבג", "."]),
        ("אבג wins", ["אבג", " wins"]),
        ("نجم 12", ["12", " ", "نجم"]),
        ("אבג!", ["!", "אבג"]),
        ("نـجم", ["نـجم"]),
    ],
)
def test_words_stand_in_the_order_of_their_script(text, pieces):
    assert order(text) == pieces


def test_the_first_hebrew_letter_is_on_the_right():
    word = ink("לי")  # a tall letter, then a small one
    top = [x for x in range(word.get_size()[0]) if word.get_at((x, 2))]
    assert min(top) > fonts.width("\u05d9", 40, "body") / 2


def test_arabic_letters_join():
    assert len(ink("محمد").connected_components()) == 1


def test_a_missing_letter_spoils_only_itself():
    name, flame = fonts._pieces("さくら🔥", "body")
    assert (name.path.name, flame.text) == ("NotoSansJP-Regular.otf", "🔥")


def test_the_system_has_what_we_lack(installed, monkeypatch, tmp_path):
    hebrew = fonts._NOTO / "NotoSansHebrew-Regular.ttf"
    (tmp_path / "broken.ttf").write_bytes(b"junk")
    installed += [tmp_path / "gone.ttf", tmp_path / "broken.ttf", fonts.body_font_path(), hebrew]
    monkeypatch.setattr(fonts, "_MORE_FAMILIES", ())
    assert [piece.path for piece in fonts._pieces("אבג", "body")] == [hebrew]


def test_our_own_scripts_never_search_the_system(monkeypatch):
    monkeypatch.setattr(system_fonts, "installed", lambda: pytest.fail("searched"))
    for text in ("Zoë’s 20 − 3…", "Ωμέγα Иван", "さくら", "אבג", "نجم", "a\u200b\ufe0f"):
        assert fonts.render(text, 21, "title", "#FFFFFF").surface.width


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("text", ["\u200b", "\ufe0f", "\u200d", "\xad", "\0", "\ud800", "\u2067"])
def test_what_is_invisible_takes_no_room(text, face):
    assert fonts.width(text, 20, face) == 0
    assert fonts.render(text, 20, face, "#FFFFFF").surface.width == 0


def test_no_text_raises():
    rng = random.Random(1)
    odd = "a 1(אنً١ـด่🔥🏽❤\ufe0f\u200b\u200c\u200d\u202e\u2066\u0301\u0378\u05ff\n\t\0\udc80"
    for _ in range(400):
        text, face = "".join(rng.choices(odd, k=rng.randint(1, 6))), rng.choice(FACES)
        assert fonts.render(text, 20, face, "#FFFFFF").surface.width == fonts.width(text, 20, face)
