"""The Party tab and a character's page, by mouse."""

import pytest

from game.campaign.charter import MAX_ROSTER, League
from game.campaign.ledger import TeamJoined
from game.content.sheets import Character
from game.files.line_ups import OWN
from tests.ui.party_mouse import open_party, reopened

OTTERS = """name = "Otters"
[abilities.splash]
name = "Splash"
cost = { any = 1 }
target = "rival"
effects = [{ damage = 3 }]
""" + "".join(
    f'[[characters]]\nname = "{name}"\nendurance = 20\nknows = ["splash"]\ninnate = ["parry"]\n'
    for name in ("Ana", "Bo", "Cy")
)


@pytest.fixture
def party(sit, home, tmp_path):
    (home / "teams").mkdir(parents=True, exist_ok=True)
    (home / "teams" / "otters.toml").write_text(OTTERS)
    player = sit(size=(960, 540))
    return player, *open_party(player, tmp_path, f"{OWN}otters")


def click(player, *keys):
    for key in keys:
        player.click(key, pause=0.5)


def test_the_roster_shows_how_everyone_stands_and_rests(party):
    player, keeper, (ana, *_) = party
    for words in ("7 / 12 XP", "Endurance 11 / 20", "Captured", "Dead", "Roster: 2 of 20"):
        assert words in player.text
    click(player, "rest")
    assert reopened(keeper).members[ana].wounds == 0
    assert player.control("rest").why_not
    click(player, f"level-up:{ana}")
    assert player.showing == "LevelUp"


def test_a_rename_loses_nothing_and_takes_nobodys_name(party):
    player, keeper, (ana, *_) = party
    click(player, f"member:{ana}", "edit")
    player.enter("sheet-name", " cy")
    assert player.control("ok").why_not
    player.enter("sheet-name", "Anabel")
    click(player, "strength+", "ok")
    player.choose("owner", "Someone new…")
    player.enter("name", " Dana ")
    member = reopened(keeper).members[ana]
    assert (member.sheet.name, member.sheet.strength, member.owner) == ("Anabel", 1, "Dana")
    assert (member.experience, member.felled, member.levels_due) == (7, 2, [2])
    assert "+7 experience" in player.text


def test_the_dm_rules_on_a_characters_fate(party):
    player, keeper, (_ana, bo, _cy) = party
    click(player, f"member:{bo}")
    for keys, state in (
        (["free"], "ready"),
        (["capture"], "captured"),
        (["kill", "agree"], "dead"),
        (["revive"], "ready"),
    ):
        click(player, *keys)
        assert reopened(keeper).members[bo].state == state
    click(player, "remove", "agree")
    assert bo not in reopened(keeper).members
    assert player.showing == "CampaignScreen"


def test_rewards_of_every_kind(party):
    player, keeper, (ana, bo, _cy) = party
    click(player, "reward-all", "amount+", "give")
    assert [keeper.campaign.members[key].experience for key in (ana, bo)] == [9, 4]
    click(player, f"member:{ana}", "reward", "kind:number", "number:damage", "give")
    evolved = keeper.campaign.members[ana].sheet.innate[0].evolves[0]
    click(player, "reward", "kind:evolution", f"boon:{evolved}", "give")
    click(player, "reward", "kind:trait", "boon:armoured", "give")
    click(player, "reward", "kind:ability")
    player.enter("boons-search", "splash")
    assert player.control("boon:splash").why_not
    player.enter("boons-search", "fireball")
    click(player, "boon:fireball", "give")
    sheet = reopened(keeper).members[ana].sheet
    held = [each.id for each in (*sheet.knows, *sheet.innate, *sheet.traits)]
    assert (sheet.damage, held) == (5, ["splash", "fireball", evolved, "armoured"])


