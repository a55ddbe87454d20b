import errno
import os
import sys
from pathlib import Path

import pytest

from game import paths
from game.files import disk
from game.files.arenas.own import copy_starter
from game.files.saves.format import previous_copy
from game.files.saves.shelf import delete_save
from game.files.writing import write_atomically
from game.text.failures import write_failure


@pytest.fixture
def hold(monkeypatch):
    """As Windows does while another program has the file open."""
    monkeypatch.setattr(disk, "_OPEN_FILES_ARE_LOCKED", True)
    monkeypatch.setattr(disk, "_PAUSES", (0.001,) * 3)
    replace = Path.replace

    def hold(held, tries=99):
        refusals = iter(range(tries))

        def refusing(source, target):
            if held in (source, target) and next(refusals, None) is not None:
                raise PermissionError(errno.EACCES, "Access is denied", str(source))
            return replace(source, target)

        monkeypatch.setattr(Path, "replace", refusing)

    return hold


def test_a_file_held_for_a_moment_is_written(home, hold):
    write_atomically(home / "a", b"old")
    hold(home / "a", tries=2)
    write_atomically(home / "a", b"new")
    assert (home / "a").read_bytes() == b"new"


def test_a_file_held_for_good_gets_a_true_message(home, hold):
    write_atomically(home / "a", b"old")
    hold(home / "a")
    with pytest.raises(OSError) as failure:
        write_atomically(home / "a", b"new")
    message = write_failure(failure.value)
    assert f"“{home / 'a'}”" in message and "another program" in message and "space" not in message
    assert [path.read_bytes() for path in home.iterdir()] == [b"old"]


@pytest.mark.parametrize("held", range(3))
def test_a_delete_is_never_half_done(home, hold, held):
    save = home / "a.save"
    parts = [save, previous_copy(save), home / "a.save.00.journal"]
    for part in parts:
        write_atomically(part, part.name.encode())
    hold(parts[held])
    with pytest.raises(OSError):
        delete_save(save)
    assert all(part.read_text() == part.name for part in parts)
    hold(parts[held], tries=0)
    delete_save(save)
    assert not list(home.iterdir())


def test_a_folder_is_not_deleted_as_a_save(home):
    (home / "a.save").mkdir(parents=True)
    with pytest.raises(IsADirectoryError):
        delete_save(home / "a.save")
    assert (home / "a.save").is_dir()


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows locks an open file")
def test_a_file_that_is_really_open(home):
    write_atomically(save := home / "a.save", b"old")
    with save.open("rb"):
        for change in (delete_save, lambda path: write_atomically(path, b"new")):
            with pytest.raises(OSError) as failure:
                change(save)
            assert failure.value.errno == errno.EBUSY
    assert save.read_bytes() == b"old"


@pytest.mark.parametrize("room", [0, 2, 4])
def test_a_new_arena_on_a_full_disk_leaves_nothing(home, monkeypatch, room):
    left = iter(range(room))

    def fill(_file):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill)
    with pytest.raises(OSError, match="my-arena"):
        copy_starter()
    assert not home.exists()


def test_only_drafts_are_swept(home):
    kept = [home / "saves/a.save", home / "teams/.mine.part"]
    drafts = [disk.draft_beside(home / name) for name in ("a", "saves/a", "arenas/x/a")]
    for path in kept + drafts:
        write_atomically(path, b"")
    disk.sweep_drafts()
    assert sorted(path for path in home.rglob("*") if path.is_file()) == kept


def test_a_redirected_app_data_folder_is_shown_where_it_really_is(tmp_path, monkeypatch):
    monkeypatch.delenv("SPHERES_HOME")
    with monkeypatch.context() as store:
        store.setattr(paths.platformdirs, "user_data_path", lambda *app: tmp_path / "seen")
        store.setattr(Path, "resolve", lambda path: tmp_path / "real" if path.exists() else path)
        store.setattr(sys, "platform", "win32")
        found = paths.user_folder()
    assert found == tmp_path / "real"
