"""The controls around the board, which both games share."""

from collections.abc import Callable, Collection

from pygame import FRect

from game.machine.chance import OwnDie
from game.machine.prompts import Answer, Done
from game.machine.sides import Side
from game.session.seats import TABLE, Seat
from game.text.phrases import Phrase, Span, fill
from game.text.teams import team
from game.text.translation import _
from game.ui.gfx import medallions, theme
from game.ui.gfx.canvas import Point, centred, columns
from game.ui.play.dm.guidance import table_guidance
from game.ui.play.table import TableScreen
from game.ui.widgets.page import Page, Tool


def compose_tools(table: TableScreen, page: Page, right: Point, *extra: Tool) -> float:
    """The square buttons in the top right corner. Returns where they begin."""
    left = right[0]
    for index, tool in enumerate([*table.companion.tools(table), *extra]):
        box = centred((50, 50), (right[0] - 25 - 56 * index, right[1]))
        page.tool(box, tool)
        left = box.left
    return left


def compose_prompt_line(
    table: TableScreen, page: Page, box: FRect, words: Phrase, side: Side | None
) -> None:
    mark = box.x - 24, box.centery
    if table.notice:
        words = (Span(table.notice[0], "bad"),)
    elif table.story.holds_the_table:
        words, side = (Span(_("Click anywhere to skip the animation.")),), None
    elif table.watching and side:
        words = fill(
            _("{team}: the computer is playing."), team=team(table.story.shown.clubs, side)
        )
    elif guidance := table_guidance(table.story.state):
        words, side = _named_roll(table) or guidance[0], None
        icon = "dice" if isinstance(table.story.state.prompt, OwnDie) else "dm"
        page.icon(icon, mark, 30, theme.GOLD)
    page.text(words, box.midleft, 23, room=box.width)
    if side:
        page.image(medallions.crest(table.story.shown.club(side), side, page.px(34)), mark)


def _named_roll(table: TableScreen) -> Phrase | None:
    roll, position = table.story.state.prompt, table.story.state.position
    if not isinstance(roll, OwnDie) or table.session.owner(roll.roller).team:
        return None
    return fill(
        _("{person}: roll a d{sides} for {name}, and click or type its face."),
        sides=roll.sides,
        person=table.addressed([roll.roller], position.side(roll.roller)),
        name=Span(position.sheet(roll.roller).name, "strong"),
    )


def compose_primary(
    table: TableScreen, page: Page, box: FRect, label: str, answer: Answer, seat: Seat = TABLE
) -> None:
    state = table.story.state
    if guidance := table_guidance(state):
        label, answer = guidance[1], form.ruling if (form := table.view.desk.form) else Done()
    if isinstance(state.prompt, OwnDie):
        answer = Done()  # the game's own die
    if table.watching:
        page.primary("primary", box, _("Skip"), table.story.skip)
    elif state.prompt is None:
        page.primary("primary", box, _("Result"), table.show_result)
    else:
        decides = isinstance(answer, Done) and not isinstance(state.prompt, OwnDie)
        why_not = table.session.why_not(seat, answer) if decides else None
        reason = table.explain(why_not) if why_not else None
        page.primary(
            "primary", box, label, lambda: table.submit(answer, seat), why_not=reason, about=answer
        )


def compose_floating(
    table: TableScreen,
    page: Page,
    view: FRect,
    locate: Callable[[int], FRect],
    veiled: Collection[int] = (),
) -> None:
    """The companion's part, the hint and the dice pad, over the board."""
    table.companion.compose(table, page, view)
    table.computer.compose_hint(page, view, table.submit, veiled)
    roll = table.story.state.prompt
    if isinstance(roll, OwnDie) and not table.watching:
        table.pad.compose(page, view, table.story.state.position, roll, locate(roll.roller))


def compose_undo(table: TableScreen, page: Page, box: FRect, stacked: bool = False) -> None:
    undo, redo = columns(box, 2, 6)
    no_undo = None if table.session.can_undo else _("Nothing to undo since the last roll.")
    no_redo = None if table.session.can_redo else _("Nothing to redo.")
    for key, cell, label, click, why_not in (
        ("undo", undo, _("Undo"), table.undo, no_undo),
        ("redo", redo, _("Redo"), table.redo, no_redo),
    ):
        page.button(
            key, cell, label, click, icon=key, why_not=why_not, stacked=stacked, for_onlookers=True
        )
