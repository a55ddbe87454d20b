"""Files that look like maps, and parts of maps that are inside Tiled itself."""

import pytest

from game.files.arenas import load_arena
from game.files.checking import check_file
from game.files.faults import FileFault
from tests.files.arenas.drafts import playable_map

VTT = '{"format": 0.3, "resolution": {"pixels_per_grid": 32}, "line_of_sight": []}'


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("room.dd2vtt", VTT, "Universal VTT"),
        ("room.json", VTT, "Universal VTT"),
        ("package.json", '{"name": "x", "type": "module"}', "JSON, but not from Tiled"),
        ("list.json", "[1, 2]", "JSON, but not from Tiled"),
        ("empty.tmj", "{}", "JSON, but not from Tiled"),
        ("tiles.json", '{"type": "tileset"}', '"tileset"'),
        ("a.save.1f.journal", '{"keep": 0}\n', "journal of a save"),
    ],
)
def test_json_that_is_no_map_is_named(tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    with pytest.raises(FileFault) as caught:
        check_file(tmp_path / name)
    assert words in caught.value.messages[0]


@pytest.mark.parametrize(
    "tileset",
    [
        '<tileset firstgid="90" source=":/automap-tiles.tsx"/>',
        '<tileset firstgid="90" source="qrc:/automap-tiles.tsx"/>',
        '<tileset firstgid="90"><image source=":/automap-tiles.svg"/></tileset>',
    ],
)
def test_an_unused_built_in_tileset_changes_nothing(tmp_path, tileset):
    plain = load_arena(playable_map(tmp_path))
    opened = load_arena(playable_map(tmp_path, tileset))
    assert (opened.arena, opened.warnings) == (plain.arena, plain.warnings)
