"""A look as it is typed, and the looks that come with the game."""

import pytest
from msgspec.structs import replace

from game.content.looks import FIGURE_LOOKS
from game.files import library
from game.files.faults import FileFault
from game.files.looks import choices
from game.files.teams import load_team
from game.paths import ASSETS


def typed(folder, lines):
    path = folder / "owls.toml"
    path.write_text(f'name = "Owls"\n[[characters]]\nname = "Ana"\n{lines}\n', encoding="utf-8")
    return load_team(path).characters[0].look


@pytest.mark.parametrize("figure", FIGURE_LOOKS)
def test_a_figure_gives_whatever_the_look_leaves_out(tmp_path, figure):
    base, line = FIGURE_LOOKS[figure], f'figure = "{figure}"\n'
    assert typed(tmp_path, line) == base
    look = typed(tmp_path, line + 'look = { hair = "Braids", accents = "tail", skin = "#86a081" }')
    assert look == replace(base, hair="braids", accents=("tail",), skin="#86A081")


@pytest.mark.parametrize(
    ("look", "said"),
    [
        ('hair = "pony-tale"', r"look\.hair.*Did you mean “ponytail”"),
        ('accents = ["cape", "xyz"]', r"look\.accents\[2\].*Use one of: amulet"),
        ('beast = "wolff"', "Did you mean “wolf”"),
        ('skin = "greenish"', "six hexadecimal digits"),
        ('outfits = "robe"', "Did you mean “outfit”"),
    ],
)
def test_a_wrong_part_is_named_with_a_mend(tmp_path, look, said):
    with pytest.raises(FileFault, match=said):
        typed(tmp_path, f"look = {{ {look} }}")


def test_no_two_bundled_characters_have_the_same_hair_or_headgear():
    looks = [sheet.look for team in library.teams().values for sheet in team.characters]
    assert len({look.hair for look in looks}) == len(looks) == 24


def test_the_manual_lists_every_part():
    manual = (ASSETS.parent / "docs" / "files.md").read_text(encoding="utf-8")
    for key in ("build", "face", "hair", "outfit", "weapon", "accents"):
        assert ", ".join(f"`{word}`" for word in choices(key)) in manual
