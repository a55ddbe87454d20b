import os

import pytest
from msgspec.structs import replace

from game.files import library
from game.files.abilities import ability_table
from game.files.characters import character_table
from game.files.definitions import bundled_abilities, load_definitions
from game.files.faults import FileFault
from game.files.house_rules import HouseRules, Preset, load_house_rules, rules_table
from game.files.teams import bundled_teams, club_table, load_team
from game.files.writing import free_path, toml_text, write_atomically


def load_abilities(path):
    return load_definitions(path).abilities


def written(folder, table):
    path = folder / "new" / "file.toml"
    write_atomically(path, toml_text(table).encode())
    return path


def test_every_bundled_ability_reads_back_equal(tmp_path):
    plain = {key: replace(each, bundled=False) for key, each in bundled_abilities().items()}
    tables = {key: ability_table(each) for key, each in plain.items()}
    assert load_abilities(written(tmp_path, {"abilities": tables})) == plain


@pytest.mark.parametrize("name", bundled_teams())
def test_a_team_reads_back_equal(tmp_path, name):
    team = load_team(bundled_teams()[name])
    odd = replace(team.characters[0], name='Bob "<the Bold>" 漢', ap=0, dexterity=-3)
    team = replace(team, characters=(odd, *team.characters[1:]))
    table = club_table(team.club) | {"characters": list(map(character_table, team.characters))}
    assert load_team(written(tmp_path, table)) == team


def test_presets_read_back_equal(tmp_path):
    presets, faults = library.PRESETS.listed()
    assert not faults
    assert presets[0].value.rules == HouseRules()
    for _, _, preset in presets:
        path = written(tmp_path, {"rules": rules_table(preset.rules)})
        assert load_house_rules(path) == Preset("file", preset.rules)


def test_a_mistyped_rule_suggests_one_of_either_game(tmp_path):
    with pytest.raises(FileFault, match="mana_cap"):
        load_house_rules(written(tmp_path, {"rules": {"turn_limit": 3, "mana_kap": 3}}))


@pytest.mark.parametrize("name", ["../x", "CON", "com1", "100%", "", "...", "a\\b:c", "𠀀" * 99])
def test_any_name_gets_a_safe_unused_file(tmp_path, name):
    first = free_path(tmp_path, name, ".toml")
    write_atomically(first, b"")
    second = free_path(tmp_path, name, ".toml")
    assert first != second
    assert first.parent == second.parent == tmp_path
    assert first.stem.replace("-", "").isalnum()
    assert first.stem not in ("con", "com1")


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = written(tmp_path, {"old": 1})

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert path.read_text() == "old = 1\n"
    assert list(path.parent.iterdir()) == [path]
