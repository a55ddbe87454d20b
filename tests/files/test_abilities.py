"""Ability, team and battlefield files, the bundled ones, and the text of a card."""

import pytest

from game.content.abilities import AIMS, COLOURS, EFFECT_KINDS, Ability, Cost, Effect
from game.files.battlefields import load_battlefield
from game.files.definitions import bundled_abilities, load_definitions
from game.files.faults import FileFault
from game.files.teams import bundled_teams, load_team
from game.paths import ASSETS
from game.text.combat import cards


def load_abilities(path):
    return load_definitions(path).abilities


@pytest.fixture
def write(tmp_path):
    def written(*lines):
        path = tmp_path / "file.toml"
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    return written


def ability(effects="{damage = 1}", target="rival", price="cost = {any = 1}"):
    return f'[abilities.big-hit]\n{price}\ntarget = "{target}"\neffects = [{effects}]'


def fault(load, path):
    with pytest.raises(FileFault) as raised:
        load(path)
    return raised.value.messages[0]


def test_an_ability_file(write):
    path = write(
        ability(
            '{burn = 1, turns = 2}, {heal = 2, on = "self"}', "Rival", "cost = {any = 3, RED = 1}"
        )
    )
    effects = (Effect("burn", 1, 2), Effect("heal", 2, on_self=True))
    assert load_abilities(path) == {
        "big-hit": Ability("big-hit", "Big Hit", "rival", effects, Cost((0, 0, 0, 1, 0), 3))
    }


@pytest.mark.parametrize(
    ("typed", "energy", "tier"),
    [
        ("+1", 1, "power"),
        ('"+1"', 1, "power"),
        ("0", 0, "utility"),
        ('"−4"', -4, "ultimate"),
        ('"-x"', "-X", "ultimate"),
    ],
)
def test_energy(write, typed, energy, tier):
    [found] = load_abilities(write(ability(price=f"energy = {typed}"))).values()
    assert (found.energy, found.tier) == (energy, tier)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (ability(price=""), ""),
        (ability(price="cost = {}\nenergy = 1"), ""),
        (ability(price="cost = {pink = 1}"), ".cost.pink"),
        (ability(price="cost = {red = -1}"), ".cost.red"),
        (ability(price='energy = "X"'), ".energy"),
        (ability(target="foe"), ".target"),
        (ability(target="stack"), ".target"),
        (ability(""), ".effects"),
        (ability("{}"), ".effects[1]"),
        (ability("{damage = 1, heal = 1}"), ".effects[1]"),
        (ability("{burn = 1}"), ".effects[1]"),
        (ability("{burn = 1, turns = 0}"), ".effects[1].turns"),
        (ability("{damage = 1, turns = 2}"), ".effects[1].turns"),
        (ability('{damage = "X"}'), ".effects[1].damage"),
        (ability('{move = "up"}'), ".effects[1].move"),
        (ability("{cleanse = false}"), ".effects[1].cleanse"),
        (ability("{revive = true}"), ".target"),
        (ability('{revive = true, on = "self"}', "downed"), ".effects[1].on"),
        (ability('{counter = true, on = "self"}', "stack"), ".effects[1].on"),
        (ability("{counter = true}"), ".target"),
        (ability("{counter = true}, {damage = 1}", "stack"), ".effects"),
        (ability("{counter = true}", "stack", "energy = 0"), ".energy"),
    ],
)
def test_an_ability_s_fault_names_its_place(write, text, place):
    assert fault(load_abilities, write(text)).startswith(f"abilities.big-hit{place}: ")


def test_a_team_s_own_ability_takes_precedence(write):
    taken = next(iter(bundled_abilities()))
    path = write(
        'name = "Us"',
        f'characters = [{{name = "Ana", knows = ["{taken}"]}}]',
        ability().replace("big-hit", taken),
    )
    [known] = load_team(path).characters[0].knows
    assert (known.effects, known.bundled) == ((Effect("damage", 1),), False)


@pytest.mark.parametrize(
    ("characters", "place"),
    [
        ("", ""),
        ('{name = "Ana"}, {name = "ANA"}', "[2].name"),
        ('{name = "Ana", knows = ["no-such"]}', "[1].knows[1]"),
        ('{name = "Ana", innate = ["big-hit"]}', "[1].innate[1]"),
        ('{name = "Ana", innate = ["a", "b", "c", "d"]}', "[1].innate"),
        ('{name = "Ana", endurance = 0}', "[1].endurance"),
        ('{name = "Ana", weapon = "axe"}', "[1].weapon"),
    ],
)
def test_a_team_s_fault_names_its_place(write, characters, place):
    path = write('name = "Us"', f"characters = [{characters}]", ability())
    assert fault(load_team, path).startswith(f"characters{place}: ")


def test_a_battlefield_file(write):
    plain = load_battlefield(write('name = "Moor"'))
    assert (plain.mana, plain.cover) == (COLOURS, (0, 0))
    field = load_battlefield(
        write('name = "Moor"', 'mana = ["Red", "blue", "red"]', "cover = {away = 4}")
    )
    assert (field.mana, field.cover) == (("blue", "red"), (0, 4))


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ('mana = ["pink"]', "mana[1]"),
        ("mana = 3", "mana"),
        ("cover = {home = -1}", "cover.home"),
        ('backdrop = "moon"', "backdrop"),
        ("size = 1", "size"),
    ],
)
def test_a_battlefield_s_fault_names_its_place(write, line, place):
    assert fault(load_battlefield, write('name = "Moor"', line)).startswith(f"{place}: ")


def test_the_bundled_abilities():
    every = bundled_abilities().values()
    assert sum(each.cost is not None for each in every) >= 30
    assert sum(each.cost is None for each in every) >= 18
    assert {each.tier for each in every if each.reach} == {"ultimate"}
    assert len({each.name for each in every}) == len(every)
    assert sum(len(load_abilities(path)) for path in (ASSETS / "abilities").glob("*.toml")) == len(
        every
    )


@pytest.mark.parametrize("team", bundled_teams())
def test_the_bundled_characters(team):
    for character in load_team(bundled_teams()[team]).characters:
        assert len(character.knows) in (3, 4)
        assert sorted(each.tier for each in character.innate) == ["power", "ultimate", "utility"]


def test_a_card_follows_the_effects(write):
    effects = '{damage = "X"}, {burn = 2, turns = "X"}, {move = "back", on = "self"}'
    [found] = load_abilities(write(ability(effects, price='energy = "-X"\nreach = true'))).values()
    assert cards.effects_text(found) == "X damage, burn 2 for X turns, self: to the back line"
    assert cards.effects_text(found, 1) == "1 damage, burn 2 for 1 turn, self: to the back line"
    assert (cards.target_text(found), cards.energy_text(found)) == ("One rival, with reach", "−X")


def test_every_effect_and_target_has_its_own_words():
    for words in (cards.kind_name, cards.kind_help, lambda kind: cards.effect_text(Effect(kind))):
        assert len(set(map(words, EFFECT_KINDS))) == len(EFFECT_KINDS)
    assert len(set(map(cards.aim_text, AIMS))) == len(AIMS)
