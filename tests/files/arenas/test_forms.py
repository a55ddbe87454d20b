"""Every way in which Tiled saves a map gives the same rules."""

import base64
import json
from pathlib import Path

import pytest

from game.files.arenas import load_arena
from game.files.arenas.art import SpriteLayer
from game.rules.match.arena import Arena
from tests.files.arenas.drafts import (
    HALVES,
    HOOPS,
    csv,
    custom,
    edit,
    gids,
    layer,
    layer_of,
    markers,
    packed,
    playable_map,
    png,
    said,
    write_map,
)

ENCODINGS = ["csv", "xml", "", "zlib", "gzip", "zstd"]  # the last four are base64


@pytest.fixture
def plain(tmp_path: Path) -> Arena:
    return load_arena(playable_map(tmp_path)).arena


def data(cells: list[int], encoding: str, chunk: str = "") -> str:
    if encoding == "csv":
        form, text = 'encoding="csv"', ",\n".join(map(str, cells))
    elif encoding == "xml":
        form, text = "", "\n".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in cells)
    else:
        form, text = f'encoding="base64" compression="{encoding}"', packed(cells, encoding)
    return f"<data {form}>\n{f'<chunk {chunk}>{text}</chunk>' if chunk else text}\n</data>"


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("chunk", ["", 'x="-900" y="40" width="7" height="3"'])
def test_encodings(tmp_path: Path, plain: Arena, encoding: str, chunk: str) -> None:
    flipped = [gid and gid | index % 16 << 28 for index, gid in enumerate(gids(HALVES))]
    layers = [layer_of(data(cells, encoding, chunk)) for cells in (flipped, gids(HOOPS))]
    empty = layer_of('<data encoding="csv"/>') if chunk else layer_of(csv([0] * 21))
    path = write_map(tmp_path, *layers, empty, attributes=f'infinite="{int(bool(chunk))}"')
    loaded = load_arena(path)
    assert (loaded.arena, loaded.art.size, loaded.art.origin) == (plain, (7, 3), (0, 0))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("count", [0, 20, 22])
def test_data_of_the_wrong_length_is_refused(tmp_path: Path, encoding: str, count: int) -> None:
    message = said(playable_map(tmp_path, layer_of(data([1] * count, encoding))))
    assert 'Layer "Paint"' in message
    assert "damaged" in message


@pytest.mark.parametrize(
    "part",
    [
        '<imagelayer name="Empty"/>',
        '<imagelayer><image source=""/></imagelayer>',
        '<group visible="0" offsetx="0.5"><group opacity="0.5"/></group>',
        custom(name="a", width="b", type="c", color="d", version="e"),
        '<properties><property name="l" type="list"><item type="int" value="1"/></property>'
        '<property name="c" type="class" propertytype="Weather"/></properties>',
        '<editorsettings><chunksize width="8" height="8"/></editorsettings>',
        '<tileset firstgid="50" name="shapes"><tile id="3"><objectgroup><object gid="9"/>'
        '</objectgroup></tile><wangsets><wangset name="w" tile="-1"/></wangsets></tileset>',
    ],
)
def test_extras_change_nothing(tmp_path: Path, plain: Arena, part: str) -> None:
    loaded = load_arena(playable_map(tmp_path, part))
    assert (loaded.arena, loaded.warnings) == (plain, ())


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ('<objectgroup><object x="1" y="1"><text>Hi</text></object></objectgroup>', "shapes"),
        ('<group parallaxx="0.5"><imagelayer name="Sky"/></group>', '"Sky" has parallax'),
        ('<imagelayer mode="multiply"/>', "blend mode"),
        ('<objectgroup><object gid="5" x="2" y="2"/></objectgroup>', "carries no rule"),
        ('<objectgroup><object template="gone.tx"/></objectgroup>', "gone.tx"),
        ('<imagelayer><image source="draft.tmx" width="4" height="4"/></imagelayer>', "PNG"),
    ],
)
def test_decoration_only_warns(tmp_path: Path, plain: Arena, part: str, words: str) -> None:
    loaded = load_arena(playable_map(tmp_path, part))
    assert loaded.arena == plain
    (warning,) = loaded.warnings
    assert words in warning


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (layer_of(csv([0] * 9 + [77] + [0] * 11)), "tile 2, 1: The tile id 77 is unknown"),
        ('<objectgroup><object gid="77"/></objectgroup>', "77 is unknown"),
        ('<tileset firstgid="50" source="gone.tsx"/>', '"gone.tsx": The file is missing'),
        ('<tileset firstgid="50" source="draft.tmx"/>', '"tileset" is needed'),
        ('<imagelayer visible="0"><image source="gone.png"/></imagelayer>', "gone.png"),
        ('<imagelayer offsetx="nan"/>', 'cannot be "nan"'),
        (layer_of('<data encoding="base64" compression="lzma">AA==</data>'), "lzma"),
        ("<layer>", "damaged or incomplete at line 1"),
    ],
)
def test_broken_parts_are_named(tmp_path: Path, part: str, words: str) -> None:
    assert words in said(playable_map(tmp_path, part))


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_other_grids_are_refused(tmp_path: Path, orientation: str) -> None:
    assert orientation in said(edit(playable_map(tmp_path), "orthogonal", orientation))


