"""Laying a scene out with no painting, and finding what is wrong with its text."""

from typing import NamedTuple

import pygame
from pygame import FRect

from game.text.phrases import phrase
from game.ui.gfx import ability_art, art, fonts, medallions, remembered, typesetting
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.figures import drawing
from game.ui.gfx.repaint import Repainter
from game.ui.play.combat import figures
from game.ui.play.combat.view import FightView
from game.ui.play.match.field import Field
from game.ui.screens import title
from game.ui.shell.scene import Scene
from game.ui.shell.window import scale_for
from game.ui.widgets.page import Page

SLACK = 1.5  # a pixel of the smaller window
LEGIBLE = 13.5  # 14 units, rounded to such a pixel
_OPAQUE = 0.9


class Paper(pygame.Surface):
    """A layer that claims to be of any size."""

    size = width = height = None

    def __init__(self, size):
        super().__init__((1, 1))
        self.size, (self.width, self.height), self.window = size, size, None

    def set_clip(self, area):
        self.window = area

    def copy(self):
        return pygame.Surface((1, 1))


class Text(NamedTuple):
    words: str
    box: FRect
    size: float
    lost: list[str]  # what ellipses stand for
    ground: FRect | None  # the plate that it is written on
    order: int


class Proofreader:
    """Takes the place of the painting, and notes where everything would have gone."""

    def __init__(self, monkeypatch):
        self._patch = monkeypatch.setattr
        self._begin(None)
        dot = pygame.Surface((1, 1), pygame.SRCALPHA)
        for name in ("image", "sprite", "still", "icon", "fill", "glow"):
            self._patch(Canvas, name, lambda *_, **__: None)
        for owner, name in ((art, "backdrop"), (medallions, "crest"), (medallions, "portrait")):
            self._patch(owner, name, lambda *_: dot)
        self._patch(title, "title_picture", lambda *_: dot)
        self._patch(ability_art, "draw_art", lambda *_, **__: None)
        self._patch(fonts, "render", lambda *_: fonts.Line(dot, 0))
        self._patch(drawing, "statue", lambda *_: art.Sprite(dot, (0, 0)))
        self._patch(figures, "draw_field", lambda *_: None)
        self._patch(Field, "draw", lambda *_, **__: None)
        self._patch(remembered, "draw", lambda canvas, paint, *given: paint(canvas, *given))
        self._patch(FightView, "_warm_up", lambda *_: None)
        self._patch(Repainter, "plan", lambda *_: None)
        self._patch(Repainter, "paint", lambda *_: [])
        self._patch(Scene, "draw_still", lambda *_: None)
        self._patch(Canvas, "plate", lambda *given: self._plate(*given))
        self._wrap(Canvas, "text", self._text)
        self._wrap(Canvas, "paragraph", self._paragraph)
        self._wrap(Page, "__init__", lambda _, page, *__: self._begin(page))
        self._wrap(Page, "lift", lambda *_: setattr(self, "_lifted", True))
        self._wrap(Page, "cover", self._cover)
        self._wrap(Page, "button", self._button)
        self._wrap(Page, "primary", self._button)

    def _wrap(self, owner, name, note):
        original = getattr(owner, name)

        def noted(*arguments, **keywords):
            result = original(*arguments, **keywords)
            note(result, *arguments, **keywords)
            return result

        self._patch(owner, name, noted)

    def _begin(self, page):
        self._page, self._lifted, self._order = page, False, 0
        self._boxes = []  # of the texts
        self._texts, self._plates, self._cards, self._found = [], [], [], []

    def _zoom(self, canvas):
        """Nothing for a canvas that paints some other picture."""
        return canvas.scale / self._page.scale if self._page and canvas.put == self._page.put else 0

    def _plate(self, canvas, box, skin):
        if (zoom := self._zoom(canvas)) and skin.opacity >= _OPAQUE:
            box = FRect([length * zoom for length in box])
            self._plates.append(box)
            if self._lifted:
                self._cards.append((self._order, box))

    def _cover(self, _result, _page, box):
        self._cards.append((self._order, box))
        self._plates.append(box)

    def _button(self, _result, _page, key, box, *_, **__):
        near = box.collidelistall(self._boxes)
        for text in (self._texts[n] for n in near if self._texts[n].ground != box):
            if _meet(text.box, box) and not self._hidden(text, text.box.clip(box), self._order):
                self._found.append(f"under the button {key}: {text.words}")

    def _text(
        self, box, canvas, words, at, size=20, colour="", face="body", align="left", room=None
    ):
        zoom, line = (
            self._zoom(canvas),
            typesetting.fitted(words, size, face, room and int(room), canvas.scale),
        )
        if not zoom or not line.whole.strip():
            return
        box = FRect(box.x * zoom, box.y * zoom, box.w * zoom, box.h * zoom)
        if window := getattr(self._page.layer, "window", None):
            # A page that scrolls may hide lines, but not their ends.
            top, bottom = window.top / self._page.scale, window.bottom / self._page.scale
            if box.top < top or box.bottom > bottom:
                return
        lost = [
            # With a few of the letters before, so that a short ending is not mistaken for a name's.
            span.text[max(0, len(run[0]) - 4) :]
            for span, run in zip(phrase(words), line.runs, strict=True)
            if run[0] != span.text
        ]
        ground = next((p for p in reversed(self._plates) if p.collidepoint(box.center)), None)
        self._order += 1
        self._boxes.append(box)
        self._texts.append(Text(line.whole, box, line.size * zoom, lost, ground, self._order))

    def _paragraph(self, bottom, canvas, words, box, *_, **__):
        if self._zoom(canvas) and box.height and bottom > box.bottom + 3 * SLACK:
            self._found.append("overflows its box: " + "".join(s.text for s in phrase(words)))

    def _hidden(self, text, part, before):
        return any(
            text.order <= order <= before and card.inflate(4, 4).contains(part)
            for order, card in self._cards
        )

    def faults(self, scene, size, names, interface_size=100):
        """`names` are the player's own words, which alone may be cut short."""
        app = scene.app
        kept = app.layer, app.scale
        app.layer, app.scale = Paper(size), scale_for(size, interface_size, scene.room)
        scene.refresh()
        window, found = scene.page.box, self._found
        for control in scene.page.controls:
            if control.click and not window.inflate(4, 4).contains(control.box):
                found.append(f"leaves the window: the control {control.key}")
        app.layer, app.scale = kept
        scene.refresh()
        assert self._texts
        for text in self._texts:
            inner = text.box.inflate(-2 * SLACK, -2 * SLACK)
            if not window.contains(inner):
                found.append(f"leaves the window: {text.words}")
            elif text.ground and not text.ground.contains(inner):
                found.append(f"leaves its plate: {text.words}")
            if text.size < LEGIBLE:
                found.append(f"too small: {text.words}")
            if not all(any(lost.strip() in name for name in names) for lost in text.lost):
                found.append(f"cut short: {text.words}")
        for under, over in _touching(self._texts, self._boxes):
            if _meet(under.box, over.box):
                shadow = under.words == over.words and under.box.x == over.box.x
                if not (shadow or self._hidden(under, under.box.clip(over.box), over.order)):
                    found.append(f"overlap: {under.words} / {over.words}")
        return found


def _touching(texts, boxes):
    for index, under in enumerate(texts):
        yield from ((under, texts[n]) for n in under.box.collidelistall(boxes) if n > index)


def _meet(one, other):
    return one.colliderect(other) and min(one.clip(other).size) > SLACK
