"""Highlights, and what a correction would change."""

from datetime import datetime

import pytest
from msgspec.structs import replace

from game.campaign import ledger
from game.campaign.changes import compare
from game.campaign.charter import Charter, League
from game.campaign.debrief import debrief
from game.campaign.deriving import derive
from game.campaign.story import Chapter, Story, Way
from game.content.sheets import Character, Club
from game.files.scenarios import load_scenario, open_scenario, play_script
from game.text.campaign.changes import change_lines
from game.text.campaign.entries import entry_phrase, journal_rows
from game.text.campaign.journal import entry_lines
from game.text.phrases import plain

CLUBS = Club("Otters", "#2AA5BD", "sun"), Club("Moles", "#E8922A", "moon")
ANA = Character("Ana", id="ana")
TEAMS = ledger.TeamJoined("otters", CLUBS[0], (ANA,)), ledger.TeamJoined("moles", CLUBS[1])
WON = ledger.Played("g", "match", ("otters", "moles"), CLUBS, "home", (2, 0))


def campaign_of(*deeds, league=None, story=None):
    entries = (ledger.Entry(n, datetime.min, deed) for n, deed in enumerate((*TEAMS, *deeds), 1))
    return derive(Charter("Autumn", 1, league=league), story, entries)


def said(lines):
    return [plain(line.words) for line in lines]


def test_a_fight_s_line_names_its_winner_however_many_were_left_standing():
    campaign = campaign_of(replace(WON, game="combat", result="away", score=(3, 3)))
    lines = [plain(entry_phrase(campaign, row)) for row in journal_rows(campaign)]
    assert "Victory for Moles over Otters" in lines


def played(folder, text):
    (path := folder / "game.toml").write_text(text, encoding="utf-8")
    session = open_scenario(scenario := load_scenario(path))
    play_script(scenario, session)
    return debrief(campaign_of(), session)


@pytest.mark.parametrize("left", [2, 12])
def test_a_fight_s_highlights_follow_a_new_name_and_a_corrected_result(tmp_path, left):
    game = played(
        tmp_path,
        f"""
        game = "combat"
        dm = true
        fighters = [
          {{ name = "Ana", id = "ana", team = "home", damage = 30 }},
          {{ name = "Rex", team = "away" }},
        ]
        script = "dm set Ana endurance {left}; Ana end; Rex end; Ana attack Rex; dm fate Rex slain"
        """,
    )
    renamed = ledger.Edited("ana", ANA, replace(ANA, name="Anna"))
    campaign = campaign_of(game, renamed)
    lines = said(entry_lines(campaign, campaign.rows[2]))
    assert lines[-2:] == ["Anna fells Rex", "Rex meets their end"]
    assert any("comeback from 2 endurance against 20" in line for line in lines) == (left == 2)
    lost = campaign_of(replace(game, result="away"))
    assert len(entry_lines(lost, lost.rows[2])) == 2


def test_a_league_s_correction_names_the_champion_the_fixture_and_the_table():
    league, game = League("match", ("otters", "moles")), ledger.Occasion("fixture")
    won = replace(WON, occasion=game)
    lost = ledger.Corrected(3, replace(won, result="away", score=(0, 1)))
    before = campaign_of(won, league=league)
    assert not any(compare(before, campaign_of(won, ledger.Note("Rain"), league=league)))
    assert said(change_lines(before, campaign_of(won, lost, league=league))) == [
        "Moles would win the league.",
        "Otters against Moles would stand at 0–1.",
        "Moles: League points from 0 to 3 · Place in the table from 2 to 1",
        "Otters: League points from 3 to 0 · Place in the table from 1 to 2",
    ]


def test_a_story_s_correction_names_the_chapter_and_the_choice_that_is_lost():
    fork = Chapter("fork", "The Fork", choices=(Way("", "Go home"),))
    story = Story(
        "Tale", (Chapter("gate", "The Gate", "It rains.", Way("fork", "It opens.")), fork)
    )
    deeds = replace(WON, occasion=ledger.Occasion("chapter", "gate")), ledger.Decided("fork", 0)
    before = campaign_of(*deeds, story=story)
    assert said(entry_lines(before, before.rows[2]))[::2] == ["It rains.", "It opens."]
    chapter, choice = said(change_lines(before, campaign_of(*deeds, ledger.Struck(3), story=story)))
    assert chapter == "The story would go on from “The Gate”."
    assert choice.startswith("“The party chooses: Go home” would be kept, and marked.")


def test_a_match_tells_of_its_comeback_and_its_goal(tmp_path):
    game = played(
        tmp_path,
        """
        game = "match"
        dm = true
        score = [0, 2]
        players = [
          { name = "Ana", id = "ana", team = "home", at = "j5", holds = "air" },
          { name = "Zed", team = "away", at = "m9" },
        ]
        dice = { Ana = [15] }
        turns = ["Ana shoot", "dm score home 30"]
        """,
    )
    campaign = campaign_of(game)
    comeback, goal = said(entry_lines(campaign, campaign.rows[2]))
    assert comeback.endswith("a comeback from 0–2 down") and goal == "Ana scores 1 goal"
