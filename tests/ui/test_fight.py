import random
from itertools import combinations

import pygame
import pytest

from game.machine.prompts import Done
from game.machine.state import legal_answers
from game.rules.combat import events
from game.rules.combat.acting import Acting
from game.rules.combat.catching_up import colour_of
from game.rules.combat.commands import Attack, Cast, EndTurn, LetGo, Revive, Surrender, UseInnate
from game.rules.combat.ending import Judge, Judging
from game.rules.combat.forming import Forming
from game.rules.combat.stack import Responding
from game.ui.play.combat.result import FightResult
from game.ui.play.combat.stage import Stage
from game.ui.play.pause import PauseMenu
from tests.by_hand import always_asked
from tests.effort import scaled
from tests.ui.fight_mouse import eager_answer, give

SMALL = (960, 540)
ANA, BO, REX, SUE, TOM = range(5)
ABILITIES = """
[abilities]
bolt = { cost = { any = 1 }, target = "rival", reach = true, effects = [{ damage = 3 }] }
ward = { cost = { blue = 1 }, target = "ally", effects = [{ shield = 3 }] }
deny = { cost = { white = 1 }, target = "stack", effects = [{ counter = true }] }
rally = { cost = { any = 1 }, target = "allies", effects = [{ shield = 1 }] }
nova = { energy = "-X", target = "rivals", reach = true, effects = [{ damage = "X" }] }
lance = { energy = "-X", target = "rival", effects = [{ damage = "X" }] }
"""


def scenario(ana="", bo="", rex="", sue="", tom="", field=""):
    """Ana and Bo against Rex, Sue and Tom, who stands behind."""
    roster = {"Ana": ana, "Bo": bo, "Rex": rex, "Sue": sue, "Tom": f'line = "back"\n{tom}'}
    fighters = "".join(
        f'[[fighters]]\nname = "{name}"\nteam = "{"home" if who < REX else "away"}"\n'
        + more.replace("; ", "\n")
        + "\n"
        for who, (name, more) in enumerate(roster.items())
    )
    return f'game = "combat"\n{field}\n{fighters}{ABILITIES}'


WARDER = 'knows = ["ward"]; mana = { blue = 3 }'
DENIER = 'knows = ["deny"]; mana = { white = 1 }'
MAGE = 'knows = ["bolt", "rally"]; mana = { red = 2, green = 1 }'
ADEPT = f'{MAGE}; innate = ["nova", "lance"]; energy = 12'


@pytest.fixture
def fight(sit):
    return lambda **fighters: sit(scenario(**fighters), SMALL)


@pytest.fixture
def forming(sit):
    player = sit(size=SMALL)
    for key in ("new-fight", "size:2", "start"):
        player.click(key)
    player.watch()
    assert player.prompt == Forming("home")
    return player


def play(player, *answers):
    for answer in answers:
        history = player.scene.session
        before = len(history.moments)
        give(player, answer)
        # The team that is asked first lets the window go when the other one casts.
        assert answer in [moment.answer for moment in history.moments[before : before + 2]]
        player.watch()


def happened(player, kind):
    return [event for event in player.scene.session.events() if isinstance(event, kind)]


def endurance(player, who):
    return player.position.fighters[who].endurance


def test_a_whole_fight_from_the_title_menu_to_a_rematch(forming):
    player, history = forming, forming.scene.session
    while history.state.prompt:
        play(player, eager_answer(player.prompt, player.position))
    final = history.position
    assert isinstance(player.scene, FightResult)
    assert f"Victory for {final.club(final.result).name}" in player.text
    player.click("rematch")
    assert isinstance(player.prompt, Forming)
    assert player.position.clubs == final.clubs
    assert all(each.endurance == each.sheet.endurance for each in player.position.fighters)


def test_any_legal_answer_can_be_given_by_mouse_and_the_stage_keeps_up(fight):
    player = fight(ana=ADEPT, bo=DENIER, rex=WARDER, sue="current = 0", tom=MAGE)
    chooser, scene = random.Random(1), player.scene
    for _ in range(40):
        answers = [a for a in legal_answers(scene.session.state) if not isinstance(a, Surrender)]
        play(player, chooser.choice(answers))
        assert scene.view.board.stage.fight == scene.session.position
        if player.scene is not scene:
            break


