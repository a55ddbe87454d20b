from functools import cache

import pygame
import pytest

from tests.ui.table import Player

_sound = cache(pygame.mixer.Sound)


@pytest.fixture(autouse=True)
def opened_folders(monkeypatch):
    """No click opens the real file manager."""
    monkeypatch.setattr("webbrowser.open", (opened := []).append)
    return opened


@pytest.fixture(autouse=True)
def keep_all_art(monkeypatch):
    """The tests open more windows than the game has room for, on disk or in memory."""
    monkeypatch.setattr("game.ui.gfx.surface_cache._clearers", [])
    monkeypatch.setattr("game.ui.gfx.surface_cache._SMALLEST_SCREEN", 40 * 2**20)
    monkeypatch.setattr("game.ui.gfx.art_store.prune", lambda: None)


@pytest.fixture(autouse=True)
def lay_out_at_once(monkeypatch):
    """So that what a frame shows does not depend on the machine's speed."""
    monkeypatch.setattr("game.ui.shell.staged._MOST_BEHIND", 0)
    monkeypatch.setattr("game.ui.gfx.figures.pacing._LATEST_START", float("inf"))


@pytest.fixture(autouse=True)
def read_sounds_once(monkeypatch):
    monkeypatch.setattr(pygame.mixer, "Sound", _sound)


@pytest.fixture
def sit(tmp_path):
    """Opens the game, at the title menu or at a scenario."""
    opened = []

    def sit(scenario=None, size=(1280, 720)):
        player = Player.at(tmp_path, scenario, size) if scenario else Player(size=size)
        opened.append(player)
        return player

    yield sit
    for player in opened:
        player.close()
