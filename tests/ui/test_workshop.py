"""A DM's inventions, made by mouse from the title menu and then tried."""

import pygame
import pytest

from game.content.abilities import Effect
from game.files import library
from game.rules.combat.commands import Cast
from game.ui.shell import routes
from tests.ui.fight_mouse import give

MOST_CLICKS = 12
OWLS = """name = "Owls"
[abilities.hoot]  # our own
cost = { any = 1 }
target = "rival"
effects = [{ damage = 3 }]
[[characters]]
name = "Ana"
knows = ["hoot"]
"""


@pytest.fixture
def player(sit, monkeypatch):
    player = sit(size=(960, 540))
    monkeypatch.setattr(player.app, "_draw", lambda: None)
    return player


def click(player, *keys):
    for key in keys:
        player.click(key)


def start(player, table, name):
    click(player, "workshop", f"tab:{table}", "new")
    player.enter("name", name)


def saved(table, key):
    return getattr(library.definitions(), table)[key]


def try_it(player):
    assert player.clicks <= MOST_CLICKS
    player.click("try")
    player.watch()


def resolve(player, answer):
    give(player, answer)
    player.watch()
    while player.position.stack:
        player.click("primary")
        player.watch()


def test_a_stun(player):
    start(player, "abilities", "Clonk")
    player.choose("effect0-kind", "Give a status")
    player.choose("effect0-names", "New status…")
    player.enter("name", "Seeing stars")
    click(player, "stun", "ok")
    try_it(player)
    resolve(player, Cast(0, 0, 3))
    assert [each.status.id for each in player.position.fighters[3].statuses] == ["seeing-stars"]
    assert {"attack", "cast", "innate"} <= {*saved("statuses", "seeing-stars").forbids}


def test_a_taunt(player):
    start(player, "abilities", "Over here")
    player.choose("effect0-kind", "Give a status")
    player.choose("effect0-names", "New status…")
    player.enter("name", "Loud")
    click(player, "taunts", "ok")
    player.choose("target", "Self")
    try_it(player)
    resolve(player, Cast(0, 0, None))
    assert [each.status.id for each in player.position.fighters[0].statuses] == ["loud"]
    assert saved("statuses", "loud").taunts


def test_a_summon(player):
    start(player, "abilities", "Whistle")
    player.choose("effect0-kind", "Summon")
    player.choose("effect0-names", "New creature…")
    player.enter("name", "Badger")
    click(player, "ok", "effect0-count+")
    try_it(player)
    resolve(player, Cast(0, 0, None))
    assert [each.sheet.name for each in player.position.fighters[6:]] == ["Badger", "Badger 2"]


def test_two_dice_of_fire(player):
    start(player, "abilities", "Scorching ray")
    player.enter("effect0-amount", "2D6")
    click(player, "cost-red+")
    try_it(player)
    before = player.position.fighters[3].endurance
    resolve(player, Cast(0, 0, 3))
    assert 2 <= before - player.position.fighters[3].endurance <= 12
    assert saved("abilities", "scorching-ray").effects == (Effect("damage", "2d6"),)


def test_when_an_ally_falls_gain_an_action_point(player):
    start(player, "statuses", "Avenger")
    player.click("trigger-add")
    player.choose("when", "an ally falls")
    player.choose("effect0-kind", "Gain AP")
    player.choose("once", "once a turn")
    try_it(player)
    (trigger,) = player.position.fighters[1].sheet.traits[0].triggers
    assert (trigger.when, trigger.target, trigger.once) == ("ally_falls", "self", "turn")
    assert trigger.effects == (Effect("gain_ap", 1),)
    assert saved("statuses", "avenger").triggers == (trigger,)


