"""Files of the five tables of definitions: every key, every fault, and files that name others."""

import json
import re

import pytest

from game.cli import main
from game.content.abilities import Ability, Condition, Effect, SavingThrow
from game.content.definitions import Definitions
from game.content.field import Element, FeatureKind, Hazard
from game.content.sheets import Character
from game.content.statuses import Status
from game.files.definitions import (
    bundled_definitions,
    definitions_table,
    load_definitions,
    read_files,
)
from game.files.faults import FileFault
from game.files.writing import toml_text
from game.paths import ASSETS

EVERY_KEY = """
[abilities.hex]
name = "The Hex"
text = "It stings."
picture = "skull"
energy = "-X"
target = "rivals"
reach = true
save = { stat = "dex", dc = 12 }
effects = [
  { damage = "2d6+1", saved = "half", if = { has = "cursed", lacks = "wet" } },
  { heal = "dealt", on = "self", if = { line = "back", at_most = 0 } },
  { status = "cursed", turns = 0, saved = "full" },
  { status = "cursed" },
  { remove = "wet" },
  { gain_ap = "X" },
  { gain_mana = 2, colour = "red" },
  { gain_energy = 1 },
  { summon = "rat", count = "X" },
  { by_dm = true },
]

[statuses.cursed]
changes = { damage = -1, speed = 5 }
forbids = ["cast", "dash"]
taunts = true
ailment = true
[[statuses.cursed.triggers]]
when = "hurt"
once = "turn"
target = "other"
effects = [{ summon = "rat" }]

[creatures.rat]
figure = "brute"
str = -2
dex = 3
endurance = 4
resilience = 0
ap = 0
weapon = "ranged"
damage = "1d4"
innate = ["hex"]
traits = ["cursed"]
minion = true
turns_a_round = 3

[feature_kinds.tar-pit]
blocks = ["steps"]
standing = { pass = 1 }
forbids = ["shoot"]
crossing = { shot = -2 }
hazard = { stat = "str", dc = 9, fail = "drop" }

[elements.void]
points = 0
holder = { hold_dex = 2 }
ignites_after = 0
interception = -1
aura = { pass = -3 }
mana = "black"
"""


@pytest.fixture
def write(tmp_path):
    def written(text, name="file"):
        path = tmp_path / f"{name}.toml"
        path.write_text(text, encoding="utf-8")
        return path

    return written


def edited(old, new):
    assert old in EVERY_KEY
    return EVERY_KEY.replace(old, new, 1)


def test_every_key_is_read(write):
    effects = (
        Effect("damage", "2d6+1", saved="half", only_if=Condition("cursed", "wet")),
        Effect("heal", "dealt", on_self=True, only_if=Condition(line="back", at_most=0)),
        Effect("status", names="cursed", turns=0, saved="full"),
        Effect("status", names="cursed", turns=None),
        Effect("remove", names="wet"),
        Effect("gain_ap", "X"),
        Effect("gain_mana", 2, colour="red"),
        Effect("gain_energy", 1),
        Effect("summon", names="rat", count="X"),
        Effect("by_dm"),
    )
    shown = {"text": "It stings.", "picture": "skull"}
    save = SavingThrow("dex", 12)
    spell = Ability("hex", "The Hex", "rivals", effects, None, "-X", True, save=save, **shown)
    summon = (Effect("summon", names="rat"),)
    trigger = Ability("cursed", "Cursed", "other", summon, when="hurt", once="turn")
    changes = (("damage", -1), ("speed", 5))
    cursed = Status("cursed", "Cursed", changes, ("cast", "dash"), True, True, (trigger,))
    numbers = ("brute", -2, 3, 4, 0, 0, "ranged", "1d4")
    rat = Character("Rat", *numbers, (), (spell,), "rat", (cursed,), True, 3, "rat")
    parts = ("steps",), (("pass", 1),), ("shoot",), (("shot", -2),), Hazard("str", 9, "drop")
    tar = FeatureKind("tar-pit", "Tar Pit", *parts)
    void = Element("void", "Void", 0, (("hold_dex", 2),), 0, -1, (("pass", -3),), "black")
    assert load_definitions(write(EVERY_KEY)) == Definitions.of((spell, cursed, rat, tar, void))


def test_every_key_is_written_back(write):
    found = load_definitions(write(EVERY_KEY))
    assert load_definitions(write(toml_text(definitions_table(found.things())))) == found


def test_everything_bundled_is_written_back(write):
    table = definitions_table(bundled_definitions().things())
    assert definitions_table(load_definitions(write(toml_text(table))).things()) == table


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"2d6+1"', '"2D6 + 1"'),
        ('"2d6+1"', '" 2 d 6 +1 "'),
        ('"1d4"', '"d4"'),
        ('"1d4"', '"1d4+0"'),
        ('"dealt"', '"Dealt "'),
        ('["cursed"]', '"Cursed"'),
        ('["cursed"]', '["cursed", "CURSED"]'),
        ('["steps"]', '"steps"'),
        ('["cast", "dash"]', '["Dash", "cast", "dash"]'),
        ("damage = -1, speed = 5", 'Speed = "+5", DAMAGE = -1.0, taken = 0'),
        ("[statuses.cursed]", "[statuses.cursed]\ntext = ''"),
        ("[creatures.rat]", "[Creatures.RAT]"),
        ("minion = true", 'minion = "TRUE"'),
        ("by_dm = true", 'by_dm = "True"'),
        ('"It stings."', '"""It\n  stings.\n"""'),
    ],
)
def test_a_typed_form_reads_as_the_clean_one(write, clean, typed):
    assert load_definitions(write(edited(clean, typed))) == load_definitions(write(EVERY_KEY))


