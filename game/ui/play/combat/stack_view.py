"""The stack: its cards, top first, with arrows to their targets."""

from pygame import FRect, Vector2

from game.content.sheets import Character
from game.machine.sides import Side
from game.rules.combat.position import Fight, FighterId, Item
from game.rules.combat.targets import struck
from game.text.combat import cards, names
from game.text.phrases import fill
from game.text.translation import _
from game.ui.gfx import ability_art, arrows, medallions, remembered, shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.play.combat import glyphs, tags
from game.ui.play.combat.ability_card import FADED_INK, INK, PARCHMENT, text_in, weapon_amount
from game.ui.play.combat.stage import Stage
from game.ui.widgets.page import Control, Page

_WIDTH = 400
_ROOM = 300
_CLEARANCE, _HEAD = 40, 27
_MOST_MARCHING = 3  # arrows; more stand still, or the whole field would crawl
_FULL, _SLIM, _GAP = 104, 42, 5


def card_boxes(stage: Stage) -> list[tuple[Item, FRect]]:
    """The lower cards are slim where whole ones would hide a crowd's far tier."""
    shown = stage.fight.stack[::-1][: _ROOM // _SLIM]
    room = FRect(stage.view.centerx - _WIDTH / 2, stage.view.top + 54, _WIDTH, _ROOM)
    may_hide = stage.layout.tiered and len(shown) > 1
    bodies = (spot.body for spot in stage.layout.spots.values()) if may_hide else ()
    beneath = [body.top for body in bodies if body.colliderect(room)]
    heads = min(beneath, default=room.bottom)
    boxes, y = [], room.top
    for index, item in enumerate(shown):
        spare = (heads if index else room.bottom) - y - _SLIM * (len(shown) - index - 1)
        height = _FULL if spare >= _FULL else _SLIM
        boxes.append((item, FRect(room.x, y, _WIDTH, height - _GAP)))
        y += height
    return boxes


def compose_stack(page: Page, stage: Stage) -> None:
    fight, view, boxes = stage.fight, stage.view, card_boxes(stage)
    if not boxes:
        return
    heading = _("The stack")
    if len(boxes) < len(fight.stack):
        heading = _("The stack: top {shown} of {count}").format(
            shown=len(boxes), count=len(fight.stack)
        )
    page.glow((view.centerx, view.top + 30), (460, 60), theme.NIGHT, 0.7)
    page.text(heading, (view.centerx, view.top + 30), 23, face="title", align="centre", room=_WIDTH)
    for index, (item, box) in enumerate(boxes):
        what = _what(fight, item)
        text = item.ability.text if item.ability and item.ability.text != what else ""
        page.add(Control(f"stack:{index}", box, tip=f"{what} · {text}" if text else what))
        _draw(page, box, fight, item, what)
    if len(boxes) > 1:
        first, label = boxes[0][1], _("Resolves first")
        page.tag(
            label, (first.x - 22 - page.measure(label, 18, "bold") / 2, first.centery), theme.GOLD
        )


def warm_up(canvas: Canvas, fight: Fight, who: FighterId) -> None:
    """Draws ahead the pictures on the cards that a fighter may play."""
    sheet = fight.sheet(who)
    for ability in (None, *sheet.knows, *sheet.innate):
        item = Item(who, None, ability)
        _draw(canvas, FRect(0, 0, _WIDTH, _FULL - _GAP), fight, item, _what(fight, item))


def _draw(canvas: Canvas, box: FRect, fight: Fight, item: Item, what: str) -> None:
    owner, aim = fight.fighters[item.owner], _aim(fight, item)
    colour = fight.club(owner.side).colour
    remembered.draw(canvas, _card, box, item, owner.sheet, owner.side, colour, what, aim)


def _what(fight: Fight, item: Item) -> str:
    if item.ability:
        return text_in(fight, item.ability, item.x)
    if isinstance(item.target, int) and not fight.fighters[item.target].standing:
        return _("Finishing blow")
    return _("{amount} damage").format(amount=weapon_amount(fight.fighters[item.owner]))


def _aim(fight: Fight, item: Item) -> str:
    if item.target is not None:
        return names.target(fight, item.target).text
    return cards.aim_text(item.ability.target) if item.ability else ""


def _card(
    canvas: Canvas,
    box: FRect,
    item: Item,
    owner: Character,
    side: Side,
    colour: str,
    what: str,
    aim: str,
) -> None:
    full = box.height > _SLIM
    canvas.plate(box.inflate(6, 6), shapes.flat(theme.INK, 10))
    canvas.plate(box, PARCHMENT)
    tab = box.move_to(width=box.height * 0.9)
    canvas.plate(tab, shapes.Skin(theme.light(colour), colour, colour, 1, 9))
    canvas.image(medallions.portrait(owner, colour, side, canvas.px(tab.width - 6)), tab.center)
    x, right = tab.right + 12, box.right - 12
    top = box.y + 22 if full else box.centery
    if not full:
        right = canvas.text(aim, (right, top), 17, FADED_INK, align="right", room=140).x
    elif item.ability and item.ability.cost:
        right = glyphs.draw_cost(canvas, item.ability.cost, (right, top + 2))
    canvas.text(names.item(item), (x, top), 23 if full else 19, INK, "title", room=right - x - 6)
    if full:
        aims = (
            _("{fighter} · Target: {target}") if item.ability else _("{fighter} attacks {target}")
        )
        who = fill(aims, fighter=owner.name, target=aim)
        room = box.right - x - 56
        if canvas.measure(what, 17, "bold") <= room:
            canvas.text(who, (x, box.y + 50), 18, FADED_INK, room=room)
            canvas.text(what, (x, box.y + 77), 19, INK, "bold", room=room)
        else:
            canvas.text(who, (x, box.y + 44), 16, FADED_INK, room=room)
            first, *rest = canvas.wrap(what, 16, room, "bold")
            canvas.text(first, (x, box.y + 65), 16, INK, "bold", room=room + 2)
            more = " ".join("".join(span.text for span in line) for line in rest)
            canvas.text(more, (x, box.y + 85), 16, INK, "bold", room=room)
        sign = FRect(box.right - 55, box.y + 43, 50, 50)
        if item.ability:
            ability_art.draw_framed(canvas, item.ability, sign)
        else:
            weapon = "attack" if owner.weapon == "melee" else "bow"
            canvas.icon(weapon, sign.center, 38, theme.mix(colour, INK, 0.5))


def draw_aims(canvas: Canvas, stage: Stage, clock: float) -> None:
    fight, boxes, aims = stage.fight, card_boxes(stage), []
    for depth, (item, box) in enumerate(boxes):
        colour = theme.light(fight.club(fight.side(item.owner)).colour)
        for target in struck(fight, item):
            if spot := stage.layout.spots.get(target):
                outward = 1 if spot.feet.x > box.centerx else -1
                start = Vector2(box.midright if outward > 0 else box.midleft)
                # A higher card's arrow lands further out, so that no two cross.
                apart = min(44, 110 / len(boxes)) * ((len(boxes) - 1) / 2 - depth)
                # Over a crowd's near tier there is somebody else's plate.
                drop = 30 if spot.sky > stage.view.top else -8
                tip = tags.clear_of_tags(fight, target, spot, spot.body.top + drop, _HEAD)
                end = Vector2(spot.feet.x + outward * apart, tip)
                bend = Vector2(end.x, start.y)
                if outward * (end.x - start.x) < _CLEARANCE:
                    # Round the cards, which would otherwise hide the whole arrow.
                    end.y = max(end.y, boxes[-1][1].bottom + 44)
                    swing = 2 * _CLEARANCE + 40 * (len(boxes) - 1 - depth)
                    bend = Vector2(start.x + outward * swing, (2 * start.y + end.y) / 3)
                aims.append((start, bend, end, colour))
    scale, march = canvas.scale, clock * 2 * (len(aims) <= _MOST_MARCHING)
    for start, bend, end, colour in aims:
        path = start * scale, bend * scale, end * scale
        arrows.dashed(canvas.put, path, colour, 8 * scale, march)
