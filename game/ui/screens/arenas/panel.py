"""The painter's left side: the grid's numbers, and then the brushes."""

from functools import partial

from pygame import FRect

from game.files.arenas.limits import FIELD_SIDE
from game.files.battle_maps.draft import Draft, Step
from game.files.battle_maps.grid import Grid, grid_across
from game.files.battle_maps.plan import default_plan
from game.text.translation import _, pgettext
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred
from game.ui.screens.arenas.easel import COLOURS
from game.ui.widgets.page import Page, bound

_UNEVEN = 0.04  # how far from square a square may be, unremarked


def _brushes() -> dict[str, tuple[str, str]]:
    """Each one's name and help."""
    return {
        "wall": (
            pgettext("brush", "Wall"),
            _("Walls block steps and throws. Start on a wall to rub walls out."),
        ),
        "hoop": (pgettext("brush", "Hoop"), _("Click in a half to move its hoop there.")),
        "home": (_("Home half"), _("The home team starts here, and defends the hoop in it.")),
        "away": (_("Away half"), _("The away team starts here, and defends the hoop in it.")),
        "neutral": (_("Neither half"), _("These squares are on the field, in neither half.")),
        "centre": (
            _("Centre zone"),
            _("Features appear in the centre zone. Start inside it to rub it out."),
        ),
        "scenery": (_("Off the field"), _("These squares are only scenery. Nobody can go there.")),
    }


class Panel:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.brush, self.boxed, self.shows_guides = "wall", False, True

    def line_up(self, done: bool) -> None:
        self._draft.is_lined_up = done

    def compose(self, page: Page, box: FRect) -> None:
        page.plate(box, shapes.WINDOW._replace(corner=10, edge=theme.EDGE))
        box, draft = box.inflate(-40, -36), self._draft
        if draft.ground.pixels:
            steps = (False, _("1. Grid")), (True, _("2. Rules"))
            page.options("step", box.move_to(height=52), steps, draft.is_lined_up, self.line_up)
            box = FRect(box.x, box.y + 66, box.width, box.height - 66)
        if draft.is_lined_up:
            self._compose_brushes(page, box)
        elif draft.ground.pixels:
            self._compose_grid(page, box, draft.ground.pixels)

    def _compose_grid(self, page: Page, box: FRect, pixels: tuple[int, int]) -> None:
        draft, grid = self._draft, self._draft.step.grid

        def resize(columns: int, rows: int) -> None:
            draft.take(draft.with_grid(Grid(columns, rows, grid.frame)))

        def across(columns: int) -> None:
            resize(columns, min(grid_across(columns, pixels, grid.frame).rows, most))

        most, row = max(FIELD_SIDE, *grid.size), box.move_to(height=52)
        page.heading(_("Line up the grid"), row.move_to(height=32))
        for key, name, count, change, line in (
            ("columns", _("Columns"), grid.columns, across, row.move(0, 48)),
            ("rows", _("Rows"), grid.rows, partial(resize, grid.columns), row.move(0, 110)),
        ):
            page.text(name, line.midleft, 23, face="bold", room=line.width - 230)
            page.number(key, line.move_to(x=line.right - 220, width=220), count, change, 1, most)
        advice = _(
            "Drag the golden handles to the corners of the picture’s own grid, "
            "and count its columns. Zoom in to be exact."
        )
        y = page.paragraph(advice, FRect(box.x, box.y + 186, box.width, 190), 21, theme.QUIET)
        note = _("Another number of squares starts the rules afresh.")
        y = page.paragraph(note, FRect(box.x, y + 16, box.width, 90), 21, theme.QUIET)
        if abs(grid.stretch(pixels) - 1) > _UNEVEN:
            warning = _("These squares are not square, so the picture will be stretched.")
            page.paragraph(warning, FRect(box.x, y + 16, box.width, 120), 21, theme.GOLD)

    def _compose_brushes(self, page: Page, box: FRect) -> None:
        row, brushes = box.move_to(height=52), _brushes()
        for kind, (name, _help) in brushes.items():
            click, chosen = bound(self._take_brush, kind), kind == self.brush
            page.button(f"brush:{kind}", row, name, click, chosen=chosen)
            swatch = shapes.flat(COLOURS[kind], 5)._replace(edge=theme.QUIET, line=1.5)
            page.plate(centred((28, 28), (row.x + 30, row.centery)), swatch)
            row = row.move(0, 58)
        shapes_of_stroke = (False, _("Freehand")), (True, _("Rectangle"))
        page.options("boxed", row.move(0, 12), shapes_of_stroke, self.boxed, self._take_shape)
        advice = FRect(box.x, row.bottom + 28, box.width, 120)
        page.paragraph(brushes[self.brush][1], advice, 21, theme.QUIET)
        row = row.move_to(bottom=box.bottom)
        page.button("defaults", row, _("Start afresh"), self._reset, icon="field-change")
        if self._draft.ground.guides:
            tip = _("The pink lines are the walls that the map’s file lists. Paint over them.")
            label, on = _("Show the map’s walls"), self.shows_guides
            page.toggle("guides", row.move(0, -58), label, self._switch_guides, on, tip=tip)

    def _take_brush(self, brush: str) -> None:
        self.brush = brush

    def _take_shape(self, boxed: bool) -> None:
        self.boxed = boxed

    def _switch_guides(self) -> None:
        self.shows_guides = not self.shows_guides

    def _reset(self) -> None:
        grid = self._draft.step.grid
        self._draft.take(Step(grid, default_plan(grid.size)))
