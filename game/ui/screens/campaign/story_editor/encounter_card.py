"""A chapter's encounter: its rivals on their ground, and the ways to change it."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.files.encounters import Encounter
from game.files.line_ups import MOST_A_SIDE, LineUp, Supplies, fielded
from game.text.encounters import rivals_text
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import art, shapes, theme
from game.ui.screens.campaign.story_editor.manuscript import Manuscript
from game.ui.screens.setup.preparing import Commission, compose_kept, prepare
from game.ui.screens.workshop.battlefield_form import paint_backdrop
from game.ui.widgets.page import Page

_BUTTONS = 250
_MOST_FIGURES = 5


def compose_encounter(page: Page, box: FRect, script: Manuscript, encounter: Encounter) -> None:
    supplies, is_match = script.supplies(), encounter.game == "match"
    _compose_rivals(page, box.move_to(width=box.width - _BUTTONS - 10), encounter, supplies)

    def fresh() -> Supplies:
        script.restock()
        return script.supplies()

    commission = Commission(script.set_encounter, fresh, script.story.party, script.party)
    build = partial(prepare, script.app, commission=commission)
    line = FRect(box.right - _BUTTONS, box.y, _BUTTONS, 56)
    tip = _("Choose the rivals, the place and the house rules, and see how hard it is.")
    page.button("encounter", line, _("Set it up"), partial(build, encounter), icon="gear", tip=tip)
    page.button(
        "other-game",
        line.move(0, 65),
        _("Make it a fight") if is_match else _("Make it a match"),
        lambda: build(_as_other_game(encounter)),
        icon="attack" if is_match else "shoot",
    )
    compose_kept(page, line.move(0, 130), lambda: supplies, build)


def _as_other_game(old: Encounter) -> Encounter:
    if old.game == "match":
        return Encounter(old.name, "combat", old.rivals, "ruins", old.rules)
    rivals: LineUp = replace(old.rivals, picks=old.rivals.playing[: MOST_A_SIDE["match"]])
    return Encounter(old.name, "match", rivals, "stadium", old.rules)


def _compose_rivals(page: Page, box: FRect, encounter: Encounter, supplies: Supplies) -> None:
    rivals, view = fielded(encounter.rivals, supplies), box.inflate(-4, -4)
    field = supplies.battlefields.get(encounter.place) if encounter.game == "combat" else None
    page.plate(box, shapes.flat(theme.BRASS, 3))
    if field:
        paint_backdrop(page, art.backdrop_name(field), view)
    else:
        page.fill(view, "#1E3A2C", "#4F8A45")
    page.layer.set_clip(page.pixels(view))
    shown = rivals.characters[:_MOST_FIGURES]
    for place, sheet in enumerate(shown):
        at = view.x + view.width * (place + 0.7) / (len(shown) + 0.4), view.bottom - 48
        page.figure(sheet, "away", at, rivals.club.colour, 0.34, 0.42)
    page.layer.set_clip(None)
    strip = FRect(view.x, view.bottom - 36, view.width, 36)
    page.fill(strip, theme.NIGHT + "D0")
    page.icon("attack" if field else "shoot", (strip.x + 20, strip.centery), 24, theme.GOLD)
    words = " · ".join(filter(None, (rivals_text(rivals), title(field) if field else "")))
    room = strip.inflate(-48, 0).move(16, 0)
    page.text(page.cut_to(words, room, 19), room.midleft, 19, room=room.width)
