import base64
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.cli import main
from game.files.arenas import load_arena
from game.files.battle_maps.draft import Step, open_draft
from game.files.battle_maps.grid import likely_grid
from game.files.battle_maps.plan import default_plan, judge, painted
from game.files.battle_maps.reading import read_battle_map
from tests.files.arenas.drafts import edit, png
from tests.files.exports import export, picture

GUIDES = (((0.5, 0), (0.5, 0.25)), ((0.5, 0.5), (0.5, 1)))


@pytest.fixture
def bring(capsys):
    def bring(*arguments):
        assert main(["import", *map(str, arguments)]) == 0
        return Path(capsys.readouterr().out.splitlines()[-1])

    return bring


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("room.dd2vtt", {"format": 0.2}),
        ("room.UVTT", {"format": 1.0, "kind": "WEBP"}),
        ("room.df2vtt", {"encoding": "utf-8-sig"}),
        ("room.dd2vtt", {"encoding": "utf-16", "objects_line_of_sight": None}),
    ],
)
def test_an_export_brings_its_grid_and_guides(tmp_path, home, bring, name, changes):
    source = export(tmp_path / name, **changes)
    assert read_battle_map(source).guides == GUIDES
    path = bring(source)
    assert path == home / "arenas/room/room.tmx"
    loaded = load_arena(path)
    assert (loaded.arena.size, len(loaded.arena.field), loaded.warnings) == ((6, 4), 24, ())
    assert open_draft(path).ground.guides == GUIDES


def test_a_picture_is_all_field_and_nothing_is_replaced(tmp_path, bring):
    (source := tmp_path / "cave.jpg").write_bytes(picture((300, 200), "JPEG"))
    first = bring(source, "--columns", 12, "--to", tmp_path / "new/maps")
    second = bring(source, "--columns", 9, "--to", tmp_path / "new/maps")
    assert [load_arena(each).arena.size for each in (first, second)] == [(12, 8), (9, 6)]
    assert len(load_arena(first).arena.field) == 96


def test_the_longest_picture_is_scaled_down(tmp_path):
    (source := tmp_path / "road.png").write_bytes(picture((16_384, 16)))
    assert read_battle_map(source).picture.size == (4096, 4)


def test_a_photo_is_turned_upright(tmp_path):
    (exif := Image.Exif())[0x0112] = 6
    Image.new("CMYK", (60, 40)).save(tmp_path / "photo.jpg", exif=exif)
    assert read_battle_map(tmp_path / "photo.jpg").picture.size == (40, 60)


def test_too_wide_a_map_is_played_in_its_middle(tmp_path, bring):
    loaded = load_arena(bring(export(tmp_path / "long.uvtt", (80, 4))))
    assert (loaded.arena.size, loaded.art.origin) == ((64, 4), (8, 0))


def too_large(path):
    with path.open("wb") as file:
        file.truncate(200 * 2**20 + 1)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (too_large, "200 MB"),
        (lambda path: export(path, image=""), "no picture"),
        (lambda path: export(path, image="AAAA"), "damaged"),
        (lambda path: export(path, (0, 4)), "map_size"),
        (lambda path: export(path, (2, 2)), "too few"),
        (lambda path: export(path, resolution={}), "map_size"),
        (lambda path: path.write_text('{"format": 0.3, "ima'), "not a whole"),
        (
            lambda path: export(
                path, image=base64.b64encode(png([[(0, 0, 0)]], claims=(16_385, 9))).decode()
            ),
            "16384",
        ),
    ],
)
def test_a_bad_export_is_refused_with_its_cause(tmp_path, home, capsys, make, words):
    make(path := tmp_path / "room.dd2vtt")
    assert main(["import", str(path)]) == 2
    assert words in capsys.readouterr().err
    assert not (home / "arenas").exists()


@pytest.mark.parametrize(
    ("name", "size"), [("Crypt 30x20", (30, 20)), ("Crypt 4x4", (15, 10)), ("0x1", (15, 10))]
)
def test_a_size_in_the_name_counts_if_it_fits(name, size):
    assert likely_grid(name, (300, 200)).size == size


@settings(max_examples=25)
@given(st.integers(4, 70), st.integers(4, 70))
def test_the_defaults_are_playable_and_fair(columns, rows):
    plan = default_plan((columns, rows))
    assert not judge(plan).faults
    assert len(plan["home"]) == len(plan["away"])


def test_painting_again_keeps_what_tiled_added(tmp_path, bring):
    path = bring(export(tmp_path / "room.uvtt"))
    draft = open_draft(path)
    edit(path, 'name="Picture"', 'name="Mine" opacity="0.5"')
    draft.take(Step(draft.step.grid, painted(draft.step.plan, "wall", frozenset({(2, 0)}))))
    draft.title = "Rats & <Bats>"
    loaded = load_arena(draft.save())
    assert (loaded.title, loaded.arena.walls) == ("Rats & <Bats>", {(2, 0)})
    assert 'name="Mine" opacity="0.5"' in path.read_text()
