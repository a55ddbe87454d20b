import pygame
import pytest

from game.machine.chance import Rolled
from game.rules.combat.acting import Acting
from game.rules.combat.ending import BrawlOver, Judging
from game.rules.combat.forming import Forming
from game.rules.match.actions import Dash, Other, Wait
from game.rules.match.declaration import Changing, Consenting, Declare, Declaring
from game.rules.match.geometry import parse_square
from game.rules.match.movement import Moving
from game.rules.match.proposal import Proposing
from game.rules.rulings import Adjudicating, Applying
from game.ui.play.combat.view import FightView
from game.ui.play.match.view import MatchView
from tests.ui import fight_mouse
from tests.ui.match_mouse import give, square
from tests.ui.table import shows

SMALL = (960, 540)
WREN, BO, ORM = range(3)
MATCH = """
game = "match"
dm = true
players = [
  { name = "Wren", team = "home", at = "j3", dex = 2, holds = "water" },
  { name = "Bo", team = "home", at = "f3" },
  { name = "Orm", team = "away", at = "k4", str = 4 },
]
"""
ANA, REX, SUE = range(3)
FIGHT = """
game = "combat"
dm = true
fighters = [
  { name = "Ana", team = "home" },
  { name = "Rex", team = "away" },
  { name = "Sue", team = "away" },
]
"""


@pytest.fixture
def match(sit):
    return sit(MATCH, SMALL)


@pytest.fixture
def fight(sit):
    player = sit(FIGHT, SMALL)
    assert isinstance(player.prompt, Acting)
    return player


def click(player, *targets):
    for target in targets:
        player.click(target)
        while getattr(player.scene, "watching", False):
            player.watch()


def go_on_until(player, kind):
    for _ in range(40):
        if isinstance(player.prompt, kind):
            return
        click(player, "primary")
    pytest.fail(f"stuck at {player.prompt}")


def drag(player, start, end):
    player.drag(square(player, start), square(player, end))


def kinds(features):
    return {feature.at: feature.kind for feature in features}


def painted(**squares):
    return {parse_square(name): kind for name, kind in squares.items()}


def rolls(player):
    return [event for event in player.scene.session.events() if isinstance(event, Rolled)]


def say(player, text):
    player.type(text)
    player.press(pygame.K_RETURN)


def test_an_evening_from_the_title_menu(sit, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 5)
    player = sit(size=SMALL)
    click(player, "new-match", "size:2", "dm", "start")
    refuse_a_change(player)
    rule_on_an_other_action(player)
    go_on_until(player, Proposing)
    proposed = player.prompt.features
    assert (player.position.turn, player.position.terrain.features) == (6, ())
    click(player, "primary")
    assert player.position.terrain.features == proposed
    reuse_the_ruling(player)
    fight_a_brawl(player)
    click(player, "dm-tab:2")
    player.enter("dm-turn", 10)
    go_on_until(player, Proposing)
    assert player.position.turn == 11
    paint_the_field(player)


def refuse_a_change(player):
    go_on_until(player, Changing)
    who = player.scene.view.selection.player
    dash = player.scene.view.selection.choices["dash"].legal[0]
    give(player, Declare(who, dash))
    assert player.prompt == Consenting(who, dash)
    assert "Declared Wait" in player.text and "Instead Dash" in player.text
    assert "waiting for the DM" in player.control("verb:dash").why_not
    click(player, "deny")
    assert player.position.players[who].action in (Wait(), None)


def rule_on_an_other_action(player):
    go_on_until(player, Declaring)
    who = player.scene.view.selection.player
    click(player, "verb:other")
    say(player, "Swing from the hoop")
    assert player.position.players[who].action == Other("Swing from the hoop")
    go_on_until(player, Adjudicating)
    click(player, "check:roll", "stat:str", "edge:advantage", "dc+", "dc+", "keep")
    assert "Kept" in player.text
    click(player, "primary")
    rolled = rolls(player)[-1]
    assert (rolled.roll.dc, len(rolled.faces)) == (12, 2)
    assert player.prompt == Applying(who, "Swing from the hoop", rolled.success)
    click(player, "dm-bonus+", "primary")
    assert player.position.players[who].bonus == 1


def reuse_the_ruling(player):
    go_on_until(player, Declaring)
    click(player, "verb:other", "idea:0")
    go_on_until(player, Adjudicating)
    assert player.prompt.text == "Swing from the hoop"
    click(player, "check:none", "kept:0", "primary")
    assert [(each.roll.dc, each.roll.advantage) for each in rolls(player)] == [(12, True)] * 2
    go_on_until(player, Moving)