def test_newcomers_get_their_own_ids_and_names(party):
    player, keeper, ids = party
    click(player, "add-character")
    player.enter("recruits-search", "Otters Ana")
    click(player, f"recruit:{OWN}otters:{ids[0]}", "add-character", "new", "ok")
    names = [member.sheet.name for member in reopened(keeper).roster("team-1")]
    assert names == ["Ana", "Bo", "Cy", "Ana 2", "Recruit 5"]
    click(player, "add-team", f"recruit:{OWN}otters", "edit-club", "crest:moon")
    player.enter("name", "otters")
    assert player.control("ok").why_not
    player.enter("name", "Herons")
    click(player, "ok")
    campaign = reopened(keeper)
    assert (campaign.clubs["team-2"].name, campaign.clubs["team-2"].crest) == ("Herons", "moon")
    assert len(campaign.members) == 8


def test_a_full_roster_takes_nobody_not_even_its_dead(party):
    player, keeper, (_ana, _bo, cy) = party
    crowd = tuple(Character(f"No. {n}", id=f"no-{n}") for n in range(MAX_ROSTER - 2))
    keeper.enter(TeamJoined("team-1", keeper.campaign.clubs["team-1"], crowd))
    player.scene.refresh()
    player.wheel("roster", -1)
    assert player.control("add-character").why_not
    click(player, f"member:{cy}", "revive")
    assert "A roster holds 20 at most." in player.text
    assert reopened(keeper).members[cy].state == "dead"


def test_no_team_joins_a_league(sit, tmp_path):
    player = sit(size=(960, 540))
    open_party(player, tmp_path, "ember-court", "duskveil", league=League("match", ()))
    assert not player.has("add-team")
    click(player, "bring-in")
    assert "Nothing to bring in" in player.text


def test_the_workshops_changes_come_only_when_asked_and_only_once(party, home):
    player, keeper, (ana, bo, _cy) = party
    click(player, "reward-all", "kind:number", "give")
    edited = OTTERS.replace("damage = 3", "damage = 5").replace("endurance = 20", "endurance = 30")
    (home / "teams" / "otters.toml").write_text(edited)
    click(player, "bring-in")
    assert "3 damage → 5 damage" in player.text
    assert reopened(keeper).members[ana].sheet.endurance == 21
    click(player, f"sheet:{bo}", "agree")
    members = reopened(keeper).members
    assert (members[ana].sheet.endurance, members[bo].sheet.endurance) == (31, 20)
    assert members[ana].sheet.knows[0] == keeper.folder.holdings.known.abilities["splash"]
    assert members[ana].sheet.knows != members[bo].sheet.knows
    click(player, "bring-in")
    assert player.has(f"sheet:{bo}")
    assert not player.has(f"sheet:{ana}")


def test_what_a_reward_may_evolve_into_is_copied_with_it(party, home):
    player, keeper, (ana, *_) = party
    innate = '[abilities.{}]\nenergy = 1\ntarget = "self"\neffects = [{{ shield = 1 }}]\n'
    (home / "abilities").mkdir()
    text = innate.format("unused") + innate.format("oak") + innate.format("acorn")
    (home / "abilities" / "new.toml").write_text(text + 'evolves = ["oak"]\n')
    click(player, f"member:{ana}", "reward", "kind:ability")
    player.enter("boons-search", "acorn")
    click(player, "boon:acorn", "give")
    assert keeper.folder.holdings.known.abilities.keys() & {"acorn", "oak", "unused"} == {
        "acorn",
        "oak",
    }


def test_the_campaigns_numbers_change_and_its_comments_stay(party):
    player, keeper, (ana, *_) = party
    path = keeper.folder.path / "campaign.toml"
    path.write_text("# Tuesdays\n" + path.read_text())
    click(player, "numbers", "wounds:heal", "experience-win+")
    player.enter("level-2", 12)
    click(player, "ok")
    campaign = reopened(keeper)
    assert (campaign.charter.levels.at[:3], campaign.charter.experience.win) == ((12, 13, 21), 3)
    assert (campaign.members[ana].level, campaign.members[ana].wounds) == (1, 0)
    assert "# Tuesdays" in path.read_text()
