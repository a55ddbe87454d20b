"""Editing the player's files through a store, with a text editor open on them too."""

import pytest
from msgspec.structs import replace

from game.content.abilities import Ability, Cost, Effect
from game.content.sheets import with_ids
from game.content.validity import Flaw, ability_faults
from game.files import library
from game.files.faults import FileFault
from game.files.store import Store
from game.files.team_store import TeamStore

OWLS = """# Our team
name = "Owls"

[[characters]]
name = "Ana"
DEX = "+3"  # quick

[[characters]]
name = "Bo"
knows = ["hoot"]

[abilities.hoot]  # only we have it
cost = { any = 1 }
target = "rival"
effects = [{ damage = 2 }]
"""
ZAP = Ability("", "Zap", "rival", (Effect("damage", 3),), Cost(any=1))


@pytest.fixture
def owls(home):
    path = home / "teams" / "owls.toml"
    path.parent.mkdir(parents=True)
    path.write_text(OWLS)
    return path


def edit(store, member, **changes):
    item = store.items[0]
    sheets = list(item.value.characters)
    sheets[member] = replace(sheets[member], **changes)
    store.change(item, replace(item.value, characters=tuple(sheets)))
    store.save()


def ids():
    return [sheet.id for sheet in with_ids(library.teams().by_id["owls"])[0].characters]


def test_an_edit_joins_what_was_typed_meanwhile(owls):
    store = TeamStore()
    typed = OWLS.replace('"+3"', '"+5"') + "# To do\n"
    owls.write_text(typed)
    edit(store, 0, strength=2)
    assert owls.read_text() == typed.replace("# quick\n", "# quick\nstr = 2\n")
    assert store.items[0].value.characters[0].dexterity == 5


@pytest.mark.parametrize("typed", ["name = [", OWLS.replace("DEX", "dexx")])
def test_an_edit_waits_while_the_file_is_broken(owls, typed):
    store = TeamStore()
    owls.write_text(typed)
    with pytest.raises(FileFault):
        edit(store, 0, strength=2)
    assert owls.read_text() == typed
    owls.write_text(OWLS)
    store.save()
    assert library.teams().by_id["owls"].characters[0].strength == 2


def test_a_file_deleted_meanwhile_is_written_whole(owls):
    store = TeamStore()
    owls.unlink()
    edit(store, 0, strength=2)
    assert library.teams().by_id["owls"].characters[1].knows[0].id == "hoot"


def test_renaming_keeps_a_character_s_identity_and_copying_does_not(owls):
    store, before = TeamStore(), ids()
    edit(store, 0, name="Anna")
    store.change(store.items[0], store.renamed(store.items[0].value, "Hawks"))
    copy = store.add(store.renamed(store.items[0].value, "Kites"))
    store.save()
    assert ids() == before
    assert not {sheet.id for sheet in copy.value.characters} & {"", *before}


def test_deleting_a_character_leaves_the_others_their_figures(owls):
    store = TeamStore()
    item = store.items[0]
    rest = item.value.characters[1:]
    store.change(item, replace(item.value, characters=rest))
    store.save()
    assert library.teams().by_id["owls"].characters == rest


def test_a_new_file_follows_its_name_until_someone_types_in_it(home):
    store = TeamStore().abilities
    item = store.add(ZAP)
    for name, note in (("Zap", ""), ("Jolt", "# Mine\n"), ("Bolt", "")):
        store.change(item, store.renamed(item.value, name))
        store.save()
        item.path.write_bytes(note.encode() + item.path.read_bytes())
    assert list((home / "abilities").iterdir()) == [home / "abilities" / "jolt.toml"]
    assert library.abilities()["jolt"].name == "Bolt"
    assert item.path.read_text().startswith("# Mine\n[abilities.jolt]\n")


def test_a_preset_gains_only_the_rule_that_changed(home):
    path, typed = home / "rules" / "ours.toml", "[rules]\nTurn_Limit = 9.0  # short\n"
    path.parent.mkdir(parents=True)
    path.write_text(typed)
    store = Store(library.PRESETS)
    preset = store.items[0].value
    rules = replace(preset.rules, combat=replace(preset.rules.combat, mana_cap=4))
    store.change(store.items[0], replace(preset, rules=rules))
    store.save()
    assert path.read_text() == typed + "mana_cap = 4\n"


def test_faults_are_data_and_the_bundled_abilities_have_none():
    assert not [fault for each in library.abilities().values() for fault in ability_faults(each)]
    (fault,) = ability_faults(replace(ZAP, effects=(Effect("heal", 1), Effect("burn", 1, "X"))))
    assert (fault.flaw, fault.place) == (Flaw.X_UNSET, ("effects", 1, "turns"))