@pytest.mark.parametrize(
    ("old", "new", "place", "mend"),
    [
        ('remove = "wet"', 'remove = "stuned"', "remove", "stunned"),
        ('has = "cursed"', 'has = "cursd"', "if.has", "cursed"),
        ('summon = "rat"', 'summon = "wolff"', "summon", "wolf"),
        ('["cursed"]', '["armored"]', "traits", "armoured"),
        ('["hex"]', '["hexx"]', "innate", "hex"),
        ("[statuses.cursed]", "[status.cursed]", "status", "statuses"),
        ("taunts", "taunt", "taunt", "taunts"),
        ("speed", "sped", "changes.sped", "speed"),
        ('"hurt"', '"hurts"', "when", "hurt"),
        ("minion", "minon", "minon", "minion"),
        ("crossing", "crosing", "crosing", "crossing"),
        ("holder", "holders", "holders", "holder"),
        ('"2d6+1"', '"21d6"', "damage", "1 to 20 dice"),
        ('"2d6+1"', '"0d6"', "damage", "1 to 20 dice"),
        ('"2d6+1"', '"2d101"', "damage", "2 to 100 sides"),
        ('"2d6+1"', '"2d6 fire"', "damage", "2d6+1"),
        ('"1d4"', '"dealt"', "rat.damage", "2d6+1"),
        ("turns = 0", 'turns = "1d4"', "turns", "99"),
        ('count = "X"', "count = 9", "count", "8"),
        ("at_most = 0", "at_most = 101", "at_most", "100"),
        ("dc = 12", "dc = 0", "save.dc", "99"),
        ("turns_a_round = 3", "turns_a_round = 4", "turns_a_round", "3"),
        ("points = 0", "points = 100", "points", "99"),
        ("points = 0", "", "void", "points"),
        ("speed = 5", "speed = 3", "speed", "multiple of 5"),
        ("It stings.", "x" * 401, "text", "400"),
        ('["cursed"]', json.dumps(["cursed"] * 21), "traits", "20"),
        ('["steps"]', '["throws"]', "blocks", "steps"),
        ('["shoot"]', '["cast"]', "forbids", "dash"),
        ("shot = -2", "speed = 5", "crossing.speed", "pass"),
        (', colour = "red"', "", "effects", "colour"),
        ("gain_energy = 1", "gain_energy = 1, count = 2", "count", "no such key"),
        ('save = { stat = "dex", dc = 12 }', "", "saved", "no save"),
        ('energy = "-X"', "energy = 1", "gain_ap", "Write a number"),
        ('target = "rivals"', 'target = "other"', "hex.target", "rival"),
        ('target = "other"', 'target = "rival"', "target", "rivals"),
        ('[{ summon = "rat" }]', "[{ counter = true }]", "effects", "cannot counter"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_names_its_place_and_its_mend(write, old, new, place, mend):
    with pytest.raises(FileFault) as raised:
        load_definitions(write(edited(old, new)))
    where, words = raised.value.messages[0].split(": ", 1)
    assert place in where and mend in words


FILES = {
    "spell": '[abilities.call]\nenergy = 0\ntarget = "self"\neffects = [{ summon = "rat" }]',
    "beast": '[creatures.rat]\ninnate = ["call"]\ntraits = ["mangy"]',
    "trait": '[statuses.mangy]\ntriggers = [{ when = "falls", effects = [{ summon = "rat" }] }]',
    "apart": "[elements.void]\npoints = 1",
}


def read_folder(write, files):
    found, faults = read_files([write(text, name) for name, text in files.items()], Definitions())
    return {path.stem: each for path, each in found.items()}, {each.path.stem for each in faults}


@pytest.mark.parametrize("order", [list, reversed])
def test_files_name_each_other_in_any_order(write, order):
    found, broken = read_folder(write, dict(order(FILES.items())))
    rat = found["beast"].creatures["rat"]
    assert not broken
    assert rat.innate == (found["spell"].abilities["call"],)
    assert rat.traits == (found["trait"].statuses["mangy"],)


@pytest.mark.parametrize("junk", ["[[", "statuses = 3", "[statuses.odd]\ntaunts = 7"])
def test_a_broken_file_leaves_the_good_ones(write, junk):
    found, broken = read_folder(write, FILES | {"junk": junk})
    assert (set(found), broken) == (set(FILES), {"junk"})


def test_a_broken_file_takes_out_those_that_lean_on_it(write):
    found, broken = read_folder(write, FILES | {"trait": "[statuses.mangy]\ntaunts = 7"})
    assert (set(found), broken) == ({"apart"}, {"trait", "beast", "spell"})


def test_check_describes_every_table(write, capsys):
    path = str(write(EVERY_KEY + "[statuses.wet]"))
    assert main(["check", path, "--lang", "en"]) == 0
    summary, warning = capsys.readouterr().out.splitlines()
    assert summary.endswith(
        "Abilities: The Hex. Statuses: Cursed, Wet. Creatures: Rat. "
        "Obstacles and aids: Tar Pit. Spheres: Void."
    )
    assert warning.startswith("Warning: statuses.wet: ")
    assert main(["check", str(write("[creatures.rat]")), "--json"]) == 0
    facts = {"kind": "abilities", "abilities": [], "creatures": ["rat"], "warnings": []}
    assert json.loads(capsys.readouterr().out) == facts


def test_the_guide_s_examples_make_one_good_file(write):
    guide = (ASSETS.parent / "docs/homebrew.md").read_text(encoding="utf-8")
    found = load_definitions(write("\n".join(re.findall("```toml\n(.*?)```", guide, re.DOTALL))))
    assert len({type(thing) for thing in found.things()}) == 5
