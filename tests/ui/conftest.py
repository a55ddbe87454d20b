import pytest

from tests.ui.table import Player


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
