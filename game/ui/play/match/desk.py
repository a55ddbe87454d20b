"""The DM's panel in a match."""

from collections.abc import Callable
from functools import cached_property, partial

from pygame import FRect

from game.content.definitions import Definitions
from game.content.field import Element, FeatureKind
from game.files import library
from game.machine.prompts import Answer
from game.machine.sides import SIDES, Side
from game.machine.state import Edit, State, refusal
from game.rules.match import edits
from game.rules.match.geometry import Square
from game.rules.match.position import Match
from game.rules.match.proposal import Proposing, Reroll
from game.rules.match.team_edits import SendOff
from game.rules.match.team_prompt import TeamPrompt
from game.text.match.refusals import refusal_text
from game.text.teams import member, team
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import Words, columns
from game.ui.gfx.field_art import Piece, draw_piece
from game.ui.play.dm.column import Column, Concerning
from game.ui.play.dm.desk import Desk
from game.ui.play.dm.markers import Markers
from game.ui.play.match.bench import Bench
from game.ui.play.match.brush import Brush, Tool, introduction, knowing, with_features
from game.ui.play.match.palette import entries, on_offer, piece_key, piece_tip
from game.ui.shell import routes
from game.ui.widgets.page import Page, bound
from game.ui.widgets.search import BOX_HEIGHT, Search

PLAYERS_TAB, FIELD_TAB, GAME_TAB = range(3)
_SPHERES_ACROSS = 6
_FIELD_TOOLS = 4 * 48  # the height of the rows under the palette


