"""A save keeps its field when its map changes, and the player is told."""

import pytest

from game.files.saves.writing import write_save
from game.files.scenarios import load_scenario, open_scenario
from game.ui.play.table import TableScreen
from game.ui.shell.dialog import Message
from tests.files.arenas.drafts import layer, playable_map
from tests.ui.monkey import MATCH, SMALL
from tests.ui.test_saves import drop

SCENARIO = """game = "match"
arena = "draft.tmx"
players = [{name = "A", team = "home", at = "b1"}, {name = "B", team = "away", at = "f1"}]
"""


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda path: playable_map(path.parent, layer("...#... ....... .......")), "have changed"),
        (lambda path: path.unlink(), "is gone"),
        (lambda path: None, None),
    ],
)
def test_a_save_whose_map_has_changed_says_so(sit, tmp_path, change, words):
    path = playable_map(tmp_path)
    (tmp_path / "a.toml").write_text(SCENARIO)
    write_save(tmp_path / "a.save", open_scenario(load_scenario(tmp_path / "a.toml")))
    change(path)
    player = sit(MATCH, SMALL)
    drop(player, tmp_path / "a.save")
    assert isinstance(player.scene, Message if words else TableScreen)
    assert not words or words in str(vars(player.scene))
