"""How often `normal` wins each chapter of the bundled story at its first try.

`python -m benchmarks.story [--parties N] [--tries N] [--seed N] [--jobs N] [CHAPTER...]`

Each party plays a real campaign, with its levels, rewards and deaths, and skips nothing. The
parties take the bundled teams and the story's choices in turn. On first reaching a named chapter,
a party plays it `--tries` times with different dice, and goes on from the first of them.
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.ai.players import decision_seed
from game.ai.simulator import play
from game.campaign.charter import Charter
from game.campaign.ledger import Decided
from game.files.campaigns.autoplay import choose_levels, play_next
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.founding import found_campaign, holdings_for
from game.files.campaigns.games import next_plan
from game.files.campaigns.prepared import trial_of
from game.files.campaigns.story_file import StoryBook, load_story
from game.files.line_ups import OWN, Supplies, library_supplies
from game.paths import ASSETS

STORY = ASSETS / "stories" / "stolen-dawn.toml"


class Try(NamedTuple):
    chapter: str
    party: int
    level: float  # the mean of those who played
    result: str
    length: int  # in turns or rounds


def _tries(folder: CampaignFolder, road: int, wanted: Mapping[str, int]) -> Iterator[Try]:
    """Until the last game has been tried. Retries are played, but not counted."""
    untried, party = set(folder.holdings.encounters), folder.charter.seed
    last = list(folder.holdings.encounters)[-1]
    while last in untried and (chapter := folder.campaign.chapter):
        choose_levels(folder)
        if not (plan := next_plan(folder)):
            folder.enter(Decided(chapter.id, road % len(chapter.choices)))
            continue
        levels = [folder.campaign.members[pick.id].level for pick in plan.home.playing]
        trial = trial_of(folder, plan)._replace(seed=decision_seed(party, -folder.last_number))
        first = play_next(folder, "normal")
        assert first
        if chapter.id in untried:
            untried.remove(chapter.id)
            tried = partial(Try, chapter.id, party, sum(levels) / len(levels))
            yield tried(first.result, first.length)
            for number in range(1, wanted.get(chapter.id, 1)):
                again = play(trial, number)
                yield tried(again.result, again.length)


def run(book: StoryBook, supplies: Supplies, wanted: Mapping[str, int], seed: int) -> list[Try]:
    teams = [team for key, team in supplies.teams.items() if not key.startswith(OWN)]
    road, turn = divmod(seed, len(teams))
    party = [teams[turn]]
    with TemporaryDirectory() as place:
        held = holdings_for(party, supplies, book=book)
        folder = found_campaign(Path(place) / "run", Charter("Run", seed), party, held)
        return list(_tries(folder, road, wanted))


def _row(key: str, game: str, tries: list[Try]) -> str:
    games, lengths = len(tries), [each.length for each in tries]
    won, drawn = (sum(each.result == result for each in tries) for result in ("home", "draw"))
    return (
        f"{key:12}{game:8}{len({each.party for each in tries}):8}{games:6}{won:5}{won / games:6.0%}"
        f"{drawn:6}{sum(lengths) / games:8.1f}{max(lengths):8}"
        f"{sum(each.level for each in tries) / games:6.1f}"
    )


def main() -> None:
    supplies = library_supplies()
    book = load_story(STORY, supplies)
    parser = argparse.ArgumentParser(prog="python -m benchmarks.story")
    parser.add_argument("chapters", nargs="*", metavar="CHAPTER", help=", ".join(book.encounters))
    parser.add_argument("--parties", type=int, default=12)
    parser.add_argument("--tries", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0, help="of the first party")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    if unknown := set(given.chapters) - book.encounters.keys():
        parser.error(f"no chapter with a game is named {', '.join(sorted(unknown))}")
    wanted = dict.fromkeys(given.chapters or book.encounters, given.tries)
    by_chapter: dict[str, list[Try]] = defaultdict(list)
    with ProcessPoolExecutor(given.jobs) as pool:
        seeds = range(given.seed, given.seed + given.parties)
        for tries in pool.map(partial(run, book, supplies, wanted), seeds):
            for each in tries:
                by_chapter[each.chapter].append(each)
    print("chapter     game     parties games  won share drawn  length longest level")
    for key, encounter in book.encounters.items():
        if tries := by_chapter[key]:
            print(_row(key, encounter.game, tries))


if __name__ == "__main__":
    main()
