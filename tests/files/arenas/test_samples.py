"""The sample maps and the bundled ones."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.files.arenas import bundled_arenas, load_arena
from game.machine.sides import SIDES
from game.paths import MAPS
from game.rules.match.geometry import square_name
from tests.files.arenas.drafts import SAMPLES, names, said

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_gives_its_expected_result(name: str) -> None:
    if "refused" in EXPECTED[name]:
        assert any(word in said(SAMPLES / name).lower() for word in EXPECTED[name]["refused"])
        return
    arena = load_arena(SAMPLES / name).arena
    assert EXPECTED[name] == {
        "kind": "arena",
        "size": list(arena.size),
        "hoops": {side: square_name(arena.half(side).hoop) for side in SIDES},
        "spawns": {side: square_name(arena.half(side).spawn) for side in SIDES},
        "walls": sorted(map(square_name, arena.walls)),
        "centre": sorted(map(square_name, arena.centre)),
    }


def test_bundled_arenas_start_with_the_stadium() -> None:
    assert list(bundled_arenas()) == ["stadium", "colosseum", "courtyard", "mere", "ruins"]


@pytest.mark.parametrize("name", ["stadium", "colosseum", "courtyard", "mere", "ruins", "starter"])
def test_bundled_map_loads_cleanly(name: str) -> None:
    loaded = load_arena(MAPS / f"{name}.tmx")
    assert loaded.warnings == ()
    assert loaded.arena.centre
    for half in (loaded.arena.home, loaded.arena.away):
        assert len(set(half.formation) & half.squares & loaded.arena.floor) == 6


def test_stadium_is_the_standard_arena() -> None:
    def columns(first: int, last: int) -> set[tuple[int, int]]:
        return {(x, y) for x in range(first, last + 1) for y in range(9)}

    arena = load_arena(MAPS / "stadium.tmx").arena
    assert (arena.size, arena.field, arena.walls) == ((13, 9), columns(0, 12), set())
    assert (arena.home.squares, arena.away.squares) == (columns(0, 5), columns(7, 12))
    assert arena.centre == columns(5, 7)
    assert names([arena.home.hoop, arena.home.spawn]) == "a5 b5"
    assert names([arena.away.hoop, arena.away.spawn]) == "m5 l5"
    assert names(arena.home.formation) == "c5 e3 e7 b4 d5 b6"
    assert arena.away.formation == tuple(map(arena.mirror, arena.home.formation))


def test_loading_leaves_pygame_unimported_and_prints_nothing() -> None:
    script = (
        "import sys; from game.files.arenas import bundled_arenas, load_arena;"
        "load_arena(bundled_arenas()['stadium']); assert 'pygame' not in sys.modules"
    )
    root = Path(__file__).parents[3]
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
