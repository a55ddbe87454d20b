"""The part of a page that takes values: lines, text areas, numbers and sliders."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeVar

import pygame
from pygame import FRect

from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import LINE_HEIGHT, Words
from game.ui.gfx.fonts import Face
from game.ui.widgets import elements
from game.ui.widgets.buttons import Action, ButtonPage, Control, bound
from game.ui.widgets.form import Field

E = TypeVar("E", bound="elements.Editor")

_WHOLE_NUMBER = re.compile(r"([+-]?)(\d+)")
_DASHES = str.maketrans("−–", "--", " ")
_ARROWS = {pygame.K_LEFT: -1, pygame.K_DOWN: -1, pygame.K_RIGHT: 1, pygame.K_UP: 1}
_AREA_SIZE = 21
_THUMB = 24


class FieldPage(ButtonPage):
    def field(
        self,
        key: str,
        box: FRect,
        text: str,
        change: Callable[[str], object],
        *,
        hint: str = "",
        limit: int = 40,
        fault: str | None = None,
        enter: Action | None = None,
        keys: Callable[[int], bool] | None = None,
        tab_stop: bool = True,
    ) -> None:
        """One line to type in. It shows `text`, so `change` must keep what it is given.

        A `fault` is written under the box, in the next 26 units.
        """
        inside, size = box.inflate(-24, -4), min(26, int(box.height * 0.5))
        typing = self.form.typing == key
        line = self._editor(elements.TextLine, key, inside, size, text) if typing else None
        self.fields[key] = Field(line, change, limit, enter)
        control = Control(
            key, box, mouse=line.mouse if line else None, keys=keys, tab_stop=tab_stop
        )
        self._well(box, self._skin(key, self.add(control), fault), line)
        if line and text:
            self.note(text, inside.midleft, size, inside.width)
        else:
            ink = theme.TEXT if text else theme.DIM
            self.text(text or hint, inside.midleft, size, ink, room=inside.width)
        if fault:
            self.text(fault, (box.x + 2, box.bottom + 14), 18, theme.BAD, room=box.width)

    def text_area(
        self,
        key: str,
        box: FRect,
        text: str,
        change: Callable[[str], object],
        *,
        hint: str = "",
        limit: int = 400,
    ) -> None:
        """Lines that wrap and scroll. Return starts a new one."""
        inside = box.inflate(-24, -16)
        area = self._editor(elements.TextArea, key, inside, _AREA_SIZE, text)
        self.fields[key] = Field(area, change, limit, takes_return=True)
        hovered = self.add(Control(key, box, glide=area.turn, mouse=area.mouse))
        self._well(box, self._skin(key, hovered, None), area)
        if not text:
            self.paragraph(hint, inside, _AREA_SIZE, theme.DIM)
        lines = [
            line for part in text.split("\n") for line in self.wrap(part, _AREA_SIZE, inside.w)
        ]
        pitch = _AREA_SIZE * LINE_HEIGHT
        for row, line in enumerate(lines[: int(inside.height / pitch)]):
            self.note(line, (inside.x, inside.y + (row + 0.5) * pitch), _AREA_SIZE, inside.w + 2)

    def number(
        self,
        key: str,
        box: FRect,
        value: int,
        change: Callable[[int], object],
        lowest: int,
        highest: int,
        *,
        label: Words | None = None,
        step: int = 1,
        relative: bool = False,
        stepped: Callable[[int], object] | None = None,
        freely: tuple[str, Callable[[str], str | None]] | None = None,
    ) -> None:
        """Typed, or stepped with − and +, which go to `stepped` if there is one.

        If it is `relative`, a typed sign adds or takes away, as far as the limit.
        `freely` is for more than numbers: its text, and what takes a typed one or says why not.
        """
        form, typing = self.form, self.form.typing == key

        def move(by: int) -> None:
            if (reached := min(max(value + by * step, lowest), highest)) != value:
                (stepped or change)(reached)

        def arrows(pressed: int) -> bool:
            if steps := pressed in (pygame.K_UP, pygame.K_DOWN):
                form.focus(key)
                move(_ARROWS[pressed])
            return steps

        def commit() -> str | None:
            typed = unicodedata.normalize("NFKC", form.draft or "").translate(_DASHES)
            typed = "".join(each for each in typed if unicodedata.category(each) != "Cf")
            if not typed:
                return None
            if freely:
                return freely[1](typed)
            found = _WHOLE_NUMBER.fullmatch(typed)
            if found and relative and found[1]:
                typed = str(min(max(value + int(typed), lowest), highest))
            if not (found and lowest <= int(typed) <= highest):
                words = _("Type a whole number from {lowest} to {highest}.")
                return words.format(lowest=lowest, highest=highest)
            if int(typed) != value:
                change(int(typed))
            return None

        side = min(box.height, box.width * 0.29)
        middle, size = box.inflate(-2 * side, 0), min(26, int(box.height * 0.55))
        resting, limit = (freely[0], 20) if freely else (str(value), 8)
        text = form.draft if typing and form.draft is not None else resting
        # The buttons make way for what is typed.
        inside = box.inflate(-20, -4)
        line = self._editor(elements.TextLine, key, inside, size, text, "bold") if typing else None
        self.fields[key] = Field(
            line, lambda text: setattr(form, "draft", text), limit, commit=commit
        )
        control = Control(key, middle, mouse=line.mouse if line else None, keys=arrows)
        tip = _("Type a number, or a change such as -19 or +5.") if relative else None
        hovered = self.add(control._replace(box=box) if line else control._replace(tip=tip))
        skin = self._skin(key, hovered, form.fault if typing else None)
        self._well(box, skin._replace(corner=9, cut="chamfer"), line)
        if line:
            self.note(text, inside.midleft, size, inside.width)
            return
        for sign, by, icon, x in (("-", -1, "minus", box.x), ("+", 1, "plus", middle.right)):
            end = FRect(x, box.y, side, box.height)
            lit = self.add(Control(key + sign, end, bound(move, by), repeats=True, tab_stop=False))
            live = value > lowest if by < 0 else value < highest
            self.plate(end, (shapes.HOVER if lit else shapes.BUTTON) if live else shapes.DIMMED)
            self.icon(icon, end.center, side * 0.55, theme.TEXT if live else theme.DIM)
        shown = text.replace("-", "−") if label is None else label
        self.text(shown, box.center, size, face="bold", align="centre", room=middle.width - 6)

    def slider(
        self,
        key: str,
        box: FRect,
        value: int,
        change: Callable[[int], object],
        lowest: int,
        highest: int,
        *,
        step: int = 1,
    ) -> None:
        area, span = self.pixels(box), max(1, highest - lowest)
        thumb = self.px(_THUMB), self.px(min(box.height, 40))
        normal, lit = (s._replace(corner=7, line=2) for s in (shapes.PRIMARY, shapes.PRIMARY_HOVER))
        slider = self.form.keep(
            key,
            lambda: elements.Slider(area.size, self.plates(thumb, normal=normal, hovered=lit)),
            area.size,
        )

        def move_to(wanted: float) -> None:
            snapped = min(max(lowest + round((wanted - lowest) / step) * step, lowest), highest)
            if snapped != value:
                change(snapped)

        def mouse(event: pygame.Event) -> None:
            if (share := slider.mouse(event)) is not None:
                move_to(lowest + share * span)

        def arrows(pressed: int) -> bool:
            if pressed in _ARROWS:
                move_to(value + _ARROWS[pressed] * step)
            return pressed in _ARROWS

        slider.origin = area.topleft
        slider.show((value - lowest) / span, self.add(Control(key, box, mouse=mouse, keys=arrows)))
        track = box.inflate(0, 14 - box.height)
        self.plate(track, shapes.WELL._replace(corner=7))
        filled = track.move_to(width=_THUMB / 2 + (box.width - _THUMB) * slider.share)
        self.plate(filled, shapes.Skin("#E6C070", "#8A6526", theme.BRASS, 1.5, 7, "round"))
        self.put(slider.picture(shapes.gradient(area.size, "#00000000", "#00000000")), area.topleft)

    def _editor(
        self,
        kind: Callable[[tuple[int, int], "elements.Font"], E],
        key: str,
        box: FRect,
        size: float,
        text: str,
        face: Face = "body",
    ) -> E:
        form, area = self.form, self.pixels(box)
        shape = kind, area.size, self.scale
        editor = form.keep(
            key, lambda: kind(area.size, elements.Font(size, self.scale, face)), shape
        )
        editor.origin = area.topleft
        editor.show(text)
        editor.focus(form.typing == key)
        if form.typing == key and form.selects:
            form.selects = False
            editor.select_all()
        return editor

    def _skin(self, key: str, hovered: bool, fault: str | None) -> shapes.Skin:
        typing = self.form.typing == key
        edge = theme.BAD if fault else theme.GOLD if typing else theme.BRASS if hovered else None
        return shapes.WELL._replace(edge=edge, line=2) if edge else shapes.WELL

    def _well(self, box: FRect, skin: shapes.Skin, editor: "elements.Editor | None") -> None:
        self.plate(box, skin)
        if editor:
            area = self.pixels(box)
            at = editor.origin[0] - area.x, editor.origin[1] - area.y
            self.put(editor.picture(shapes.plate(*area.size, skin, self.scale), at), area.topleft)
