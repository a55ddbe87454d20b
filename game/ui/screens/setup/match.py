"""The new-match screen."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.definitions import Definitions
from game.content.sheets import Character
from game.files.arenas import ArenaFile, bundled_arenas
from game.files.arenas.own import copy_starter, real_path
from game.files.encounters import Encounter
from game.files.faults import FileFault
from game.files.packs.gathering import arena_pack
from game.files.typed import printable
from game.paths import MAPS, user_folder
from game.rules.match.position import Feature
from game.text.failures import os_cause
from game.text.match.names import stats
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import Words
from game.ui.play.match.camera import Camera
from game.ui.play.match.field import Field
from game.ui.play.match.pieces import Pieces
from game.ui.play.match.stage import Stage
from game.ui.screens.setup.arena_shelf import ArenaShelf, remember_arena
from game.ui.screens.setup.base import Setup
from game.ui.screens.setup.broken_arena import compose_broken
from game.ui.screens.setup.feature_brush import FeatureBrush
from game.ui.screens.setup.notices import Notice, Notices, compose_notice, notices_of
from game.ui.screens.sharing.exporting import export
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Message
from game.ui.widgets.page import Page, bound
from game.ui.widgets.search import Entry

_LOOK_EVERY = 0.5  # seconds between looks at the files
_NOTICE_HEIGHT = 100


class MatchSetup(Setup):
    game = "match"

    def __init__(self, app: App, arena: Path | None = None) -> None:
        super().__init__(app)
        if arena:
            remember_arena(arena)
        self._shelf = ArenaShelf(arena)
        self._looked_at = app.clock
        self._preview: tuple[object, Field] | None = None
        self._brush = FeatureBrush(app, self.supplies.known, lambda new: self.choose(features=new))
        if arena:
            self._select(real_path(arena))

    def show_arena(self, path: Path) -> None:
        remember_arena(path)
        self._shelf, self._preview = ArenaShelf(path), None
        self._select(real_path(path))
        self.refresh()

    def places(self) -> list[Entry[str]]:
        self._shelf.load(self._path)
        listed = self._shelf.places.items()
        return [(place, self._shelf.title(path), place != path.stem) for place, path in listed]

    @property
    def place(self) -> str:
        wanted = self.chosen.arena
        return wanted if wanted in self._shelf.places else next(iter(bundled_arenas()))

    def go_to_place(self, place: str) -> None:
        self.choose(arena=place, features=self.chosen.features if place == self.place else ())

    def take(self, encounter: Encounter) -> None:
        if encounter.place not in self._shelf.places:
            remember_arena(path := Path(encounter.place))
            self._shelf = ArenaShelf(path)
        super().take(encounter)

    @property
    def _path(self) -> Path:
        return self._shelf.places[self.place]

    @property
    def _arena(self) -> ArenaFile | FileFault:
        return self._shelf.load(self._path)

    def _select(self, path: Path) -> None:
        for place, listed in self._shelf.places.items():
            if listed == path:
                self.go_to_place(place)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.clock - self._looked_at >= _LOOK_EVERY:
            self._look_again()

    def _look_again(self) -> None:
        self._looked_at = self.app.clock
        shown, index = self.place, list(self._shelf.places).index(self.place)
        if self._shelf.look_again():
            if shown not in (places := list(self._shelf.places)):
                self.go_to_place(places[min(index, len(places) - 1)])
            self._preview = None
            self.refresh()

    def titles(self) -> tuple[str, str]:
        return _("New match"), _("Kick off")

    def note(self, sheet: Character) -> Words:
        return stats(sheet)

    def why_not_start(self) -> str | None:
        if isinstance(self._arena, FileFault):
            return _("This arena is broken. Mend it in Tiled and save, or choose another.")
        return None

    def place_note(self, number: int, count: int) -> str:
        if isinstance(arena := self._arena, FileFault):
            return _("Broken · arena {number} of {count}").format(number=number, count=count)
        columns, rows = arena.arena.size
        note = _("{columns} × {rows} squares · arena {number} of {count}")
        return note.format(columns=columns, rows=rows, number=number, count=count)

    def compose(self, page: Page) -> None:
        if page.form.open == "place":
            for name in bundled_arenas():
                self._shelf.load(self._shelf.places[name])
        super().compose(page)

    def compose_preview(self, page: Page, view: FRect) -> None:
        arena = self._arena
        strip = FRect(view.x + 8, view.bottom - _NOTICE_HEIGHT - 8, view.width - 16, _NOTICE_HEIGHT)
        if isinstance(arena, FileFault):
            home, away = self.teams()
            page.fill(view, theme.NIGHT)
            above = FRect(view.x, view.y + 24, view.width, strip.y - view.y - 24)
            compose_broken(page, above, arena, (home.club, away.club))
            heading = _("This arena cannot be played")
            self._compose_notices(page, strip, heading, notices_of([arena]), theme.BAD)
        else:
            self._compose_field(page, view, arena)
            if warnings := self._gone() + notices_of([FileFault(arena.path, *arena.warnings)]):
                heading = _("Playable, with a warning")
                self._compose_notices(page, strip, heading, warnings, theme.GOLD)
        self._compose_tools(page, FRect(view.x + 8, view.y + 8, view.width - 16, 46))

    def _compose_field(self, page: Page, view: FRect, arena: ArenaFile) -> None:
        match = self.session().position
        if self._preview is None or self._preview[0] != (arena.path, match.clubs):
            self._preview = (arena.path, match.clubs), Field(arena.arena, arena.art, match.clubs)
        camera, stage = Camera(arena.arena.size), Stage()
        camera.frame(view, page.scale)
        stage.show(match)
        self._preview[1].draw(page, camera, labels=False)
        page.layer.set_clip(page.pixels(view))
        pieces = Pieces(page, camera, stage, match, 0)
        pieces.draw_ground(None)
        pieces.draw_standing()
        pieces.draw_spheres()
        self._brush.compose(page, view, camera, match)

    def features(self) -> tuple[Feature, ...]:
        kinds = self.supplies.known.feature_kinds
        return tuple(each for each in self.chosen.features if each.kind in kinds)

    def _gone(self) -> list[Notice]:
        """What the house rules list and nothing defines any longer."""
        rules, (home, away) = self.chosen.rules.match, self.teams()
        known = self.supplies.known | Definitions.of(home.defines + away.defines)
        sphere = _("The sphere “{id}” is not in your folder, so the match goes without it.")
        feature = _("The feature “{id}” is not in your folder, so the match goes without it.")
        return [
            Notice(_("House rules"), words.format(id=printable(key)))
            for words, listed, defined in (
                (sphere, rules.elements, known.elements),
                (feature, rules.feature_kinds, known.feature_kinds),
            )
            for key in listed
            if key not in defined
        ]

    def _compose_notices(
        self, page: Page, box: FRect, heading: str, notices: list[Notice], colour: str
    ) -> None:
        def show() -> None:
            self.app.push(Notices(self.app, heading, notices))

        counted = _("{heading} (1 of {count})").format(heading=heading, count=len(notices))
        shown = counted if len(notices) > 1 else heading
        compose_notice(page, "arena-notice", box, shown, notices[0].message, colour, show)

    def _compose_tools(self, page: Page, row: FRect) -> None:
        tip = _("Copy the starter map to your folder, to draw on in Tiled.")
        box = FRect(row.right - 190, row.y, 190, row.height)
        page.button("new-arena", box, _("New arena"), self._copy_starter, icon="plus", tip=tip)
        tip = _("Make an arena of a picture or a Universal VTT file.")
        click = bound(self.app.go, routes.Menu.MAPS)
        page.button("battle-map", box.move(0, 54), _("Battle map"), click, icon="map", tip=tip)
        if self._path.parent == MAPS:
            return
        box = FRect(row.topleft, (row.height, row.height))
        tip = _("Show where this map is.")
        page.button("arena-file", box, "", self._show_where, icon="folder", tip=tip)
        box, tip = box.move(54, 0), _("Paint this arena’s halves, hoops and walls.")
        click = bound(self.app.go, routes.PaintArena(self._path))
        page.button("paint-arena", box, "", click, icon="pencil", tip=tip)
        tip = _("Make a pack: one file to send, with everything that this needs.")
        box = box.move(54, 0)
        click = partial(export, self.app, partial(arena_pack, self._path))
        page.button("export-arena", box, "", click, icon="export", tip=tip)
        if self._path in self._shelf.dropped:
            tip = _("Take this map off the list. Its file stays where it is.")
            page.button("forget-arena", box.move(54, 0), "", self._forget, icon="close", tip=tip)

    def _copy_starter(self) -> None:
        try:
            copy = copy_starter()
        except OSError as error:
            self._cannot_write(error)
        else:
            self._look_again()
            self._select(copy)
            self._show_where()

    def _show_where(self) -> None:
        advice = _("Open this file in Tiled. The preview follows each time you save it.")
        body = f"{printable(str(self._path))}\n{advice}"
        self.app.push(Message(self.app, _("Your arena"), body))

    def _forget(self) -> None:
        try:
            self._shelf.forget(self._path)
        except OSError as error:
            self._cannot_write(error)
        self._look_again()

    def _cannot_write(self, error: OSError) -> None:
        body = _("{folder} cannot be written ({cause}). Check its permissions and free space.")
        body = body.format(folder=printable(str(user_folder())), cause=os_cause(error))
        self.app.push(Message(self.app, _("Nothing was changed"), body))

    def ground(self) -> ArenaFile:
        arena = self._arena
        assert isinstance(arena, ArenaFile), "a broken arena cannot be started"
        return arena