def test_a_response_a_counter_two_revivals_and_a_finishing_blow(fight):
    player = fight(
        ana='weapon = "ranged"; damage = 5',
        bo=DENIER,
        rex="current = 5",
        sue='knows = ["ward"]; mana = { blue = 1 }',
        field="[rules]\ndowned_stay = true",
    )
    play(player, Attack(ANA, REX), Cast(SUE, 0, REX))
    assert "respond to Ward" in player.text
    play(player, Cast(BO, 0))
    assert happened(player, events.Countered)
    assert player.position.fighters[REX].condition == "down"

    play(player, EndTurn(ANA), EndTurn(BO), Revive(SUE, REX), EndTurn(TOM))
    assert player.position.fighters[REX].revival.reviver == SUE
    play(player, Attack(ANA, SUE))
    assert happened(player, events.RevivalFailed)

    play(player, EndTurn(ANA), EndTurn(BO), Revive(SUE, REX), EndTurn(TOM))
    play(player, EndTurn(ANA), EndTurn(BO))
    assert player.position.fighters[REX].standing

    while player.position.fighters[REX].alive:
        who = player.position.turn.active
        strikes = who < REX and not player.position.turn.attacked
        play(player, Attack(who, REX) if strikes else EndTurn(who))
    assert happened(player, events.Died) == [events.Died(REX, "finishing-blow")]


def cancel(player, how):
    if how == "escape":
        player.press(pygame.K_ESCAPE)
    else:
        player.click((960, 200), button=3)


def cancel_with_nothing_to_cancel(player, how):
    scene, state = player.scene, player.scene.session.state
    cancel(player, how)
    if how == "escape":
        assert isinstance(player.scene, PauseMenu)
        cancel(player, how)
    assert player.scene is scene
    assert scene.session.state == state


@pytest.mark.parametrize("how", ["escape", "right-click"])
def test_cancelling_never_gets_a_fight_stuck(fight, how):
    player = fight(ana=ADEPT, bo="current = 0", rex=WARDER, tom="current = 0")
    scene = player.scene
    for option in ("attack:0", "channel:0", "revive:0", "cast:0", "cast:1", "innate:0", "innate:1"):
        player.click(f"option:{option}")
        assert "Right-click cancels" in player.text
        cancel(player, how)
        assert "Ana acts" in player.text
    player.click(f"portrait:{REX}")
    player.click("option:cast:0")
    cancel(player, how)
    assert "Rex may cast out of turn" in player.text
    player.click(f"portrait:{TOM}")
    assert "Tom has nothing to cast now" in player.text
    cancel(player, how)
    assert "Ana acts" in player.text
    cancel_with_nothing_to_cancel(player, how)

    play(player, Attack(ANA, REX))
    player.click("option:cast:0")
    cancel(player, how)
    cancel_with_nothing_to_cancel(player, how)
    play(player, LetGo())

    player.click("seats")
    player.click("surrender:away")
    cancel(player, how)
    cancel(player, how)
    assert player.scene is scene
    play(player, Surrender("away"))
    cancel_with_nothing_to_cancel(player, how)
    play(player, Done())
    assert isinstance(player.scene, FightResult)


def test_lines_are_chosen_by_click_or_by_drag(forming):
    def line(who=0):
        return forming.position.fighters[who].line

    def floor(side, line):
        ranks = forming.scene.view.board.stage.layout.ranks
        return next(rank.floor.center for rank in ranks if (rank.side, rank.line) == (side, line))

    first = line()
    forming.click("fighter:0")
    forming.watch()
    assert line() != first
    forming.drag("fighter:0", floor("away", first))
    assert line() != first
    forming.drag("fighter:0", floor("home", first))
    forming.watch()
    assert line() == first
    rival = line(2)
    forming.click("fighter:2")
    assert line(2) == rival
    for how in ("escape", "right-click"):
        cancel_with_nothing_to_cancel(forming, how)
    play(forming, Done(), Done())
    assert isinstance(forming.prompt, Acting)


def test_x_is_picked_by_mouse(fight):
    player = fight(ana=ADEPT)
    play(player, UseInnate(ANA, 0, None, 2), LetGo())
    assert (endurance(player, TOM), player.position.fighters[ANA].energy) == (18, 10)


