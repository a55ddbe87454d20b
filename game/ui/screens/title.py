"""The title menu."""

import math
from functools import cached_property

from pygame import FRect

from game.content.field import ORIGINAL_ELEMENTS
from game.files.campaigns.recent import Visit, last_visit
from game.files.saves.format import Header
from game.files.saves.listing import Listed, describe, newest_first
from game.text.phrases import Phrase, Span
from game.text.translation import _
from game.ui.gfx import field_art, shapes, theme
from game.ui.gfx.canvas import Canvas, Point, columns
from game.ui.screens.save_summary import progress, standing
from game.ui.screens.title_picture import title_picture
from game.ui.shell import routes
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page, bound

_SAVES_LOOKED_AT = 10


class TitleMenu(Scene):
    sways = True

    @cached_property
    def _latest(self) -> Listed | Visit | None:
        """The newest save whose game is not known to be over, or a campaign opened since."""
        visit = last_visit()
        for listed in map(describe, newest_first()[:_SAVES_LOOKED_AT]):
            found = listed.found
            if visit and visit.when.timestamp() > listed.saved.timestamp():
                break
            if not (isinstance(found, Header) and found.summary and found.summary.result):
                return listed
        return visit

    @property
    def room(self) -> Point:
        return 1640, 920

    def resume(self) -> None:
        vars(self).pop("_latest", None)

    def compose(self, page: Page) -> None:
        x, top = page.box.centerx, page.box.centery - 540
        page.put(title_picture(page.layer.size, page.scale), (0, 0))
        for shift, colour in ((6, theme.INK), (0, theme.GOLD)):
            page.text("Elemental Spheres", (x, top + 200 + shift), 124, colour, "title", "centre")
        tagline = _("A d20 ball sport and a duel of mana, for friends at one table")
        page.text(tagline, (x, top + 296), 30, align="centre", room=1200)
        self._compose_menu(page, FRect(x - 400, top + 520, 800, 0))

    def _compose_menu(self, page: Page, panel: FRect) -> None:
        app = self.app
        entries = [
            ("lessons", "school", _("Lessons"), lambda: app.go(routes.Menu.LESSONS)),
            ("rulebook", "book", _("Rulebook"), lambda: app.go(routes.Rulebook())),
            ("load", "folder", _("Load a game"), lambda: app.go(routes.Menu.SAVES)),
            ("workshop", "pencil", _("Workshop"), lambda: app.go(routes.Menu.WORKSHOP)),
            ("settings", "gear", _("Settings"), lambda: app.go(routes.Menu.SETTINGS)),
            ("quit", "close", _("Quit"), app.quit),
        ]
        latest = self._latest
        panel.height = 146 + 68 * -(-len(entries) // 2) + 112 * bool(latest)
        page.plate(panel, shapes.WINDOW._replace(opacity=0.88))
        row = FRect(panel.x + 28, panel.y + 28, panel.width - 56, 76)
        match, fight = bound(app.go, routes.MatchSetup()), bound(app.go, routes.Menu.FIGHT_SETUP)
        campaigns = bound(app.go, routes.Menu.CAMPAIGNS)
        if latest:
            self._compose_continue(page, row, latest)
            row = row.move(0, 120)
            left, middle, right = columns(row, 3, 12)
            page.button("new-match", left, _("New match"), match, icon="shoot", size=24)
            page.button("new-fight", middle, _("New fight"), fight, icon="attack", size=24)
        else:
            left, middle, right = columns(row, 3, 16)
            page.primary("new-match", left, _("New match"), match)
            page.primary("new-fight", middle, _("New fight"), fight)
        page.button("campaigns", right, _("Campaign"), campaigns, icon="flag", size=24)
        for index, (key, icon, label, entry) in enumerate(entries):
            line = FRect(row.x, row.bottom + 18 + 68 * (index // 2), row.width, 58)
            page.button(key, columns(line, 2, 12)[index % 2], label, entry, icon=icon, size=22)

    def _compose_continue(self, page: Page, row: FRect, latest: Listed | Visit) -> None:
        page.primary(
            "continue", row, _("Continue"), bound(self.app.go, routes.OpenFile(latest.path))
        )
        if isinstance(latest, Visit):
            caption: Phrase = Span(latest.name, "strong"), Span(f"  ·  {_('Campaign')}", "quiet")
        elif isinstance(latest.found, Header) and (summary := latest.found.summary):
            page.palette = theme.palette(summary.teams)
            which = f"  ·  {latest.found.name or progress(summary)}"
            caption = *standing(summary), Span(which, "quiet")
        else:
            return
        page.text(caption, (row.centerx, row.bottom + 21), 19, align="centre", room=row.width)

    def draw_moving(self, canvas: Canvas) -> None:
        x, y = self.page.box.centerx, self.page.box.centery - 110
        for index, element in enumerate(ORIGINAL_ELEMENTS):
            bob = 9 * math.sin(self.app.sway * 1.6 + index * 1.3)
            field_art.place_piece(canvas, element, (x + (index - 1.5) * 170, y + bob), 1.5)
