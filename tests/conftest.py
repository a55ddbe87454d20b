import gc
import os

import pytest
from hypothesis import settings

from game.text.translation import use_language
from tests import effort

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--thorough", action="store_true", help="also run the further seeds, sizes and repeats"
    )


def pytest_configure(config):
    effort.THOROUGH = config.getoption("thorough")


def pytest_collection_finish():
    """As the game does, spare the collector from walking all the loaded code."""
    gc.freeze()
    gc.set_threshold(5000, 20, 100)


@pytest.fixture(scope="session")
def art_cache(pytestconfig):
    """Drawings are named by their content, so workers and later runs can share them."""
    return str(pytestconfig.cache.mkdir("art"))


@pytest.fixture(autouse=True)
def home(tmp_path, art_cache, monkeypatch):
    """No test touches the real user's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SPHERES_HOME", str(folder))
    monkeypatch.setenv("SPHERES_CACHE", art_cache)
    yield folder
    use_language("en")