def test_other_mana_can_be_picked(fight):
    player = fight(ana=MAGE)
    player.click("option:cast:0")
    player.click("pay:1")
    player.hover(f"fighter:{REX}")
    assert "1 green Spends" in player.text
    player.click(f"fighter:{REX}")
    assert sorted(player.position.fighters[ANA].mana)[-2:] == [0, 2]


def test_hovering_shows_the_result_or_the_reason(fight):
    player = fight(ana='knows = ["ward"]', rex="current = 3")
    for key, words in (
        (f"fighter:{REX}", "Rex goes down"),
        (f"fighter:{SUE}", "Sue loses 4 (16 left)"),
        (f"fighter:{TOM}", "Tom is protected"),
        ("option:channel:0", "This one costs 1 AP, and the next 2."),
        ("option:cast:0", "Ana has too little blue mana."),
    ):
        player.hover(key)
        assert words in player.text
    player.click(f"fighter:{TOM}")
    assert not player.scene.session.can_undo


def test_one_click_lets_the_window_go_for_both_teams(fight):
    player = fight(bo=WARDER, sue=WARDER)
    player.click(f"fighter:{REX}")
    player.watch()
    assert player.has(f"caster:{BO}") and player.has(f"caster:{SUE}")
    player.click("primary")
    assert (endurance(player, REX), player.prompt) == (16, Acting("home"))


def test_a_team_skips_its_windows_until_something_is_aimed_at_it(fight):
    player = fight(ana='knows = ["ward"]; mana = { blue = 2 }', sue=WARDER)
    always_asked(player.scene.session)
    play(player, Cast(ANA, 0, BO), LetGo(skip=True), LetGo(), Cast(ANA, 0, BO))
    assert player.prompt == Acting("home")
    play(player, Attack(ANA, REX))
    assert player.prompt == Responding("away")


def test_hold_keeps_one_s_own_window_open_once(fight):
    player = fight(ana=WARDER)
    play(player, Cast(ANA, 0, BO))
    assert player.prompt == Acting("home")
    player.click("undo")
    player.click("hold")
    place = player.control("hold").box
    play(player, Cast(ANA, 0, BO))
    assert player.prompt == Responding("home") and player.control("hold").box == place
    play(player, LetGo(), Attack(ANA, REX))
    assert player.prompt == Acting("home")


def test_a_click_on_a_catch_up_chip_picks_another_colour(forming):
    forming.click("primary")
    forming.watch()
    who = forming.prompt.pickers(forming.position)[0]
    before = colour_of(forming.position, who)
    forming.click(f"colour:{who}")
    assert colour_of(forming.position, who) in set(forming.position.field.mana) - {before}


def test_an_end_phase_asks_only_a_team_that_stops_there(fight):
    player = fight(sue=WARDER)
    play(player, EndTurn(ANA))
    assert player.prompt == Acting("home")
    for key in ("seats", "stop:away:end", "close"):
        player.click(key)
    play(player, EndTurn(BO))
    assert "cast before the end of Bo’s turn" in player.text
    play(player, LetGo())
    assert player.prompt == Acting("away")


def test_a_portrait_casts_out_of_turn(fight):
    player = fight(sue='knows = ["ward"]; mana = { blue = 1 }')
    play(player, Cast(SUE, 0, REX))
    assert player.position.fighters[REX].shield == 3
    assert "Ana acts" in player.text


def test_a_downed_ally_is_revived_by_one_click_and_a_rival_never_by_a_slip(fight):
    player = fight(bo=MAGE, rex="current = 0")
    player.click("option:revive:0")
    assert not happened(player, events.RevivalBegan)
    cancel(player, "right-click")
    play(player, EndTurn(ANA), EndTurn(BO))
    assert "a downed ally to revive" in player.text
    player.click(f"fighter:{REX}")
    player.watch()
    assert "Reviving Rex" in player.text
    play(player, EndTurn(TOM), EndTurn(ANA), EndTurn(BO))
    assert "hurt Sue now to break the revival" in player.text
    assert "Rex rises" in player.text


