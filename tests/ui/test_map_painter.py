"""Pixel values of small maps. A picture is written as rows of colour initials."""

from pathlib import Path

import pygame
import pytest

from game.files.arenas import MapArt, bundled_arenas, load_arena
from game.ui.gfx.map_painter import paint_map
from tests.files.arenas.drafts import (
    FLIP_ACROSS,
    FLIP_DIAGONAL,
    FLIP_DOWN,
    csv,
    custom,
    edit,
    layer_of,
    playable_map,
    png,
)

COLOURS = {
    "r": (255, 0, 0),
    "g": (0, 255, 0),
    "b": (0, 0, 255),
    "w": (255, 255, 255),
    ".": (0, 0, 0),
}
QUARTERS, WHITE, DYED = 50, 51, 52
SHEET = (
    '<tileset firstgid="50" tilewidth="2" tileheight="2"><image source="art.png"/>'
    f'<tile id="2">{custom(dye="true")}</tile></tileset>'
)
IMAGE = '<image source="quarters.png"/>'


def write_picture(path: Path, drawing: str) -> None:
    path.write_bytes(png([[COLOURS[initial] for initial in row] for row in drawing.split()]))


def art_of(folder: Path, *parts: str, attributes: str = "") -> MapArt:
    write_picture(folder / "art.png", "rgwwww. bwwwww. .......")  # with spare pixels
    write_picture(folder / "quarters.png", "rg bw")
    return load_arena(playable_map(folder, SHEET, *parts, attributes=attributes)).art


def tiles(*cells: int, attributes: str = "") -> str:
    return layer_of(csv([*cells, *[0] * (21 - len(cells))]), attributes=attributes)


def objects(*entries: str, attributes: str = "") -> str:
    return f"<objectgroup {attributes}>{''.join(f'<object {it}/>' for it in entries)}</objectgroup>"


def painted(art: MapArt, a1: tuple[int, int] = (0, 0), square: int = 2) -> str:
    target = pygame.Surface((4, 2), depth=32)
    paint_map(target, art, a1, square)
    initials = {colour: initial for initial, colour in COLOURS.items()}
    rows = ([initials.get(target.get_at((x, y))[:3], "?") for x in range(4)] for y in range(2))
    return " ".join(map("".join, rows))


def collection(tileset: str = "", tile: str = "", inner: str = "") -> str:
    return (
        f'<tileset firstgid="60" {tileset}>{inner}'
        f'<tile id="0" {tile}><image source="art.png"/></tile></tileset>'
    )


WIDE = 'x="0" y="0" width="3" height="2"'
CASES = {
    "markers are never drawn": ("", ".... ...."),
    "tile": (tiles(QUARTERS), "rg.. bw.."),
    "flips": (tiles(QUARTERS | FLIP_ACROSS, QUARTERS | FLIP_DOWN), "grbw wbrg"),
    "turns": (tiles(QUARTERS | FLIP_DIAGONAL, QUARTERS | FLIP_DIAGONAL | FLIP_ACROSS), "rbbr gwwg"),
    "hidden group": (f'<group visible="0">{tiles(WHITE)}</group>', ".... ...."),
    "offsets add up": (
        f"""<group offsetx="0.5">{tiles(QUARTERS, attributes='offsetx="0.5"')}</group>""",
        ".rg. .bw.",
    ),
    "tint": (f'<group tintcolor="#00ff00">{tiles(QUARTERS)}</group>', ".g.. .g.."),
    "layers keep their order": (
        f'{tiles(WHITE)}<imagelayer offsetx="1">{IMAGE}</imagelayer>{tiles(0, WHITE)}',
        "wrww wbww",
    ),
    "hidden image": (f'<imagelayer visible="0">{IMAGE}</imagelayer>', ".... ...."),
    "repeating image": (f'<imagelayer repeatx="1" offsetx="1">{IMAGE}</imagelayer>', "grgr wbwb"),
    "transparent colour": (
        f'{tiles(WHITE)}<imagelayer><image source="quarters.png" trans="ff0000"/></imagelayer>',
        "wg.. bw..",
    ),
    "margin and spacing": (
        '<tileset firstgid="60" tilewidth="1" tileheight="1" margin="1" spacing="1">'
        f'<image source="art.png"/></tileset>{tiles(62)}',
        ".... w...",
    ),
    "first frame": (
        '<tileset firstgid="60" tilewidth="2" tileheight="2"><image source="art.png"/><tile id="1">'
        f'<animation><frame tileid="0"/></animation></tile></tileset>{tiles(61)}',
        "rg.. bw..",
    ),
    "flipped sub-rectangle": (collection(tile=WIDE) + tiles(60 | FLIP_ACROSS), "wgr. wwb."),
    "tile offset": (
        collection(tile=WIDE, inner='<tileoffset x="1" y="1"/>') + tiles(60),
        ".... .rgw",
    ),
    "fitted to the grid": (
        collection('tilerendersize="grid"', 'width="1" height="1"') + tiles(60),
        "rr.. rr..",
    ),
    "object": (objects('gid="50" x="0" y="2" width="4" height="2"'), "rrgg bbww"),
    "turned object": (objects('gid="50" x="1" y="0" rotation="90"'), ".br. .wg."),
    "aligned object": (
        collection('objectalignment="topright"', WIDE) + objects('gid="60" x="4" y="0"'),
        ".rgw .bww",
    ),
    "lower objects are in front": (objects('gid="50" y="3"', 'gid="51" y="2"'), "ww.. rg.."),
    "objects in index order": (
        objects('gid="50" y="3"', 'gid="51" y="2"', attributes='draworder="index"'),
        "ww.. ww..",
    ),
    "hidden object": (objects('gid="50" y="2" visible="0"'), ".... ...."),
}


