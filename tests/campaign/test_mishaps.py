"""Real kills, a full disk and two processes: nothing is lost, and nothing counts twice."""

import errno
import os
import shutil
import signal
import sys
from itertools import count
from multiprocessing import Barrier, Process
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.campaign.charter import Charter, League
from game.campaign.ledger import Note
from game.files.campaigns.autoplay import choose_levels, make_choices, play_next
from game.files.campaigns.folder import CampaignFolder, NoEffect
from game.files.campaigns.founding import found_campaign, holdings_for
from game.files.house_rules import HouseRules
from game.files.kinds import is_campaign
from game.files.line_ups import library_supplies
from game.files.saves.reading import load_save
from game.rules.combat.house_rules import CombatRules


@pytest.fixture(scope="module")
def makings():
    """A league of two, with fights of one round, in which playing earns a level."""
    supplies, league = library_supplies(), League("combat", (), home_and_away=True)
    teams = [replace(t, characters=t.characters[:1]) for t in list(supplies.teams.values())[:2]]
    rules = HouseRules(combat=CombatRules(round_limit=1))
    held = replace(holdings_for(teams, supplies, league), rules=rules)
    charter = Charter("Autumn", 1, league=league)
    return replace(charter, levels=replace(charter.levels, at=(2,))), teams, held


def found(path, makings, _save):
    if not is_campaign(path):
        found_campaign(path, *makings)


def debrief(path, _makings, save):
    """As `campaign record` and the debrief do: the game, and then its levels."""
    folder = CampaignFolder(path)
    try:
        folder.record(load_save(save).session)
    except NoEffect:
        assert folder.campaign.games
    choose_levels(folder)


def play(path, _makings, _save):
    if not (folder := CampaignFolder(path)).campaign.games:
        play_next(folder, "easy")


def rearrange(path, _makings, _save):
    CampaignFolder(path).change_holdings(lambda held: replace(held, place="forest"))


def state_of(path):
    folder = CampaignFolder(path)
    assert not folder.damage()
    return folder.charter, folder.holdings, [row.deed for row in folder.campaign.rows]


@pytest.fixture
def start(tmp_path, makings):
    """Gives a fresh campaign for some work, and the save of a game that it has yet to enter."""
    found_campaign(tmp_path / "fresh", *makings)
    other = CampaignFolder(shutil.copytree(tmp_path / "fresh", tmp_path / "other"))
    save, numbers = other.replay(play_next(other, "easy")), count()

    def start(work):
        path = tmp_path / str(next(numbers))
        return path if work is found else shutil.copytree(tmp_path / "fresh", path), makings, save

    return start


def die_at(step, work, path, *rest):
    """Just before that change to the campaign's folder, or else never."""
    steps = count()

    def hook(event, details):
        writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        changes = writes or event in ("os.rename", "os.remove")
        if changes and str(details[0]).startswith(str(path)) and next(steps) == step:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    sys.addaudithook(hook)
    work(path, *rest)


def exit_codes(*processes):
    for each in processes:
        each.start()
    for each in processes:
        each.join()
    return [each.exitcode for each in processes]


WORK = pytest.mark.parametrize("work", [found, debrief, play, rearrange])


@WORK
def test_killed_at_each_write_it_opens_and_ends_the_same_when_tried_again(start, work):
    work(*(whole := start(work)))
    expected = state_of(whole[0])
    for step in count():
        given = start(work)
        (code,) = exit_codes(Process(target=die_at, args=(step, work, *given)))
        assert code != 1
        if is_campaign(given[0]):
            deeds = state_of(given[0])[2]
            assert deeds == expected[2][: len(deeds)]
        work(*given)
        assert state_of(given[0]) == expected
        if not code:
            break
    assert step > 5


@WORK
def test_a_disk_that_fills_at_each_write_loses_nothing(start, work, monkeypatch):
    work(*(whole := start(work)))
    for room in count():
        given, writes = start(work), count()

        def flush(_file, room=room, writes=writes):
            if next(writes) >= room:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        with monkeypatch.context() as full:
            full.setattr(os, "fsync", flush)
            try:
                work(*given)
                break
            except OSError as error:
                blamed = Path(error.filename)
        assert blamed.is_relative_to(given[0])
        assert not list(given[0].rglob("*.part"))
        work(*given)
        assert state_of(given[0]) == state_of(whole[0])
    assert room >= 2


def an_evening(name, together, path, makings, save):
    folder = CampaignFolder(path)
    together.wait()
    debrief(path, makings, save)
    for number in range(5):
        folder.enter(Note(f"{name}{number}"))
    while play_next(folder, "easy"):
        pass
    make_choices(folder)


def test_two_processes_lose_no_entry_and_count_no_game_twice(start):
    given, together = start(play), Barrier(2)
    both = (Process(target=an_evening, args=(name, together, *given)) for name in "ab")
    assert exit_codes(*both) == [0, 0]
    campaign = CampaignFolder(given[0]).campaign
    notes = [deed.text for deed in state_of(given[0])[2] if isinstance(deed, Note)]
    assert sorted(notes) == [f"{name}{number}" for name in "ab" for number in range(5)]
    assert [member.games for member in campaign.members.values()] == [2, 2]
    assert (len(campaign.games), campaign.void, campaign.next_fixture) == (2, {}, None)