def test_a_slip_on_end_turn_is_free(fight):
    player = fight()
    before = player.position
    play(player, EndTurn(ANA))
    player.click("undo")
    assert player.position == player.scene.view.board.stage.fight == before
    player.click("redo")
    assert player.position.turn.active == BO


def test_a_double_click_never_skips_two_things(fight):
    player = fight(sue=WARDER)

    def double_click():
        player.click("primary", pause=0.1)
        player.click("primary", pause=0.1)
        player.watch()

    double_click()
    assert player.position.turn.active == BO
    play(player, Attack(BO, REX))
    double_click()
    assert (endurance(player, REX), player.position.turn.active) == (16, BO)


def test_after_a_surrender_the_winners_decide_each_fate(fight):
    player = fight()
    play(player, Surrender("away"))
    assert player.prompt == Judging("home")
    play(player, Judge(REX, "slain"), Judge(SUE, "captured"), Done())
    assert isinstance(player.scene, FightResult)
    for words in ("Slain", "Captured", "Spared"):
        assert words in player.text


def crowd(front, back):
    fighters = ",".join(
        f'{{ name = "{side}{n}", team = "{side}", line = "{line}" }}'
        for side in ("home", "away")
        for n, line in enumerate(["front"] * front + ["back"] * back)
    )
    return f'game = "combat"\ncover = {{ home = 6, away = 6 }}\nfighters = [{fighters}]'


@pytest.mark.parametrize("size", scaled((1, 4, 6), range(1, 7)))
def test_plates_never_overlap_or_leave_the_view(sit, size):
    player = sit(crowd(size, 0), SMALL)
    views = [player.scene.view.board.stage.view]
    player.click("log-open")
    views.append(player.scene.view.board.stage.view)
    assert views[1].width < views[0].width
    position = player.position
    for moved in range(size + 1):
        for view in views:
            plates = [spot.plate for spot in Stage(position, view).layout.spots.values()]
            assert len(plates) == 2 * size + 2
            assert all(view.contains(plate) for plate in plates)
            assert not any(one.colliderect(other) for one, other in combinations(plates, 2))
        for who in (moved % size, size + moved % size):
            position = position.with_fighter(who, line="back")


def even_teams(size):
    rows = [f'{{ name = "H{n}", team = "home" }}' for n in range(size)]
    rows += [f'{{ name = "A{n}", team = "away" }}' for n in range(size)]
    return f'game = "combat"\nfighters = [{", ".join(rows)}]'


def test_a_downed_fighter_counts_down_in_a_ring(sit):
    player = sit(even_teams(2).replace('"A0",', '"A0", current = 1,'))
    assert "/3" not in player.text
    player.click("fighter:2")
    player.watch()
    assert "3 /3" in player.text


def test_the_fates_of_a_crowd_keep_below_the_top_bar(sit):
    player = sit(even_teams(6))
    for key in ("seats", "surrender:away", "agree"):
        player.click(key)
    player.watch()
    name_plate = 48
    assert player.control("fate:6:spared").box.top - name_plate > player.control("menu").box.bottom


def test_the_forecast_counts_what_it_leaves_out_and_hovering_lists_it(fight):
    player = fight(ana=ADEPT, sue=WARDER)
    play(player, UseInnate(ANA, 0, None, 2))
    player.hover((5, 200))
    assert "Rex loses 2 (18 left) · 2 other results" in player.text
    assert "Tom loses 2" not in player.text
    player.hover("primary")
    assert "Sue loses 2" in player.text and "Tom loses 2" in player.text


def test_a_second_click_on_the_target_keeps_the_responders_hand(fight):
    player = fight(bo=WARDER)
    player.click("hold")
    for _ in range(2):
        player.click(f"fighter:{REX}")
        player.watch()
    assert player.scene.view.selection.fighter == BO


def test_a_response_window_opens_the_hand_at_a_card_that_can_answer(fight):
    cards = '["deny", "fire-dart", "kindle", "mend", "wither", "ward"]'
    player = fight(rex=f"knows = {cards}; mana = {{ blue = 1 }}")
    player.click("fighter:2")
    player.watch()
    assert isinstance(player.prompt, Responding) and player.has("option:cast:5")
    player.click("hand-right")
    assert player.has("option:cast:0") and not player.has("option:cast:5")
