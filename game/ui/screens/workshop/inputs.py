"""Controls that can be given a wrong value, and say why it is."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from pygame import Color, FRect

from game.content.validity import MAX_TEXT, name_faults
from game.text.translation import _
from game.text.validity import why_not
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Words
from game.ui.shell.scene import Scene
from game.ui.widgets.cards import Card
from game.ui.widgets.page import Action, Control, Page, Row

T = TypeVar("T")


class _Draft(NamedTuple):
    text: str
    before: str  # the value that stands while the text is wrong
    fault: str | None


def one_line(text: str) -> str:
    return " ".join(text.split())


class Inputs:
    """Wrong text stays in view, with the reason."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.drafts: dict[str, _Draft] = {}

    def wrong(self) -> list[str]:
        return [key for key, draft in self.drafts.items() if draft.fault]

    def why_not_done(self, page: Page) -> str | None:
        wrong = page.form.fault or self.wrong()
        return _("First mend the value marked in red.") if wrong else None

    def text(
        self,
        page: Page,
        key: str,
        box: FRect,
        value: str,
        change: Callable[[str], object],
        read: Callable[[str], tuple[str, str | None]],
    ) -> None:
        """`read` returns the tidied text, and what is wrong with it."""
        draft, edit = self._draft(key, value, change, read)
        page.field(key, box, draft.text, edit, fault=draft.fault)

    def note(
        self, page: Page, key: str, box: FRect, value: str, change: Callable[[str], object]
    ) -> None:
        """A definition's own text, which a file keeps on one line."""
        self.passage(page, key, box, value, change, one_line, _("Your own words"), MAX_TEXT)

    def passage(
        self,
        page: Page,
        key: str,
        box: FRect,
        value: str,
        change: Callable[[str], object],
        tidy: Callable[[str], str],
        hint: str,
        limit: int,
    ) -> None:
        draft, edit = self._draft(key, value, change, lambda text: (tidy(text), None))
        page.text_area(key, box, draft.text, edit, hint=hint, limit=limit)

    def _draft(
        self,
        key: str,
        value: str,
        change: Callable[[str], object],
        read: Callable[[str], tuple[str, str | None]],
    ) -> tuple[_Draft, Callable[[str], None]]:
        if key in self.drafts and not self.drafts[key].fault and self.scene.focused != key:
            del self.drafts[key]
        draft = self.drafts.get(key) or _Draft(value, value, None)

        def edit(text: str) -> None:
            tidied, fault = read(text)
            self.drafts[key] = _Draft(text, draft.before, fault)
            if (new := draft.before if fault else tidied) != value:
                change(new)

        return draft, edit

    def name(
        self,
        page: Page,
        key: str,
        box: FRect,
        value: str,
        change: Callable[[str], object],
        taken: Iterable[str],
    ) -> None:
        def read(text: str) -> tuple[str, str | None]:
            name = " ".join(text.split())
            return name, None if name == value else why_not(name_faults(name, taken))

        self.text(page, key, box, value, change, read)


def explained_dropdown(
    page: Page,
    key: str,
    box: FRect,
    choices: Sequence[tuple[T, str]],
    current: T | None,
    choose: Callable[[T], object],
    refusal: Callable[[T], str | None] = lambda value: None,
    tip: Callable[[T], Words | None] = lambda value: None,
    hint: str = "",
) -> None:
    """A card beside the list explains each row. One that cannot be chosen is dimmed."""

    def explain() -> None:
        for index, row in enumerate(page.controls):
            if not isinstance(row.about, Row):
                continue
            value, label = next(each for each in choices if each[0] == row.about.value)
            if refused := refusal(value):
                page.fill(row.box, "#141722B0")
                page.controls[index] = row._replace(click=None)
            if page.hovered and page.hovered.key == row.key and (words := refused or tip(value)):
                card = (
                    Card(page, 400).title(label).text(words, theme.BAD if refused else theme.TEXT)
                )
                card.show(row.box.inflate(48, 0), page.box, [row.box.inflate(0, 800)])

    def pick(value: T) -> object:
        return refusal(value) or choose(value)

    own_tip = None if current is None else tip(current)
    page.dropdown(key, box, choices, current, pick, tip=own_tip, hint=hint)
    if page.form.open == key:
        page.popups.append(explain)


def swatch(page: Page, key: str, box: FRect, colour: str, click: Action, chosen: bool) -> None:
    edge = "#FFFFFF" if page.add(Control(key, box, click)) or chosen else theme.INK
    page.plate(box, shapes.Skin(colour, theme.mix(colour, theme.INK, 0.3), edge, 2.5))
    if chosen:
        page.icon("check", box.center, 30, theme.INK if Color(colour).hsla[2] > 40 else theme.TEXT)


def captioned(page: Page, box: FRect, caption: str, tip: str | None = None) -> FRect:
    """Writes the caption at the top of `box`, and returns what is left for the control."""
    placed = page.text(caption, (box.x + 2, box.y + 12), 19, theme.BRASS, "title", room=box.width)
    if tip:
        page.add(Control(f"help:{caption}", placed.inflate(8, 10), tip=tip))
    return FRect(box.x, box.y + 28, box.width, box.height - 28)
