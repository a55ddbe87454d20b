"""Every scenario under tests/cases ends as its `expect` table says."""

import json
import tomllib
from pathlib import Path

import pytest

from game.cli import main
from game.rules.match.geometry import distance, parse_square

CASES = sorted((Path(__file__).parent / "cases").glob("*/*.toml"))
COMPARED_WHOLE = {"rolls", "mana"}
ORDERED = {"score"}


def differences(want, got, path=""):
    """Only the keys that `want` names are compared."""
    key = path.rpartition(".")[2]
    if isinstance(want, dict) and isinstance(got, dict) and key not in COMPARED_WHOLE:
        for name, value in want.items():
            yield from differences(value, got.get(name), f"{path}.{name}".lstrip("."))
        return
    if isinstance(want, list) and isinstance(got, list) and key not in ORDERED:
        want, got = (
            sorted(side, key=lambda item: json.dumps(item, sort_keys=True)) for side in (want, got)
        )
    if want != got:
        yield f"{path}: expected {want}, got {got}"


def test_there_are_cases():
    assert CASES


@pytest.mark.parametrize("file", CASES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_case(file, capsys):
    scenario = tomllib.loads(file.read_text(encoding="utf-8"))
    want = scenario["expect"]
    status = main(["scenario", str(file), "--json"])
    out, err = capsys.readouterr()
    if "illegal" in want:
        assert status == 1, err
        assert want["illegal"].lower() in err.lower()
        return
    assert status == 0, err
    got = json.loads(out)
    if scenario["game"] == "match":
        want.setdefault("rolls", scenario.get("dice", {}))
    if origin := want.pop("scattered_from", None):
        [loose] = got["spheres"]
        assert distance(parse_square(loose["at"]), parse_square(origin)) == 1
    assert list(differences(want, got)) == []
