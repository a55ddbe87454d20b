"""The figures act out a fight."""

from itertools import groupby

import pytest
from pygame import Vector2

from benchmarks.frames import crowded_fight
from game.rules.combat import events
from game.rules.combat.commands import Attack, Cast
from game.rules.combat.position import Item
from game.ui.gfx import theme
from game.ui.gfx.animation import Beat
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.effects import Effects
from game.ui.play.combat.pace import MINION_TURN, Pace
from tests.ui.fight_mouse import give
from tests.ui.test_homebrew_fight import ANA, REX, SMALL, knowing, scenario


def watch(player):
    """What each does, in order, and who is seen to be struck."""
    stage, seen, struck = player.scene.view.board.stage, {ANA: [], REX: []}, set()
    while player.scene.story.animator.busy:
        player.scene.story.advance(0.02)
        struck.add(stage.flashing)
        for who, doing in stage.doing.items():
            seen[who].append(doing.act)
    return [[act for act, _run in groupby(seen[who])] for who in (ANA, REX)], struck - {None}


@pytest.mark.parametrize(
    ("ana", "command", "acts"),
    [
        ("", Attack(ANA, REX), ["run", "strike", "run"]),
        ('weapon = "ranged", figure = "archer"', Attack(ANA, REX), ["shoot"]),
        ('weapon = "ranged", figure = "mage"', Attack(ANA, REX), ["cast"]),
        (knowing("blast"), Cast(ANA, 0), ["cast"]),
    ],
)
def test_each_acts_by_weapon_or_card_and_the_winner_cheers(sit, ana, command, acts):
    player = sit(scenario(ana, "current = 1"), SMALL)
    give(player, command)
    assert watch(player) == ([[*acts, "cheer"], ["flinch", "fall", "get-up"]], {REX})


def test_with_reduced_motion_nobody_moves_or_flashes(sit):
    player = sit(scenario("", "current = 1"), SMALL)
    player.app.configure(reduced_motion=True)
    give(player, Attack(ANA, REX))
    assert watch(player) == ([[], []], set())
    assert player.scene.view.board.stage.fight.result == "home"


def test_a_click_in_mid_blow_puts_everyone_back(sit):
    player = sit(scenario(), SMALL)
    stage = player.scene.view.board.stage
    give(player, Attack(ANA, REX))
    while ANA not in stage.doing:
        player.wait(0.05)
    player.click(stage.view.center)
    assert not (stage.doing or stage.flashing or any(stage.shifts.values()))
    assert stage.fight == player.position


def test_only_a_computers_minion_is_hurried_and_never_a_persons_response():
    lich, skeleton, pace = 8, 9, Pace()
    fight = crowded_fight().position.with_turn(active=skeleton)

    def seconds_after(event, computers=(lich, skeleton)):
        pace.follow(event, fight, computers)
        return sum(beat.seconds for beat in pace.timed(iter([Beat(1)] * 20)))

    assert seconds_after(events.FighterTurnBegan(skeleton)) <= MINION_TURN
    assert seconds_after(events.Stacked(Item(0))) == 20
    assert seconds_after(events.FighterTurnBegan(lich)) == 20
    assert seconds_after(events.FighterTurnBegan(skeleton), computers=()) == 20


def test_a_rising_word_is_never_printed_over_an_older_one():
    effects, canvas = Effects(), Canvas(lambda *_: None, 1, theme.STYLES)
    effects.say("-4", Vector2(3, 3), theme.BAD)
    effects.say("Far off", Vector2(3, 6), theme.BAD)
    effects.update(0.6)
    effects.say("Strengthen", Vector2(3, 3), theme.GOLD)
    effects.say("Shield", Vector2(3, 3), theme.GOLD)
    effects.draw(canvas, lambda at: at * 100, 100)
    boxes = {each.text: each.box for each in canvas.written}
    assert boxes.keys() == {"Far off", "Strengthen", "Shield"}
    assert not boxes["Strengthen"].colliderect(boxes["Shield"])
