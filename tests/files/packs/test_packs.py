import json
import shutil
from pathlib import Path
from xml.etree.ElementTree import parse

import pytest
from msgspec.structs import replace
from PIL import Image

from game.cli import main
from game.files import library
from game.files.archives import read_zip, zipped
from game.files.arenas import load_arena
from game.files.arenas.own import own_arenas
from game.files.definitions import DEFINITION_KEYS
from game.files.faults import FileFault
from game.files.own_pictures import is_kept
from game.files.packs.arriving import carry_out, plan_import, teams_to_join
from game.files.packs.format import read_pack, write_pack
from game.files.packs.gathering import arena_pack, character_pack, definition_pack, team_pack
from game.paths import MAPS

SAMPLE = Path(__file__).parents[1] / "samples" / "pack-v1.zip"
BREW = """# My marsh
[statuses.mired]
changes = { dex = -1 }
[statuses.slimy]
changes = { str = 1 }
[abilities.mire]
cost = { any = 1 }
target = "rival"
effects = [{ status = "mired", turns = 2 }]
[abilities.call]
cost = { any = 2 }
target = "self"
effects = [{ summon = "toad" }]
[abilities.unused]
cost = { any = 1 }
target = "rival"
effects = [{ damage = 1 }]
[creatures.toad]
knows = ["mire", "call"]
traits = ["slimy"]
"""
TEAM = """name = "Fen Folk" # ours
[[characters]]
name = "Ysolde"
picture = "face.png"
knows = ["call", "fireball"]
[[characters]]
name = "Bram"
"""


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def furnish(home, brew=BREW, team=TEAM):
    put(home / "abilities/marsh.toml", brew)
    put(home / "teams/fen.toml", team)
    Image.new("RGB", (8, 8), "green").save(home / "teams/face.png")


def own_teams():
    return {
        each.value.club.name: each.value for each in library.teams().entries if not each.bundled
    }


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def bring(path, replacing=False, joining=False):
    pack = read_pack(path)
    plan = plan_import(pack, replacing, teams_to_join(pack)[0] if joining else None)
    carry_out(plan)
    return {each.name: each.fate for each in plan.arrivals}


@pytest.fixture
def send(home, tmp_path):
    """Exports on one computer, and moves to an empty one."""

    def send(what, brew=BREW):
        furnish(home, brew)
        team, known = own_teams()["Fen Folk"], library.definitions()
        pack = {
            "team": lambda: team_pack(team, known),
            "character": lambda: character_pack(team, team.characters[0], known),
            "creature": lambda: definition_pack(known.creatures["toad"], known),
            "arena": lambda: arena_pack(tmp_path / "drawn/maps/Bog.tmx"),
        }[what]()
        path = write_pack(pack).replace(tmp_path / "sent.zip")
        shutil.rmtree(home)
        return path

    return send


def edited(path, name, old, new):
    files = read_zip(path)
    assert old in files[name]
    path.write_bytes(zipped(files | {name: files[name].replace(old, new)}))
    return path


def test_a_team_arrives_with_all_that_it_reaches_and_no_more(home, send):
    path = send("team")
    assert bring(path)["Fen Folk"] == "new"
    team = own_teams()["Fen Folk"]
    ysolde = team.characters[0]
    assert [each.id for each in ysolde.creatures_used[0].knows] == ["mire", "call"]
    assert {each.id for each in (*team.abilities, *team.defines)} == {
        *("call", "mire", "mired", "slimy", "toad")
    }
    assert is_kept(ysolde.picture)
    before = contents(home)
    assert bring(path)["Fen Folk"] == "same"
    assert contents(home) == before


def test_the_sample_of_version_1_still_imports(home, capsys):
    assert main(["import", str(SAMPLE)]) == 0
    assert capsys.readouterr().out.splitlines()[-1] == str(home / "teams/fen-folk.toml")
    ysolde = own_teams()["Fen Folk"].characters[0]
    assert (ysolde.creatures_used[0].name, is_kept(ysolde.picture)) == ("Toad", True)


@pytest.mark.parametrize("what", ["team", "creature"])
def test_a_pack_that_comes_home_changes_nothing(home, send, what):
    path = send(what)
    furnish(home)
    assert set(bring(path).values()) == set(bring(path, replacing=True).values()) == {"same"}


