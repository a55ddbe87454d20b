"""The cards that explain a fighter, and the tags over them."""

from pygame import FRect

from game.rules.combat.position import Fight, FighterId
from game.text.combat import cards, names
from game.text.combat.log import known_in
from game.text.definitions import status_text
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas
from game.ui.play.combat.ability_card import card_text, weapon_amount
from game.ui.play.combat.tags import Tag, borne_tags
from game.ui.widgets.cards import Card

_WIDTH = 530
_BESIDE, _BELOW = 320, FRect(0, 0, 400, 40)  # the room for what an ability does, by its name
_MOST_EXPLAINED, _MOST_LISTED = 3, 8


def tag_rows(card: Card, canvas: Canvas, fight: Fight, tags: list[Tag]) -> None:
    known = known_in(fight)
    for index, tag in enumerate(tags[:_MOST_LISTED]):

        def heading(box: FRect, tag: Tag = tag) -> None:
            canvas.icon(tag.icon or "status", (box.x + 13, box.centery), 26, tag.colour)
            end = canvas.text(tag.lasts, box.midright, 18, theme.QUIET, align="right").x
            name = title(tag.status) if tag.status else tag.words
            canvas.text(
                name, (box.x + 34, box.centery), 20, tag.colour, "bold", room=end - box.x - 42
            )

        card.custom(30, heading)
        if tag.status and index < _MOST_EXPLAINED:
            card.text(status_text(tag.status, known), size=18)
            if tag.status.text and len(tags) == 1:
                card.text(tag.status.text, theme.QUIET, 18)
    if len(tags) > _MOST_LISTED:
        card.text(_("and {count} more").format(count=len(tags) - _MOST_LISTED), theme.QUIET)


def sheet_card(canvas: Canvas, fight: Fight, who: FighterId, veiled: bool) -> Card:
    fighter, known = fight.fighters[who], known_in(fight)
    sheet = fighter.sheet
    card = Card(canvas, _WIDTH).title(names.target(fight, who), names.line(fighter.line))
    card.row(names.weapon(sheet.weapon), _("{amount} damage").format(amount=weapon_amount(fighter)))
    card.row(_("Resilience"), str(sheet.resilience))
    if sheet.turns_a_round > 1:
        card.row(_("Turns a round"), str(sheet.turns_a_round))
    if sheet.minion:
        card.text(_("A minion: dies at once at 0 endurance."), theme.QUIET)
    for lasting in fighter.lasting[:4]:
        card.text(cards.capitalised(cards.lasting_text(lasting)), theme.GOLD)
    if borne := borne_tags(fighter):
        tag_rows(card.rule(), canvas, fight, borne)
    if abilities := () if veiled else (*sheet.knows[:6], *sheet.innate):
        card.rule()
    for ability in abilities:
        does = card_text(ability, known=known)
        if canvas.measure(does, 17) <= _BESIDE:
            card.row(title(ability), does, theme.BRASS)
        else:
            card.row(title(ability), "", theme.BRASS)
            card.text(canvas.cut_to(does, _BELOW, 17), size=17)
    return card
