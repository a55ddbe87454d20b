"""The computer plays a league's fixtures in another process, and each is entered as it ends."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from game.ai.simulator import play_out
from game.ai.workers import Workers
from game.campaign.debrief import forfeit
from game.campaign.league import Fixture
from game.campaign.ledger import Played
from game.campaign.records import every_fixture
from game.campaign.state import Campaign
from game.files.campaigns.autoplay import choose_levels, computers_game, enter_played
from game.files.campaigns.folder import CampaignFolder, NoEffect
from game.files.campaigns.founding import fresh_seed
from game.files.campaigns.games import Plan, fixture_plan
from game.files.campaigns.habits import as_last_time, habits_of
from game.session.seats import Level
from game.session.session import Session

Wanted = Callable[[Fixture], bool]


def unplayed(campaign: Campaign, wanted: Wanted) -> list[Fixture]:
    return [each for each in every_fixture(campaign) if not each.result and wanted(each)]


def _played_out(session: Session) -> Session:
    play_out(session, session.dice.seed)
    return session


class FixtureRun:
    """One game at a time, because its levels, wounds and deaths bear on the next."""

    def __init__(
        self, folder: CampaignFolder, wanted: Wanted, level: Level, peoples: Collection[str]
    ) -> None:
        """The teams in `peoples` keep their own choices of level."""
        self._folder, self._wanted, self._level, self._peoples = folder, wanted, level, peoples
        self._worker: Workers[Session] = Workers(1)
        self._plan: Plan | None = None
        self.playing: Fixture | None = None
        self.entered: list[Played] = []

    @property
    def left(self) -> list[Fixture]:
        return unplayed(self._folder.campaign, self._wanted)

    def advance(self, patience: float | None = 0) -> bool:
        """Returns whether anything changed. Raises `WorkersLost`, `FileFault` or `OSError`."""
        if self._plan and not self._worker.ready(patience):
            return False
        with suppress(NoEffect):  # another window got there first
            if plan := self._plan:
                self._plan = self.playing = None
                self.entered.append(enter_played(self._folder, plan, self._worker.take()))
                choose_levels(self._folder, lambda team: team not in self._peoples)
            if left := self.left:
                self._begin(left[0])
        return True

    def _begin(self, fixture: Fixture) -> None:
        folder = self._folder
        if walkover := forfeit(folder.campaign, fixture, fresh_seed()):
            folder.enter(walkover, only_if_due=True)
            self.entered.append(walkover)
            return
        plan = as_last_time(folder.campaign, habits_of(folder), fixture_plan(folder, fixture))
        self._worker.add(partial(_played_out, computers_game(folder, plan, self._level)))
        self._plan, self.playing = plan, fixture

    def close(self) -> None:
        """The game in progress is dropped."""
        self._worker.close()
        self._plan = self.playing = None
