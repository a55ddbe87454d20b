"""The DM's panel in a fight."""

from collections.abc import Callable
from functools import cached_property, partial

from game.content.abilities import COLOURS
from game.content.sheets import Character
from game.files import library
from game.machine.sides import SIDES, Result, Side
from game.machine.state import State, refusal
from game.rules import brawl
from game.rules.combat import edits
from game.rules.combat.acting import other_line
from game.rules.combat.ending import losers
from game.rules.combat.position import FATES, Fight
from game.rules.combat.resolving import Interpreting
from game.text import teams
from game.text.combat import names
from game.text.edits import gauge_name
from game.text.log import refusal_text
from game.text.searching import fold
from game.text.titles import localised, title
from game.text.translation import _
from game.ui.gfx import medallions
from game.ui.play.combat import glyphs
from game.ui.play.combat.desk_effects import EffectsTab
from game.ui.play.combat.plates import mark_portraits
from game.ui.play.dm.column import Column
from game.ui.play.dm.desk import Desk
from game.ui.shell import routes
from game.ui.widgets.page import Control, bound
from game.ui.widgets.search import Entry, Search

_EFFECTS_TAB = 3


class FightDesk(Desk[Fight]):
    _joining: Side = "away"
    _invited = False  # a panel that opened by itself keeps the DM's secrets

    @cached_property
    def _effects(self) -> EffectsTab:
        return EffectsTab(self)

    @property
    def everyone(self) -> list[int]:
        """The summoned leave the panel when they die, or a long fight would fill it."""
        fighters = self.position.fighters
        gone = {who for who, each in enumerate(fighters) if each.summoned and not each.alive}
        return [who for who in super().everyone if who not in gone] or super().everyone

    @cached_property
    def _bench(self) -> tuple[list[Entry[Character]], Search]:
        """The bestiary, and then every team's characters, who are also found by its name."""
        known = library.definitions()
        creatures = [
            (localised(known.creature(key)), title(each), not each.bundled)
            for key, each in known.creatures.items()
        ]
        return sorted(creatures, key=lambda each: fold(each[1])) + [
            (sheet, f"{sheet.name} {title(team.club)}", not team.club.bundled)
            for team in library.teams().values
            for sheet in team.characters
        ], Search("dm-bench")

    @property
    def veiled(self) -> frozenset[int]:
        fighters = () if self.showing and self._invited else self.position.fighters
        return frozenset(who for who, fighter in enumerate(fighters) if fighter.hidden)

    def toggle(self) -> None:
        super().toggle()
        self._invited = self.showing

    def _invite(self) -> None:
        self._invited = True

    def tabs(self) -> list[tuple[str, Callable[[Column], None]]]:
        return [
            (_("Fighters"), self._fighters),
            (_("Bring in"), self._bring_in),
            (_("Game"), self._game),
            (_("Effects"), self._effects.compose),
        ]

    def subject_stands(self, state: State[Fight]) -> bool:
        def stage(at: State[Fight]) -> object:
            return at.prompt, at.position.turn.number, at.position.phase, len(at.position.stack)

        return stage(state) == stage(self.state)

    def follow(self, state: State[Fight]) -> None:
        before, asked = self.position.result, self.state.prompt
        self._invited = self.showing and not self.veiled
        super().follow(state)
        if isinstance(prompt := state.prompt, Interpreting) and prompt != asked:
            self.open, self.tab = True, _EFFECTS_TAB
            self._effects.ticked = frozenset(who for who in prompt.targets if isinstance(who, int))
        if state.position.result != before and (beaten := losers(state.position)):
            self.tab, self.subject, self.holds_subject = 0, beaten[0], True

    def _fighters(self, column: Column) -> None:
        page, fight, who = column.page, self.position, self.subject
        fighter = fight.fighters[who]
        faces = column.portraits("dm-fighter", fight, self.everyone, [who], self.select)
        mark_portraits(page, fight, faces)
        column.heading(names.target(fight, who))
        if who in losers(fight):
            for cell, fate in zip(column.cells(3), FATES, strict=True):
                edit, chosen = edits.SetFate(who, fate), fighter.fate == fate
                self.button(
                    page, f"dm-fate:{fate}", cell, names.sentence(fate), edit, chosen=chosen
                )
            return
        icons = {"endurance": "heart", "shield": "shield", "energy": "energy"}
        cells = [cell for _row in range(5) for cell in column.cells(2, 38)]
        for cell, gauge in zip(cells, edits.GAUGES, strict=False):
            sign = cell.move_to(width=40)
            page.add(Control(f"dm-sign:{gauge}", sign, tip=gauge_name(gauge)))
            if gauge in COLOURS:
                glyphs.glyph(page, gauge, sign.center, 30)
            elif gauge == "ap":
                page.text(_("AP"), sign.center, 19, face="bold", align="centre", room=38)
            else:
                page.icon(icons[gauge], sign.center, 28)
            value, most = edits.reading(fighter, gauge), edits.ceiling(fighter, gauge)
            box = cell.move_to(x=cell.x + 42, width=cell.width - 42)
            if gauge == "endurance" and who in self.veiled:
                page.button("dm-peek", box, "?", self._invite, tip=_("Show the DM what is hidden"))
            else:
                change = partial(edits.SetGauge, who, gauge)
                self.number(page, f"dm-{gauge}", box, value, change, (0, most))
        self.sheet_button(page, cells[-1], edits.SetFighterSheet)
        providence, forbid = column.cells(2)
        rise, tip = edits.Providence(who), _("They rise at once.")
        self.button(page, "dm-providence", providence, _("Providence"), rise, tip=tip)
        ban = edits.ForbidRevival(who, not fighter.beyond_help)
        self.button(page, "dm-forbid", forbid, _("No revival"), ban, chosen=fighter.beyond_help)
        line, remove = column.cells(2)
        self.button(
            page, "dm-line", line, _("Change line"), edits.SetLine(who, other_line(fighter.line))
        )
        self.button(page, "dm-remove", remove, _("Remove"), edits.RemoveFighter(who), icon="trash")
        hide, label = edits.Hide(who, not fighter.hidden), _("Hide endurance and cards")
        tip = _("Only while this panel is shut: the DM sees everything.")
        self.button(page, "dm-hide", column.row(36), label, hide, chosen=fighter.hidden, tip=tip)

    def _bring_in(self, column: Column) -> None:
        page, side, (bench, search) = column.page, self._joining, self._bench
        page.options("dm-joining", column.row(), self.sides, side, self._join, 18)
        colour = self.position.club(side).colour
        if bench and (why_not := refusal(self.state, edits.BringIn(bench[0][0], side))):
            column.note(refusal_text(self.position, why_not))
            return
        near = [sheet for _who, sheet in brawl.onlookers(self.state, side)]
        bench = [(sheet, sheet.name, True) for sheet in near] + [
            each for each in bench if all(each[0].name != sheet.name for sheet in near)
        ]
        area = column.row(column.rest.height - 44)
        invent = partial(self.app.go, routes.Invent("creatures", self._take_up))
        page.button("dm-invent", column.row(38), _("New creature"), invent, icon="plus", size=18)
        for index, (sheet, row) in enumerate(search.over(page, area, bench, 46)):
            bring = edits.BringIn(sheet, side)
            self.button(page, f"dm-bring:{index}", row, "", bring, tip=names.stats(sheet))
            page.image(
                medallions.portrait(sheet, colour, side, page.px(42)), (row.x + 28, row.centery)
            )
            page.text(sheet.name, (row.x + 58, row.centery), 20, face="title", room=row.width - 66)

    def _take_up(self, made: Character) -> None:
        del self._bench
        self._bench[1].find(made.name)

    def _join(self, side: Side) -> None:
        self._joining = side

    def _game(self, column: Column) -> None:
        page, fight = column.page, self.position
        column.heading(_("Cover"))
        for side in SIDES:
            box, span = column.labelled(teams.team(fight.clubs, side)), (0, edits.MAX_GAUGE)
            edit = partial(edits.SetCover, side)
            self.number(page, f"dm-cover:{side}", box, fight.cover(side), edit, span)
        column.heading(_("The computer plays the minions"))
        for cell, (side, name) in zip(column.cells(2), self.sides, strict=True):
            on, click = bool(self.session.seating.of_minions(side)), bound(self._hand_minions, side)
            tip = _("Also those who are summoned or brought in later.")
            page.toggle(f"dm-minions:{side}", cell, name, click, on, tip=tip, size=18)
        column.heading(_("End the fight"))
        results: tuple[Result, ...] = (*SIDES, "draw")
        for result in results:
            label = teams.result_phrase(fight.clubs, result)
            self.button(page, f"dm-end:{result}", column.row(), label, edits.EndFight(result))

    def _hand_minions(self, side: Side) -> None:
        seating, fight = self.session.seating, self.position
        if seating.of_minions(side):
            self.hooks.reseat(seating.take_minions(side))
        else:
            self.hooks.reseat(seating.hand_minions(side, map(fight.sheet, fight.team(side))))
