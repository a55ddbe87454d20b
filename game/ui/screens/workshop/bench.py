"""The definitions that a form can choose from, and the way to make or change one from there."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.content.definitions import Definition, Definitions
from game.files.team_store import TeamStore, reference_to
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx.canvas import Words
from game.ui.screens.workshop.inputs import Inputs, explained_dropdown
from game.ui.screens.workshop.previews import sentence
from game.ui.shell import routes
from game.ui.widgets.page import Page


def swapped(held: tuple[Any, ...], old: Any, *new: Any) -> tuple[Any, ...]:
    """With `new`, or nothing, in the place of the one that has `old`'s id."""
    return tuple(each for was in held for each in (new if was.id == old.id else (was,)))


class Bench:
    def __init__(
        self,
        inputs: Inputs,
        stores: Callable[[], TeamStore],
        local: Callable[[], Definitions] = Definitions,
        revises: bool = True,
    ) -> None:
        """`local` are those of one team or one game, which come before the library's."""
        self.inputs, self.app = inputs, inputs.scene.app
        self.stores, self.local, self._revises = stores, local, revises

    def known(self) -> Definitions:
        return self.stores().known() | self.local()

    def invent(
        self, table: str, accept: Callable[[Any], object], start: Definition | None = None
    ) -> None:
        self.app.go(routes.Invent(table, accept, start, self.stores()))

    def revise(self, thing: Definition, accept: Callable[[Any], object]) -> None:
        """The player's own is changed, and a bundled one is copied."""
        table = reference_to(thing)[0]
        store = self.stores().shared[table]
        own = next((each for each in store.items if each.value == thing and not each.bundled), None)
        keep = partial(store.keep, item=own) if own else None
        self.app.go(routes.Invent(table, accept, thing, self.stores(), keep))

    def pencil(
        self, page: Page, key: str, box: FRect, thing: Definition, accept: Callable[[Any], object]
    ) -> None:
        if self._revises:
            tip = _("Change a copy of it") if thing.bundled else _("Change it")
            click = partial(self.revise, thing, accept)
            page.button(f"{key}-edit:{thing.id}", box, "", click, icon="pencil", tip=tip)

    def picker(
        self,
        page: Page,
        key: str,
        box: FRect,
        table: str,
        current: str | None,
        choose: Callable[[str], object],
        hint: str = "",
        nothing: str | None = None,
    ) -> None:
        """Of a status's or a creature's id. With a label for `nothing`, that is an empty one."""
        known = self.known()
        things = getattr(known, table)
        listed = sorted(things.values(), key=lambda each: (each.bundled, title(each)))
        new = _("New status…") if table == "statuses" else _("New creature…")
        choices: list[tuple[Any, str]] = [(..., new), *([("", nothing)] if nothing else [])]
        choices += ((each.id, title(each)) for each in listed)

        def pick(value: Any) -> None:
            self.invent(table, lambda made: choose(made.id)) if value is ... else choose(value)

        def tip(value: Any) -> Words | None:
            return sentence(things[value], known) if value in things else None

        explained_dropdown(page, key, box, choices, current, pick, tip=tip, hint=hint)