def fight_a_brawl(player):
    before = player.position
    click(player, "dm-tab:2", "dm-brawler:1", "dm-brawler:3", "dm-brawl")
    assert shows(player.scene, FightView)
    assert [each.sheet for each in player.position.fighters] == [before.sheet(0), before.sheet(2)]
    click(player, "undo")
    assert shows(player.scene, MatchView) and player.position == before
    click(player, "redo")
    go_on_until(player, Acting)
    click(player, "dm-fighter:1")
    player.enter("dm-endurance", 1)
    while not isinstance(player.prompt, BrawlOver):
        fight_mouse.give(player, fight_mouse.eager_answer(player.prompt, player.position))
        player.watch()
    click(player, "primary")
    after = player.position
    assert shows(player.scene, MatchView) and after.turn == before.turn
    assert [each.prone for each in after.players] == [False, False, True, False]
    click(player, "undo")
    assert shows(player.scene, FightView) and isinstance(player.prompt, BrawlOver)
    click(player, "redo")
    assert shows(player.scene, MatchView) and player.position == after


def paint_the_field(player):
    rolled = player.prompt.features
    click(player, "dm-reroll")
    assert player.prompt.features != rolled
    click(player, "dm-clear", "tool:mud", square(player, "f2"))
    assert kinds(player.prompt.features) == painted(f2="mud", h8="mud")
    click(player, "dm-mirror", "tool:pillar", square(player, "g1"))
    taken = square(player, player.position.players[0].at)
    player.hover(taken)
    assert f"cannot appear on {player.position.sheet(0).name}" in " ".join(player.text.split())
    click(player, taken)
    player.click(taken, button=pygame.BUTTON_RIGHT)
    drag(player, "g1", "g2")
    click(player, "tool:erase", square(player, "h8"), "primary")
    assert kinds(player.position.terrain.features) == painted(f2="mud", g2="pillar")
    assert player.scene.view.desk.tool is None


def test_the_last_word_on_a_player(match):
    start = match.position
    click(match, square(match, "k4"), "dm-prone", "dm-bonus-", "dm-give:earth")
    orm = match.position.players[ORM]
    assert (orm.prone, orm.bonus, orm.holds) == (True, -1, "earth")
    click(match, "dm-prone", "dm-drop")
    assert not match.position.players[ORM].prone
    assert [(each.element, each.at) for each in match.position.spheres] == [("earth", orm.at)]
    click(match, "dm-take", "tool:pass")
    assert not match.position.spheres
    drag(match, "j3", "f3")
    assert [each.holds for each in match.position.players] == [None, "water", None]
    click(match, "tool:move", square(match, "f3"), square(match, "b2"))
    drag(match, "j3", "c8")
    assert [each.at for each in match.position.players[:2]] == [*map(parse_square, ("c8", "b2"))]
    while not match.control("undo").why_not:
        click(match, "undo")
    assert match.position == start


def test_the_last_word_on_the_field_and_the_score(match):
    click(match, "dm-tab:1", "dm-mirror", "tool:hedge")
    drag(match, "b1", "c1")
    assert kinds(match.position.terrain.features) == painted(b1="hedge", c1="hedge")
    click(match, "tool:air", square(match, "d7"))
    assert [each.element for each in match.position.spheres] == ["air"]
    click(match, "tool:erase", square(match, "d7"), "dm-clear")
    assert not match.position.spheres and not match.position.terrain.features
    click(match, "dm-tab:2", "dm-score:away+", "dm-score:away+", "dm-turn+")
    assert (match.position.score, match.position.turn) == ((0, 2), 2)


def test_a_wall_may_not_seal_the_field(match):
    click(match, "dm-tab:1", "tool:pillar", *(square(match, f"g{row}") for row in range(1, 6)))
    assert len(match.position.terrain.features) == 8
    assert "no walk between" in match.text


def test_a_piece_dropped_off_the_field_stays_and_shutting_the_panel_frees_the_mouse(match):
    start = match.position
    click(match, "tool:move")
    match.drag(square(match, "j3"), "primary")
    click(match, square(match, "b2"))
    assert match.position == start
    click(match, "dm")
    click(match, square(match, "j2"))
    assert match.position.players[WREN].movement == "moved"


def test_a_change_is_allowed_in_one_click(match):
    go_on_until(match, Changing)
    dash = Dash(parse_square("f2"))
    give(match, Declare(BO, dash))
    click(match, "allow")
    assert match.position.players[BO].action == dash


def test_one_escape_leaves_an_empty_other_action(match):
    go_on_until(match, Declaring)
    click(match, "verb:other")
    match.press(pygame.K_ESCAPE)
    assert shows(match.scene, MatchView)


