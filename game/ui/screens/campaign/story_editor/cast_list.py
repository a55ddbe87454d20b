"""Characters who may join the party: reserves, or a reward's recruits."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.campaign.plotting import recast
from game.content.names import spare_name
from game.content.sheets import Character
from game.files.team_store import held_by
from game.files.typed import fold
from game.text.combat.names import stats
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.screens.campaign.story_editor.manuscript import Manuscript
from game.ui.shell import routes
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller

_COLOUR = theme.SPARE_TEAM_COLOURS[1]
_MOST = 12

Cast = tuple[Character, ...]


class CastList:
    def __init__(self, key: str, script: Manuscript, held: Callable[[], Cast]) -> None:
        self._key, self._script, self._held = key, script, held
        self._scroller = Scroller(key)

    def _candidates(self) -> list[Character]:
        """A story's file names cards by id, so a team's private ones cannot come along."""
        supplies, known = self._script.supplies(), self._script.supplies().known
        named = known.abilities | known.statuses
        heroes = (sheet for team in supplies.teams.values() for sheet in team.characters)
        fit = (each for each in heroes if all(thing.id in named for thing in held_by(each)))
        by_name = {fold(title(each)): each for each in (*fit, *self._script.story.cast)}
        taken = {fold(each.name) for each in self._held()}
        return [sheet for name, sheet in sorted(by_name.items()) if name not in taken]

    def _joining(self, sheet: Character) -> Character:
        """With an id of its own, so that it can join a party that has the original."""
        cast = self._script.story.cast
        if sheet in cast:
            return sheet
        key = spare_name("recruit", [each.id for each in cast])
        return replace(sheet, name=title(sheet), id=key, bundled=False)

    def _edit(self, sheet: Character, accept: Callable[[Character], object]) -> None:
        def restocked(new: Character) -> None:
            self._script.restock()
            accept(new)

        taken = [each.name for each in self._script.story.cast]
        self._script.app.go(routes.EditSheet(sheet, _COLOUR, restocked, taken))

    def _revise(self, old: Character, new: Character) -> None:
        script = self._script
        script.put(recast(script.story, lambda each: new if each.name == old.name else each))

    def compose(
        self, page: Page, box: FRect, heading: str, change: Callable[[Cast], object]
    ) -> None:
        held, key = self._held(), self._key

        def add(sheet: Character) -> None:
            self._scroller.reveal(len(held))
            change((*held, self._joining(sheet)))

        def pick(name: str) -> None:
            if name:
                add(candidates[name])
            else:
                name = spare_name(_("Stranger"), [each.name for each in self._script.story.cast])
                self._edit(Character(name), add)

        page.heading(heading, FRect(box.x, box.y, box.width - 292, 44))
        if len(held) < _MOST:
            candidates = {title(each): each for each in self._candidates()}
            listed = [("", _("Someone new…")), *((name, name) for name in candidates)]
            more = FRect(box.right - 280, box.y, 280, 44)
            page.dropdown(f"{key}-add", more, listed, None, pick, hint=_("Add someone"))
        area = FRect(box.x, box.y + 52, box.width, box.height - 52)
        for sheet, row in self._scroller.rows(page, area, held, 62):
            page.plate(row, shapes.ROW)
            portrait = medallions.portrait(sheet, _COLOUR, "home", page.px(54))
            page.image(portrait, (row.x + 36, row.centery))
            page.text(sheet.name, (row.x + 72, row.y + 19), 21, face="title", room=row.w - 180)
            page.text(stats(sheet), (row.x + 72, row.y + 44), 17, theme.QUIET, room=row.w - 180)
            end = FRect(row.right - 52, row.y + 8, 46, 46)
            rest = bound(change, tuple(each for each in held if each is not sheet))
            page.button(f"{key}-remove:{sheet.id}", end, "", rest, icon="close", tip=_("Remove"))
            edit = partial(self._edit, sheet, partial(self._revise, sheet))
            pencil, tip = end.move(-50, 0), _("Character sheet")
            page.button(f"{key}-edit:{sheet.id}", pencil, "", edit, icon="pencil", tip=tip)
