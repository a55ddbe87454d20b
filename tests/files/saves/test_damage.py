import json
import random
from contextlib import suppress

import pytest

from game import __version__
from game.files.faults import FileFault
from game.files.saves import format
from game.files.saves.autosave import Autosave
from game.files.saves.headers import DamagedSave, read_header
from game.files.saves.listing import describe, journals
from game.files.saves.migrations import MIGRATIONS
from game.files.saves.reading import load_save
from game.files.saves.shelf import rename_save
from game.files.saves.writing import write_save
from tests.effort import scaled
from tests.files.saves.games import SAMPLES, begin, holds, play, played

ODD_VALUES = (None, True, -1, 0, 99, 10**30, 0.5, "", "x", "\0", [], [[]], {}, {"a": 1})


@pytest.fixture
def path(tmp_path):
    write_save(tmp_path / "game.save", played(0, 9))
    return tmp_path / "game.save"


def change(path, **keys):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | keys))


def test_a_damaged_save_names_its_previous_copy_and_never_replaces_it(path):
    write_save(path, played(0, 12))
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(DamagedSave, match=r"game\.save\.previous") as damaged:
        load_save(path)
    write_save(path, played(0, 15))
    assert holds(damaged.value.previous, played(0, 9))


def test_a_newer_save_names_both_versions_and_is_left_untouched(path):
    change(path, version=99, program="7.3", summary="anything")
    before = path.read_bytes()
    uses = (load_save, lambda p: rename_save(p, "x"), lambda p: write_save(p, played(0, 1)))
    for use in uses:
        with pytest.raises(FileFault, match=rf"99.*7\.3.*{__version__}"):
            use(path)
    assert path.read_bytes() == before


def test_a_migration_gets_the_document_with_its_journal_folded_in(monkeypatch):
    rng, session = begin(0)
    autosave = Autosave(session)
    for _ in range(4):
        play(rng, session)
        autosave.note()
    autosave.wait()

    def migrate(document):
        document["table"]["dice"]["seed"] = len(document["history"])
        return document

    monkeypatch.setitem(MIGRATIONS, format.VERSION, migrate)
    monkeypatch.setattr(format, "VERSION", format.VERSION + 1)
    assert journals(autosave.path)
    assert load_save(autosave.path).session.dice.seed == 5


def test_every_older_version_has_a_migration():
    assert set(MIGRATIONS) == set(range(1, format.VERSION))


def test_a_header_too_long_to_draw_is_damage(path):
    change(path, name="W" * 100_000)
    with pytest.raises(DamagedSave):
        read_header(path)


@pytest.mark.parametrize("data", [b"", b"null", b"[" * 200_000, b'{"a":' * 200_000], ids=len)
def test_other_files_are_refused(data, path):
    path.write_bytes(data)
    assert isinstance(describe(path).found, FileFault)
    with pytest.raises(FileFault):
        load_save(path)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('"waiting":null', '"waiting":{}'),
        ('"answer":null', '"answer":0'),
        ('"coloured":[', '"coloured":[0,'),
    ],
)
def test_values_that_would_only_fail_in_play_are_damage(good, bad, path):
    write_save(path, played(1, 9))
    path.write_text(path.read_text().replace(good, bad))
    with pytest.raises(DamagedSave):
        load_save(path)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def with_a_value_changed(rng, data):
    document = json.loads(data)
    holder, key = rng.choice(list(places(document)))
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return json.dumps(document).encode()


def with_bytes_changed(rng, data):
    at = rng.randrange(len(data))
    return data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.choice((0, 1, 1, 50)) :]


@pytest.mark.parametrize("mutate", [with_a_value_changed, with_bytes_changed])
def test_a_mutated_save_gives_a_save_or_a_fault(mutate, path):
    rng = random.Random(1)
    samples = [each.read_bytes() for each in sorted(SAMPLES.glob("*/*.save"))]
    for _ in range(scaled(100, 300)):
        path.write_bytes(mutate(rng, rng.choice(samples)))
        describe(path)
        with suppress(FileFault):
            assert load_save(path).session.moments
