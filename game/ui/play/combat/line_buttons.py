"""The right end of the prompt line: the prompt's side answer, and everyone who could cast."""

from collections.abc import Callable

from pygame import FRect

from game.machine.prompts import Answer
from game.machine.state import refusal
from game.rules.combat.acting import Acting
from game.rules.combat.catching_up import colour_of
from game.rules.combat.commands import Improvise, LetGo
from game.rules.combat.forming import ChooseColour, Forming, LeaveToDm
from game.rules.combat.mana import channel_gain
from game.rules.combat.position import FighterId
from game.rules.combat.stack import Responding
from game.text.combat import names
from game.text.log import refusal_text
from game.text.translation import _, pgettext
from game.ui.gfx import theme
from game.ui.gfx.canvas import Point, centred
from game.ui.play.combat import glyphs
from game.ui.play.combat.responders import could_cast
from game.ui.play.combat.selection import Selection
from game.ui.play.table import TableScreen
from game.ui.widgets.page import Action, Control, Page, bound


def compose_side_answer(
    page: Page,
    line: FRect,
    selection: Selection,
    submit: Callable[[Answer], None],
    improvise: Action,
) -> float:
    """Returns where the free part of the line ends."""
    fight, prompt = selection.fight, selection.prompt
    box = line.move_to(x=line.right - 250, width=250)
    if isinstance(prompt, Forming) and LeaveToDm() in prompt.answers(fight):
        box = line.move_to(x=line.right - 320, width=320)
        label = _("Let the DM choose the rest")
        page.button("leave-to-dm", box, label, bound(submit, LeaveToDm()), size=19)
    elif isinstance(prompt, Responding):
        tip = _("Let this team’s windows go until its next turn. Anything aimed at it still asks.")
        skip = bound(submit, LetGo(skip=True))
        page.button("skip-windows", box, _("Skip until our turn"), skip, tip=tip, size=18)
    elif fight.dm and isinstance(prompt, Acting):
        why_not = refusal(selection.state, Improvise(fight.turn.active, ""))
        reason = refusal_text(fight, why_not) if why_not else None
        label = _("Other action")
        page.button("improvise", box, label, improvise, icon="other", why_not=reason, size=18)
    else:
        return line.right
    return box.x - 14


def compose_hold(page: Page, right: Point, selection: Selection, table: TableScreen) -> float:
    """Only while somebody has a cast to follow with. Returns where it begins."""

    def toggle() -> None:
        table.holding = not table.holding

    x, y = right
    if table.companion.is_scripted or not selection.casters:
        return x
    label = pgettext("window", "Hold")
    width = page.measure(label, 18, "bold") + 64
    tip = _(
        "Keep the window of your next attack or ability open, to cast on top of it. "
        "Too late? Undo, then hold. To be asked every time, see Seats."
    )
    box = FRect(x - width, y - 18, width, 36)
    page.toggle("hold", box, label, toggle, table.holding, icon="pause", tip=tip, size=18)
    return box.x - 14


def compose_colours(
    page: Page, right: Point, selection: Selection, submit: Callable[[Answer], None]
) -> float:
    """What each of the second team catches up in. A click picks the next. Returns their start."""
    fight, prompt, (x, y) = selection.fight, selection.prompt, right
    if not (isinstance(prompt, Forming) and (pickers := prompt.pickers(fight))):
        return x
    offered = fight.field.mana
    for who in reversed(pickers):
        x -= 68
        cell, colour = centred((64, 44), (x + 34, y)), colour_of(fight, who) or offered[0]
        following = offered[(offered.index(colour) + 1) % len(offered)]
        tip = _("{fighter} plays second, and starts with {mana}. Click for another colour.")
        gain = names.mana_of(colour, channel_gain(fight, who))
        tip = tip.format(fighter=fight.sheet(who).name, mana=gain)
        if page.add(
            Control(f"colour:{who}", cell, bound(submit, ChooseColour(who, following)), tip)
        ):
            page.glow(cell.center, (96, 56), theme.GOLD)
        page.portrait(fight, who, (cell.x + 21, y), 42)
        glyphs.glyph(page, colour, (cell.right - 14, y + 6), 28)
    return page.text(_("Catch-up"), (x - 8, y), 19, theme.GOLD, "bold", "right").x


def compose_casters(
    page: Page, right: Point, selection: Selection, select: Callable[[FighterId], None]
) -> float:
    """Returns where they begin."""
    fight, (x, y) = selection.fight, right
    if not selection.casters:
        return x
    for who in reversed(selection.casters):
        x -= 44
        cell = centred((44, 44), (x + 22, y))
        control = Control(
            f"caster:{who}", cell, bound(select, who), could_cast(fight, who, selection.veiled)
        )
        if page.add(control) or who == selection.fighter:
            page.glow(cell.center, (76, 56), theme.GOLD)
        page.portrait(fight, who, cell.center, 42)
    label = _("Can respond") if isinstance(selection.prompt, Responding) else _("Can cast")
    return page.text(label, (x - 8, y), 19, theme.GOLD, "bold", "right").x