@pytest.mark.parametrize("case", CASES)
def test_pixels(tmp_path: Path, case: str) -> None:
    parts, expected = CASES[case]
    assert painted(art_of(tmp_path, parts)) == expected


def test_a_template_has_its_own_tile_ids(tmp_path: Path) -> None:
    template = f'<template>{SHEET.replace("50", "1")}<object gid="1" width="4"/></template>'
    (tmp_path / "flag.tx").write_text(template)
    assert painted(art_of(tmp_path, objects('template="flag.tx" y="2"'))) == "rrgg bbww"


def test_render_order_decides_overlaps(tmp_path: Path) -> None:
    parts = collection(tile=WIDE) + tiles(60, 60)
    assert painted(art_of(tmp_path, parts)) == "rgrg bwbw"
    assert painted(art_of(tmp_path, parts, attributes='renderorder="left-up"')) == "rgwg bwww"


def test_a_large_tile_shows_when_its_cell_is_out_of_view(tmp_path: Path) -> None:
    assert painted(art_of(tmp_path, collection(tile=WIDE), tiles(60)), (-2, 0)) == "w... w..."


def test_a_turned_object_has_clear_corners(tmp_path: Path) -> None:
    art = art_of(tmp_path, objects('gid="51" x="0" y="2" rotation="45"'))
    target = pygame.Surface((60, 80), depth=32)
    paint_map(target, art, (0, 0), 40)
    assert target.get_at((28, 40))[:3] == COLOURS["w"]
    assert target.get_at((5, 17))[:3] == COLOURS["."]


def test_opacities_multiply(tmp_path: Path) -> None:
    half = 'opacity="0.5"'
    target = pygame.Surface((2, 2), depth=32)
    art = art_of(tmp_path, f"<group {half}>{tiles(WHITE, attributes=half)}</group>")
    paint_map(target, art, (0, 0), 2)
    assert target.get_at((0, 0))[:3] == pytest.approx((64, 64, 64), abs=1)


def test_dye_colours_only_dye_tiles_by_their_square(tmp_path: Path) -> None:
    art = art_of(tmp_path, tiles(DYED, DYED, WHITE))
    target = pygame.Surface((3, 1), depth=32)
    paint_map(target, art, (0, 0), 1, lambda column, row: pygame.Color(COLOURS["rbg"[int(column)]]))
    for x, initial in enumerate("rbw"):
        assert target.get_at((x, 0))[:3] == pytest.approx(COLOURS[initial], abs=3)


@pytest.mark.parametrize("square", [3, 7, 33])
def test_no_seams(tmp_path: Path, square: int) -> None:
    art = art_of(tmp_path, tiles(*[WHITE] * 21, attributes='offsetx="-0.3" offsety="-0.7"'))
    target = pygame.Surface((6 * square, 2 * square), depth=32)
    paint_map(target, art, (0, 0), square)
    assert set(pygame.image.tobytes(target, "RGB")) == {255}


def test_a_picture_far_larger_than_the_view_is_cropped(tmp_path: Path) -> None:
    art = art_of(tmp_path, objects('gid="50" x="-1000000" y="1000001" width="2e6" height="2e6"'))
    assert painted(art, (2, 0)) == "rrgg bbww"


def test_an_unreadable_image_draws_plain_tiles(tmp_path: Path) -> None:
    art = art_of(tmp_path, tiles(QUARTERS))
    (tmp_path / "art.png").unlink()
    assert painted(art) == "??.. ??.."


def test_cells_that_are_not_square_are_drawn_square(tmp_path: Path) -> None:
    art_of(tmp_path, tiles(QUARTERS))
    path = edit(tmp_path / "draft.tmx", 'height="3" tilewidth="2"', 'height="3" tilewidth="4"')
    assert painted(load_arena(path).art, (0, -2), square=4) == "bw.. bw.."


def test_the_stadium_covers_its_field() -> None:
    art = load_arena(bundled_arenas()["stadium"]).art
    target = pygame.Surface((13 * 9, 9 * 9), depth=32)
    target.fill((255, 0, 255))
    paint_map(target, art, (0, 0), 9)
    assert pygame.mask.from_threshold(target, (255, 0, 255), (60, 60, 60)).count() == 0