def test_a_different_team_of_that_name_is_kept_unless_the_player_says(home, send):
    path = send("team")
    furnish(home, team=TEAM + "str = 3\n")
    assert [bring(path)["Fen Folk"] for _ in range(2)] == ["beside", "same"]
    strengths = {name: team.characters[1].strength for name, team in own_teams().items()}
    assert strengths == {"Fen Folk": 3, "Fen Folk 2": 0}
    furnish(home, team=TEAM + 'str = 3\n[[characters]]\nname = "Odo"')
    shown = [each.fate for each in plan_import(read_pack(path), replacing=True).arrivals]
    assert shown == ["replaces", "leaves", "same", "replaces"]
    assert main(["import", str(path), "--replace"]) == 0
    assert own_teams()["Fen Folk"].characters[1].strength == 0
    assert "# ours" in (home / "teams/fen.toml").read_text()


def test_a_clash_keeps_both_and_rewrites_what_names_it(home, send):
    path = send("creature")
    furnish(home, mine := BREW.replace("dex = -1", "dex = -3"))
    fates = bring(path)
    assert fates == dict.fromkeys(["Toad", "Mire", "Call", "Mired"], "beside") | {"Slimy": "same"}
    toad = library.definitions().creature("toad-2")
    assert (toad.name, toad.creatures_used[0].id) == ("Toad 2", "toad-2")
    assert [each.changes for each in toad.statuses_used] == [(("dex", -1),)]
    assert (home / "abilities/marsh.toml").read_text() == mine
    assert set(bring(path).values()) == {"same"}


def test_replacing_changes_only_what_differs(home, send):
    path = send("creature")
    furnish(home, BREW.replace("dex = -1", "dex = -3"))
    assert bring(path, replacing=True)["Mired"] == "replaces"
    assert (home / "abilities/marsh.toml").read_text() == BREW


@pytest.mark.parametrize("table", DEFINITION_KEYS)
def test_every_sort_of_definition_travels(table):
    known = library.definitions()
    thing = replace(next(iter(getattr(known, table).values())), name="Mine", bundled=False)
    assert bring(write_pack(definition_pack(thing, known))) == {"Mine": "beside"}
    assert getattr(library.definitions(), table)[f"{thing.id}-2"].name == "Mine"


def test_a_pack_can_be_checked_without_importing_it(home, capsys):
    assert main(["check", str(SAMPLE)]) == 0
    assert "Fen Folk" in capsys.readouterr().out
    assert not home.exists()


def test_a_bundled_id_is_never_taken_over(send):
    fireball = library.definitions().abilities["fireball"]
    bring(
        send("creature", BREW.replace("mire]", "fireball]").replace('"mire"', '"fireball"')), True
    )
    assert library.definitions().abilities["fireball"] == fireball
    assert library.definitions().creatures["toad"].knows[0].id == "fireball-2"


def test_a_replacement_that_would_break_another_file_is_undone(home, send):
    path = send("creature")
    innate = '[abilities.mire]\nenergy = "+1"\ntarget = "rival"\neffects = [{ damage = 1 }]\n'
    furnish(home, innate, 'name = "Ours"\n[[characters]]\nname = "A"\ninnate = ["mire"]')
    before = contents(home)
    with pytest.raises(FileFault, match=r"fen\.toml: The pack would break"):
        bring(path, replacing=True)
    assert contents(home) == before


def test_a_character_joins_a_team_and_can_be_sent_again(home, send):
    path = send("character")
    own = '[statuses.mired]\nailment = true\n[[characters]]\nname = "Odo"\ntraits = ["mired"]'
    put(home / "teams/party.toml", f'name = "Party"\n{own}')
    assert [bring(path, joining=True)["Ysolde"] for _ in range(2)] == ["new", "same"]
    odo, ysolde = own_teams()["Party"].characters
    assert odo.traits[0].ailment
    assert [each.id for each in ysolde.statuses_used] == ["mired-2"]
    edited(path, "team.toml", b"str = 0", b"str = 2")
    assert bring(path, joining=True)["Ysolde"] == "beside"
    assert [each.strength for each in own_teams()["Party"].characters] == [0, 0, 2]
    assert bring(path, replacing=True, joining=True)["Ysolde"] == "replaces"
    assert [each.strength for each in own_teams()["Party"].characters] == [0, 2, 2]


