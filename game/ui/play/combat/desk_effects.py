"""The tab of the DM's panel that damages, heals and puts statuses and markers on fighters."""

from functools import cached_property

from game.content.definitions import Definitions
from game.content.statuses import Status
from game.content.validity import RANGES
from game.files import library
from game.machine.sides import SIDES
from game.rules.combat import edits
from game.rules.combat.group_edits import Damage, Heal
from game.rules.combat.position import Fight, FighterId
from game.rules.dm_dice import typed_amount
from game.text.combat.cards import duration_text
from game.text.combat.log import known_in
from game.text.definitions import status_text
from game.text.edits import amount_help
from game.text.searching import fold
from game.text.titles import title
from game.text.translation import _
from game.ui.play.combat.plates import mark_portraits
from game.ui.play.dm.column import Column
from game.ui.play.dm.desk import Desk
from game.ui.play.dm.markers import Markers, Worn, nobody_ticked
from game.ui.shell import routes
from game.ui.widgets.page import bound


class EffectsTab:
    def __init__(self, desk: Desk[Fight]) -> None:
        self._desk = desk
        self.ticked: frozenset[FighterId] = frozenset()
        self._amount, self._status, self._turns = "", "", 0
        self._markers = Markers(edits.MarkFighter, desk.hooks)

    @cached_property
    def _library(self) -> Definitions:
        return library.definitions()

    @property
    def _chosen(self) -> tuple[FighterId, ...]:
        return tuple(who for who in self._desk.everyone if who in self.ticked)

    @property
    def _standing(self) -> tuple[FighterId, ...]:
        """Those of them whom damage, healing and statuses can reach."""
        fighters = self._desk.position.fighters
        return tuple(who for who in self._chosen if fighters[who].standing) or self._chosen

    def compose(self, column: Column) -> None:
        desk, page, fight = self._desk, column.page, self._desk.position
        faces = column.portraits("dm-tick", fight, desk.everyone, self.ticked, self._tick, True)
        mark_portraits(column.page, fight, faces)
        for cell, side in zip(column.cells(2, 32), SIDES, strict=True):
            team, name = frozenset(fight.standing(side)), title(fight.club(side))
            click, tip = bound(self._tick_all, team), _("Tick everyone of this team who stands.")
            on = bool(team) and team <= self.ticked
            page.toggle(f"dm-tick-team:{side}", cell, name, click, on, tip=tip, size=17)
        self._compose_amount(column)
        # The game's own meaning of an id comes before the library's.
        known = self._library | known_in(fight)
        self._compose_status(column, known)
        borne = [
            Worn(
                who,
                duration_text(title(each.status), each.turns),
                edits.ClearStatus(who, each.status.id),
                status_text(each.status, known),
            )
            for who in self._chosen
            for each in fight.fighters[who].statuses
        ]
        markers = {who: fight.fighters[who].markers for who in self._chosen}
        self._markers.compose(column, fight, markers, borne)

    def _compose_amount(self, column: Column) -> None:
        page, amount = column.page, typed_amount(self._amount)
        line, *cells = column.cells(3, 38)
        page.field("dm-amount", line, self._amount, self._type, hint="5, 2d6", limit=16)
        kinds = ("dm-damage", _("Damage"), Damage), ("dm-heal", _("Heal"), Heal)
        for cell, (key, label, kind) in zip(cells, kinds, strict=True):
            if amount and self._chosen:
                self._desk.button(page, key, cell, label, kind(self._standing, amount=amount))
            else:
                why_not = amount_help() if self._chosen else nobody_ticked()
                page.button(key, cell, label, lambda: None, why_not=why_not, size=18)

    def _compose_status(self, column: Column, known: Definitions) -> None:
        page, status = column.page, known.statuses.get(self._status)
        ranked = sorted(known.statuses.values(), key=lambda s: (s.bundled, fold(title(s))))
        choices = [(None, _("New status…")), *((each.id, title(each)) for each in ranked)]
        tip = status_text(status, known) if status else None
        box, hint = column.row(38), _("Pick a status")
        page.dropdown("dm-status", box, choices, self._status, self._pick, hint=hint, tip=tip)
        row, turns = column.row(38), self._turns
        box, end = row.move_to(width=row.width - 116), row.move_to(x=row.right - 110, width=110)
        label = _("Turns: {count}").format(count=turns) if turns else _("No end")
        page.number("dm-turns", box, turns, self._last, *RANGES["status_turns"], label=label)

        def give() -> None:
            assert status is not None
            gifts = [edits.GiveStatus.of(w, status, turns or None, known) for w in self._standing]
            self._desk.hooks.submit_together(gifts)

        why_not = nobody_ticked() if not self._chosen else None if status else hint
        page.button("dm-give-status", end, _("Put on"), give, why_not=why_not, size=18)

    def _tick(self, who: FighterId) -> None:
        self.ticked ^= {who}

    def _tick_all(self, team: frozenset[FighterId]) -> None:
        self.ticked = self.ticked - team if team <= self.ticked else self.ticked | team

    def _type(self, text: str) -> None:
        self._amount = text

    def _pick(self, status: str | None) -> None:
        if status is None:
            self._desk.app.go(routes.Invent("statuses", self._take_up))
        else:
            self._status = status

    def _take_up(self, made: Status) -> None:
        self._library, self._status = library.definitions(), made.id

    def _last(self, turns: int) -> None:
        self._turns = turns
