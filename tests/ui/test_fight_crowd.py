"""Eight against eight stays readable."""

import random
from itertools import combinations, product

import pytest
from msgspec.structs import replace
from pygame import FRect

from benchmarks.frames import crowded_fight, fight
from game.content.statuses import Status
from game.rules.combat.position import Borne, Item
from game.ui.gfx import arrows, theme
from game.ui.gfx.canvas import Canvas
from game.ui.play.combat import plates, stack_view, tags
from game.ui.play.combat.places import numbered
from game.ui.play.combat.ranks import LOW_PLATE
from game.ui.play.combat.stage import Stage
from game.ui.shell import routes
from game.ui.widgets.page import Page
from tests.effort import seeds

# At 1280 × 720: alone, beside the log, and beside the log and the DM's panel.
VIEWS = [FRect(0, 92, 1920, 738), FRect(0, 92, 1540, 738), FRect(0, 92, 1240, 738)]
LICH, SKELETONS = 8, range(9, 14)


@pytest.fixture
def horde():
    return crowded_fight().position


def split(fight, rng, home_front, away_front):
    for side, count in (("home", home_front), ("away", away_front)):
        front = rng.sample(fight.team(side), count)
        for who in fight.team(side):
            fight = fight.with_fighter(who, line="front" if who in front else "back")
    return replace(fight, covers=(rng.choice((0, 6)), rng.choice((0, 6))))


def test_in_every_split_each_has_a_place_of_its_own_with_its_plate_at_its_feet(horde):
    rng = random.Random(1)
    for home, away, view in product(range(9), range(9), VIEWS):
        fight = split(horde, rng, home, away)
        layout = Stage(fight, view).layout
        assert set(range(16)) <= set(layout.spots)
        places = [spot.body.union(spot.plate) for spot in layout.spots.values()]
        assert all(view.contains(place) for place in places)
        assert not any(one.colliderect(other) for one, other in combinations(places, 2))
        for who in range(16):
            spot, rank = layout.spots[who], layout.rank_at(layout.spots[who].feet.x)
            assert spot.plate.centerx == pytest.approx(spot.feet.x, abs=0.1)
            assert 0 < spot.plate.top - spot.feet.y < 55
            assert (rank.side, rank.line) == (fight.side(who), fight.fighters[who].line)


def test_badges_keep_to_their_bearer_and_none_is_lost(sit, horde):
    sit()
    rng, canvas = random.Random(2), Canvas(lambda *_: None, 1280 / 1920, theme.STYLES)
    for view in VIEWS * 4:
        fight = split(horde, rng, rng.randrange(9), rng.randrange(9))
        for who in range(16):
            statuses = [Status(f"s{n}", f"Status {n}") for n in range(rng.randrange(9))]
            borne = tuple(Borne(each, rng.choice((None, 0, 2, 12))) for each in statuses)
            fight = fight.with_fighter(who, statuses=borne, shield=rng.choice((0, 4, 120)))
        spots, boxes = Stage(fight, view).layout.spots, []
        for who in range(16):
            drawn = tags.draw_tags(canvas, fight, who, spots[who])
            shown = {tag.status for group, _box in drawn for tag in group}
            assert shown >= set(fight.fighters[who].bearing)
            own = spots[who].body.union(spots[who].plate).inflate(6, 0)
            assert all(own.contains(box) for _group, box in drawn)
            boxes += [box for _group, box in drawn]
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_a_click_picks_the_figure_that_was_meant_and_skeletons_show_their_numbers(sit):
    player, session, rng = sit(), crowded_fight(), random.Random(3)
    player.app.go(routes.Play(session, len(session.moments)))
    player.watch()
    for number in "12345":
        assert f"Skeleton {number}" in player.text
        strip = [w.text for w in player.scene.page.written if w.box.bottom < VIEWS[0].top]
        assert number in strip
    stage = player.scene.view.board.stage
    assert stage.view == VIEWS[0]
    board = player.scene.view.board
    for who, spot in list(stage.layout.spots.items()) * 20:
        box = rng.choice((spot.body, spot.plate)).scale_by(0.98)
        at = rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom)
        control = player.scene.page.control_at(at)
        assert board.target_of(control) == who or control.key.startswith(f"tag:{who}:")
    for who in rng.sample(range(8), 2):
        line, body = player.position.fighters[who].line, stage.spot(who).body.scale_by(0.9)
        player.click((rng.uniform(body.left, body.right), rng.uniform(body.top, body.bottom)))
        player.watch()
        assert player.position.fighters[who].line != line


def test_trolls_and_ogres_stand_taller_than_heroes():
    fight, rng = crowded_fight("troll", "ogre", *["goblin"] * 6).position, random.Random(4)
    for view in VIEWS * 5:
        spots = Stage(split(fight, rng, rng.randrange(9), rng.randrange(9)), view).layout.spots
        assert len({spots[who].size for who in range(16)}) == 1
        assert min(spots[who].body.height for who in (8, 9)) > spots[1].body.height


