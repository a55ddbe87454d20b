"""What taking one way of a story does to the party. Each change is made at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.campaign.boons import Boon, Experience, Learn, Raise, Trait, gaining, learning
from game.campaign.charter import NUMBERS, Number
from game.campaign.story import MAX_CHOICES, Reward
from game.text.campaign.names import boon_name, number_name
from game.text.phrases import signed
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.screens.campaign.story_editor.cast_list import CastList
from game.ui.screens.campaign.story_editor.manuscript import Manuscript
from game.ui.screens.workshop.inputs import captioned, explained_dropdown
from game.ui.screens.workshop.previews import sentence
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Control, Page, bound

_MOST_POINTS = 99


class RewardDialog(Dialog):
    size = (1400, 900)

    def __init__(self, script: Manuscript, place: int) -> None:
        super().__init__(script.app)
        self._script, self._place = script, place
        self._recruits = CastList("recruits", script, lambda: self._reward.recruits)

    @property
    def _reward(self) -> Reward:
        assert self._script.chapter
        return self._script.chapter.ways[self._place].reward

    def _change(self, **changes: Any) -> None:
        self._script.change_way(self._place, reward=replace(self._reward, **changes))

    def _swap(self, old: Boon | None, new: Boon | None) -> None:
        boons = (*(each for each in self._reward.boons if each != old), new)
        self._change(boons=tuple(filter(None, boons)))

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Reward"))
        page.heading(_("Each of the party gains"), FRect(box.x, box.y + 56, box.width, 30))
        first, *cells = columns(FRect(box.x, box.y + 92, box.width, 78), len(NUMBERS) + 1, 16)
        self._compose_experience(page, captioned(page, first, _("Experience")))
        for cell, number in zip(cells, NUMBERS, strict=True):
            self._compose_raise(page, captioned(page, cell, number_name(number)), number)
        cards, traits = columns(FRect(box.x, box.y + 190, box.width, 200), 2, 32)
        known = self._script.supplies().known
        self._compose_held(page, cards, Learn, known.abilities, learning, _("Add a card"))
        self._compose_held(page, traits, Trait, known.statuses, gaining, _("Add a trait"))
        joining, events = columns(FRect(box.x, box.y + 410, box.width, 330), 2, 32)
        self._recruits.compose(
            page, joining, _("Recruits"), lambda cast: self._change(recruits=cast)
        )
        self._compose_events(page, events)
        self.close_button(page, box)

    def _compose_experience(self, page: Page, box: FRect) -> None:
        old = next((each for each in self._reward.boons if isinstance(each, Experience)), None)

        def put(points: int) -> None:
            self._swap(old, Experience(points) if points else None)

        page.number("experience", box, old.points if old else 0, put, 0, _MOST_POINTS)

    def _compose_raise(self, page: Page, box: FRect, number: Number) -> None:
        raises = (each for each in self._reward.boons if isinstance(each, Raise))
        old = next((each for each in raises if each.number == number), None)

        def put(by: int) -> None:
            self._swap(old, Raise(number, by) if by else None)

        by = old.by if old else 0
        page.number(
            number, box, by, put, -_MOST_POINTS, _MOST_POINTS, label=signed(by) if by else "0"
        )

    def _compose_held(
        self,
        page: Page,
        box: FRect,
        kind: type[Learn | Trait],
        things: Mapping[str, Any],
        boon_of: Callable[..., Boon],
        hint: str,
    ) -> None:
        known, key = self._script.supplies().known, "cards" if kind is Learn else "traits"
        boons = (each for each in self._reward.boons if isinstance(each, Learn | Trait))
        held = {
            (each.ability if isinstance(each, Learn) else each.trait).id: each
            for each in boons
            if isinstance(each, kind)
        }
        line = box.move_to(height=44)
        for thing, boon in held.items():
            page.add(
                Control(
                    f"{key}:{thing}",
                    line,
                    tip=sentence(things[thing], known) if thing in things else None,
                )
            )
            page.plate(line, shapes.ROW)
            page.text(boon_name(boon), (line.x + 14, line.centery), 21, room=line.width - 70)
            end, remove = line.move_to(x=line.right - 44, width=44), partial(self._swap, boon, None)
            page.button(f"{key}-remove:{thing}", end, "", remove, icon="close", tip=_("Remove"))
            line = line.move(0, 50)
        if len(held) < MAX_CHOICES:
            rest = (each for each in things.values() if each.id not in held)
            listed = sorted(rest, key=lambda each: (each.bundled, title(each)))
            explained_dropdown(
                page,
                f"{key}-add",
                line,
                [(each.id, title(each)) for each in listed],
                None,
                lambda thing: self._swap(None, boon_of(things[thing], known)),
                tip=lambda thing: sentence(things[thing], known),
                hint=hint,
            )

    def _compose_events(self, page: Page, box: FRect) -> None:
        page.heading(_("What happens"), box.move_to(height=44))
        events = (
            (
                "captures",
                "chains",
                _("One of the party is captured"),
                _("The last of the party is taken, unless they are alone."),
            ),
            (
                "frees",
                "people",
                _("The captives are freed"),
                _("Every captive of the party can play again."),
            ),
            (
                "rest",
                "heart",
                _("The party rests"),
                _("Wounds heal, in a campaign where they carry over."),
            ),
        )
        for row, (key, icon, label, note) in enumerate(events):
            on = getattr(self._reward, key)
            line = FRect(box.x, box.y + 52 + row * 92, box.width, 52)
            page.toggle(key, line, label, bound(self._flip, key), on, icon=icon)
            page.text(note, (line.x + 4, line.bottom + 17), 18, theme.QUIET, room=line.width)

    def _flip(self, key: str) -> None:
        self._change(**{key: not getattr(self._reward, key)})
