"""`evolves` in files, in the Workshop's stores and in packs."""

import pytest

from game.content.definitions import Definitions
from game.files import library
from game.files.definitions import bundled_definitions, definitions_table, load_definitions
from game.files.faults import FileFault
from game.files.packs.fitting import fit
from game.files.packs.gathering import definition_pack
from game.files.scenarios import load_scenario
from game.files.scenarios.defining import Defining
from game.files.team_store import TeamStore
from game.files.writing import toml_text
from game.paths import user_folder


def ability(key, more="", price="energy = 1", damage=1):
    body = f'target = "rival"\neffects = [{{ damage = {damage} }}]'
    return f"[abilities.{key}]\n{price}\n{body}\n{more}\n"


def own(name, text):
    path = user_folder() / "abilities" / f"{name}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


JAB = ability("jab", 'evolves = ["hook"]')


def test_an_id_may_come_later_or_be_bundled_and_is_written_again():
    listed = 'Evolves = [" Hook", "parry", "hook"]'
    found = load_definitions(own("a", ability("jab", listed) + ability("hook")))
    assert found.abilities["jab"].evolves == ("hook", "parry")
    assert load_definitions(own("a", toml_text(definitions_table(found.things())))) == found


def test_an_id_may_be_in_another_file_whose_loss_is_named():
    own("a", JAB)
    other = own("b", ability("hook"))
    assert library.abilities()["jab"].evolves == ("hook",)
    other.unlink()
    [fault] = library.definition_files().faults
    assert "a.toml" in str(fault) and "hook" in str(fault)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (JAB + ability("hok"), "hok"),
        (JAB + ability("hook", price="cost = { any = 1 }"), "“hook” has a cost"),
        (ability("jab", 'evolves = ["fireball"]'), "“fireball” has a cost"),
        (ability("jab", 'evolves = ["jab"]'), "into itself"),
        (ability("jab", 'evolves = ["parry"]', "cost = { any = 1 }"), "Only an innate"),
        (ability("jab", f"evolves = {['parry'] * 10}"), "9 abilities at most"),
    ],
)
def test_a_fault_is_named_at_its_key(text, said):
    with pytest.raises(FileFault) as fault:
        load_definitions(own("a", text))
    assert said in str(fault.value) and "evolves" in str(fault.value)


def test_what_is_listed_is_not_deleted():
    own("a", JAB + ability("hook"))
    store = TeamStore().abilities
    assert store.why_kept(next(each for each in store.items if each.value.id == "hook")) == ["Jab"]


def test_a_pack_takes_it_along_and_follows_it_to_another_id():
    sent = load_definitions(own("a", JAB + ability("hook")))
    pack = definition_pack(sent.abilities["jab"], bundled_definitions() | sent)
    theirs = load_definitions(own("a", ability("hook", damage=5)))
    arrived = Definitions.of(fit(pack.content, bundled_definitions() | theirs, ()).things)
    assert {key: each.evolves for key, each in arrived.abilities.items()} == {
        "jab": ("hook-2",),
        "hook-2": (),
    }


def test_an_exported_position_stands_without_the_evolutions(tmp_path):
    fighters = (
        '[{ name = "Ana", team = "home", innate = ["jab"] }, { name = "Rex", team = "away" }]'
    )
    (path := tmp_path / "s.toml").write_text(
        f'game = "combat"\nfighters = {fighters}\n{JAB}{ability("hook")}'
    )
    sheet = load_scenario(path).position.sheet(0)
    (defining := Defining([sheet], ())).character(sheet)
    assert list(load_definitions(own("a", toml_text(defining.tables))).abilities) == ["jab"]


def test_every_bundled_innate_has_an_evolution_at_its_own_price_or_is_one():
    innate = {key: each for key, each in bundled_definitions().abilities.items() if not each.cost}
    pairs = [(old, innate[key]) for old in innate.values() for key in old.evolves]
    assert {each.id for pair in pairs for each in pair} == set(innate)
    for old, new in pairs:
        assert (new.energy, new.reach) == (old.energy, old.reach)
        assert (new.target, new.effects) != (old.target, old.effects)
