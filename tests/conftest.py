import os
import tempfile

import pytest
from hypothesis import settings

from game.text.translation import use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def art_cache():
    with tempfile.TemporaryDirectory() as folder:
        yield folder


@pytest.fixture(autouse=True)
def home(tmp_path, art_cache, monkeypatch):
    """No test touches the real user's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SPHERES_HOME", str(folder))
    monkeypatch.setenv("SPHERES_CACHE", art_cache)
    yield folder
    use_language("en")
