import pytest

from game.files.arenas import load_arena
from tests.files.arenas.drafts import FLIP_ACROSS, csv, layer_of, playable_map, png

RED, GREEN, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 0)
TILE = layer_of(csv([0] * 3 + [50 | FLIP_ACROSS] + [0] * 17))
OBJECT = '<objectgroup><object gid="50" x="6" y="2" width="2" height="2"/></objectgroup>'
PLAYERS = """players = [
  { name = "Ana", team = "home", at = "a3" }, { name = "Rex", team = "away", at = "g3" }
]"""


def pond(folder, part, frames):
    folder.mkdir(exist_ok=True)
    (folder / "pond.png").write_bytes(png([[RED, RED, GREEN, BLACK]] * 2))
    listed = "".join(f'<frame tileid="{tile}" duration="{time}"/>' for tile, time in frames)
    tileset = (
        '<tileset firstgid="50" tilewidth="2" tileheight="2"><image source="pond.png"/>'
        f'<tile id="0"><animation>{listed}</animation></tile></tileset>'
    )
    return playable_map(folder, tileset, part)


def seen(player, clock):
    """The animated square, once the view has stood still."""
    for _ in range(20):
        player.app.clock, player.app.stale = clock, True
        player.wait(0)
    box = player.scene.page.pixels(player.scene.view.board.camera.box((3, 0)))
    return [player.screenshot().get_at((box.x + box.w * n // 4, box.centery))[:3] for n in (1, 3)]


@pytest.mark.parametrize("part", [TILE, OBJECT], ids=["tile", "object"])
def test_a_later_frame_looks_as_a_still_tile_does(sit, tmp_path, part):
    def match(name, frames):
        pond(tmp_path / name, part, frames)
        return sit(f'game = "match"\narena = "{name}/draft.tmx"\n{PLAYERS}', (960, 540))

    still = seen(match("still", [(1, 100)]), 100.3)
    player = match("moving", [(0, 200), (1, 300)])
    first, second = seen(player, 100.1), seen(player, 100.3)
    assert first != second
    assert [*second[0], *second[1]] == pytest.approx([*still[0], *still[1]], abs=4)
    player.app.configure(reduced_motion=True)
    assert seen(player, 100.3)[0] == pytest.approx(first[0], abs=4)


def test_a_frame_with_no_duration_stays(tmp_path):
    layer = load_arena(pond(tmp_path, TILE, [(0, 100), (1, 0), (0, 100)])).art.layers[0]
    assert [layer.rows[0][0].animation.frame_at(time) for time in (0, 0.15, 99)] == [0, 1, 1]
