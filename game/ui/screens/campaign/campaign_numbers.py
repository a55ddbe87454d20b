"""A campaign's own numbers: wounds, experience, levels and what a level adds."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.campaign.charter import NUMBERS, Charter, Earnings, Levels, Raises, Wounds
from game.text.campaign.names import number_name
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import columns
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.workshop.inputs import captioned
from game.ui.screens.workshop.value_dialog import ValueDialog
from game.ui.widgets.page import Page, bound

_MOST, _MOST_EXPERIENCE = 99, 9999
_LEVELS_SHOWN = 5


class NumbersDialog(ValueDialog[Charter]):
    size = (1500, 880)

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper.app, keeper.campaign.charter)
        self._keeper = keeper

    def confirm(self) -> None:
        keeper = self._keeper
        if keeper.attempt(lambda: keeper.folder.change_charter(self.original, self.value)):
            self.app.back()

    def _set(self, table: str, key: str, value: Any) -> None:
        part = replace(getattr(self.value, table), **{key: value})
        self.change(replace(self.value, **{table: part}))

    def _move_level(self, index: int, experience: int) -> None:
        """The later levels are pushed up, so that each needs more than the last."""
        at = [*self.value.levels.at]
        at[index] = experience
        for later in range(index + 1, len(at)):
            at[later] = max(at[later], at[later - 1] + 1)
        self._set("levels", "at", tuple(at))

    def _number(
        self, page: Page, cell: FRect, table: str, key: str, caption: str, *limits: int
    ) -> None:
        value = getattr(getattr(self.value, table), key)
        page.number(
            f"{table}-{key}",
            captioned(page, cell, caption),
            value,
            lambda new: self._set(table, key, new),
            *(limits or (0, _MOST)),
        )

    def compose_inside(self, page: Page, box: FRect) -> None:
        def section(row: int, heading: str, note: str) -> FRect:
            top = FRect(box.x, box.y + 62 + row * 168, box.width, 30)
            page.heading(heading, top, theme.GOLD)
            page.text(note, (top.x, top.y + 44), 19, theme.QUIET, room=top.width)
            return FRect(top.x, top.y + 64, top.width, 80)

        charter = self.value
        self.title(page, box, _("The campaign's numbers"))
        row = section(0, _("Wounds"), _("This counts for past games too."))
        wounds: list[tuple[Wounds, str]] = [
            ("heal", _("They heal between games")),
            ("carry", _("They carry over until the party rests")),
        ]
        page.options(
            "wounds",
            row.inflate(0, -24),
            wounds,
            charter.wounds,
            lambda chosen: self.change(replace(charter, wounds=chosen)),
        )
        row = section(1, _("Experience"), _("Past games keep what they earned."))
        earnings = {
            "playing": _("For playing"),
            "win": _("For a win"),
            "draw": _("For a draw"),
            "goal": _("For a goal"),
            "felling": _("For felling"),
            "most_for_deeds": _("Most for deeds"),
        }
        for cell, (key, caption) in zip(columns(row, 6, 16), earnings.items(), strict=True):
            self._number(page, cell, "experience", key, caption)
        note = _("The experience that each needs. A choice that is no longer earned has no effect.")
        self._compose_levels(page, section(2, _("Levels"), note))
        row = section(3, _("What a level may add"), _("One that is 0 is never offered."))
        for cell, number in zip(columns(row, 6, 16), NUMBERS, strict=False):
            self._number(page, cell, "raises", number, number_name(number))
        self.compose_buttons(page, box)
        usual = replace(charter, experience=Earnings(), levels=Levels(), raises=Raises())
        reset = FRect(box.centerx - 190, box.bottom - 62, 380, 62)
        page.button("usual", reset, _("The usual numbers"), bound(self.change, usual), icon="undo")

    def _compose_levels(self, page: Page, box: FRect) -> None:
        at = self.value.levels.at
        *cells, last = columns(box, _LEVELS_SHOWN + 1, 16)
        for index, (cell, needed) in enumerate(zip(cells, at, strict=False)):
            page.number(
                f"level-{index + 2}",
                captioned(page, cell, _("Level {level}").format(level=index + 2)),
                needed,
                partial(self._move_level, index),
                (0, *at)[index] + 1,
                _MOST_EXPERIENCE - (len(at) - 1 - index),
            )
        self._number(page, last, "levels", "then_every", _("Then every"), 1, _MOST_EXPERIENCE)