@pytest.mark.parametrize(
    ("table", "change", "in_play"),
    [
        ("creatures", "minion", lambda fight: fight.fighters[0].sheet.minion),
        ("battlefields", "cover-away+", lambda fight: fight.covers == (0, 1)),
        ("elements", "points+", lambda match: match.players[0].holds == "ours"),
        (
            "feature_kinds",
            "forbids:dash",
            lambda match: {each.kind for each in match.terrain.features} == {"ours"},
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_trying_it_saves_no_game_and_leads_back(player, home, table, change, in_play):
    start(player, table, "Ours")
    player.click(change)
    try_it(player)
    assert in_play(player.position)
    player.press(pygame.K_ESCAPE)
    assert player.showing == "Workshop" and "Ours" in player.text
    assert len([*(home / table).iterdir()]) == 1 and not [*home.glob("saves/*")]


def test_an_ability_in_a_teams_file_is_changed_there(player, home):
    file = home / "teams/owls.toml"
    file.parent.mkdir(parents=True)
    file.write_text(OWLS)
    click(player, "workshop", "knows-edit:hoot", "effect0-amount+", "ok")
    assert file.read_text() == OWLS.replace("damage = 3", "damage = 4")


def test_an_ability_is_made_from_inside_its_picker(player):
    click(player, "workshop", "new", "knows-add", "invent")
    player.enter("name", "Peck")
    click(player, "ok", "done")
    assert library.teams().by_id["new-team"].characters[0].knows == (saved("abilities", "peck"),)


def test_a_creature_is_made_from_inside_the_bestiary(player):
    click(player, "new-fight", "away-creatures", "invent")
    player.enter("name", "Badger")
    click(player, "ok", "close", "start")
    assert "Badger" in [each.sheet.name for each in player.position.fighters]


def test_a_sphere_is_made_from_inside_the_house_rules(player):
    click(player, "workshop", "tab:rules", "elements", "invent")
    player.enter("name", "Moon")
    click(player, "ok", "done")
    (ours,) = (each.value for each in library.PRESETS.listed().entries if not each.bundled)
    assert "moon" in ours.rules.match.elements
    player.wait(1)
    player.click("tab:elements")
    assert "Moon" in player.text


def test_a_match_starts_with_an_obstacle_made_at_set_up(player):
    click(player, "new-match", "rules", "feature_kinds", "none", "invent")
    player.enter("name", "Tar")
    click(player, "ok", "done", "done", "start")
    assert player.position.rules.feature_kinds == ("tar",)


def test_a_battlefield_is_made_at_set_up(player):
    click(player, "new-fight", "place-new")
    player.enter("name", "Bog")
    click(player, "cover-home+", "ok", "start")
    assert (player.position.field.name, player.position.covers) == ("Bog", (1, 0))


def test_a_sphere_that_house_rules_name_cannot_be_deleted(player):
    start(player, "elements", "Moon")
    click(player, "tab:rules", "elements", "piece:moon", "done", "tab:elements")
    assert "By the Book 2" in player.control("delete").why_not


def test_the_dm_invents_in_the_middle_of_a_fight(player):
    click(player, "new-fight", "dm", "start")
    player.watch()
    click(player, "dm-tab:1", "dm-invent")
    player.enter("name", "Badger")
    click(player, "ok", "dm-bring:0")
    player.watch()
    click(player, "dm-tab:3", "dm-tick:0")
    player.choose("dm-status", "New status…")
    player.enter("name", "Muddy")
    click(player, "ok", "dm-give-status")
    first, *_rest, last = player.position.fighters
    assert (first.statuses[0].status.name, last.sheet.name) == ("Muddy", "Badger")


def test_wrong_dice_are_explained_and_kept(player):
    start(player, "abilities", "Too much")
    player.enter("effect0-amount", "99d6")
    player.click("try")
    assert "Discard what you typed?" in player.text
    player.click("cancel")
    assert "99d6" in player.text and "20" in player.text


@pytest.mark.parametrize("way_out", ["cancel", pygame.K_ESCAPE])
def test_an_invention_is_not_dropped_unasked(player, way_out):
    made = []
    player.app.go(routes.Invent("feature_kinds", made.append))
    player.wait()
    player.enter("name", "Tar")
    player.enter("text", "Black and slow.")
    player.click(way_out) if isinstance(way_out, str) else player.press(way_out)
    assert "Discard your changes?" in player.text
    click(player, "cancel", "ok")
    assert made == [saved("feature_kinds", "tar")] and made[0].text == "Black and slow."
