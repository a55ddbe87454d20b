import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import play

SPHERES = [sys.executable, "-m", "game"]
SCENARIO = str(Path(__file__).parent / "cases/match/m11-dunk.toml")


def test_a_closed_pipe_is_a_quiet_exit_and_the_save_is_written(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*SPHERES, "scenario", SCENARIO, "--save", tmp_path / "a.save"]
    ended = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, b"")
    assert (tmp_path / "a.save").exists()


def test_redirected_output_is_utf_8_in_any_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    code = (
        "import sys; sys.stdout.reconfigure(encoding='cp1252'); from game.cli import main\n"
        "main(sys.argv[1:]); print('20 \\u2212 3')"
    )
    out = subprocess.check_output([sys.executable, "-c", code, "check", SCENARIO])
    assert "20 − 3" in out.decode()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal for a child")
def test_sigterm_to_the_whole_group_saves_and_exits(home, monkeypatch):
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    code = (
        "import sys; from game.cli import main; from game.ui.shell.loop import Loop\n"
        "frame = Loop.guarded_frame\n"
        "def first(loop, seconds):\n"
        "    frame(loop, seconds); Loop.guarded_frame = frame\n"
        "    session = loop._app.scene.session\n"
        "    loop._app.computer_process.advice(session.state, 'easy', 0, None)\n"
        "    loop._app.computer_process.wait(); loop._app.scene.press('primary')\n"
        "    print(flush=True)\n"
        "Loop.guarded_frame = first; sys.exit(main(sys.argv[1:]))"
    )
    home.mkdir()
    (home / "a.toml").write_text(
        'game = "combat"\nfighters = [{ name = "A", team = "home" }, { name = "B", team = "away" }]'
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-c", code, "open", home / "a.toml"], **pipes) as game:
        game.stdout.readline()
        os.killpg(game.pid, signal.SIGTERM)
        assert game.communicate(timeout=120) == (b"", b"")
    assert game.returncode == 0
    assert list(home.glob("saves/*.save"))


@pytest.mark.parametrize(("kind", "builds"), [("3.11", 1), ("3.12", 2), (None, 2)])
def test_the_launcher_rebuilds_when_python_is_replaced(tmp_path, monkeypatch, kind, builds):
    root, built = tmp_path / "Jeux Á", []
    link = root / ".venv/Lib/site-packages/_elemental_spheres.pth"
    link.parent.mkdir(parents=True)
    (root / "pyproject.toml").touch()
    monkeypatch.setattr(play, "ROOT", root)
    monkeypatch.setattr(play, "VENV", root / ".venv")
    monkeypatch.setattr(play.venv, "create", lambda *folder, **how: built.append(how))
    monkeypatch.setattr(play.subprocess, "run", lambda *pip, **how: link.write_bytes(bytes(root)))
    for answer in ("3.11", kind):
        monkeypatch.setattr(play, "kind_of_python", lambda answer=answer: answer)
        play.set_up("")
    assert len(built) == builds
    assert (link.parent / link.read_text("ascii")).resolve() == root.resolve()
