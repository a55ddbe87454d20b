import errno
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from filelock import FileLock

from game.files.faults import FileFault
from game.files.saves import autosave as autosaving
from game.files.saves import format
from game.files.saves.autosave import Autosave, Origin
from game.files.saves.codec import Encoder
from game.files.saves.format import previous_copy
from game.files.saves.headers import read_header
from game.files.saves.listing import journals, newest_first
from game.files.saves.reading import load_save
from game.files.saves.shelf import delete_save, rename_save, save_as
from game.rules.rulings import Rewound
from tests.effort import scaled, seeds
from tests.files.saves.games import begin, holds, play, played, record


class Game:
    def __init__(self, seed=0, origin=None):
        self.rng, self.session = begin(seed)
        if origin:
            self.session = load_save(origin.path).session
        self.origin, self.autosave = origin, None

    def note(self):
        self.autosave = self.autosave or Autosave(self.session, self.origin)
        self.path = self.autosave.path
        self.autosave.note()
        self.autosave.wait()

    def play(self, answers=1):
        for _ in range(answers):
            play(self.rng, self.session)
            self.note()
        return self

    @property
    def saved(self):
        return not self.autosave.failure and holds(self.path, self.session)


def full_disk(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("seed", seeds(1, 2))
def test_the_journal_follows_undo_redo_and_rewind(seed, monkeypatch):
    monkeypatch.setattr(autosaving, "_SMALLEST_REWRITE", 30_000)
    game = Game(seed).play(20)
    session = game.session
    changes = [session.undo, session.undo, session.redo, lambda: session.rewind(Rewound())]
    for _ in range(120):
        game.rng.choice(changes + [game.play] * 5)()
        game.note()
        assert game.saved
    game.autosave.close()
    for journal in journals(game.path):
        journal.unlink()
    assert game.saved


def test_a_torn_last_line_costs_one_answer():
    game = Game().play(6)
    [journal] = journals(game.path)
    whole = journal.read_bytes()
    for cut in (1, 2, 40):
        journal.write_bytes(whole[:-cut])
        save = load_save(game.path)
        assert record(save.session) == record(game.session.up_to(6))
        assert not save.cut_short


@pytest.mark.parametrize("bad", [b"\0\0\0", b"[]", b'{"a": "\xff"}'])
def test_a_bad_line_in_the_middle_is_owned_up_to(bad):
    game = Game().play(6)
    [journal] = journals(game.path)
    lines = journal.read_bytes().split(b"\n")
    journal.write_bytes(b"\n".join([*lines[:2], bad, *lines[3:]]))
    save = load_save(game.path)
    assert save.cut_short
    assert record(save.session) == record(game.session.up_to(4))


def test_a_missing_line_is_damage_and_not_a_shorter_history():
    game = Game().play(6)
    [journal] = journals(game.path)
    journal.write_bytes(journal.read_bytes().split(b"\n", 1)[1])
    with pytest.raises(FileFault, match="damaged"):
        load_save(game.path)


@pytest.mark.parametrize("harm", [Path.unlink, lambda file: file.write_bytes(b"{")])
@pytest.mark.parametrize("victim", [lambda path: path, lambda path: journals(path)[0]])
def test_files_that_are_harmed_during_a_game_are_written_afresh(harm, victim):
    game = Game().play(6)
    harm(victim(game.path))
    assert game.play().saved


def test_a_full_disk_keeps_what_was_saved_and_is_caught_up_with(monkeypatch):
    game = Game().play(6)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full_disk)
        game.play(4)
        assert game.autosave.failure.errno == errno.ENOSPC
        assert len(load_save(game.path).session.moments) >= 7
        with pytest.raises(OSError, match=r"x-\w+\.save"):
            save_as("x", game.session)
    assert game.play().saved
    assert not list(game.path.parent.glob("*.part"))


def test_a_full_disk_at_closing_loses_nothing(monkeypatch):
    game = Game().play(6)
    monkeypatch.setattr(os, "fsync", full_disk)
    game.autosave.close()
    assert game.saved


def test_a_folder_that_cannot_be_made_is_tried_again(home):
    home.write_text("")
    game = Game().play(3)
    assert game.autosave.failure
    assert newest_first() == []
    home.unlink()
    game.autosave.close()
    assert game.saved


def test_a_fault_while_encoding_leaves_no_gap_in_the_history(monkeypatch):
    game = Game().play(3)
    with monkeypatch.context() as bug:
        bug.setattr(Encoder, "state", None)
        assert game.play(3).autosave.failure
    assert game.play().saved


def test_a_save_too_large_to_open_is_never_written(monkeypatch):
    monkeypatch.setattr(format, "MAX_BYTES", 100)
    assert Game().play().autosave.failure.errno == errno.EFBIG


def test_a_disk_that_cannot_lock_still_saves_and_deletes(monkeypatch):
    monkeypatch.setattr(FileLock, "acquire", lambda *a, **k: full_disk())
    game = Game().play(2)
    assert game.saved
    delete_save(game.path)
    assert list(game.path.parent.iterdir()) == []


@pytest.mark.parametrize("first_has_left", [False, True])
def test_two_copies_that_continue_one_autosave_both_keep_their_games(first_has_left):
    old = Game().play(3)
    old.autosave.close()
    first, second = (Game(seed, Origin.of(old.path)) for seed in (2, 4))
    assert first.play(9).path == old.path
    if first_has_left:
        first.autosave.close()
    second.play(2).autosave.close()
    assert first.saved and second.saved


def test_a_save_in_play_cannot_be_renamed_or_deleted():
    game = Game().play(3)
    for change in (delete_save, lambda path: rename_save(path, "x")):
        with pytest.raises(FileFault, match="Another copy"):
            change(game.path)
    assert game.saved


def test_renaming_keeps_the_journals_answers_and_the_place_in_the_list():
    game = Game().play(5)
    game.autosave._lock.release()  # as a crash does
    for file in game.path.parent.iterdir():
        os.utime(file, (1e9, 1e9))
    newer = save_as("newer", played(1, 2))
    os.utime(newer, (1.1e9, 1.1e9))
    rename_save(game.path, "../100% <b>")
    assert game.saved and read_header(game.path).name == "../100% <b>"
    assert newest_first() == [newer, game.path]


CHILD = """
from game.files.saves.autosave import Autosave
from game.files.saves import autosave
from tests.files.saves.games import played

autosave._SMALLEST_REWRITE = 0
whole = played(0, 80)
session = whole.up_to(1)
keeper = Autosave(session)
while True:
    session.moments = whole.moments[: len(session.moments) % len(whole.moments) + 1]
    keeper.note()
    keeper.wait()
    print(flush=True)
"""


def test_a_process_killed_while_it_saves_leaves_a_whole_save():
    rng, whole = random.Random(1), played(0, 80)
    for _ in range(scaled(2, 6)):
        before = set(newest_first())
        command = [sys.executable, "-c", CHILD]
        with subprocess.Popen(
            command, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE
        ) as child:
            try:
                assert child.stdout.readline()
                time.sleep(rng.uniform(0, 0.1))
            finally:
                child.kill()
        [path] = set(newest_first()) - before
        for file in (path, previous_copy(path)):
            save = load_save(file)
            assert not save.cut_short
            assert record(save.session) == record(whole.up_to(len(save.session.moments)))
