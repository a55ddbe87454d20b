"""What the board shows while the pointer rests on a button or on the roster."""

from collections.abc import Callable

from pygame import FRect

from game.machine.prompts import Answer
from game.match.actions import Wait
from game.match.choices import VERBS, Verb
from game.match.declaration import Declare
from game.match.geometry import Square
from game.ui import shapes, theme
from game.ui.cards import Card
from game.ui.match.action_bar import sole_answer
from game.ui.match.board import Board
from game.ui.match.odds_card import player_rows
from game.ui.match.selection import Selection
from game.ui.page import Control, Page, bound


def _aimed_verb(page: Page) -> Verb | None:
    aimed = (verb for verb in VERBS if verb not in ("wait", "other"))
    return next((verb for verb in aimed if page.hovered == f"verb:{verb}"), None)


def lit_targets(page: Page, selection: Selection) -> dict[Square, list[Answer]]:
    """Hovering a button lights its targets before it is even pressed."""
    if (verb := _aimed_verb(page)) and selection.choices:
        return Selection(selection.state, selection.player, verb).targets
    return selection.targets


def _compose_links(page: Page, board: Board, open_rule: Callable[[str], object]) -> None:
    def unpin() -> None:
        board.pinned = False

    # A click that misses the rows only puts the card away: it never plays.
    page.add(Control("unpin", page.box, unpin))
    for index, (row, rule) in enumerate(board.links):
        if page.add(Control(f"odds:{index}:{rule}", row.inflate(16, 0), bound(open_rule, rule))):
            page.plate(row.inflate(16, 0), shapes.flat(theme.GOLD, 5, 0.2))
        page.fill(FRect(row.x - 8, row.y + 4, 3, row.height - 8), theme.GOLD)


def compose_cards(
    page: Page,
    board: Board,
    selection: Selection,
    submit: Callable[[Answer], None],
    open_rule: Callable[[str], object],
) -> None:
    match, verb = selection.match, _aimed_verb(page)
    hovered = next((c for c in page.controls if c.key == page.hovered), None)
    board.pinnable = not (selection.verb or selection.menu_at)
    if board.pinned and board.explained:
        answers, beside = board.explained
        board.explain(page, match, *answers, beside=beside)
        _compose_links(page, board, open_rule)
    elif verb and (answer := sole_answer(selection, verb)):
        board.explain(page, match, answer)
    elif hovered and hovered.key.startswith("player:"):
        who = int(hovered.key.removeprefix("player:"))
        action = match.players[who].action
        if action and not isinstance(action, Wait):
            board.explain(page, match, Declare(who, action))
        else:
            card = Card(page)
            player_rows(card, match, who)
            card.show(hovered.box, board.camera.view)
    else:
        board.compose_explanations(page, selection, submit)
