"""What the board shows while the pointer rests on a button or on the roster."""

from collections.abc import Callable

from pygame import FRect

from game.machine.prompts import Answer
from game.rules.match.actions import Wait
from game.rules.match.choices import VERBS, Verb
from game.rules.match.declaration import Declare
from game.rules.match.geometry import Square
from game.ui.gfx import shapes, theme
from game.ui.play.match.action_bar import sole_answer
from game.ui.play.match.board import Board
from game.ui.play.match.roster import Listed
from game.ui.play.match.selection import Selection
from game.ui.play.match.square_card import player_rows
from game.ui.widgets.cards import Card
from game.ui.widgets.page import Control, Page, bound


def _aimed_verb(page: Page) -> Verb | None:
    aimed = (verb for verb in VERBS if verb not in ("wait", "other"))
    return next((verb for verb in aimed if page.pointed_at == verb), None)


def lit_targets(page: Page, selection: Selection) -> dict[Square, list[Answer]]:
    """Hovering a button lights its targets before it is even pressed."""
    if (verb := _aimed_verb(page)) and selection.choices:
        return Selection(selection.state, selection.pending, selection.player, verb).targets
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
    board.pinnable = not (selection.verb or selection.menu_at)
    if board.pinned and board.explained:
        answers, beside = board.explained
        board.explain(page, match, *answers, beside=beside)
        _compose_links(page, board, open_rule)
    elif verb and (answer := sole_answer(selection, verb)):
        board.explain(page, match, answer)
    elif page.hovered and isinstance(listed := page.pointed_at, Listed):
        who = listed.who
        action = match.players[who].action
        if action and not isinstance(action, Wait):
            board.explain(page, match, Declare(who, action))
        else:
            card = Card(page)
            player_rows(card, match, who)
            card.show(page.hovered.box, board.camera.view)
    else:
        board.compose_explanations(page, selection, submit)