def test_a_ruling_shows_its_odds_and_can_be_undone_past_its_roll(match):
    go_on_until(match, Declaring)
    click(match, "verb:other", "idea:0")
    go_on_until(match, Adjudicating)
    click(match, "check:roll")
    assert "65%" in match.text  # d20 + 2 against DC 10
    click(match, "check:contest", f"rival:{ORM}", "rival-stat:str")
    assert "38.2%" in match.text  # 153 of 400: Wren's die must be 3 higher
    click(match, "primary")
    assert len(rolls(match)) == 2 and match.control("undo").why_not
    click(match, "dm-rewind")
    assert isinstance(match.prompt, Adjudicating) and not rolls(match)
    click(match, "deny")
    assert (match.position.turn, rolls(match)) == (2, [])


@pytest.mark.parametrize("kind", [Consenting, Adjudicating, Applying])
def test_the_dm_can_leave_at_their_own_prompt_and_come_back(match, kind):
    go_on_until(match, Changing)
    click(match, "verb:other", "idea:0")
    go_on_until(match, kind)
    click(match, "dm-off")
    assert not match.has("dm-off")
    go_on_until(match, Moving)
    click(match, "dm", "agree")
    assert match.position.dm and match.has("dm-off")


@pytest.mark.parametrize("game", [MATCH, FIGHT], ids=["match", "fight"])
def test_a_sheet_changes_in_mid_game(sit, game):
    player = sit(game, SMALL)
    strength = player.position.sheet(0).strength
    click(player, "dm-sheet", "strength+", "sheet-name")
    say(player, "Zed")
    click(player, "ok")
    assert (player.position.sheet(0).name, player.position.sheet(0).strength) == (
        "Zed",
        strength + 1,
    )
    assert "Zed" in player.text


@pytest.mark.parametrize(
    ("game", "edit"), [(MATCH, "dm-give:fire"), (FIGHT, "dm-endurance-")], ids=["match", "fight"]
)
def test_an_export_opens_as_it_was_left(sit, home, game, edit):
    player = sit(game, SMALL)
    click(player, edit)
    left = player.position
    click(player, "dm-export")
    (path,) = (home / "scenarios").iterdir()
    opened = sit(path.read_text(encoding="utf-8"), SMALL).position
    if game is MATCH:
        assert (opened.players, opened.spheres) == (left.players, left.spheres)
    else:
        assert opened.fighters == left.fighters


def test_a_player_starts_a_brawl_under_the_house_rule(sit):
    player = sit(MATCH + "[rules]\nbrawls = 1\n", SMALL)
    go_on_until(player, Declaring)
    click(player, "verb:brawl")
    go_on_until(player, Forming)
    assert [each.sheet.name for each in player.position.fighters] == ["Wren", "Orm"]
    click(player, "leave-to-dm")
    assert player.prompt.by_dm
    click(player, "dm-tab:2", "dm-end:away")
    assert "Victory for Away. The losers fall prone" in player.text
    click(player, "primary")
    assert shows(player.scene, MatchView)
    assert player.position.players[ORM].holds == "water"


def test_the_last_word_on_a_fighter(fight):
    click(fight, f"dm-fighter:{REX}")
    before = fight.position.fighters[REX]
    click(fight, "dm-shield+", "dm-ap+", "dm-energy+", "dm-red+", "dm-line")
    rex = fight.position.fighters[REX]
    assert (rex.shield, rex.ap, rex.energy) == (1, before.ap + 1, before.energy + 1)
    assert (sum(rex.mana), rex.line) == (sum(before.mana) + 1, "back")
    assert fight.control("dm-providence").why_not
    fight.enter("dm-endurance", 0)
    fight.watch()
    assert not fight.position.fighters[REX].standing
    click(fight, "dm-providence", "dm-forbid")
    assert fight.position.fighters[REX].standing and fight.position.fighters[REX].beyond_help
    click(fight, "dm-remove")
    assert fight.position.team("away") == [SUE]


def test_the_last_word_on_a_fight(fight):
    click(fight, "dm-tab:1", *["dm-bring:0"] * 6)
    assert len(fight.position.team("away")) == 8 and not fight.has("dm-bring:0")
    click(fight, "dm-tab:2", "dm-cover:home+")
    assert fight.position.cover("home") == 1
    click(fight, "dm-end:home")
    assert fight.prompt == Judging("home")
    click(fight, f"fate:{REX}:slain", "dm-fate:captured")
    assert fight.position.fighters[REX].fate == "captured"


def test_an_other_action_in_a_fight_costs_what_the_dm_says(fight):
    ap = fight.position.fighters[ANA].ap
    click(fight, "improvise")
    say(fight, "Kick the brazier over")
    go_on_until(fight, Adjudicating)
    click(fight, "check:roll", "ap+", "primary")
    assert isinstance(fight.prompt, Applying) and len(rolls(fight)) == 1
    click(fight, "primary")
    assert fight.position.fighters[ANA].ap == ap - 2
