"""What opening a campaign, and entering one more game, cost as its ledger grows."""

import os
import shutil
import tempfile
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from benchmarks.timing import milliseconds
from game.campaign.charter import Charter, League
from game.campaign.debrief import debrief
from game.campaign.ledger import Begun, Chose, Entry, Occasion, Played
from game.files.campaigns.autoplay import play_next
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.founding import found_campaign, holdings_for
from game.files.campaigns.ledger_files import LedgerFiles
from game.files.line_ups import library_supplies
from game.files.saves.reading import load_save

GAMES = (125, 250, 500, 1000)
_RUNS = 5


def league_of_fights(path: Path) -> CampaignFolder:
    supplies, league = library_supplies(), League("combat", ())
    teams = list(supplies.teams.values())
    held = holdings_for(teams, supplies, league)
    return found_campaign(path, Charter("A year", 1, league=league), teams, held)


def opened(path: Path) -> None:
    """As the window and the commands do."""
    assert not CampaignFolder(path).damage()


def read_bare(path: Path) -> None:
    for entry in (path / "ledger").iterdir():
        entry.read_bytes()


def measure(root: Path) -> None:
    """One real fight is entered again and again under new ids, each with a start and a level."""
    source, folder = league_of_fights(root / "source"), league_of_fights(root / "year")
    fight = play_next(source, "easy")
    assert fight
    session, keys = load_save(source.replay(fight)).session, map(str, count())
    parts = tuple(replace(each, state="ready") for each in debrief(folder.campaign, session).parts)

    def another() -> Played:
        return replace(fight, game_id=next(keys), occasion=Occasion(), parts=parts)

    boon = folder.offers(folder.campaign.members[parts[0].character], 2)[-1]
    (folder.path / "games").mkdir()
    print("| Games | Entries | Reading the files | Opening | Entering a game, with its replay |")
    for games in GAMES:
        (ledger := LedgerFiles(folder.path)).read()
        for _game in range(games - len(folder.campaign.games)):
            shutil.copy(source.replay(fight), folder.replay(game := another()))
            level = Chose(parts[0].character, 2 + int(game.game_id) // 5, boon)
            for deed in (Begun(game.game_id, game.occasion), game, level):
                ledger.add(Entry(ledger.last_number + 1, datetime.now(UTC), deed))
        folder.refresh()
        entries = folder.last_number
        works = (
            partial(read_bare, folder.path),
            partial(opened, folder.path),
            lambda: folder.enter(another(), session),
        )
        times = (median(milliseconds(work) for _ in range(_RUNS)) for work in works)
        print(f"| {games} | {entries} |", *(f"{each:.0f} ms |" for each in times), flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as root:
        os.environ["SPHERES_HOME"] = root
        measure(Path(root))


if __name__ == "__main__":
    main()
