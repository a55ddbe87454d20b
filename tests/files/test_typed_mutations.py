"""However a typed file is spoiled, the result is a value or our own error."""

import copy
import datetime
import json
import os
import random
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest

from game.files.checking import check_file
from game.files.faults import FileFault
from game.files.writing import toml_text
from game.paths import ASSETS
from tests.effort import scaled

ROUNDS = int(os.environ.get("SPHERES_MUTATIONS", scaled(20, 60)))
CASES = Path(__file__).parent.parent / "cases"
RULINGS = b'[[rulings]]\ntext = "Trip"\nstat = "dex"\ndc = 12\nap = 2\n'
FOLDERS = {
    **{kind: ASSETS / kind for kind in ("teams", "abilities", "battlefields", "rules")},
    **{game: CASES / game for game in ("match", "combat")},
}
ODD_VALUES = [
    *(0, 1, -1, 2, 20, 99, 999, 2**63, 10**150, 1.5, float("nan"), float("inf"), True, False),
    *("", " ", "+2", "X", "-X", "²", "a1", "z99", "a0", "a" + "9" * 5000, "none", "home", "fire"),
    *("\0", "a\nb", "{0}", "100%", "../x", "é" * 41, '"', ";", datetime.date(2020, 1, 1)),
    *([], [[]], [0], ["x"], [{}], {}, {"": ""}, {"name": 1}),
]
ODD_BYTES = [b"\0", b"\xff\xfe", b"\x81", b"\r", b"\n", b'"', b"'''", b"[", b"]", b"{", b".", b"\\"]


def spoil_bytes(content, rng):
    for _ in range(rng.randint(1, 3)):
        at, source = rng.randint(0, len(content)), rng.randint(0, len(content))
        patch = rng.choice([b"", rng.choice(ODD_BYTES), rng.randbytes(1), content[source:][:20]])
        content = content[:at] + patch + content[at + rng.choice([0, 1, 1, 8, len(content)]) :]
    return content


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def spoil_words(text, words, rng):
    parts = text.split(" ")
    at = rng.randrange(len(parts))
    parts[at : at + rng.randint(0, 2)] = rng.sample(words, min(len(words), rng.randint(0, 2)))
    return " ".join(parts)


def spoil_values(content, rng):
    document = tomllib.loads(content.decode())
    document.pop("expect", None)
    places = list(slots(document))
    values = [node[key] for node, key in places]
    words = [word for value in values if isinstance(value, str) for word in value.split()]
    node, key = rng.choice(places)
    way = rng.random()
    if way < 0.35 and (scripts := [(n, k) for n, k in places if " " in str(n[k]) == n[k]]):
        node, key = rng.choice(scripts)
        node[key] = spoil_words(node[key], [*words, "0", "-1", "9999", "z99", ";"], rng)
    elif way < 0.45:
        del node[key]
    else:
        node[key] = copy.deepcopy(rng.choice(values if way < 0.6 else ODD_VALUES))
    return toml_text(document).encode()


@pytest.mark.parametrize("spoil", [spoil_bytes, spoil_values])
@pytest.mark.parametrize("kind", [*FOLDERS, "rulings"])
def test_a_spoiled_file_is_a_value_or_a_fault(tmp_path, kind, spoil):
    paths = sorted(FOLDERS[kind].rglob("*.toml")) if kind in FOLDERS else []
    originals = [path.read_bytes() for path in paths] or [RULINGS]
    rng, path = random.Random(kind), tmp_path / "spoiled.toml"
    for _ in range(ROUNDS):
        path.write_bytes(spoil(rng.choice(originals), rng))
        with suppress(FileFault):
            json.dumps(check_file(path).facts)
