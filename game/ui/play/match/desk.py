"""The DM's panel in a match."""

from collections.abc import Callable
from functools import cached_property, partial

from pygame import FRect

from game.machine.sides import SIDES, Side
from game.machine.state import Edit, State
from game.rules.match import edits
from game.rules.match.geometry import Square
from game.rules.match.house_rules import ELEMENTS, FEATURE_KINDS
from game.rules.match.position import Match
from game.rules.match.proposal import Proposing, Reroll
from game.rules.match.team_prompt import TeamPrompt
from game.text.definitions import feature_text
from game.text.teams import member, team
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.play.dm.column import Column, Concerning
from game.ui.play.dm.desk import Desk
from game.ui.play.match.brush import Brush, Tool, with_features
from game.ui.widgets.page import Page, bound

_PLAYERS_TAB, _FIELD_TAB = 0, 1


class MatchDesk(Desk[Match]):
    _starter: Side = "home"
    _spectators: frozenset[int] = frozenset()  # who stays out of the brawl

    @cached_property
    def brush(self) -> Brush:
        return Brush()

    def tabs(self) -> list[tuple[str, Callable[[Column], None]]]:
        return [(_("Players"), self._players), (_("Field"), self._field), (_("Game"), self._game)]

    def subject_stands(self, state: State[Match]) -> bool:
        def stage(at: State[Match]) -> object:
            prompt = at.prompt
            return prompt, prompt.pending(at.position) if isinstance(prompt, TeamPrompt) else None

        edited = isinstance(self.session.moments[-1].answer, Edit)
        return edited or stage(state) == stage(self.state)

    def follow(self, state: State[Match]) -> None:
        proposed = isinstance(self.state.prompt, Proposing)
        super().follow(state)
        self.brush.carried = None
        if isinstance(state.prompt, Proposing):
            if not proposed or self.tab == _PLAYERS_TAB:
                self.open, self.tab = True, _FIELD_TAB
        elif proposed or self.form or not state.position.dm:
            self.brush.tool = None

    @property
    def tool(self) -> Tool | None:
        return self.brush.tool_for(self.state) if self.position.dm else None

    @property
    def on_players(self) -> bool:
        return self.showing and not self.form and self.tab == _PLAYERS_TAB

    def toggle(self) -> None:
        # With the panel shut, nothing would show why clicks no longer move the players.
        self.brush.hold(None)
        super().toggle()

    def marked(self, about: object) -> tuple[Square, ...]:
        """The squares of those whom the button under the pointer is about."""
        concerned = about.who if isinstance(about, Concerning) else ()
        return tuple(self.position.players[who].at for who in concerned)

    def drag(self, start: Square | None, square: Square | None) -> None:
        brush = self.brush
        if self.tool in ("move", "pass"):
            brush.carried = start if start and brush.can_lift(self.state, start) else None
        elif self.tool not in ELEMENTS:
            # Erasing a square twice would take the sphere under its feature too.
            for each in filter(None, (start, square)):
                if each not in brush.stroke:
                    brush.stroke.add(each)
                    self.click(each)

    def drop(self, start: Square | None, square: Square | None) -> None:
        brush = self.brush
        if square and (self.tool in ELEMENTS or (brush.carried and square != start)):
            self.click(square)
        # A hand that slips a little while clicking still picks the piece up.
        if square != start:
            brush.carried = None
        brush.stroke.clear()

    def click(self, square: Square) -> None:
        brush = self.brush
        if answer := brush.answer(self.state, square):
            self.hooks.submit(answer)
        else:
            lifts = brush.carried is None and brush.can_lift(self.state, square)
            brush.carried = square if lifts else None

    def _tool(
        self, page: Page, box: FRect, tool: Tool, label: str, tip: str, icon: str | None = None
    ) -> None:
        click = bound(self.brush.hold, tool)
        page.button(
            f"tool:{tool}", box, label, click, icon=icon, tip=tip, chosen=self.tool == tool, size=18
        )

    def _players(self, column: Column) -> None:
        page, match, who = column.page, self.position, self.subject
        player = match.players[who]
        column.portraits("dm-player", match, self.everyone, [who], self.select)
        column.heading(member(match, who))
        first = len(page.controls)
        posture, sheet = column.cells(2)
        label = _("Stand up") if player.prone else _("Knock down")
        self.button(page, "dm-prone", posture, label, edits.SetProne(who, not player.prone))
        self.sheet_button(page, sheet, edits.SetPlayerSheet)
        box, span = column.labelled(_("On the next roll")), (-edits.MAX_BONUS, edits.MAX_BONUS)
        self.number(page, "dm-bonus", box, player.bonus, partial(edits.SetBonus, who), span)
        column.heading(_("Give a sphere"))
        for cell, element in zip(column.cells(4, 54), ELEMENTS, strict=True):
            give = edits.AddSphere(element, player.at)
            self.button(
                page,
                f"dm-give:{element}",
                cell,
                "",
                give,
                tip=title(self.position.element(element)),
            )
            page.sprite(f"spheres/{element}", cell.center, 0.6)
        drop, remove = column.cells(2)
        self.button(page, "dm-drop", drop, _("Drop it"), edits.DropSphere(who))
        self.button(page, "dm-take", remove, _("Remove it"), edits.RemoveSphere(player.at))
        column.concern(first, who)
        self._moving_tools(column)

    def _moving_tools(self, column: Column) -> None:
        column.heading(_("On the field"))
        move, hand = column.cells(2)
        tip = _("Drag a player, a loose sphere or a feature, or click it and then a square.")
        self._tool(column.page, move, "move", _("Move"), tip, "reposition")
        tip = _("Drag any sphere to a player or a square, or click it and then there.")
        self._tool(column.page, hand, "pass", _("Hand over"), tip, "pass")

    def _field(self, column: Column) -> None:
        page, brush = column.page, self.brush
        column.heading(_("Paint a feature"))
        for cell, kind in zip(
            [*column.cells(3, 92), *column.cells(3, 92)], FEATURE_KINDS, strict=True
        ):
            self._tool(page, cell, kind, "", feature_text(self.position.terrain.kinds[kind]))
            page.sprite(
                f"features/{kind}", (cell.centerx, cell.y + 44), 0.44 if kind == "pillar" else 0.52
            )
            at = cell.centerx, cell.bottom - 15
            page.text(
                title(self.position.terrain.kinds[kind]),
                at,
                17,
                theme.TEXT,
                "bold",
                "centre",
                cell.width - 8,
            )
        mirror, erase = column.cells(2)
        tip = _("Also paint the square opposite, through the centre.")
        label, flip = _("Mirror"), self._toggle_mirror
        page.toggle("dm-mirror", mirror, label, flip, brush.mirror, icon="mirror", tip=tip, size=18)
        tip = _("Click a feature or a sphere to remove it.")
        self._tool(page, erase, "erase", _("Erase"), tip, "trash")
        clear, reroll = column.cells(2)
        self.button(page, "dm-clear", clear, _("Clear all"), with_features(self.state, ()))
        if isinstance(self.state.prompt, Proposing):
            self.button(page, "dm-reroll", reroll, _("Reroll"), Reroll(), icon="dice")
        column.heading(_("Add a sphere"))
        for cell, element in zip(column.cells(4, 54), ELEMENTS, strict=True):
            self._tool(page, cell, element, "", title(self.position.element(element)))
            page.sprite(f"spheres/{element}", cell.center, 0.6)
        self._moving_tools(column)

    def _toggle_mirror(self) -> None:
        self.brush.mirror = not self.brush.mirror

    def _game(self, column: Column) -> None:
        page, match = column.page, self.position
        column.heading(_("Score and turn"))
        for side in SIDES:
            box, edit = column.labelled(team(match.clubs, side)), partial(edits.SetScore, side)
            self.number(
                page, f"dm-score:{side}", box, match.points(side), edit, (0, edits.MAX_SCORE)
            )
        span = (1, edits.last_turn(match.rules))
        self.number(page, "dm-turn", column.labelled(_("Turn")), match.turn, edits.SetTurn, span)
        column.heading(_("Brawl"))
        column.note(_("Who takes part"), 24)
        brawlers = self._brawlers
        column.portraits(
            "dm-brawler", match, self.everyone, brawlers, self._toggle_brawler, ticked=True
        )
        column.note(_("Who starts it"), 24)
        page.options("dm-starter", column.row(), self.sides, self._starter, self._let_start, 18)
        brawl = edits.StartBrawl(brawlers, self._starter)
        row, about = column.row(48), Concerning(brawlers)
        self.button(page, "dm-brawl", row, _("Start the brawl"), brawl, icon="brawl", about=about)

    @property
    def _brawlers(self) -> tuple[int, ...]:
        return tuple(who for who in self.everyone if who not in self._spectators)

    def _toggle_brawler(self, who: int) -> None:
        self._spectators ^= {who}

    def _let_start(self, side: Side) -> None:
        self._starter = side
