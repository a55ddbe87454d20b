import os
import random

import pygame
import pytest

from game.ui.gfx import art_store
from game.ui.gfx.art_store import prune
from game.ui.screens import title_picture


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(art_store, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def noise(size=(7, 5)):
    return pygame.image.frombytes(random.Random(1).randbytes(4 * size[0] * size[1]), size, "RGBA")


def test_a_drawing_comes_back_as_it_was(folder):
    assert art_store.fetch("one") is None
    art_store.keep("one", noise())
    found = art_store.fetch("one")
    assert found.size == (7, 5)
    assert pygame.image.tobytes(found, "RGBA") == pygame.image.tobytes(noise(), "RGBA")


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data[:40] + b"????" + data[44:]],
)
def test_a_damaged_drawing_counts_as_missing(folder, damage):
    art_store.keep("one", noise())
    [path] = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert art_store.fetch("one") is None


def test_a_full_store_loses_its_older_half_and_nothing_else(folder, monkeypatch):
    monkeypatch.setattr(art_store, "_MOST", 3)
    folder.mkdir()
    for age, name in enumerate(["d.pixels", "c.pixels", "b.pixels", "a.png", "fr.mo"]):
        (folder / name).touch()
        os.utime(folder / name, (1000 - age, 1000 - age))
    prune()
    assert sorted(path.name for path in folder.iterdir()) == ["c.pixels", "d.pixels", "fr.mo"]


def test_the_title_picture_is_painted_once_for_each_size_and_upgrade(folder, tmp_path, monkeypatch):
    painted, source = [], tmp_path / "cast.svg"
    source.touch()
    monkeypatch.setattr(title_picture, "_SOURCES", [(tmp_path, ["*.svg"])])
    monkeypatch.setattr(
        title_picture, "_paint", lambda size, _: painted.append(size) or noise(size)
    )
    launch = title_picture.title_picture.__wrapped__
    assert [launch(size, 1).size for size in [(7, 5), (7, 5), (8, 5)]] == [(7, 5), (7, 5), (8, 5)]
    os.utime(source, (1000, 1000))
    launch((7, 5), 1)
    assert painted == [(7, 5), (8, 5), (7, 5)]


def test_the_title_looks_the_same_from_the_store(sit):
    sit()
    fresh = title_picture._paint((640, 360), 1 / 3)
    stored = [title_picture.title_picture.__wrapped__((640, 360), 1 / 3) for _ in range(2)][-1]
    assert pygame.image.tobytes(stored, "RGB") == pygame.image.tobytes(fresh, "RGB")
    assert all(
        list(folder.glob(kind)) for folder, kinds in title_picture._SOURCES for kind in kinds
    )
