"""Random homebrew ends, keeps the rules' invariants, and survives a save and an export."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.homebrew import homebrew_fight
from game.ai.combat.options import needs_the_dm
from game.ai.patience import tired_answer
from game.ai.players import decide
from game.ai.simulator import Trial, play
from game.content.sheets import MAX_FIGHTERS, Team
from game.files.saves.reading import load_save
from game.files.saves.writing import write_save
from game.files.scenarios.export import is_exportable
from game.machine.dice import Dice
from game.machine.prompts import Done
from game.machine.sides import SIDES
from game.machine.state import legal_answers
from game.report import report_of
from game.rules.combat.acting import Acting
from game.rules.combat.commands import Attack, Cast, UseInnate
from game.rules.combat.foresight import forecast
from game.session.rematch import rematch_of
from game.text.log import log_entry
from tests.by_hand import record_answer
from tests.dm.random_dm import random_answer
from tests.dm.test_export import fight_essence, read_back
from tests.effort import seeds
from tests.files.saves.games import record

MOST_ANSWERS = 5000
LONG_ENOUGH = 400  # cards that pay for themselves make some fights very long


def check(state):
    fight = state.position
    assert (fight.phase == "over") == (fight.result is not None)
    if isinstance(state.prompt, Acting):
        assert fight.chain is None and not fight.stack
        assert fight.standing("home") and fight.standing("away")
    for fighter in fight.fighters:
        assert 0 <= fighter.endurance <= fighter.sheet.endurance
        assert fighter.standing == (fighter.endurance > 0)
        assert min(*fighter.mana, fighter.energy, fighter.shield, fighter.ap) >= 0
        assert fighter.standing or fighter.fate or not (fighter.statuses or fighter.lasting)
    assert len({fighter.sheet.id for fighter in fight.fighters}) == len(fight.fighters)


def check_save(session, path):
    """It loads, and every moment of it can be replayed."""
    write_save(path, session)
    loaded = load_save(path).session
    assert record(loaded) == record(session)
    assert report_of(loaded.moments) == report_of(session.moments)
    assert all(map(loaded.restore, range(len(loaded.moments))))
    assert loaded.moments == session.moments
    path.unlink()


def play_out(session, rng, folder, choose, exports=True):
    for _ in range(MOST_ANSWERS):
        check(state := session.state)
        for event in session.moments[-1].events:
            str(log_entry(state.position, event))
        if not state.prompt or rng.random() < 0.005:
            check_save(session, folder / "game.save")
        if not state.prompt:
            assert len(report_of(session.moments).figures) == len(session.outcome.characters)
            return rematch_of(session, Dice(0))
        if exports and is_exportable(state) and rng.random() < 0.03:
            again = read_back(session, folder).position
            assert essence(again) == essence(state.position)
        record_answer(session, choose(state))
        if session.can_undo and rng.random() < 0.05:
            after = session.state
            session.undo()
            session.redo()
            assert session.state == after
    pytest.fail("The fight does not end.")


def essence(fight):
    """Read from a file, every sheet carries just what it can reach itself."""
    fight = fight_essence(fight)
    bare = (replace(each.sheet, statuses_used=(), creatures_used=()) for each in fight.fighters)
    fighters = (replace(f, sheet=sheet) for f, sheet in zip(fight.fighters, bare, strict=True))
    return replace(fight, fighters=tuple(fighters))


@pytest.mark.parametrize(
    ("level", "seed"),
    [
        *(("random", n) for n in seeds(6, 14)),
        *(("normal", n) for n in seeds(2, 7, first=20)),
        ("hard", 31),
    ],
)
def test_computer_players_finish_a_fight(level, seed, tmp_path):
    session = homebrew_fight(rng := Random(seed), tmp_path)

    def choose(state):
        fight = state.position
        assert all(
            sum(fight.fighters[w].alive for w in fight.team(s)) <= MAX_FIGHTERS for s in SIDES
        )
        if not state.prompt.teams:
            return session.automatic() or Done()
        if len(session.moments) > LONG_ENOUGH:
            return legal_answers(state)[0]  # a pass
        tired = tired_answer(session.moments, state.prompt.teams[0])
        answer = tired or decide(state, level, rng.randrange(2**32))
        if isinstance(answer, Attack | Cast | UseInnate):
            assert not needs_the_dm(fight, answer)
            for odds in forecast(fight, answer).outlooks.values() if rng.random() < 0.1 else ():
                assert odds.lowest <= odds.mean <= odds.highest and 0 <= odds.falls <= 1
        return answer

    play_out(session, rng, tmp_path, choose)


@pytest.mark.parametrize("seed", seeds(3, 6, first=44))
def test_a_dm_meddles_at_any_prompt(seed, tmp_path):
    session = homebrew_fight(rng := Random(seed), tmp_path)
    play_out(session, rng, tmp_path, lambda _state: random_answer(rng, session), exports=False)


@pytest.mark.parametrize("seed", range(60, 62))
def test_teams_from_two_files_are_simulated(seed, tmp_path):
    """The files give the same ids other meanings."""
    fights = [homebrew_fight(Random(seed + n), tmp_path).position for n in (0, 100)]
    teams = [Team(f.club(s), (f.sheet(f.team(s)[0]),)) for f, s in zip(fights, SIDES, strict=True)]
    trial = Trial(fights[0].field, tuple(teams), ("normal", "random"), combat_rules=fights[0].rules)
    assert play(trial, seed) == play(trial, seed)