def test_the_top_card_hides_nobody_and_the_next_is_slim_rather_than_hide_one(horde):
    rng = random.Random(5)
    for view in VIEWS * 5:
        fight = split(horde, rng, rng.randrange(9), rng.randrange(9))
        stage = Stage(replace(fight, stack=(Item(0, 9, None), Item(9, 0, None))), view)
        (_top, first), (_next, second) = stack_view.card_boxes(stage)
        bodies = [spot.body for spot in stage.layout.spots.values()]
        assert first.collidelist([body.inflate(0, -24) for body in bodies]) == -1
        assert second.collidelist(bodies) == -1 or second.height < first.height / 2


def test_a_horde_takes_the_room_that_a_small_party_can_spare(horde):
    fight = replace(horde, fighters=horde.fighters[5:])
    for view in VIEWS:
        ranks = Stage(fight, view).layout.ranks
        assert sum(rank.floor.width for rank in ranks if rank.side == "away") > view.width * 0.6


def test_the_dm_s_panel_numbers_the_skeletons(sit):
    player, session = sit(), crowded_fight()
    player.app.go(routes.Play(session, len(session.moments)))
    player.watch()
    player.click("dm")
    player.click("agree")
    for number, who in enumerate(SKELETONS, 1):
        face = player.control(f"dm-fighter:{who}").box
        there = [w.text for w in player.scene.page.written if face.collidepoint(w.box.center)]
        assert there == [str(number)]


def test_a_narrow_plate_still_shows_mana(sit, horde):
    player, fight = sit(), horde.with_fighter(0, mana=(0, 0, 0, 7, 0), energy=0)
    page = Page(player.app.layer, player.app.scale, theme.palette(fight.clubs), None)
    plates.draw_plate(page, fight, 0, FRect(0, 0, 110, LOW_PLATE), None, None, False)
    assert "7" in [each.text for each in page.written]


def test_an_arrow_never_ends_on_somebody_else_s_plate(horde, monkeypatch):
    canvas, tips = Canvas(lambda *_: None, 1, theme.STYLES), []
    monkeypatch.setattr(arrows, "dashed", lambda _put, path, *_: tips.append(path[-1]))
    for who in range(16):
        stage = Stage(replace(horde, stack=(Item(0, who, None),)), VIEWS[2])
        stack_view.draw_aims(canvas, stage, 0)
        others = [spot.plate for each, spot in stage.layout.spots.items() if each != who]
        assert not any(plate.inflate(0, 30).collidepoint(tips[-1]) for plate in others)


@pytest.mark.parametrize("condition", ["standing", "down"])
def test_no_tag_hides_the_head_of_an_arrow(condition, monkeypatch):
    canvas, tips = Canvas(lambda *_: None, 1, theme.STYLES), []
    monkeypatch.setattr(arrows, "dashed", lambda _put, path, *_: tips.append(path[-1]))
    for who in range(6):
        marked = fight(3).position.with_fighter(who, condition=condition, shield=2, drained=1)
        stage = Stage(replace(marked, stack=(Item(5 - who, who, None),)), VIEWS[0])
        stack_view.draw_aims(canvas, stage, 0)
        head = FRect(0, 0, 24, 24).move_to(midbottom=tips[-1])
        drawn = tags.draw_tags(canvas, stage.fight, who, stage.spot(who))
        assert len(drawn) > 1 and not any(box.colliderect(head) for _tags, box in drawn)


def test_a_tip_in_the_top_bar_hides_none_of_the_turn_order(sit):
    player = sit()
    player.app.go(routes.Play(session := fight(3), len(session.moments)))
    player.watch()
    for key in ("portrait:0", "portrait:5", "log-open"):
        before = {each.text for each in player.scene.page.written}
        player.hover(key)
        tip = [each.box for each in player.scene.page.written if each.text not in before]
        assert tip and all(box.top > player.control(key).box.bottom for box in tip)


def test_a_boss_towers_over_its_minions(horde):
    for view in VIEWS:
        spots = Stage(horde, view).layout.spots
        assert spots[LICH].body.height > 1.8 * spots[SKELETONS[0]].body.height


@pytest.mark.parametrize("seed", seeds(2, 4))
def test_skeletons_keep_their_places_and_numbers_as_others_die(horde, seed):
    stage, dying = Stage(horde, VIEWS[0]), random.Random(seed).sample(SKELETONS, 4)
    before = stage.layout.spots
    for who in dying:
        stage.change(stage.fight.with_fighter(who, condition="dead", line="back"))
        assert who not in stage.layout.spots
        assert all(spot == before[each] for each, spot in stage.layout.spots.items())
    assert [numbered(stage.fight, who)[1] for who in SKELETONS] == list("12345")

    fallen = stage.fight
    stage.show(horde)  # as an undo does
    assert stage.layout.spots == before

    gaps, newcomer = [before[who] for who in dying], horde.fighters[SKELETONS[0]]
    stage.change(replace(fallen, fighters=(*fallen.fighters, newcomer)))
    assert stage.spot(16) in gaps
