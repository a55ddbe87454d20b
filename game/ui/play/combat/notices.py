"""Cards over the field that are not on the stack: a trigger as it fires, and one for the DM."""

from pygame import FRect

from game.content.statuses import Status
from game.rules.combat.position import Item
from game.rules.combat.resolving import Interpreting
from game.text.combat import cards, names
from game.text.combat.triggers import trigger_text
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.animation import ease_out
from game.ui.gfx.canvas import LINE_HEIGHT, Canvas
from game.ui.play.combat import glyphs, tags
from game.ui.play.combat.ability_card import FADED_INK, INK, PARCHMENT
from game.ui.play.combat.stage import Stage
from game.ui.widgets.cards import place
from game.ui.widgets.page import Action, Control, Page


def draw_trigger(canvas: Canvas, stage: Stage, item: Item, progress: float) -> None:
    assert item.ability is not None
    fight, trigger = stage.fight, item.ability
    own = (each for each in fight.fighters[item.owner].bearing if each.id == trigger.id)
    status = next(own, Status(trigger.id, trigger.name, triggers=(trigger,)))
    words = trigger_text(trigger, stage.known)
    height = 52 + min(4, len(canvas.wrap(words, 18, 330))) * 18 * LINE_HEIGHT
    bearer = tags.with_tags(fight, item.owner, stage.spot(item.owner))
    box = place(FRect(0, 0, 424, height), bearer, stage.view)
    box.y += 24 * (1 - ease_out(min(1, progress * 5)))
    canvas.plate(box, shapes.CARD._replace(edge=theme.GOLD, line=3, opacity=1))
    canvas.glow((box.x + 42, box.centery), (110, 110), theme.GOLD, 0.6)
    canvas.icon(glyphs.status_icon(status), (box.x + 42, box.centery), 52, "#FFF6D0")
    canvas.text(names.item(item), (box.x + 82, box.y + 23), 22, theme.GOLD, "title", room=330)
    canvas.paragraph(words, FRect(box.x + 82, box.y + 40, 330, height - 46), 18)


def compose_by_dm(page: Page, stage: Stage, prompt: Interpreting, tools: Action | None) -> None:
    """`tools` opens the DM's panel, if it is shut."""
    fight, view, item = stage.fight, stage.view, prompt.item
    assert item.ability is not None
    width = min(760, view.width - 80)
    text = item.ability.text or cards.effects_text(item.ability, item.x, stage.known)
    height = min(230, len(page.wrap(text, 22, width - 48)) * 22 * LINE_HEIGHT + 2)
    box = FRect(view.centerx - width / 2, view.top + 16, width, height + 96 + 50 * bool(tools))
    page.add(Control("by-dm", box))
    page.cover(box)
    page.plate(box.inflate(6, 6), shapes.flat(theme.INK, 10))
    page.plate(box, PARCHMENT)
    page.portrait(fight, item.owner, (box.x + 48, box.y + 42), 60)
    page.icon("dm", (box.right - 42, box.y + 40), 44, FADED_INK)
    page.text(names.item(item), (box.x + 90, box.y + 28), 26, INK, "title", room=width - 170)
    aim = ", ".join(names.target(fight, target).text for target in prompt.targets)
    who = _("{fighter} · Target: {target}").format(fighter=fight.sheet(item.owner).name, target=aim)
    page.text(who, (box.x + 90, box.y + 58), 18, FADED_INK, room=width - 170)
    page.paragraph(text, FRect(box.x + 24, box.y + 82, width - 48, height), 22, INK)
    if tools:
        button = FRect(box.centerx - 150, box.bottom - 56, 300, 44)
        page.button("by-dm-tools", button, _("The DM’s panel"), tools, icon="dm")