class MatchDesk(Desk[Match]):
    _starter: Side = "home"
    _spectators: frozenset[int] = frozenset()  # who stays out of the brawl
    _bench: Bench | None = None  # while a substitute is being chosen
    _marking = False

    @cached_property
    def _markers(self) -> Markers:
        return Markers(edits.MarkPlayer, self.hooks)

    @cached_property
    def brush(self) -> Brush:
        return Brush()

    @cached_property
    def _library(self) -> Definitions:
        return library.definitions()

    @cached_property
    def _searches(self) -> tuple[Search, Search]:
        return Search("dm-spheres"), Search("dm-palette")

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
        self.brush.carried = self._bench = None
        if isinstance(state.prompt, Proposing):
            if not proposed or self.tab == PLAYERS_TAB:
                self.open, self.tab = True, FIELD_TAB
        elif proposed or self.form or not state.position.dm:
            self.brush.tool = None

    @property
    def tool(self) -> Tool | None:
        return self.brush.tool_for(self.state) if self.position.dm else None

    @property
    def on_players(self) -> bool:
        return self.showing and not self.form and self.tab == PLAYERS_TAB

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
        elif not isinstance(self.tool, Element):
            # Erasing a square twice would take the sphere under its feature too.
            for each in filter(None, (start, square)):
                if each not in brush.stroke:
                    brush.stroke.add(each)
                    self.click(each)

    def drop(self, start: Square | None, square: Square | None) -> None:
        brush = self.brush
        if square and (isinstance(self.tool, Element) or (brush.carried and square != start)):
            self.click(square)
        # A hand that slips a little while clicking still picks the piece up.
        if square != start:
            brush.carried = None
        brush.stroke.clear()

    def click(self, square: Square) -> None:
        brush = self.brush
        if answer := brush.answer(self.state, square):
            self._submit_with(brush.tool, answer)
        else:
            lifts = brush.carried is None and brush.can_lift(self.state, square)
            brush.carried = square if lifts else None

    def _submit_with(self, tool: Tool | None, answer: Answer) -> None:
        """A kind from the library joins the game only when it is really used."""
        if isinstance(tool, Piece) and (first := introduction(self.position, tool)):
            if why_not := refusal(knowing(self.state, tool), answer):
                self.hooks.notify(refusal_text(self.position, why_not))
                return
            self.hooks.submit(first)
        self.hooks.submit(answer)

    def _tool(
        self, page: Page, box: FRect, tool: Tool, label: str, tip: Words, icon: str | None = None
    ) -> None:
        click = bound(self.brush.hold, tool)
        key = piece_key(tool) if isinstance(tool, Piece) else tool
        page.button(
            f"tool:{key}", box, label, click, icon=icon, tip=tip, chosen=self.tool == tool, size=18
        )

    def _players(self, column: Column) -> None:
        page, match, who = column.page, self.position, self.subject
        player = match.players[who]
        column.portraits("dm-player", match, self.everyone, [who], self.select)
        column.heading(member(match, who))
        if self._bench:
            page.button("dm-bench-back", column.row(), _("Back"), self._flip_bench, icon="left")
            self._bench.compose(column, self.state, who)
            return
        if self._marking:
            page.button("dm-markers", column.row(), _("Back"), self._flip_markers, icon="left")
            self._markers.compose(column, match, {who: player.markers})
            return
        first, row = len(page.controls), column.row()
        flag = row.move_to(x=row.right - 44, width=44)
        page.button("dm-markers", flag, "", self._flip_markers, icon="flag", tip=_("Markers"))
        posture, sheet = columns(row.move_to(width=row.width - 50), 2, 6)
        label = _("Stand up") if player.prone else _("Knock down")
        self.button(page, "dm-prone", posture, label, edits.SetProne(who, not player.prone))
        self.sheet_button(page, sheet, edits.SetPlayerSheet)
        off, swap = column.cells(2)
        self.button(page, "dm-send-off", off, _("Send off"), SendOff(who))
        page.button("dm-substitute", swap, _("Substitute"), self._flip_bench, size=18)
        box, span = column.labelled(_("On the next roll")), (-edits.MAX_BONUS, edits.MAX_BONUS)
        self.number(page, "dm-bonus", box, player.bonus, partial(edits.SetBonus, who), span)
        column.heading(_("Give a sphere"))
        self._spheres_to_give(column, player.at)
        drop, remove = column.cells(2)
        self.button(page, "dm-drop", drop, _("Drop it"), edits.DropSphere(who))
        self.button(page, "dm-take", remove, _("Remove it"), edits.RemoveSphere(player.at))
        column.concern(first, who)
        column.heading(_("On the field"))
        self._moving_tools(column)

    def _flip_markers(self) -> None:
        self._marking = not self._marking

    def _flip_bench(self) -> None:
        self._bench = None if self._bench else Bench(self.hooks.submit)

    def _spheres_to_give(self, column: Column, at: Square) -> None:
        page, spheres = column.page, on_offer(self._library, self.position)[1]
        area = column.row(54 + (BOX_HEIGHT + 6) * (len(spheres) > _SPHERES_ACROSS))
        listed = self._searches[0].over(page, area, entries(spheres), 53, 6, _SPHERES_ACROSS)
        for sphere, cell in listed:
            give = partial(self._submit_with, sphere, edits.AddSphere(sphere.id, at))
            page.button(f"dm-give:{piece_key(sphere)}", cell, "", give, tip=piece_tip(sphere))
            draw_piece(page, sphere, cell.center, 50)

    def _moving_tools(self, column: Column) -> None:
        move, hand = column.cells(2)
        tip = _("Drag a player, a loose sphere or a feature, or click it and then a square.")
        self._tool(column.page, move, "move", _("Move"), tip, "reposition")
        tip = _("Drag any sphere to a player or a square, or click it and then there.")
        self._tool(column.page, hand, "pass", _("Hand over"), tip, "pass")

    def _field(self, column: Column) -> None:
        page, brush = column.page, self.brush
        self._palette(page, column.row(column.rest.height - _FIELD_TOOLS))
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
        invent, pin = column.cells(2)
        tip = _("Make up a feature and paint with it. It is kept in your library.")
        click = bound(self.app.go, routes.Invent("feature_kinds", self._take_up))
        page.button("dm-invent", invent, _("Invent"), click, icon="pencil", tip=tip, size=18)
        tip = _("A pinned feature stays when the field changes. Click one to pin or unpin it.")
        self._tool(page, pin, "pin", _("Pin"), tip, "pin")
        self._moving_tools(column)

    def _take_up(self, kind: FeatureKind) -> None:
        self._library |= Definitions.of([kind])
        self._searches[1].find("")
        self.brush.hold(kind)

    def _palette(self, page: Page, box: FRect) -> None:
        kinds, spheres = on_offer(self._library, self.position)
        for piece, cell in self._searches[1].over(page, box, entries(kinds + spheres), 78, 6, 3):
            self._tool(page, cell, piece, "", piece_tip(piece))
            draw_piece(page, piece, (cell.centerx, cell.y + 30), 50)
            at = cell.centerx, cell.bottom - 13
            page.text(title(piece), at, 16, theme.TEXT, "bold", "centre", cell.width - 6)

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
