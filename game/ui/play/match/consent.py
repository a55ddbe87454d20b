"""A changed action beside the old one, for the DM to allow or refuse."""

from collections.abc import Callable

from pygame import FRect

from game.machine.prompts import Answer, Done
from game.rules.match.actions import Other, Wait
from game.rules.match.choices import verb_of
from game.rules.match.declaration import Consenting, declaration_refusal
from game.rules.match.position import Match
from game.rules.rulings import Deny
from game.text.match import names
from game.text.phrases import fill
from game.text.teams import member
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.play.match.odds_card import chance_span
from game.ui.widgets.cards import place
from game.ui.widgets.page import Control, Page, bound


def compose_consent(
    page: Page,
    view: FRect,
    match: Match,
    prompt: Consenting,
    beside: FRect,
    submit: Callable[[Answer], None],
) -> None:
    who = prompt.player
    box = place(FRect(0, 0, 620, 236), beside.inflate(140, 100), view)
    page.add(Control("consent", box))
    page.plate(box, shapes.CARD._replace(opacity=1))
    inside = box.inflate(-32, -24)
    heading = fill(_("{player} asks to change"), player=member(match, who))
    at = inside.centerx, inside.y + 16
    page.text(heading, at, 24, face="title", align="centre", room=inside.width)
    page.icon("right", (inside.centerx, inside.y + 94), 30, theme.GOLD)
    sides = (
        ("deny", match.players[who].action or Wait(), _("Refuse"), "close", Deny()),
        ("allow", prompt.action, _("Allow"), "check", Done()),
    )
    for half, (key, action, label, icon, answer) in zip(columns(inside, 2, 40), sides, strict=True):
        card = FRect(half.x, half.y + 42, half.width, 104)
        page.plate(card, shapes.ROW)
        page.icon(verb_of(action), (card.x + 32, card.centery), 42)
        caption = _("Declared") if key == "deny" else _("Instead")
        page.text(caption, (card.x + 62, card.y + 18), 17, theme.BRASS, "title", room=120)
        words = FRect(card.x + 62, card.y + 36, card.width - 70, 62)
        page.paragraph(names.action(match, action), words, 20)
        if not (isinstance(action, Wait | Other) or declaration_refusal(match, who, action)):
            chance = chance_span(match, who, action)
            page.text(chance, (card.right - 10, card.y + 18), 20, align="right", room=76)
        foot = FRect(half.x, half.bottom - 56, half.width, 56)
        page.button(key, foot, label, bound(submit, answer), icon=icon)
