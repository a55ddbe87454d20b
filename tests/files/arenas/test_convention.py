"""What painted classes mean, and which fields are refused."""

from pathlib import Path

import pytest

from game.files.arenas import FieldFault, load_arena
from tests.files.arenas.drafts import (
    HALVES,
    HOOPS,
    custom,
    draw_map,
    edit,
    names,
    playable_map,
    refusal,
    said,
)


def test_a1_is_the_corner_of_the_field_and_the_rest_is_scenery(tmp_path: Path) -> None:
    halves = "......... ..hhhcaaa ..hhh.aaa ..hhhnaaa"
    marks = "#O....... ......... ..O..#..O .....#..."
    loaded = load_arena(draw_map(tmp_path, halves, marks))
    assert (loaded.art.origin, loaded.art.size, loaded.arena.size) == ((2, 1), (9, 4), (7, 3))
    assert (loaded.arena.walls, loaded.arena.centre) == ({(3, 2)}, {(3, 0)})
    assert (3, 1) not in loaded.arena.field
    assert "hoop tile off the field" in loaded.warnings[0]


def test_classes_ignore_case_and_spelling(tmp_path: Path) -> None:
    path = draw_map(tmp_path, HALVES, HOOPS, "..ccc.. ....... .......")
    edit(edit(path, 'type="centre"', 'class="Center"'), '"hoop"', '"HOOP"')
    arena = load_arena(path).arena
    assert arena.centre == {(2, 0), (3, 0), (4, 0)}
    assert (2, 0) in arena.home.squares


@pytest.mark.parametrize(
    ("marks", "spawns"),
    [
        ("....... ....... .......", "b2 f2"),
        ("....... .#...#. .......", "b1 f1"),
        ("s...... ....... .....s.", "a1 f3"),
    ],
)
def test_spawns(tmp_path: Path, marks: str, spawns: str) -> None:
    arena = load_arena(draw_map(tmp_path, HALVES, HOOPS, marks)).arena
    assert names([arena.home.spawn, arena.away.spawn]) == spawns


def test_a_spawn_may_be_neutral_if_it_is_beside_a_hoop(tmp_path: Path) -> None:
    path = draw_map(tmp_path, HALVES, "...s... ..O...O .......")
    assert load_arena(path).arena.home.spawn == (3, 0)


def test_a_walk_may_squeeze_between_diagonal_walls(tmp_path: Path) -> None:
    assert load_arena(draw_map(tmp_path, HALVES, HOOPS, "...#... ....#.. ...#...")).arena


@pytest.mark.parametrize(
    ("marks", "words", "squares"),
    [
        ("O...... ....... .......", "home half has hoops on a1, a2", "a1 a2"),
        ("...O... ....... .......", "hoop is in neither half", "d1"),
        ("..a.... ....... .......", "Both halves", "c1"),
        ("###.... ....... .......", "home half needs 6 open squares and has 5", ""),
        ("..s.... ....... .......", "adjacent to the hoop on a2", "c1"),
        ("....... s...... .......", "adjacent to the hoop on a2", "a2"),
        ("ss..... ....... .......", "spawn tiles on a1, b1", "a1 b1"),
        ("...s... ....... .......", "spawn tile is in neither half", "d1"),
        ("...#... ...#... ...#...", "no walk", "b2 f2"),
    ],
)
def test_faulty_fields(tmp_path: Path, marks: str, words: str, squares: str) -> None:
    fault = refusal(draw_map(tmp_path, HALVES, HOOPS, marks))
    assert isinstance(fault, FieldFault)
    (message,) = fault.messages
    assert words in message
    assert names(sorted(fault.squares)) == squares


def test_a_walled_in_hoop_is_refused(tmp_path: Path) -> None:
    path = draw_map(tmp_path, "hhhhaaa hhhhaaa hhhhaaa", "O#..... ##....O .......")
    assert "a1 has no open square" in said(path)


def test_each_fault_has_its_own_message(tmp_path: Path) -> None:
    assert len(refusal(draw_map(tmp_path, HALVES)).messages) == 2


def test_a_map_without_a_field_is_refused(tmp_path: Path) -> None:
    assert "no field" in said(draw_map(tmp_path, HOOPS))


def test_starts_go_by_order_then_reading_order_and_are_topped_up(tmp_path: Path) -> None:
    loaded = load_arena(draw_map(tmp_path, HALVES, HOOPS, "*.2*... ..*.... .1....."))
    formation = loaded.arena.home.formation
    assert names(formation[:4]) == "b3 c1 a1 c2"
    assert len(set(formation) & loaded.arena.home.squares & loaded.arena.floor) == 6
    assert "ignored on d1" in loaded.warnings[0]


def test_only_six_starts_count(tmp_path: Path) -> None:
    arena = load_arena(draw_map(tmp_path, HALVES, HOOPS, "***.... .**.... ***....")).arena
    assert names(arena.home.formation) == "a1 b1 c1 b2 c2 a3"


def test_the_spread_on_a_standard_field_is_the_standard_formation(tmp_path: Path) -> None:
    hoops = " ".join("O...........O" if row == 4 else "." * 13 for row in range(9))
    arena = load_arena(draw_map(tmp_path, "hhhhhhnaaaaaa " * 9, hoops)).arena
    assert names(arena.home.formation) == "c5 e3 e7 b4 d5 b6"
    assert arena.away.formation == tuple(map(arena.mirror, arena.home.formation))


def test_the_spread_is_reflected_where_the_halves_are(tmp_path: Path) -> None:
    arena = load_arena(draw_map(tmp_path, HALVES, HOOPS, "..#.#.. ....... .......")).arena
    assert arena.away.formation == tuple((6 - x, y) for x, y in arena.home.formation)


def test_the_spread_avoids_sealed_pockets(tmp_path: Path) -> None:
    walls = "..#.#...... O.###.....O ..........."
    arena = load_arena(draw_map(tmp_path, "hhhhhnaaaaa " * 3, walls)).arena
    assert (3, 0) not in arena.home.formation


@pytest.mark.parametrize(
    ("values", "title"),
    [({}, "draft"), ({"name": "Green"}, "Green"), ({"name": "Green", "title": "Pit"}, "Pit")],
)
def test_title(tmp_path: Path, values: dict[str, str], title: str) -> None:
    assert load_arena(playable_map(tmp_path, custom(**values))).title == title
