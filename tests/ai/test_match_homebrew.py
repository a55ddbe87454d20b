"""The match's computer with traits, spheres and obstacles that it has never seen."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.homebrew_matches import homebrew_trial
from game.ai.match.form import form_of
from game.ai.match.motives import Motive
from game.ai.simulator import play
from game.content.field import Element, FeatureKind, Hazard
from game.content.sheets import Character
from game.content.statuses import Status
from game.rules.match.actions import Contact, Dash, Pass, SelfPass
from game.rules.match.declaration import Declaration, declare
from game.rules.match.geometry import distance, parse_square
from game.rules.match.house_rules import MatchRules
from game.rules.match.movement import Movement
from game.rules.match.position import Feature
from tests.ai.test_match_players import THOUGHTFUL, action, advice, position, trial
from tests.match.play import Ana, Bo, Rex, Sid

PIT = FeatureKind("pit", "Pit", hazard=Hazard("dex", 19, "prone"))


def form(element=None, kind=None):
    return form_of(MatchRules(), Character("Ana"), element, kind)


def with_trait(match, who, **trait):
    sheet = replace(match.sheet(who), traits=(Status("knack", "Knack", **trait),))
    return match.with_player(who, sheet=sheet)


def with_features(match, kind, *squares):
    features = tuple(Feature(kind.id, parse_square(square)) for square in squares)
    return replace(match, terrain=match.terrain.knowing([kind]).with_features(features))


def test_it_finds_out_what_a_new_sphere_does():
    holder = ("speed", 10), ("shot", 5), ("hold_str", 10)
    comet, plain = form(Element("comet", "Comet", 1, holder, aura=(("shot", -5),))), form()
    assert (plain.pace, comet.pace) == (2, 4)
    assert comet.aim == pytest.approx(plain.aim + 1)
    assert (plain.hindrance, comet.hindrance) == pytest.approx((0, 0.8))
    assert comet.loss_to(Character("Rex")) == pytest.approx(45 / 400)


def test_it_finds_out_what_a_new_obstacle_does():
    assert form(kind=PIT).mishaps == pytest.approx((0.9, 0.9))
    web = form(kind=FeatureKind("web", "Web", forbids=("dash", "shoot")))
    assert (web.pace, web.aim, web.mishaps) == (1, 0, (0, 0))


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_a_carrier_does_not_stop_on_a_hazard(level):
    match = with_features(position(Ana("e5", holds="water"), Rex("a9")), PIT, "f4", "f5")
    assert action(match, level) == Dash(parse_square("f6"))


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_one_who_may_not_shoot_passes_to_one_who_may(level):
    match = position(Ana("k5", holds="water"), Bo("k4"), Rex("a9"))
    assert isinstance(action(with_trait(match, 0, forbids=("shoot",)), level), Pass)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_a_deft_carrier_self_passes_out_of_a_steal(level):
    match = position(Ana("g5", holds="fire"), Rex("h5"), Sid("f5"))
    for rival in (1, 2):
        match = declare(match, rival, Contact("steal", 0))
    given = advice(with_trait(match, 0, changes=(("pass", 10),)), Declaration, level)
    assert given.answer.action == SelfPass(1) and given.motive is Motive.SLIP_PAST
    clumsy = with_trait(match, 0, changes=(("pass", -10), ("hold_str", 10)))
    assert not isinstance(action(clumsy, level), SelfPass)


def test_a_team_mate_runs_ahead_of_a_deft_passer_and_comes_to_a_poor_one():
    match = position(Ana("d5", holds="water"), Bo("f5"), Rex("a9")).with_player(0, movement="moved")
    deft = with_trait(match, 0, changes=(("pass", 10),))
    assert advice(deft, Movement, "normal").answer.to[0] == parse_square("g5")[0]
    poor = with_trait(match, 0, changes=(("pass", -10),))
    assert distance(advice(poor, Movement, "normal").answer.to, parse_square("d5")) == 1


def test_nobody_tackles_a_rival_who_is_out_of_the_play():
    match = position(Ana("b2"), Bo("k5", holds="water"), Rex("b1"))
    assert not isinstance(action(declare(match, 1, Dash(parse_square("l5"))), "normal"), Contact)


def test_it_outscores_chance_with_random_homebrew():
    short = trial("normal", sizes=(2, 2), turn_limit=12)._replace(levels=("normal", "random"))
    assert play(homebrew_trial(Random(0), short), 0).result == "home"
