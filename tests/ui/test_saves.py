import os
import tempfile

import pygame
import pytest

from game.cli import main
from game.files.saves.headers import read_header
from game.files.saves.listing import journals, newest_first
from game.files.saves.reading import load_save
from game.files.saves.shelf import save_as
from game.files.saves.writing import write_save
from game.ui import launch
from game.ui.play.table import TableScreen
from game.ui.screens.title import TitleMenu
from game.ui.shell.loop import Loop
from tests.effort import scaled
from tests.files.saves.games import SAMPLES, holds, played, record
from tests.files.saves.test_autosave import full_disk
from tests.ui.match_mouse import eager_answer, give
from tests.ui.monkey import MATCH, SMALL


def answer(player, times=1):
    for _ in range(times):
        give(player, eager_answer(player.prompt, player.position))
        player.watch()
    player.app.autosaver.wait()
    return player.scene.session if isinstance(player.scene, TableScreen) else None


def click(player, *keys):
    for key in keys:
        player.click(key)


def drop(player, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.wait()


@pytest.fixture
def player(sit):
    return sit(MATCH, SMALL)


def test_continue_goes_on_in_the_same_autosave(player):
    session = answer(player, 2)
    [path] = newest_first()
    assert holds(path, session) and read_header(path).picture
    click(player, "menu", "leave", "continue")
    assert record(player.scene.session) == record(session)
    assert holds(path, answer(player)) and newest_first() == [path]


def test_continue_says_which_moment_it_opens(player):
    answer(player)
    click(player, "menu", "leave")
    assert "Match, turn" in player.text
    click(player, "continue", "menu", "save")
    player.type("Half time")
    click(player, "agree", "close", "menu", "leave")
    assert "Half time" in player.text


def test_a_new_game_keeps_the_last_autosave(player):
    session = answer(player)
    [path] = newest_first()
    click(player, "menu", "leave", "new-match", "start")
    player.watch()
    answer(player)
    assert len(newest_first()) == 2 and holds(path, session)


def test_save_rename_and_delete(player):
    click(player, "menu", "save")
    player.type("Final")
    click(player, "agree", "close", "menu", "leave", "load")
    [path] = newest_first()
    assert "Final" in player.text and "0–0" in player.text
    player.click("rename:0")
    player.type("../Cup <1>")
    player.click("agree")
    assert "../Cup <1>" in player.text
    before = path.read_bytes()
    player.click("open:0")
    answer(player)
    click(player, "menu", "leave", "load", "delete:1", "cancel")
    assert path.read_bytes() == before
    click(player, "delete:1", "agree")
    assert not list(path.parent.glob(f"*{path.name}*")) and len(newest_first()) == 1


def test_a_dropped_save_opens_at_any_kind_of_prompt(player):
    session = answer(player)
    for path in sorted(SAMPLES.glob(scaled("v2/*.save", "*/*.save"))):
        drop(player, path)
        player.watch()
        assert any(isinstance(scene, TableScreen) for scene in player.app.scenes), path
        assert not player.has("close"), path
    assert holds(newest_first()[-1], session)


def test_a_dropped_file_of_another_kind_leaves_the_game_on(player, tmp_path):
    table = player.scene
    drop(player, tmp_path / "missing.save")
    player.click("close")
    assert player.scene is table


def test_spheres_open_shows_a_save(tmp_path, monkeypatch, sit):
    player, session = sit(size=SMALL), played(1, 20)
    session.settle()
    write_save(tmp_path / "a.save", session)
    monkeypatch.setattr(launch, "run_window", lambda opening: opening(player.app) or 0)
    assert main(["open", str(tmp_path / "a.save")]) == 0
    assert record(player.scene.session) == record(session)


def test_a_damaged_save_offers_its_previous_copy(sit):
    save_as("Cup", played(0, 9)).write_text("{")
    player = sit(size=SMALL)
    player.click("continue")
    assert "damaged" in player.text
    player.click("agree")
    assert len(player.scene.session.moments) >= 10


def test_a_damaged_journal_is_reported_and_kept(player):
    answer(player, 3)
    [path] = newest_first()
    [journal] = journals(path)
    journal.write_bytes(damaged := b"?" + journal.read_bytes())
    player.app.autosaver.autosave._lock.release()  # as a crash does
    player.app.autosaver.autosave = None
    click(player, "menu", "leave", "continue")
    assert "cannot be read" in player.text
    player.click("close")
    answer(player)
    assert journal.read_bytes() == damaged and len(newest_first()) == 2


def test_a_failing_autosave_says_so_once_and_asks_before_any_way_out(player, monkeypatch):
    table = player.scene
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full_disk)
        answer(player)
        player.wait()
        assert "disk is full" in player.text and ".save" in player.text.replace(" ", "")
        player.click("close")
        answer(player)
        player.wait()
        assert player.scene is table
        for way in (("menu", "leave"), ("replay", "play-on")):
            click(player, *way)
            assert "would be lost" in player.text
            player.click("cancel")
    click(player, "back", "leave")
    assert holds(newest_first()[0], table.session)


@pytest.mark.parametrize("in_the_answers_frame", [True, False])
@pytest.mark.parametrize("writable", [True, False])
def test_an_unexpected_error_keeps_the_game(
    writable, in_the_answers_frame, player, home, tmp_path, monkeypatch
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    session = player.scene.session
    if not writable:
        home.mkdir(exist_ok=True)
        (home / "saves").write_text("")
    player.scene.press("primary") if in_the_answers_frame else answer(player)
    monkeypatch.setattr(player.scene, "update", lambda seconds: 1 / 0)
    Loop(player.app).guarded_frame(0.5)
    player.wait()
    [path] = newest_first() if writable else tmp_path.glob("*.save")
    [report] = (home / "errors").iterdir()
    assert record(load_save(path).session) == record(session)
    assert "ZeroDivisionError" in report.read_text()
    assert path.name in player.text.replace(" ", "") and report.name in player.text.replace(" ", "")
    player.click("close")
    assert isinstance(player.scene, TitleMenu)


def test_saves_are_searched_by_what_their_rows_say(player):
    session = answer(player)
    for name in ("Finale d’été", "Warm-up"):
        save_as(name, session)
    click(player, "menu", "leave", "load", "saves-search")
    player.type("ETE match")
    assert "Finale d’été" in player.text and "Warm-up" not in player.text
    player.type(" zz")
    assert "Nothing matches." in player.text
