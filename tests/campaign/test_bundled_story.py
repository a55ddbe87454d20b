"""The Stolen Dawn, walked by its ledger alone, and its brawl played."""

from datetime import UTC, datetime
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.story import STORY
from game.ai.simulator import play_out
from game.campaign.charter import Charter
from game.campaign.deriving import derive
from game.campaign.ledger import Decided, Entry, Occasion, Part, Played, TeamJoined
from game.content.sheets import Character, Team, with_ids
from game.files.campaigns.story_file import load_story
from game.files.campaigns.story_store import as_own
from game.files.encounter_games import new_game
from game.files.line_ups import library_supplies
from game.files.saves.reading import load_save
from game.files.saves.writing import write_save
from game.machine.dice import Dice
from game.session.seats import Seat, Seating
from game.text.campaign.debrief import outcome_items
from game.text.campaign.epilogue import epilogue
from game.text.titles import title
from game.text.translation import use_language

SUPPLIES = library_supplies()
BOOK = load_story(STORY, SUPPLIES)
TALE, NOW = BOOK.story, datetime(2026, 1, 1, tzinfo=UTC)
EMBER = SUPPLIES.teams["ember-court"]


def own_team(size):
    sheets = tuple(Character(f"Hero {number}") for number in range(size))
    return with_ids(Team(EMBER.club, sheets))[0]


class Walk:
    def __init__(self, team):
        self.entries, self.club, self.seen = [], team.club, []
        self.enter(TeamJoined("party", team.club, team.characters))

    def enter(self, deed):
        self.entries.append(Entry(len(self.entries) + 1, NOW, deed))
        self.campaign = derive(Charter("Walk", 1), TALE, self.entries)
        assert not self.campaign.void

    def named(self, state):
        return [each.sheet.name for each in self.campaign.roster("party", state)]

    def step(self, choice=0, result="home", fate=lambda: "ready"):
        chapter = self.campaign.chapter
        self.seen.append(chapter.id)
        if chapter.choices:
            return self.enter(Decided(chapter.id, choice % len(chapter.choices)))
        playing = self.campaign.roster("party", "ready")[: TALE.party]
        assert len(playing) == TALE.party
        parts = tuple(Part(each.sheet.id, "home", 4, state=fate()) for each in playing)
        sides, occasion = (("party", ""), (self.club,) * 2), Occasion("chapter", chapter=chapter.id)
        game = BOOK.encounters[chapter.id].game
        return self.enter(
            Played(str(len(self.seen)), game, *sides, result, (0, 0), occasion, parts)
        )

    def win_until(self, key, choice=0):
        while self.campaign.chapter and self.campaign.chapter.id != key:
            assert len(self.seen) < 60
            self.step(choice)
        return self


def roads(key, before=()):
    """Every way from a chapter to an ending, retries apart."""
    if not key:
        yield before
    for to in {way.to for way in TALE.chapter(key).ways} - {key, *before} if key else ():
        yield from roads(to, (*before, key))


ROADS = list(roads(TALE.chapters[0].id))


def test_every_chapter_lies_on_a_road_to_an_ending():
    assert {key for road in ROADS for key in road} == {each.id for each in TALE.chapters}
    assert len({road[-1] for road in ROADS}) == 2


def test_every_road_has_matches_fights_a_brawl_both_new_places_and_a_boss():
    for road in ROADS:
        games = [BOOK.encounters[key] for key in road if key in BOOK.encounters]
        matches = [each.rules.match for each in games if each.game == "match"]
        assert len(road) >= 8 and 3 <= len(matches) < len(games) <= 8
        assert sum(bool(each.brawl_after) for each in matches) == 1
        assert max(each.turn_limit for each in matches) <= 10
        assert {"mere", "barrow"} <= {each.place for each in games}
        assert SUPPLIES.known.creature(games[-1].rivals.picks[0].id).turns_a_round > 1


