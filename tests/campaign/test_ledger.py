from datetime import datetime
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.campaign import ledger
from game.campaign.boons import Experience, Raise
from game.campaign.charter import Charter, League, Levels
from game.campaign.deriving import derive
from game.campaign.league import schedule, standings
from game.campaign.ledger import Chose, Entry, Occasion, Part, Played, Struck, TeamJoined
from game.campaign.state import Void
from game.content.sheets import Character, Club

CLUB = Club("Otters", "#2AA5BD", "sun")
ANA = Character("Ana", id="ana")
FOUNDED = TeamJoined("a", CLUB, (ANA,))


def derived(*deeds, story=None, **charter):
    entries = [Entry(n, datetime(2026, 1, 1), deed) for n, deed in enumerate(deeds, 1)]
    return derive(Charter("Autumn", 1, **charter), story, entries)


def game(key, *parts, teams=("a", ""), score=(1, 0), kind="open"):
    result = "home" if score[0] > score[1] else "away" if score[0] < score[1] else "draw"
    return Played(key, "match", teams, (CLUB, CLUB), result, score, Occasion(kind), parts)


@pytest.mark.parametrize(
    ("experience", "level"),
    [
        (0, 1),
        (4, 1),
        (5, 2),
        (11, 2),
        (12, 3),
        (21, 4),
        (32, 5),
        (45, 6),
        (59, 6),
        (60, 7),
        (75, 8),
    ],
)
def test_levels(experience, level):
    assert Levels().level(experience) == level
    assert Levels().needed(level) <= experience < Levels().needed(level + 1)


def test_a_choice_that_is_no_longer_earned_is_kept_and_marked_until_its_game_is_restored():
    deeds = FOUNDED, game("1", Part("ana", "home", 5)), Chose("ana", 2, Raise("endurance", 4))
    assert derived(*deeds).members["ana"].sheet.endurance == 24
    struck = derived(*deeds, Struck(2))
    assert (struck.members["ana"].sheet.endurance, struck.void) == (20, {3: Void.NOT_EARNED})
    assert derived(*deeds, Struck(2), Struck(2, restored=True)).members["ana"].sheet.endurance == 24


def test_a_game_counts_once():
    played = game("1", Part("ana", "home", 4))
    assert derived(FOUNDED, played, played).members["ana"].experience == 4


def test_an_edit_changes_only_what_it_changed():
    levelled = replace(ANA, strength=1)
    deeds = (
        FOUNDED,
        ledger.Gift(("ana",), Experience(5)),
        Chose("ana", 2, Raise("strength", 1)),
        ledger.Edited("ana", levelled, replace(levelled, name="Anna")),
    )
    assert derived(*deeds, Struck(2)).members["ana"].sheet == replace(ANA, name="Anna")


@pytest.mark.parametrize("count", range(2, 13))
def test_every_team_meets_every_other_once_and_plays_once_a_round(count):
    teams = tuple("abcdefghijkl"[:count])
    fixtures = schedule(League("match", teams))
    assert sorted(tuple(sorted((f.home, f.away))) for f in fixtures) == [*combinations(teams, 2)]
    assert len({(f.round, team) for f in fixtures for team in (f.home, f.away)}) == 2 * len(
        fixtures
    )
    assert all(abs(2 * sum(f.home == team for f in fixtures) - count + 1) <= 1 for team in teams)


def test_a_tie_on_points_and_difference_goes_to_their_own_game():
    league = League("match", ("a", "b", "c", "d"), final=True)
    scores = {"ab": (0, 1), "ac": (9, 8), "ad": (1, 0), "bc": (0, 1), "bd": (1, 0), "cd": (0, 1)}
    games = [game(k, teams=tuple(k), score=s, kind="fixture") for k, s in scores.items()]
    campaign = derived(*games, league=league)
    assert [place.team for place in standings(league, campaign.fixtures)] == ["b", "a", "d", "c"]
    assert (campaign.final.home, campaign.final.away) == ("b", "a")
