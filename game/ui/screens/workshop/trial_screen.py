"""Try these rules: the computer plays them and the default rules, side by side."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.ai.simulator import Played, Tally, Trial, play
from game.ai.workers import Workers, WorkersLost, cores
from game.files import library
from game.files.arenas import bundled_arenas, load_arena
from game.files.house_rules import HouseRules
from game.rules.combat.position import Battlefield
from game.rules.match.arena import Arena
from game.text import simulation
from game.text.failures import workers_lost
from game.text.phrases import decimal
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.screens.backdrop import compose_backdrop
from game.ui.screens.workshop.inputs import Inputs
from game.ui.shell.app import App
from game.ui.shell.dialog import Message
from game.ui.shell.scene import Scene
from game.ui.widgets.chart import Series, bar_chart
from game.ui.widgets.page import Page

GAMES = 100  # under each set of rules
_MOST_SOURCES = 4
_COLOURS = ("#7AD7E8", theme.GOLD)


class TrialScreen(Scene):
    def __init__(self, app: App, rules: HouseRules, is_match: bool) -> None:
        super().__init__(app)
        self._is_match = is_match
        place: Arena | Battlefield = library.battlefields().by_id["ruins"]
        if is_match:
            place = load_arena(bundled_arenas()["stadium"]).arena
        whole = library.teams().by_id["ember-court"]
        team = replace(whole, characters=whole.characters[:3])
        self._names = {a.id: title(a) for each in team.characters for a in each.knows + each.innate}
        known = library.definitions()
        trials = [
            Trial(place, (team, team), ("normal", "normal"), each.match, each.combat, known=known)
            for each in (HouseRules(), rules)
        ]
        self.tallies = Tally(), Tally()
        self._workers: Workers[Played] = Workers(max(1, cores() - 1))
        for number in range(GAMES):
            for trial in trials:
                self._workers.add(partial(play, trial, number))

    def close(self) -> None:
        self._workers.close()

    def update(self, seconds: float) -> None:
        try:
            while self._workers.ready():
                # The two sets of rules take turns.
                min(self.tallies, key=lambda tally: tally.games).add(self._workers.take())
                self.refresh()
        except WorkersLost:
            self.app.push(Message(self.app, _("The computer cannot think"), workers_lost()))

    def compose(self, page: Page) -> None:
        box = compose_backdrop(page)
        page.text(
            _("Try these rules"), (box.centerx, box.y + 32), 54, theme.GOLD, "title", "centre"
        )
        panel = FRect(box.x, box.y + 78, box.width, box.height - 166)
        page.plate(panel, shapes.WINDOW)
        inside = panel.inflate(-52, -44)
        note = _("Two equal teams of three, both played by the computer at Normal.")
        note += " " + _("The true share very likely lies in the range in brackets (95%).")
        at = inside.centerx, inside.y + 14
        page.text(note, at, 21, theme.QUIET, align="centre", room=inside.width)
        self._compose_charts(
            page, FRect(inside.x, inside.y + 44, inside.width, inside.height - 250)
        )
        self._compose_figures(page, FRect(inside.x, inside.bottom - 190, inside.width, 190))
        footer = FRect(box.x, box.bottom - 70, box.width, 70)
        page.back_button(footer.move_to(width=260), self.app.back)
        done = sum(tally.games for tally in self.tallies)
        bar = FRect(footer.x + 300, footer.centery - 12, footer.width - 620, 24)
        page.plate(bar, shapes.WELL)
        page.plate(
            bar.move_to(width=max(8, bar.width * done / (2 * GAMES))), shapes.flat(theme.BRASS)
        )
        played = _("{done} of {games} games").format(done=done, games=2 * GAMES)
        page.text(played, (bar.right + 20, bar.centery), 24, face="bold", room=300)

    def _series(self, counts: list[list[int]]) -> list[Series]:
        names = _("Default rules"), _("These rules")
        return [
            Series(name, colour, [tally.share(count) for count in each])
            for name, colour, tally, each in zip(names, _COLOURS, self.tallies, counts, strict=True)
        ]

    def _compose_charts(self, page: Page, box: FRect) -> None:
        tallies = self.tallies
        endings = ("points", "time") if self._is_match else ("nobody-standing", "round-limit")
        sources = [
            name
            for name, _count in (tallies[0].yields + tallies[1].yields).most_common(_MOST_SOURCES)
        ]
        charts = (
            (
                _("Results"),
                list(map(simulation.result_name, simulation.RESULTS)),
                [[t.results[r] for r in simulation.RESULTS] for t in tallies],
                simulation.percentage,
            ),
            (
                _("How they ended"),
                list(map(simulation.ending_name, endings)),
                [[t.endings[e] for e in endings] for t in tallies],
                simulation.percentage,
            ),
            (
                _("Goals a game, by element") if self._is_match else _("Damage a game, by ability"),
                [simulation.yield_name(source, self._names) for source in sources],
                [[t.yields[source] for source in sources] for t in tallies],
                decimal,
            ),
        )
        for cell, (heading, labels, counts, unit) in zip(columns(box, 3, 24), charts, strict=True):
            page.heading(heading, cell.move_to(height=30))
            if labels:
                area = FRect(cell.x, cell.y + 36, cell.width, cell.height - 36)
                bar_chart(page, area, labels, self._series(counts), unit)

    def _compose_figures(self, page: Page, box: FRect) -> None:
        for half, series, tally in zip(
            columns(box, 2, 60), self._series([[], []]), self.tallies, strict=True
        ):
            page.heading(series.name, half.move_to(height=30), series.colour)
            rows = [
                (simulation.result_name(r), simulation.share_text(tally, tally.results[r]))
                for r in simulation.RESULTS
            ]
            for index, (label, value) in enumerate(
                [*rows, (_("Length"), simulation.length_text(tally, self._is_match))]
            ):
                y = half.y + 54 + 36 * index
                page.text(label, (half.x, y), 22, theme.QUIET, room=300)
                page.text(value, (half.right, y), 22, align="right", room=half.width - 310)


def compose_try(page: Page, box: FRect, inputs: Inputs, rules: HouseRules, is_match: bool) -> None:
    app = inputs.scene.app
    page.button(
        "try",
        box,
        _("Try these rules"),
        lambda: app.push(TrialScreen(app, rules, is_match)),
        icon="chart",
        tip=_("The computer plays these rules and the default ones, and compares them."),
        why_not=inputs.why_not_done(page),
        size=24,
    )