@pytest.mark.parametrize("size", range(1, 7))
def test_whatever_befalls_the_party_four_can_play_and_winning_ends_the_story(size):
    for seed in range(8):
        rng, walk = Random(f"{size} {seed}"), Walk(own_team(size))
        fates = rng.choice((["dead"], ["captured"], ["ready", "ready", "dead", "captured"]))
        for _ in range(rng.randrange(14)):
            if walk.campaign.chapter:
                result = rng.choice(("home", "away", "draw"))
                walk.step(rng.randrange(2), result, lambda r=rng, f=fates: r.choice(f))
        assert walk.win_until("", seed).campaign.chapter is None


@pytest.mark.parametrize("choice", [0, 1])
@pytest.mark.parametrize("result", ["home", "away"])
@pytest.mark.parametrize("size", [1, 4, 6])
def test_the_captive_is_free_before_the_boss_even_after_losing_all_the_way(size, result, choice):
    walk = Walk(own_team(size))
    walk.step(result=result)
    walk.step(result=result)
    (captive,) = walk.named("captured")
    while walk.campaign.chapter.id not in (*walk.seen, "king"):
        walk.step(choice, result)
    assert captive in walk.win_until("king").named("ready")


def test_the_choice_trades_an_early_rescue_and_an_ally_for_sharper_blades():
    cage, light = Walk(EMBER).win_until("mere", 0), Walk(EMBER).win_until("mere-alone", 1)
    assert (cage.named("captured"), light.named("captured")) == ([], ["Aurel"])
    assert "Isolde" in cage.named("ready")
    assert "Isolde" not in light.win_until("king").named("ready")
    first = EMBER.characters[0]
    damage = [walk.campaign.members[first.id].sheet.damage for walk in (cage, light)]
    assert damage == [first.damage, first.damage + 2]


def test_the_story_names_whom_it_takes_frees_and_sends():
    def said(walk):
        return [words for _icon, words in outcome_items(walk.campaign, len(walk.entries))]

    assert said(Walk(EMBER).win_until("fork")) == ["+1 experience", "Aurel is taken captive"]
    assert said(Walk(EMBER).win_until("mere"))[1:] == [
        "Aurel is back with the team",
        "Isolde joins",
    ]
    assert said(Walk(own_team(4)).win_until("fork"))[1:] == ["Hero 3 is taken captive", "Pim joins"]


def test_the_ending_counts_the_wins_and_remembers_the_dead():
    walk, fates = Walk(EMBER), iter(["dead", "ready", "ready", "ready"])
    walk.step(result="away", fate=lambda: next(fates))
    assert [*epilogue(walk.win_until("").campaign)] == ["Games won: 6 of 7", "In memory of Brann"]


def test_its_rivals_have_names_that_follow_the_language_until_it_is_copied():
    club = BOOK.encounters["cells"].rivals.club
    assert all(each.rivals.club.bundled for each in BOOK.encounters.values())
    use_language("es")
    assert title(club) == "Los Carceleros"
    copy = as_own(BOOK).encounters["cells"].rivals.club
    assert (copy.name, copy.bundled) == ("Los Carceleros", False)


@pytest.mark.parametrize("key", BOOK.encounters)
def test_a_chapter_starts_with_all_its_rivals_and_obstacles(key):
    encounter = BOOK.encounters[key]
    party = replace(EMBER, characters=EMBER.characters[: TALE.party])
    position = new_game(encounter, party, SUPPLIES).position
    assert len(position.team("away")) == len(encounter.rivals.picks)
    assert encounter.game == "combat" or position.terrain.features == encounter.features


def test_the_match_on_the_mere_turns_into_a_brawl_with_no_dm(tmp_path):
    seating = Seating(Seat("home", "easy"), Seat("away", "easy"))
    session = new_game(
        BOOK.encounters["mere"], own_team(2), SUPPLIES, seating=seating, dice=Dice(1)
    )
    play_out(session, 1)
    brawl = next(moment.state for moment in session.moments if moment.state.waiting)
    assert (brawl.waiting.position.turn, brawl.position.dm) == (3, False)
    assert len(brawl.position.fighters) == len(brawl.waiting.position.players)
    assert session.outcome.game == "match"
    write_save(tmp_path / "mere.save", session)
    loaded = load_save(tmp_path / "mere.save").session
    assert (loaded.state, loaded.outcome) == (session.state, session.outcome)