def test_a_full_team_can_only_swap_the_character(home, send):
    pack, names = read_pack(send("character")), ("Ysolde", *"ABCDE")
    put(
        home / "teams/six.toml",
        'name = "Six"' + "".join(f'\n[[characters]]\nname = "{n}"' for n in names),
    )
    plans = (plan_import(pack, replacing, teams_to_join(pack)[0]) for replacing in (False, True))
    assert [bool(plan.why_not) for plan in plans] == [True, False]


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("pack.toml", b"version = 1", b"version = 2", "newer version"),
        ("team.toml", b'"fireball"', b'"firebal"', "team.toml: .*Did you mean"),
    ],
)
def test_a_faulty_pack_names_its_fault(home, send, capsys, name, old, new, cause):
    with pytest.raises(FileFault, match=cause):
        read_pack(path := edited(send("team"), name, old, new))
    assert main(["import", str(path)]) == 2
    assert not home.exists()


def test_a_pack_cannot_name_a_picture_on_this_computer(home, send, tmp_path):
    Image.new("RGB", (8, 8), "red").save(private := tmp_path / "private.png")
    named = f'name = "Bram"\nPicture = {json.dumps(str(private))}'.encode()
    bring(edited(send("team"), "team.toml", b'name = "Bram"', named))
    assert own_teams()["Fen Folk"].characters[1].picture == ""
    assert len(list((home / "pictures").iterdir())) == 1


@pytest.fixture
def bog(tmp_path):
    """A map whose tilesets are in other folders, and whose two images share a name."""
    root = tmp_path / "drawn"
    text = (MAPS / "starter.tmx").read_text().replace('"Starter"', '"Bog"')
    for name in ("art", "markers"):
        text = text.replace(f'"{name}.tsx"', f'"..\\{name}\\{name}.tsx"')
        tileset = (MAPS / f"{name}.tsx").read_text(encoding="utf-8")
        put(root / name / f"{name}.tsx", tileset.replace(f"{name}.png", "Tiles.png"))
        shutil.copy(MAPS / f"{name}.png", root / name / "Tiles.png")
    put(root / "maps/Bog.tmx", text)
    return root / "maps/Bog.tmx"


def test_an_arena_arrives_with_its_tilesets_and_images(home, send, bog, tmp_path):
    path, field = send("arena"), load_arena(bog).arena
    shutil.rmtree(tmp_path / "drawn")
    path.write_bytes(zipped(read_zip(path) | {"arena/run.bat": b"", "settings.toml": b""}))
    assert [bring(path)["Bog"] for _ in range(2)] == ["new", "same"]
    assert sorted(each.name for each in home.rglob("*.*")) == [
        *("art.tsx", "bog.tmx", "markers.tsx", "tiles-2.png", "tiles.png")
    ]
    arrived = load_arena(own_arenas()[0])
    assert (arrived.arena, arrived.warnings) == (field, ())
    edited(path, "arena/map.tmx", b"<map ", b'<map class="later" ')
    assert [bring(path)["Bog"] for _ in range(2)] == ["beside", "same"]
    assert bring(path, replacing=True) == {"Bog": "replaces"}
    assert [load_arena(each).title for each in own_arenas()] == ["Bog", "Bog 2"]
    assert "later" in (home / "arenas/bog/bog.tmx").read_text()


def test_an_arena_cannot_link_to_a_file_outside_its_pack(home, send, bog):
    outside = f"{bog.parents[1]}/art/".encode()
    with pytest.raises(FileFault, match="leads out"):
        read_pack(edited(send("arena"), "arena/art.tsx", b'source="', b'source="' + outside))


def test_a_json_map_travels_too(tmp_path, capsys):
    starter = load_arena(MAPS / "starter.tmx")
    root = parse(MAPS / "starter.tmx").getroot()
    layers = [
        {"type": "tilelayer", **{key: int(each.get(key)) for key in ("width", "height")}}
        | {"data": json.loads(f"[{each.findtext('data')}]")}
        for each in root.iter("layer")
    ]
    sets = [
        each.attrib | {"source": str(MAPS / each.get("source"))} for each in root.iter("tileset")
    ]
    put(tmp_path / "Moor.json", json.dumps(root.attrib | {"layers": layers, "tilesets": sets}))
    path = write_pack(arena_pack(tmp_path / "Moor.json"))
    assert main(["import", str(path), "--to", str(tmp_path / "out")]) == 0
    arrived = load_arena(Path(capsys.readouterr().out.splitlines()[-1]))
    assert arrived.path == tmp_path / "out/moor/moor.tmj"
    assert (arrived.title, arrived.arena.field) == ("Moor", starter.arena.field)
