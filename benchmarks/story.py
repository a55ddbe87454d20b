"""How often `normal` wins each chapter of the bundled story at its first try.

`python -m benchmarks.story [--runs N] [--jobs N] [CHAPTER...]`

A run is a real campaign, with its levels, rewards and deaths. The runs take the bundled teams and
the story's choices in turn. Name chapters to play only those: the rest count as clean wins.
"""

import argparse
import os
import sys
from collections import defaultdict
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.campaign.charter import Charter
from game.campaign.debrief import earned
from game.campaign.ledger import Decided, Part, Played
from game.files.campaigns.autoplay import choose_levels, play_next
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.founding import found_campaign, holdings_for
from game.files.campaigns.games import Plan, next_plan
from game.files.campaigns.story_file import StoryBook, load_story
from game.files.line_ups import OWN, Supplies, library_supplies
from game.paths import ASSETS

STORY = ASSETS / "stories" / "stolen-dawn.toml"


class Try(NamedTuple):
    chapter: str
    won: bool
    length: int  # in turns or rounds
    level: float  # the mean of those who played
    deaths: int


def _paper_win(folder: CampaignFolder, plan: Plan) -> Played:
    campaign = folder.campaign
    points = earned(campaign.charter.experience, "home", "home", felled=1)
    parts = tuple(Part(pick.id, "home", points) for pick in plan.home.playing)
    club = campaign.clubs[campaign.party]
    sides = (campaign.party, ""), (club, club)
    key = f"paper-{folder.last_number}"
    return Played(key, plan.encounter.game, *sides, "home", (1, 0), plan.occasion, parts)


def _tries(folder: CampaignFolder, road: int, wanted: Collection[str]) -> list[Try]:
    tries: dict[str, Try] = {}
    while chapter := folder.campaign.chapter:
        choose_levels(folder)
        if not (plan := next_plan(folder)):
            folder.enter(Decided(chapter.id, road % len(chapter.choices)))
        elif chapter.id in tries or chapter.id not in wanted:
            folder.enter(_paper_win(folder, plan))
        else:
            levels = [folder.campaign.members[pick.id].level for pick in plan.home.playing]
            played = play_next(folder, "normal")
            assert played
            deaths = sum(part.state == "dead" for part in played.parts)
            level = sum(levels) / len(levels)
            won = played.result == "home"
            tries[chapter.id] = Try(chapter.id, won, played.length, level, deaths)
    return list(tries.values())


def run(book: StoryBook, supplies: Supplies, wanted: Collection[str], number: int) -> list[Try]:
    teams = [team for key, team in supplies.teams.items() if not key.startswith(OWN)]
    road, turn = divmod(number, len(teams))
    party = [teams[turn]]
    with TemporaryDirectory() as place:
        held = holdings_for(party, supplies, book=book)
        folder = found_campaign(Path(place) / "run", Charter("Run", number), party, held)
        return _tries(folder, road, wanted)


def main() -> None:
    supplies = library_supplies()
    book = load_story(STORY, supplies)
    parser = argparse.ArgumentParser(prog="python -m benchmarks.story")
    parser.add_argument("chapters", nargs="*", metavar="CHAPTER", help=", ".join(book.encounters))
    parser.add_argument("--runs", type=int, default=48)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    if unknown := set(given.chapters) - book.encounters.keys():
        parser.error(f"no chapter with a game is named {', '.join(sorted(unknown))}")
    one_run = partial(run, book, supplies, given.chapters or list(book.encounters))
    by_chapter: dict[str, list[Try]] = defaultdict(list)
    with ProcessPoolExecutor(given.jobs) as pool:
        for tries in pool.map(one_run, range(given.runs)):
            print(*(each.chapter + "-+"[each.won] for each in tries), file=sys.stderr)
            for each in tries:
                by_chapter[each.chapter].append(each)
    print(f"{'chapter':12}{'game':8}{'tries':>6}{'won':>6}{'length':>8}{'level':>7}{'deaths':>8}")
    for key, encounter in book.encounters.items():
        if tries := by_chapter[key]:
            columns = list(zip(*tries, strict=True))[1:]
            won, length, level, deaths = (sum(column) / len(tries) for column in columns)
            print(
                f"{key:12}{encounter.game:8}{len(tries):6}{won:6.0%}"
                f"{length:8.1f}{level:7.1f}{deaths:8.2f}"
            )


if __name__ == "__main__":
    main()
