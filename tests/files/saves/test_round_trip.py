import json
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from game.cli import main
from game.files.saves.codec import _descendants, tagged
from game.files.saves.reading import load_save
from game.files.saves.writing import write_save
from game.machine.chance import Chance, Face
from game.machine.prompts import Answer, Event, Prompt
from game.machine.state import Step
from game.report import report_of
from game.session.seats import Seat, Seating, person
from tests.by_hand import record_answer
from tests.dm.random_dm import random_answer
from tests.effort import scaled, seeds
from tests.files.saves.games import SAMPLES, begin, holds, kind, play, played, record

SAMPLE_FILES = sorted(SAMPLES.glob("*/*.save"))


def reloaded(session, folder):
    path = folder / "game.save"
    path.unlink(missing_ok=True)
    write_save(path, session)
    return load_save(path).session


@pytest.mark.parametrize("seed", seeds(2, 4))
def test_a_game_reloaded_at_every_prompt_goes_on_as_it_would_have(seed, tmp_path):
    rng, straight = begin(seed)
    broken = reloaded(straight, tmp_path)
    while straight.state.prompt and len(straight.moments) < scaled(80, 150):
        assert broken.automatic() == straight.automatic()
        answer = random_answer(rng, straight)
        record_answer(straight, answer)
        record_answer(broken, answer)
        broken = reloaded(broken, tmp_path)
        assert record(broken) == record(straight)


@pytest.mark.parametrize("seed", seeds(4, 8))
def test_a_loaded_game_has_the_same_report_and_the_same_past(seed, tmp_path):
    session = played(seed, 600)
    seating = Seating(away=Seat("away", real_dice=True, stops=("end",)))
    session.seating = seating.give(session.position.sheet(0), person("Marta"))
    loaded = reloaded(session, tmp_path)
    assert record(loaded) == record(session)
    assert report_of(loaded.moments) == report_of(session.moments)
    assert all(map(loaded.restore, range(len(loaded.moments))))
    assert loaded.moments == session.moments


@pytest.mark.parametrize("seed", range(6))
def test_neither_reloading_nor_undoing_gives_a_fresh_roll(seed, tmp_path):
    rng, session = begin(seed)
    rolls = 0
    while rolls < 5 and session.state.prompt:
        before = len(session.moments)
        answer = random_answer(rng, session)
        record_answer(session, answer)
        if isinstance(session.state.prompt, Chance) and not isinstance(answer, Face):
            face, loaded = session.face_for(session.state.prompt), reloaded(session, tmp_path)
            assert loaded.face_for(loaded.state.prompt) == face
            loaded.undo()
            assert len(loaded.moments) == before
            loaded = reloaded(loaded, tmp_path)
            record_answer(loaded, answer)
            assert loaded.face_for(loaded.state.prompt) == face
            rolls += 1
    assert rolls


def test_a_past_that_the_rules_no_longer_fit_stays_as_it_was_told(tmp_path, monkeypatch):
    session = played(0, 60)
    loaded = reloaded(session, tmp_path)
    index = next(n for n, m in enumerate(loaded.moments) if m.events and not m.exact)
    with monkeypatch.context() as changed:
        changed.setattr(loaded, "advance", lambda state, answer: (state, []))
        assert not loaded.restore(index)
    assert not loaded.moments[index].exact
    assert record(loaded) == record(session)
    assert record(reloaded(loaded, tmp_path)) == record(session)


@pytest.mark.parametrize("base", [Answer, Event, Prompt, Step])
def test_every_struct_has_a_chosen_tag_of_its_own(base):
    kinds = tagged(base)
    for each in _descendants(base):
        if each.__module__.startswith("game.") and not each.__subclasses__():
            assert each in kinds
    tags = Counter(each.__struct_config__.tag for each in kinds)
    assert [tag for tag, count in tags.items() if count > 1] == []


@pytest.mark.parametrize("path", SAMPLE_FILES, ids=lambda path: path.stem)
def test_a_sample_loads_and_plays_on(path):
    session = load_save(path).session
    assert kind(session.state) == path.stem
    assert "/" not in (json.loads(path.read_bytes())["table"]["arena"] or "")
    play(random.Random(1), session, 30)


def test_every_kind_of_prompt_has_a_sample():
    sampled = {path.stem.partition("-")[2] for path in SAMPLE_FILES}
    assert sampled >= {each.__struct_config__.tag for each in tagged(Prompt)}


def test_a_file_name_that_is_not_unicode_is_no_obstacle(tmp_path):
    session = played(0, 3)
    session.arena_file = tmp_path / "caf\udce9.tmx"
    write_save(tmp_path / "a.save", session, "caf\udce9")
    assert load_save(tmp_path / "a.save").header.name == "caf?"


def test_a_scenario_is_saved_with_the_dice_that_it_has_left(tmp_path, capsys):
    scenario, out = tmp_path / "shot.toml", tmp_path / "new" / "shot.save"
    scenario.write_text("""
        game = "match"
        players = [
          { name = "Ana", team = "home", at = "j5", holds = "fire" },
          { name = "Rex", team = "away", at = "c3" },
        ]
        turns = ["Ana shoot"]
        dice = { Ana = [5, 17] }
    """)
    assert main(["scenario", str(scenario), "--save", str(out)]) == 0
    assert main(["check", str(out)]) == 0
    save = load_save(out)
    assert (save.header.name, save.session.position.score) == ("shot", (4, 0))
    roll = next(event.roll for event in save.session.events() if hasattr(event, "roll"))
    assert save.session.face_for(replace(roll, turn=2)) == Face(17)
    assert holds(out, save.session)
    assert main(["scenario", str(scenario), "--save", str(scenario / "x.save")]) == 2
    assert "cannot be written" in capsys.readouterr().err
