"""The set-up screens, used to build an encounter for later instead of starting a game."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.files.encounters import Encounter, own_encounters
from game.files.line_ups import LineUp, Supplies
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.screens.setup.base import Setup
from game.ui.screens.setup.fight import FightSetup
from game.ui.screens.setup.match import MatchSetup
from game.ui.shell.app import App
from game.ui.shell.dialog import Question
from game.ui.widgets.page import Page


class Commission(NamedTuple):
    accept: Callable[[Encounter], object]
    supplies: Callable[[], Supplies]  # asked again after something is invented
    size: int  # of the party
    party: LineUp | None = None  # or else the last home team stands in


def prepare(app: App, encounter: Encounter, commission: Commission) -> None:
    app.push(
        (PreparedMatch if encounter.game == "match" else PreparedFight)(app, encounter, commission)
    )


def compose_kept(
    page: Page, box: FRect, supplies: Callable[[], Supplies], take: Callable[[Encounter], object]
) -> None:
    """A list of the user's kept encounters, which are read from the disk only while it is open."""
    is_open = page.form.open == "kept"
    kept = page.form.keep(
        "kept", lambda: own_encounters(supplies()).values if is_open else [], is_open
    )
    listed = [*enumerate(each.name for each in kept)] or [(-1, _("You have kept none yet."))]

    def choose(place: int) -> None:
        if kept:
            take(kept[place])

    page.dropdown("kept", box, listed, None, choose, hint=_("A kept one"))


class _Preparing(Setup):
    def __init__(self, app: App, encounter: Encounter, commission: Commission) -> None:
        self._commission, self.has_party = commission, commission.party is not None
        super().__init__(app)
        home = commission.party or LineUp(self.home.team)
        self.lay(replace(self.chosen, home=home, size=commission.size))
        self.take(encounter)
        self._original = self.encounter()

    def stock(self) -> Supplies:
        return self._commission.supplies()

    def titles(self) -> tuple[str, str]:
        return _("Prepare an encounter"), _("Use this encounter")

    def compose_seats(self, page: Page, box: FRect, back: FRect) -> None:
        note = _("Home only stands in for the party, to say how hard it is.")
        page.paragraph(note, FRect(box.x, box.y + 802, 430, 84), 20, theme.QUIET, align="centre")

    def reopen_for(self, encounter: Encounter) -> None:
        prepare(self.app, encounter, self._commission)

    def cancel(self, escape: bool) -> None:
        if self.encounter() == self._original:
            self.app.back()
        else:
            heading, body = _("Discard your changes?"), _("Everything stays as it was.")
            self.app.push(Question(self.app, heading, body, _("Discard"), self.app.back))

    def _start(self) -> None:
        encounter = self.encounter()
        rivals = replace(encounter.rivals, picks=encounter.rivals.playing)
        self.app.back()
        self._commission.accept(replace(encounter, rivals=rivals))


class PreparedMatch(_Preparing, MatchSetup):
    pass


class PreparedFight(_Preparing, FightSetup):
    pass
