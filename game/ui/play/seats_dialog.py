"""How each team likes to play, changeable in the middle of a game."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.machine.prompts import Answer
from game.machine.sides import SIDES, Side
from game.machine.state import refusal
from game.rules.combat.commands import Surrender
from game.rules.combat.position import Fight
from game.session.seats import Seat, Stop
from game.session.session import Session
from game.text import teams
from game.text.log import refusal_text
from game.text.translation import _
from game.ui.gfx import art
from game.ui.gfx.canvas import centred, columns
from game.ui.play.seat_row import compose_seat
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, Question
from game.ui.widgets.page import Page, bound


class SeatsDialog(Dialog):
    size = (1240, 640)

    def __init__(
        self,
        app: App,
        session: Session,
        submit: Callable[[Answer], None],
        reseated: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._session, self._submit, self._reseated = session, submit, reseated
        if not isinstance(session.position, Fight):
            self.size = (1240, 430)  # a match has no windows to stop at, and no surrender

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Teams"))
        halves = columns(FRect(box.x, box.y + 70, box.width, box.height - 160), 2, 60)
        for side, half in zip(SIDES, halves, strict=True):
            self._compose_side(page, half, side)
        page.primary(
            "close", centred((320, 62), (box.centerx, box.bottom - 31)), _("Close"), self.app.back
        )

    def _compose_side(self, page: Page, box: FRect, side: Side) -> None:
        position, seat = self._session.position, self._session.seats[side]
        page.image(art.crest(position.club(side), side, page.px(56)), (box.x + 28, box.y + 28))
        page.text(
            teams.team(position.clubs, side),
            (box.x + 68, box.y + 28),
            30,
            face="title",
            room=box.width - 70,
        )
        row = FRect(box.x, box.y + 76, box.width, 54)
        compose_seat(page, row, side, seat, partial(self._reseat, side))
        row = row.move(0, 124)
        if isinstance(position, Fight):
            page.heading(_("Also ask us in every"), row.move_to(height=30))
            stops: tuple[tuple[Stop, str], ...] = (("upkeep", _("Upkeep")), ("end", _("End phase")))
            for cell, (phase, label) in zip(columns(row.move(0, 36), 2), stops, strict=True):
                click = bound(lambda stop: self._toggle_stop(side, stop), phase)
                chosen = phase in seat.stops
                page.button(
                    f"stop:{side}:{phase}",
                    cell,
                    label,
                    click,
                    chosen=chosen,
                    icon="check" if chosen else None,
                )
            why_not = refusal(self._session.state, Surrender(side))
            reason = refusal_text(position, why_not) if why_not else None
            page.button(
                f"surrender:{side}",
                row.move_to(bottom=box.bottom),
                _("Surrender"),
                bound(self._ask_surrender, side),
                icon="flag",
                why_not=reason,
            )

    def _reseat(self, side: Side, seat: Seat) -> None:
        self._session.seats[side] = seat
        self._reseated()

    def _toggle_stop(self, side: Side, phase: Stop) -> None:
        seat = self._session.seats[side]
        self._reseat(side, replace(seat, stops=tuple(sorted({*seat.stops} ^ {phase}))))

    def _ask_surrender(self, side: Side) -> None:
        def agree() -> None:
            self.app.back()
            self._submit(Surrender(side))

        body = _("The rivals win, and decide the losers’ fate.")
        self.app.push(Question(self.app, _("Surrender?"), body, _("Surrender"), agree))
