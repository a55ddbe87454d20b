"""Each row of the table "After a game": a position in, and the campaign out."""

import pytest
from msgspec.structs import replace

from game.campaign import debrief, ledger
from game.campaign.boons import Learn, Raise, Trait, improved
from game.campaign.charter import Charter, Earnings, League, Offered
from game.campaign.ledger import Chose, Part, TeamJoined
from game.campaign.offers import offers
from game.content.sheets import Character
from game.files.campaigns.games import team_of
from game.files.definitions import bundled_definitions
from game.rules.combat.edits import EndFight, SetFighterSheet
from game.rules.combat.ending import Judge
from game.session.seats import DM, TABLE, Seat, Seating
from tests.campaign.test_ledger import ANA, CLUB, derived, game
from tests.combat.play import Ana, Bo, Rex, Sid, sit
from tests.dm.table import scripted
from tests.match import play as matches

KNOWN = bundled_definitions()
TEAMS = (
    TeamJoined("a", CLUB, (ANA, Character("Bo", id="bo"))),
    TeamJoined("b", CLUB, (Character("Rex", id="rex"), Character("Sid", id="sid"))),
)
OFFERED = Offered(("fireball", "mend", "wither"), ("armoured", "playmaker"))
DUELLIST = replace(ANA, innate=(KNOWN.abilities["feint"], KNOWN.abilities["parry"]))


def after(session, *deeds, **charter):
    played = debrief.debrief(derived(*TEAMS, **charter), session)
    return derived(*TEAMS, played, *deeds, **charter)


def each(campaign, key):
    return {member.sheet.name: getattr(member, key) for member in campaign.members.values()}


def judged(*fates):
    fighters = [Ana(current=12), Bo(), Rex(current=3), Sid(current=3)]
    session = sit(fighters, "Ana attack Rex", "Ana end", "Bo attack Sid")
    for who, fate in enumerate(fates, 2):
        session.submit(TABLE, Judge(who, fate))
    return session


def test_a_win_and_a_felling_earn_experience_and_a_level():
    campaign = after(judged("spared", "spared"))
    assert each(campaign, "experience") == {"Ana": 5, "Bo": 5, "Rex": 2, "Sid": 2}
    assert each(campaign, "levels_due") == {"Ana": [2], "Bo": [2], "Rex": [], "Sid": []}


def test_a_felled_minion_earns_nothing_and_is_a_guest():
    session = sit([Ana(), Rex(name="Imp", current=1, minion=True)], "Ana attack Imp")
    assert each(after(session), "experience") == {"Ana": 4, "Bo": 0, "Rex": 0, "Sid": 0}
    [(side, guest)] = debrief.guests(derived(*TEAMS), session)
    assert (side, guest.name) == ("away", "Imp")


@pytest.mark.parametrize(("face", "earned"), [(20, (5, 2)), (1, (3, 3))])
def test_a_goal_wins_a_match_and_a_miss_draws_it(face, earned):
    players = [matches.Ana("j5", holds="air"), matches.Rex("c3")]
    session = scripted(
        players, "Ana shoot", rules={"turn_limit": 1}, dice={"Ana": [face]}, dm=False
    )
    points = each(after(session), "experience")
    assert (points["Ana"], points["Rex"]) == earned


def test_goals_and_fellings_together_earn_three_at_most():
    assert debrief.earned(Earnings(), "away", "home", goals=2, felled=2) == 5


def test_the_slain_and_the_captured_cannot_play_until_the_dm_says_so():
    session = judged("slain", "captured")
    campaign = after(session)
    assert [member.state for member in campaign.roster("b")] == ["dead", "captured"]
    assert not team_of(campaign, "b").characters
    overruled = after(session, ledger.Ruled("rex", "ready"), ledger.Ruled("sid", "ready"))
    assert len(team_of(overruled, "b").characters) == 2


def test_wounds_heal_unless_they_carry_until_a_rest():
    session, match = judged("spared", "spared"), game("next", Part("ana", "home"))
    assert set(each(after(session), "endurance").values()) == {20}
    carried = after(session, match, wounds="carry")
    assert each(carried, "endurance") == {"Ana": 12, "Bo": 20, "Rex": 1, "Sid": 1}
    rested = after(session, ledger.Rested("a"), wounds="carry")
    assert each(rested, "endurance") == {"Ana": 20, "Bo": 20, "Rex": 1, "Sid": 1}


def test_an_edit_in_mid_game_carries_over_and_nothing_else_does():
    session = sit([Ana(dex=3), Rex()], dm=True)
    session.submit(DM, SetFighterSheet(0, replace(session.position.sheet(0), damage=9)))
    session.submit(DM, EndFight("draw"))
    assert after(session).members["ana"].sheet == replace(ANA, damage=9)
    assert [bool(part.edit) for part in debrief.debrief(derived(*TEAMS), session).parts] == [
        True,
        False,
    ]


def test_another_result_moves_experience_and_keeps_the_dm_s_own():
    played = game("g", Part("ana", "home", 4 + 10), Part("rex", "away", 2))
    lost = debrief.with_score(Earnings(), played, (1, 2))
    assert (lost.result, [part.experience for part in lost.parts]) == ("away", [12, 4])
    assert debrief.with_deeds(Earnings(), "away", lost.parts[0], 9, 0).experience == 15


def test_the_computer_keeps_only_a_team_that_is_nobody_s():
    session = judged("spared", "spared")
    played = debrief.debrief(campaign := derived(*TEAMS), session)
    assert not debrief.computers_teams(campaign, played, session)
    session.reseat(Seating(Seat("home", "easy"), Seat("away", "easy")))
    assert debrief.computers_teams(campaign, played, session) == {"b"}
    assert not debrief.computers_teams(derived(*TEAMS, ledger.Owned("sid", "Kim")), played, session)


@pytest.mark.parametrize("seed", range(5))
def test_three_offers_follow_from_the_seed_and_end_with_an_evolution(seed):
    offered = offers(Charter("", seed), OFFERED, KNOWN, DUELLIST, 2)
    number, card, evolution = offered
    assert isinstance(number, Raise) and isinstance(card, Learn | Trait)
    assert evolution.ability.id in evolution.evolved_from.evolves
    assert offers(Charter("", seed), OFFERED, KNOWN, replace(DUELLIST, name="Anna"), 2) == offered
    evolved = improved(DUELLIST, evolution)
    assert evolved.innate.index(evolution.ability) == DUELLIST.innate.index(evolution.evolved_from)
    assert len(evolved.innate) == 2 and improved(evolved, evolution) is None


def test_offers_differ_by_seed_and_suit_a_league_of_matches():
    assert len({str(offers(Charter("", n), OFFERED, KNOWN, DUELLIST, 2)) for n in range(5)}) > 1
    offered = offers(Charter("", 1, league=League("match", ())), OFFERED, KNOWN, DUELLIST, 2)
    assert [type(boon) for boon in offered] == [Raise, Trait, Raise]


def test_a_bundled_ability_from_an_older_save_still_evolves():
    old = replace(ANA, innate=(replace(KNOWN.abilities["feint"], evolves=()),))
    assert offers(Charter("", 1), OFFERED, KNOWN, old, 2)[-1].ability.id == "double-feint"


def test_the_dm_may_give_anything_for_a_level_but_only_once():
    chose = Chose("ana", 2, Raise("endurance", 50))
    member = after(judged("spared", "spared"), chose, chose).members["ana"]
    assert (member.sheet.endurance, member.levels_due) == (70, [])
