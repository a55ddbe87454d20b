import re

import pytest
from msgspec.structs import replace

from game.files.checking import check_file
from game.files.encounter_games import load_encounter, new_game
from game.files.encounters import keep_encounter
from game.files.faults import FileFault
from game.files.line_ups import library_supplies
from game.paths import ASSETS

DOCUMENTED = re.search(
    r"```toml\n(.*?)```", (ASSETS.parent / "docs/encounters.md").read_text("utf-8"), re.S
)[1]
WOLF = 'rivals = [{ creature = "wolf" }]\n'
CLUB = 'club = { name = "The Pack", colour = "#112233", crest = "leaf" }\n'
MATCH = WOLF + 'arena = "stadium"\nfeatures = [{ kind = "ice", at = "i4", pinned = true }]\n'


@pytest.fixture
def typed(tmp_path):
    def typed(text):
        (path := tmp_path / "den.toml").write_text(text, encoding="utf-8")
        return path

    return typed


def game_of(path):
    supplies = library_supplies()
    party = supplies.teams["ember-court"]
    party = replace(party, characters=party.characters[:2])
    return new_game(load_encounter(path, supplies), party, supplies).position


def test_an_encounter_and_a_party_make_a_fight(typed):
    fight = game_of(typed(DOCUMENTED.replace('"front"', '"back"')))
    names = "Brann, Wren, Lich, Skeleton, Skeleton 2, Skeleton 3, Skeleton 4, Vesper"
    assert ", ".join(each.sheet.name for each in fight.fighters) == names
    assert [each.line for each in fight.fighters[3:]] == ["back"] * 4 + ["front"]
    assert len({each.sheet.id for each in fight.fighters}) == 8
    assert "skeleton" in [each.id for each in fight.fighters[2].sheet.creatures_used]
    assert (fight.rules.round_limit, fight.clubs[1].name) == (12, "Duskveil")


def test_a_match_starts_with_its_features_but_not_on_a_player(typed):
    match = game_of(typed(MATCH.replace("true }", 'true }, { kind = "pillar", at = "c5" }')))
    assert match.players[0].at == (2, 4)
    assert [(f.kind, f.at, f.pinned) for f in match.terrain.features] == [("ice", (8, 3), True)]


@pytest.mark.parametrize("text", [DOCUMENTED, WOLF + CLUB, MATCH + '[rules]\nelements = ["air"]'])
def test_what_is_kept_comes_back(typed, text):
    supplies = library_supplies()
    encounter = load_encounter(typed(text), supplies)
    path = keep_encounter(encounter, supplies)
    assert path.read_text("utf-8").startswith("version = 1")
    assert load_encounter(path, supplies) == encounter
    assert check_file(path).facts["kind"] == "encounter"


def test_replacing_one_keeps_its_comments_and_drops_what_has_gone(typed):
    supplies = library_supplies()
    wolf = load_encounter(typed(WOLF), supplies)
    path = keep_encounter(wolf, supplies, typed("# For Friday\n" + DOCUMENTED))
    assert load_encounter(path, supplies) == wolf
    assert "# For Friday" in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (WOLF.replace("wolf", "wolff"), "Did you mean “wolf”"),
        (WOLF.replace("rivals", "rivls") + "version = 1", "“rivals”"),
        ("version = 2\nnovel = 1\n" + WOLF, "later version"),
        ("rivals = []", "1 to 8"),
        (WOLF.replace(" }", ', count = 6 }, { creature = "ogre" }') + 'game = "match"', "1 to 6"),
        ('rivals = [{ character = "Orm" }]', "“team”"),
        ('team = "tidewardens"\nrivals = [{ character = "Orm" }, { character = "orm" }]', "twice"),
        (CLUB + 'team = "tidewardens"\nrivals = [{ character = "Orm" }]', "A team has its own"),
        (WOLF + CLUB.replace("leaf", "leef"), "leaf"),
        (WOLF + 'battlefield = "moon"', "battlefield"),
        (WOLF + 'arena = "gone.tmx"', "gone.tmx"),
        (MATCH.replace("i4", "z40"), r"features\[1\]: That square is off"),
        (MATCH + '[rules]\nelements = ["plasma"]', "plasma"),
    ],
)
def test_a_fault_names_its_cause(typed, text, said):
    with pytest.raises(FileFault, match=said):
        check_file(typed(text))
