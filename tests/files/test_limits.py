"""Saves and scripts that hold too much are refused before the time and memory are spent."""

import tracemalloc

import pytest

from game.files.faults import FileFault
from game.files.saves import format, limits
from game.files.saves.headers import read_header
from game.files.saves.reading import load_save
from game.files.saves.writing import write_save
from game.files.scenarios import MAX_COMMANDS, load_scenario
from tests.files.saves.games import played

HEAD = b'{"format":"elemental-spheres-save","version":2,"journal":"a"'


@pytest.mark.parametrize("read", [load_save, read_header])
@pytest.mark.parametrize("in_journal", [False, True])
@pytest.mark.parametrize(("junk", "count"), [(b"{},", limits.CONTAINERS), (b"0,", limits.VALUES)])
def test_junk_is_refused_undecoded(tmp_path, read, in_journal, junk, count):
    path = tmp_path / "a.save"
    path.write_bytes(HEAD + b"}")
    spoilt = tmp_path / "a.save.a.journal" if in_journal else path
    spoilt.write_bytes(HEAD + b',"history":[' + junk * count + b"0]}\n")
    tracemalloc.start()
    try:
        with pytest.raises(FileFault, match="more than any game"):
            read(path)
        assert tracemalloc.get_traced_memory()[1] < 2 * format.MAX_BYTES
    finally:
        tracemalloc.stop()


def test_a_save_too_large(tmp_path):
    with (tmp_path / "a.save").open("wb") as file:
        file.truncate(format.MAX_BYTES + 1)
    with pytest.raises(FileFault, match="20 MB"):
        load_save(tmp_path / "a.save")


def test_a_history_too_long(tmp_path, monkeypatch):
    write_save(tmp_path / "a.save", played(0, 9))
    monkeypatch.setattr(limits, "ENTRIES", 5)
    with pytest.raises(FileFault, match="more than any game"):
        load_save(tmp_path / "a.save")


def test_a_save_too_dense_to_open_replaces_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 5)
    with pytest.raises(OSError):
        write_save(tmp_path / "a.save", played(0, 9))
    assert not (tmp_path / "a.save").exists()


def test_a_script_too_long(tmp_path):
    path = tmp_path / "a.toml"
    fighters = '[{name = "A", team = "home"}, {name = "B", team = "away"}]'
    script = "A end;" * (MAX_COMMANDS + 1)
    path.write_text(f'game = "combat"\nfighters = {fighters}\nscript = "{script}"')
    with pytest.raises(FileFault, match="2000 commands"):
        load_scenario(path)
