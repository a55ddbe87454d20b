"""The part of a page that can be clicked: controls and buttons."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pygame
from pygame import FRect

from game.text.translation import _
from game.ui.gfx import remembered, shapes, theme
from game.ui.gfx.canvas import Canvas, Point, Words, columns
from game.ui.widgets.form import Field, Form

T = TypeVar("T")
Action = Callable[[], object]
PictureTaker = Callable[[Path | None], object]  # None stands for the clipboard


class Control(NamedTuple):
    key: str  # tells it from the others between two layouts, and is never parsed
    box: FRect
    click: Action | None = None
    tip: Words | None = None
    why_not: str | None = None  # a dimmed control still answers the mouse, to say why
    wheel: Callable[[int], object] | None = None
    drag: Callable[[Point], object] | None = None
    drop: Callable[[Point], object] | None = None
    about: object = None  # what it stands for, so that a scene can preview it under the pointer
    for_onlookers: bool = False  # it works while the table only watches
    repeats: bool = False  # a double click on it means twice
    mouse: Callable[[pygame.Event], object] | None = None  # gets a press, its drag and its release
    keys: Callable[[int], bool] | None = None  # while it has the focus; says if it took the key
    tab_stop: bool = True
    glide: Callable[[float], object] | None = None  # a `wheel` that takes parts of a notch
    golden: bool = False


class Tool(NamedTuple):
    """A button with only an icon."""

    key: str
    icon: str
    click: Action
    tip: str
    why_not: str | None = None
    chosen: bool = False
    for_onlookers: bool = True


class ButtonPage(Canvas):
    """A canvas that also collects controls. Later controls lie on top of earlier ones."""

    def __init__(
        self,
        layer: pygame.Surface,
        scale: float,
        palette: theme.Palette,
        hovered: Control | None,
        form: Form | None = None,
    ) -> None:
        super().__init__(layer.blit, scale, palette)
        self.layer = layer
        self.box = FRect(0, 0, layer.width / scale, layer.height / scale)
        self.hovered = hovered
        self.controls: list[Control] = []
        self.fields: dict[str, Field] = {}
        self.form = form or Form()
        self.popups: list[Action] = []  # composed last, over everything else
        self.overlay: list[tuple[pygame.Surface, tuple[int, int]]] = []
        self._picture_zones: list[tuple[FRect, PictureTaker]] = []

    @property
    def pointed_at(self) -> object:
        """What the control under the pointer is about."""
        return self.hovered.about if self.hovered else None

    def lift(self) -> None:
        """From here on, paint over the scene's moving parts instead of under them."""
        self.record(self.overlay)

    def cover(self, box: FRect) -> None:
        """Forget the text that is about to be painted over."""
        self.written = [each for each in self.written if not box.colliderect(each.box)]

    def find(self, key: str) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    def control_at(self, point: Point) -> Control | None:
        return next((c for c in reversed(self.controls) if c.box.collidepoint(point)), None)

    def take_pictures(self, zone: FRect, take: PictureTaker) -> None:
        """Those that are dropped or pasted there. The last zone also gets any that miss."""
        self._picture_zones.append((zone, take))

    def picture_taker(self, at: Point) -> PictureTaker | None:
        zones = self._picture_zones[::-1]
        under = [each for each in zones if each[0].collidepoint(at)]
        return (under or zones)[0][1] if zones else None

    def add(self, control: Control) -> bool:
        """Returns whether the pointer is on it."""
        self.controls.append(control)
        return self.hovered is not None and control.key == self.hovered.key

    def button(
        self,
        key: str,
        box: FRect,
        label: Words,
        click: Action,
        *,
        icon: str | None = None,
        tip: Words | None = None,
        why_not: str | None = None,
        chosen: bool = False,
        stacked: bool = False,
        size: float = 21,
        about: object = None,
        for_onlookers: bool = False,
    ) -> None:
        hovered = self.add(
            Control(key, box, click, tip, why_not, about=about, for_onlookers=for_onlookers)
        )
        if why_not:
            skin, colour = shapes.DIMMED, theme.DIM
        elif chosen:
            skin, colour = shapes.CHOSEN, theme.GOLD
        else:
            skin, colour = shapes.HOVER if hovered else shapes.BUTTON, theme.TEXT
        remembered.draw(self, _face, box, skin, label, icon, colour, size, stacked)

    def tool(self, box: FRect, tool: Tool) -> None:
        self.button(box=box, label="", **tool._asdict())

    def toggle(
        self, key: str, box: FRect, label: Words, click: Action, on: bool, **look: Any
    ) -> None:
        """A button that is lit while it is on, with a tick in place of its icon."""
        self.button(key, box, label, click, chosen=on, **(look | {"icon": "check"} if on else look))

    def back_button(self, box: FRect, click: Action) -> None:
        self.button("back", box, _("Back"), click, icon="left", size=24)

    def primary(
        self,
        key: str,
        box: FRect,
        label: str,
        click: Action,
        tip: Words | None = None,
        why_not: str | None = None,
        about: object = None,
    ) -> None:
        """The one golden button that moves things on."""
        hovered = self.add(Control(key, box, click, tip, why_not, about=about, golden=True))
        if why_not:
            self.plate(box, shapes.DIMMED._replace(corner=14))
        else:
            self.plate(box.inflate(8, 8), shapes.Skin("#8A6526", "#5A3C14", theme.INK, 1.5, 16))
            self.plate(box, shapes.PRIMARY_HOVER if hovered else shapes.PRIMARY)
        colour = theme.DIM if why_not else "#2A1A10"
        size = min(31, box.height * 0.46)
        self.text(label, box.center, size, colour, "title", "centre", box.width - 30)

    def options(
        self,
        key: str,
        box: FRect,
        choices: Sequence[tuple[T, str]],
        current: T,
        choose: Callable[[T], object],
        size: float = 20,
    ) -> None:
        """A row of buttons, one of them chosen."""
        for cell, (value, label) in zip(columns(box, len(choices), 6), choices, strict=True):
            click = bound(choose, value)
            self.button(f"{key}:{value}", cell, label, click, chosen=value == current, size=size)

    def note(self, words: Words, at: Point, size: float, room: float) -> None:
        """Record a line that an element paints."""
        put, self.put = self.put, lambda _surface, _at: None
        self.text(words, at, size, room=room)
        self.put = put

    def plates(self, size: tuple[int, int], **skins: shapes.Skin) -> dict[str, pygame.Surface]:
        """For the buttons of an element, by state."""
        return {state: shapes.plate(*size, skin, self.scale) for state, skin in skins.items()}

    def heading(self, words: Words, box: FRect, colour: str = theme.BRASS) -> None:
        placed = self.text(words, box.midleft, 21, colour, "title", room=box.width)
        if (rest := box.right - placed.right - 12) > 0:
            self.fill(FRect(placed.right + 12, box.centery, rest, 1.5), "#C9A05080")

    def bar(self, box: FRect) -> None:
        """The slate behind a strip of the interface."""
        self.fill(box, "#2A3044", theme.BAR)

    def trim(self, box: FRect) -> None:
        self.fill(box, "#E6C070", "#7A5522", across=box.height > box.width)


