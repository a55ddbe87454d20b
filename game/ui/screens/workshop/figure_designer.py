"""Designing a character's or a creature's figure, over any screen."""

from random import Random

from msgspec.structs import replace
from pygame import FRect

from game.content.sheets import Character
from game.text.titles import title
from game.text.translation import _, pgettext
from game.ui.gfx import art, medallions, shapes, theme
from game.ui.gfx.canvas import Canvas, centred, columns
from game.ui.gfx.figures import drawing
from game.ui.gfx.figures.acts import Act
from game.ui.gfx.figures.thumbnails import thumbnail
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.screens.workshop.figure_choices import (
    HIDES_THE_FACE,
    SWATCHES,
    beast_name,
    offers,
    slots,
    surprise,
    wearing,
)
from game.ui.screens.workshop.inputs import swatch
from game.ui.screens.workshop.value_dialog import ValueDialog
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.widgets.page import Page, Tool, bound
from game.ui.widgets.scroller import Scroller

_LARGEST = 1.5
_GAP = 8
_SECONDS: dict[Act, float] = {"breathe": 2.4, "run": 0.6}  # these loop; others pause at the end
_ACT_SECONDS, _PAUSE = 0.9, 0.6


class FigureDesigner(ValueDialog[Character]):
    size = (1680, 940)
    sways = True

    def __init__(self, app: App, route: routes.DesignFigure) -> None:
        super().__init__(app, route.sheet)
        self._colour, self._accept = route.colour, route.accept
        self._slot = "beast" if route.sheet.drawn_look.beast else "hair"
        self._act: Act = "breathe"
        self._began = app.clock
        self._earlier: list[Character] = []
        self._stage = FRect()
        self._scroller, self._random = Scroller("parts"), Random()

    def change(self, value: Character) -> None:
        if value != self.value:
            self._earlier.append(self.value)
            self.value = value

    def confirm(self) -> None:
        self.app.back()
        if self.value.drawn_look != self.original.drawn_look:
            self._accept(replace(self.value, token=False))  # or a picture would hide the work

    def _undo(self) -> None:
        self.value = self._earlier.pop()

    def _surprise(self) -> None:
        self.change(wearing(self.value, surprise(self.value.weapon, self._random)))

    def _open(self, slot: str) -> None:
        self._slot, self._scroller.top = slot, 0

    def _perform(self, act: Act) -> None:
        self._act, self._began = act, self.app.clock

    def compose_inside(self, page: Page, box: FRect) -> None:
        self._compose_stage(page, FRect(box.x, box.y, 500, box.height - 82))
        side = FRect(box.x + 528, box.y, box.width - 528, box.height - 82)
        self._compose_slots(page, side.move_to(height=112))
        self._compose_offers(page, FRect(side.x, side.y + 128, side.width, side.height - 304))
        if not self.value.drawn_look.beast:
            self._compose_colours(page, FRect(side.x, side.bottom - 160, side.width, 48))
        self.compose_buttons(page, box)
        dice = centred((340, 62), (box.centerx - 35, box.bottom - 31))
        page.button("surprise", dice, _("Surprise me"), self._surprise, icon="dice", size=25)
        why_not = None if self._earlier else _("Nothing to undo.")
        undo = Tool("undo", "undo", self._undo, _("Undo"), why_not)
        page.tool(FRect(dice.right + _GAP, dice.y, 62, 62), undo)

    def _compose_stage(self, page: Page, box: FRect) -> None:
        colour, stage = self._colour, box.move_to(height=box.height - 68)
        self._stage = stage
        page.plate(stage, shapes.WELL._replace(corner=12, cut="chamfer"))
        page.glow((stage.centerx, stage.bottom - 270), (stage.width - 8, 520), colour, 0.45)
        page.sprite(art.base_name("home"), self._feet, 1.35, colour)
        face = medallions.portrait(replace(self.value, picture=""), colour, "home", page.px(128))
        page.image(face, (stage.x + 82, stage.y + 82))
        at, room = (stage.x + 162, stage.y + 82), stage.width - 180
        page.text(title(self.value), at, 36, theme.GOLD, "title", room=room)
        acts: list[tuple[Act, str, str]] = [
            ("breathe", "wait", pgettext("figure", "Stand")),
            ("run", "dash", pgettext("figure", "Run")),
            ("throw", "pass", pgettext("figure", "Throw")),
            ("shoot", "bow", pgettext("figure", "Shoot"))
            if self.value.weapon == "ranged"
            else ("strike", "attack", pgettext("figure", "Strike")),
            ("cast", "mana", pgettext("figure", "Cast")),
            ("fall", "prone", pgettext("figure", "Fall")),
            ("cheer", "flag", pgettext("figure", "Cheer")),
        ]
        cells = columns(FRect(box.x, box.bottom - 60, box.width, 60), len(acts), 6)
        for cell, (act, icon, tip) in zip(cells, acts, strict=True):
            click = bound(self._perform, act)
            page.tool(cell, Tool(f"act:{act}", icon, click, tip, chosen=act == self._act))

    def _compose_slots(self, page: Page, box: FRect) -> None:
        for cell, slot in zip(columns(box, len(slots()), 6), slots(), strict=True):
            chosen = slot.key == self._slot
            page.button(f"slot:{slot.key}", cell, "", bound(self._open, slot.key), chosen=chosen)
            size = page.px(100), page.px(76)
            picture = thumbnail(slot.emblem, self._colour, slot.framing, size)
            page.image(picture, (cell.centerx, cell.y + 43))
            at, ink = (cell.centerx, cell.bottom - 18), theme.GOLD if chosen else theme.TEXT
            page.text(slot.label, at, 18, ink, "bold", "centre", cell.width - 10)

    def _compose_offers(self, page: Page, box: FRect) -> None:
        framing = next(slot.framing for slot in slots() if slot.key == self._slot)
        offered = offers(self.value, self._slot)
        rows = 2 if len(offered) <= 12 else 3
        across = min(max(-(-len(offered) // rows), 3), 9)
        height = (box.height + _GAP) // rows - _GAP
        for offer, cell in self._scroller.rows(page, box, offered, height, _GAP, across):
            key, click = f"{self._slot}:{offer.word}", bound(self.change, offer.result)
            page.button(key, cell, "", click, chosen=offer.chosen, tip=beast_name(offer.shown))
            page.glow(cell.center, cell.size, theme.TEXT, 0.4)  # behind dark hair and cloth
            size = page.px(cell.width - 8), page.px(cell.height - 8)
            page.image(thumbnail(offer.shown, self._colour, framing, size), cell.center)
            if offer.chosen:
                page.icon("check", (cell.right - 20, cell.y + 20), 24, theme.GOLD)

    def _compose_colours(self, page: Page, row: FRect) -> None:
        look = self.value.drawn_look
        for key, caption in (
            ("skin", pgettext("figure", "Skin")),
            ("hair_colour", pgettext("figure", "Hair")),
            ("accent_colour", pgettext("figure", "Cloth")),
        ):
            page.text(caption, row.midleft, 21, theme.BRASS, "title", room=124)
            cells = columns(row.move_to(x=row.x + 134, width=row.w - 134), len(SWATCHES[key]), 6)
            for cell, colour in zip(cells, SWATCHES[key], strict=True):
                click = bound(self.change, wearing(self.value, replace(look, **{key: colour})))
                swatch(page, f"{key}:{colour}", cell, colour, click, colour == getattr(look, key))
            row = row.move(0, row.height + _GAP)

    @property
    def _feet(self) -> tuple[float, float]:
        return self._stage.centerx - 16, self._stage.bottom - 110

    def _progress(self) -> float:
        if self.app.settings.reduced_motion:
            return {"breathe": 0, "fall": 1}.get(self._act, 0.5)
        seconds = self.app.clock - self._began
        if self._act in _SECONDS:
            return seconds / _SECONDS[self._act] % 1
        return min(seconds % (_ACT_SECONDS + _PAUSE) / _ACT_SECONDS, 1)

    def draw_moving(self, canvas: Canvas) -> None:
        look = self.value.drawn_look
        if self._slot == "face" and look.hair in HIDES_THE_FACE:
            look = replace(look, hair="cropped")
        rig = rig_of(look, self._colour, armed=self._act != "throw")
        scale = round(min(_LARGEST, 420 / rig.height) * canvas.scale, 3)
        strokes = drawing.strokes(rig, scale, self._act, self._progress())
        canvas.within(self._stage.inflate(-4, -4)).strokes(strokes, self._feet)
