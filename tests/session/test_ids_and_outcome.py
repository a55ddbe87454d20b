import json

import msgspec
import pytest

from game.content.sheets import Character, with_ids
from game.files.saves.reading import load_save
from game.files.saves.writing import write_save
from game.files.teams import bundled_teams, load_team
from game.rules.combat.edits import BringIn, SetFighterSheet
from game.rules.combat.ending import Judge
from game.session.outcome import CharacterOutcome, Outcome
from game.session.seats import DM, TABLE, Seat, Seating
from tests.combat.play import Ana, Bo, Rex, Sid, sit
from tests.dm.table import scripted
from tests.files.saves.games import SAMPLES, played
from tests.match import play as matches


def ids(position):
    members = getattr(position, "players", None) or position.fighters
    return [member.sheet.id for member in members]


def test_a_team_that_plays_itself_has_distinct_ids_and_home_keeps_its_own():
    team = load_team(next(iter(bundled_teams().values())))
    home, away = with_ids(team, team)
    assert len({sheet.id for sheet in home.characters + away.characters}) == 2 * len(
        team.characters
    )
    assert with_ids(team) == (home,) and with_ids(home, away) == (home, away)


def test_ids_outlast_edits_and_stay_distinct():
    session = sit([Ana(), Rex()], dm=True)
    before = ids(session.position)
    session.submit(DM, SetFighterSheet(0, Character("Anna")))
    for _twice in range(2):
        session.submit(DM, BringIn(session.position.sheet(1), "away"))
    assert ids(session.position)[:2] == before and len(set(ids(session.position))) == 4


def test_a_fight_s_outcome():
    fighters = [Ana(), Bo(), Rex(current=3), Sid(current=3)]
    session = sit(fighters, "Ana attack Rex", "Ana end", "Bo attack Sid")
    ana, bo, rex, sid = ids(session.position)
    session.submit(TABLE, Judge(2, "slain"))
    assert session.outcome is None
    session.submit(TABLE, Judge(3, "captured"))
    outcome = session.outcome
    assert (outcome.result, outcome.score, outcome.ending) == ("home", (2, 0), "nobody-standing")
    assert outcome.characters == {
        ana: CharacterOutcome("Ana", "home", "standing", 20, felled=(rex,)),
        bo: CharacterOutcome("Bo", "home", "standing", 20, felled=(sid,)),
        rex: CharacterOutcome("Rex", "away", "dead", 0, "slain"),
        sid: CharacterOutcome("Sid", "away", "standing", 1, "captured"),
    }


def test_a_match_s_outcome_counts_goals_and_brawls():
    players = [matches.Ana("j5", holds="air"), matches.Bo("c2", damage=30), matches.Rex("c3")]
    script = "Ana shoot; Bo brawl Rex; fight Bo attack Rex"
    rules = {"brawls": 1, "turn_limit": 1}
    session = scripted(players, script, rules=rules, dice={"Ana": [20]}, dm=False)
    ana, bo, rex = session.outcome.characters.values()
    assert (session.outcome.score, ana.goals, bo.goals) == ((1, 0), 1, 0)
    assert (bo.felled, rex.condition) == ((ids(session.position)[2],), "standing")


@pytest.mark.parametrize("seed", range(4))
def test_an_outcome_can_be_stored_and_is_the_same_after_a_reload(seed, tmp_path):
    session = played(seed, 5000)
    outcome = session.outcome
    assert msgspec.json.decode(msgspec.json.encode(outcome), type=Outcome) == outcome
    assert list(outcome.characters) == ids(session.position)
    write_save(tmp_path / "a.save", session)
    assert load_save(tmp_path / "a.save").session.outcome == outcome


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("v1/*.save")), ids=lambda path: path.stem)
def test_a_version_1_save_gets_ids_that_agree_with_its_past(path):
    session = load_save(path).session
    state = session.state
    assert all(ids(state.position)) and len(set(ids(state.position))) == len(ids(state.position))
    if state.waiting:
        brawlers = [state.waiting.position.sheet(who).id for who in state.waiting.prompt.players]
        assert ids(state.position)[: len(brawlers)] == brawlers
    assert all(map(session.restore, range(len(session.moments))))
    for before, moment in zip(session.moments, session.moments[1:], strict=False):
        assert session.advance(before.state, moment.answer)[0].position == moment.state.position


def test_a_version_1_journal_keeps_its_seats(tmp_path):
    document = json.loads((SAMPLES / "v1" / "fight-acting.save").read_bytes())
    seats = {
        "home": {"real_dice": True, "level": None, "stops": ["end"]},
        "away": {"real_dice": False, "level": "hard", "stops": []},
    }
    line = {"keep": len(document["history"]) - 1, "arenas": [], "sheets": []}
    line |= {"history": document["history"][-1:], "table": document["table"] | {"seats": seats}}
    (tmp_path / "a.save").write_text(json.dumps(document | {"journal": "ab"}))
    (tmp_path / "a.save.ab.journal").write_text(json.dumps(line) + "\n")
    assert load_save(tmp_path / "a.save").session.seating == Seating(
        Seat("home", real_dice=True, stops=("end",)), Seat("away", "hard")
    )