def test_a_damaged_list_deep_in_json_is_named(tmp_path: Path) -> None:
    path = tmp_path / "arena.tmj"
    path.write_text('{"layers": [{"type": "group", "layers": [{"objects": 3}]}]}')
    assert '"objects" is damaged' in said(path)


def test_a_missing_map_or_a_folder_is_refused(tmp_path: Path) -> None:
    assert "missing" in said(tmp_path / "gone.tmx")
    assert "missing" in said(tmp_path)


def test_the_doctype_of_old_maps_is_accepted(tmp_path: Path, plain: Arena) -> None:
    path = edit(playable_map(tmp_path), "<map ", '<!DOCTYPE map SYSTEM "map.dtd"><map ')
    assert load_arena(path).arena == plain


def test_an_image_may_be_embedded(tmp_path: Path, plain: Arena) -> None:
    content = base64.b64encode(png([[(0, 0, 0)] * 21] * 3)).decode()
    image = f'<image format="png"><data encoding="base64">{content}</data></image>'
    path = edit(
        playable_map(tmp_path), '<image source="markers.png" width="20" height="2"/>', image
    )
    loaded = load_arena(path)
    assert (loaded.arena, loaded.warnings) == (plain, ())


def test_a_tileset_finds_its_image_from_its_own_folder(tmp_path: Path, plain: Arena) -> None:
    path = edit(playable_map(tmp_path), markers(), '<tileset firstgid="1" source="sets/m.tsx"/>')
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets/m.tsx").write_text(markers().replace("markers.png", "../markers.png"))
    assert load_arena(path).arena == plain


def test_json_with_chunks_groups_a_tileset_and_a_template(tmp_path: Path, plain: Arena) -> None:
    def chunked(drawing: str) -> dict[str, object]:
        chunk = {"x": -7, "y": -3, "width": 7, "height": 3, "data": packed(gids(drawing), "zstd")}
        return {"type": "tilelayer", "encoding": "base64", "compression": "zstd", "chunks": [chunk]}

    classes = {0: "home", 1: "away", 3: "neutral", 5: "hoop"}
    tiles = [{"id": index, "class": kind} for index, kind in classes.items()]
    flag = {"template": "flag.tj", "x": -14, "y": -4}
    files = {
        "m.tsj": {"image": "markers.png", "tilewidth": 2, "tileheight": 2, "tiles": tiles},
        "flag.tj": {"tileset": {"firstgid": 30, "source": "m.tsj"}, "object": {"gid": 32}},
        "arena.tmj": {
            "type": "map",
            "infinite": True,
            "tilewidth": 2,
            "tileheight": 2,
            "properties": [{"name": "title", "value": "A\0B"}, {"name": "c", "value": {"x": 1}}],
            "tilesets": [{"firstgid": 1, "source": "m.tsj"}],
            "layers": [
                {"type": "group", "visible": False, "layers": [chunked(HALVES), chunked(HOOPS)]},
                {"type": "objectgroup", "objects": [flag]},
            ],
        },
    }
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content))
    loaded = load_arena(tmp_path / "arena.tmj")
    assert (loaded.arena, loaded.title, loaded.warnings) == (plain, "A B", ())
    (flags,) = loaded.art.layers
    assert isinstance(flags, SpriteLayer)
    assert flags.sprites[0].centre == (0.5, 0.5)


def test_lights_are_the_visible_ones_in_field_coordinates(tmp_path: Path) -> None:
    lamp = f'<tileset firstgid="50"><tile id="0">{custom(light="true")}</tile></tileset>'
    shown = layer_of(csv([50] + [0] * 23), width=8)
    hidden = layer_of(csv([50] * 24), width=8, attributes='visible="0"')
    rules = layer(".hhhnaaa " * 3), layer("........ .O.....O ........")
    path = write_map(tmp_path, lamp, shown, hidden, *rules, size=(8, 3))
    assert load_arena(path).art.lights == ((-1, 0),)