def _face(
    canvas: Canvas,
    box: FRect,
    skin: shapes.Skin,
    label: Words,
    icon: str | None,
    colour: str,
    size: float,
    stacked: bool,
) -> None:
    canvas.plate(box, skin)
    if icon and not label:
        canvas.icon(icon, box.center, min(box.width, box.height, 52) * 0.62, colour)
    elif icon and stacked:
        _stack(canvas, box, icon, label, colour)
    else:
        lead = size * 1.7 if icon else 0
        room = box.width - (20 if icon else 12) - lead
        at = (box.centerx + lead / 2, box.centery)
        placed = canvas.text(label, at, size, colour, "bold", "centre", room)
        if icon:
            canvas.icon(icon, (placed.x - lead * 0.58, box.centery), size * 1.35, colour)


def _stack(canvas: Canvas, box: FRect, icon: str, label: Words, colour: str) -> None:
    """An icon over a label, which takes two lines sooner than become tiny."""
    room = box.width - 10
    lines = canvas.wrap(label, 15, room, "bold")
    if len(lines) == 2:
        canvas.icon(icon, (box.centerx, box.y + box.height * 0.25), box.height * 0.38, colour)
        for line, down in zip(lines, (0.58, 0.81), strict=True):
            at = (box.centerx, box.y + box.height * down)
            canvas.text(line, at, 15, colour, "bold", "centre", room)
    else:
        canvas.icon(icon, (box.centerx, box.y + box.height * 0.35), box.height * 0.5, colour)
        at = (box.centerx, box.y + box.height * 0.77)
        canvas.text(label, at, 18, colour, "bold", "centre", room)


def bound(function: Callable[[T], object], value: T) -> Action:
    return lambda: function(value)
