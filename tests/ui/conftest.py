import pytest

from tests.ui.table import Player


@pytest.fixture(autouse=True)
def opened_folders(monkeypatch):
    """No click opens the real file manager."""
    monkeypatch.setattr("webbrowser.open", (opened := []).append)
    return opened


@pytest.fixture(autouse=True)
def keep_all_art(monkeypatch):
    """The tests open more sizes of window than the game's store has room for."""
    monkeypatch.setattr("game.ui.gfx.art.prune_store", lambda: None)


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
