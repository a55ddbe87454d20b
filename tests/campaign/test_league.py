"""What holds for every league, whatever its results and their order."""

from collections import Counter
from itertools import groupby, pairwise, permutations
from random import Random

import pytest

from game.campaign.charter import LEAGUE_SIZES, League
from game.campaign.league import byes, schedule, standings
from game.campaign.ledger import Part, Struck
from game.campaign.records import champion_of, top_scorers
from tests.campaign.test_ledger import FOUNDED, derived, game


def league_of(count, **more):
    return League("match", tuple("abcdefghijkl"[:count]), home_and_away=True, **more)


@pytest.mark.parametrize("count", LEAGUE_SIZES)
def test_each_hosts_each_once_and_every_round_has_each_team_or_its_bye(count):
    league = league_of(count)
    fixtures, resting = schedule(league), byes(league)
    assert sorted((f.home, f.away) for f in fixtures) == [*permutations(league.teams, 2)]
    for number, games in groupby(fixtures, lambda each: each.round):
        there = [team for f in games for team in (f.home, f.away)] + [*resting.get(number, "")]
        assert sorted(there) == [*league.teams]
    assert Counter(resting.values()) == Counter(league.teams * 2 * (count % 2))


def counted(teams, games):
    """Points and difference, from the games among these teams."""
    points, difference = Counter(), Counter()
    for each in games:
        if set(each.teams) <= set(teams):
            for team, own, theirs in zip(each.teams, each.score, each.score[::-1], strict=True):
                points[team] += 3 * (own > theirs) + (own == theirs)
                difference[team] += own - theirs
    return {team: (points[team], difference[team]) for team in teams}


@pytest.mark.parametrize("count", LEAGUE_SIZES)
def test_the_table_follows_the_results_in_any_order(count):
    random, league = Random(count), league_of(count, final=True)
    for _season in range(5):
        games = [
            game(
                str(pair),
                teams=pair,
                score=(random.randint(0, 1), random.randint(0, 1)),
                kind="fixture",
            )
            for pair in permutations(league.teams, 2)
        ]
        random.shuffle(games)
        for played in (games[: random.randrange(len(games))], games):
            campaign, overall = derived(*played, league=league), counted(league.teams, played)
            table = standings(league, campaign.fixtures)
            assert {p.team: (p.points, p.difference) for p in table} == overall
            assert sum(p.played for p in table) == 2 * len(played)
            for above, below in pairwise(p.team for p in table):
                own = counted([t for t in overall if overall[t] == overall[above]], played)
                assert (overall[above], own[above]) >= (overall[below], own.get(below))
            assert bool(campaign.final) == (played is games) and not champion_of(campaign)
        first, second = (place.team for place in table[:2])
        for score, winner in (((2, 1), second), ((1, 1), first)):
            final = game("final", teams=(second, first), score=score, kind="final")
            assert champion_of(derived(*games, final, league=league)) == winner


def test_only_the_league_s_games_that_count_make_a_top_scorer():
    def scored(key, goals, teams, kind):
        return game(key, Part("ana", "home", goals=goals), teams=tuple(teams), kind=kind)

    games = (
        scored("1", 1, "ab", "fixture"),
        scored("2", 2, "ac", "fixture"),
        scored("3", 4, "ab", "open"),
    )
    campaign = derived(FOUNDED, *games, Struck(2), league=league_of(3))
    assert [(member.sheet.name, goals) for member, goals in top_scorers(campaign)] == [("Ana", 2)]
