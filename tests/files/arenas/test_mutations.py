"""However a map is damaged, loading gives an arena or a FileFault."""

import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.arenas import load_arena
from game.files.faults import FileFault
from tests.effort import scaled
from tests.files.arenas.drafts import SAMPLES

MAPS = ["object_template.tmx", "base64_zstd.tmx", "custom_properties.tmx", "infinite.tmx"]
LINKED = ["markers.tsx", "art.tsx", "flag.tx"]
_TOKEN = re.compile(rb'(?<==")[^"]*|(?<=[:,])\s*[\w"]+|<\w+ [^>]*/>')
_ODD_VALUES = b'0 -1 1 0.5 7 12 300 4294967295 1e99 1e-320 nan x "" . [] {} [[]] null true < \xff'
replacements = st.sampled_from([b"", *_ODD_VALUES.split()])


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return Path(shutil.copytree(SAMPLES, tmp_path_factory.mktemp("mutated") / "samples"))


@settings(derandomize=True, max_examples=scaled(80, 250), deadline=None, database=None)
@given(
    name=st.sampled_from([*MAPS, *LINKED, "json_map.tmj"]),
    changes=st.lists(st.tuples(st.integers(0, 9999), replacements), min_size=1, max_size=3),
)
def test_a_mutated_map_loads_or_is_refused(
    folder: Path, name: str, changes: list[tuple[int, bytes]]
) -> None:
    content = original = (SAMPLES / name).read_bytes()
    for position, replacement in changes:
        tokens = list(_TOKEN.finditer(content))
        start, end = tokens[position % len(tokens)].span()
        content = content[:start] + replacement + content[end:]
    (folder / name).write_bytes(content)
    try:
        arena = load_arena(folder / (MAPS[0] if name in LINKED else name)).arena
    except FileFault as fault:
        assert fault.messages
    else:
        for half in (arena.home, arena.away):
            assert len(set(half.formation) & half.squares & arena.floor) == 6
    finally:
        (folder / name).write_bytes(original)
