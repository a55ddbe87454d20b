"""Who plays each character, and how each seat likes to play. It needs no game."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.sheets import Character, Team, with_ids
from game.machine.sides import SIDES, Side
from game.session.seats import DM, Seat, Seating, Stop, person
from game.text import teams as words
from game.text.simulation import level_name
from game.text.translation import _, pgettext
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.play.seat_row import LEVELS_OFFERED, compose_seat
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, NameDialog
from game.ui.widgets.page import Page, bound

_ROW = 62
_SOMEONE_NEW = "new"


class SeatEditor(Dialog):
    foot = 0  # room under each team, for a subclass's controls

    def __init__(
        self,
        app: App,
        seating: Seating,
        teams: tuple[Team, Team],
        changed: Callable[[Seating], object],
        *,
        fight: bool,
        dm: bool = False,
    ) -> None:
        """`changed` hears of every change at once. Only a `fight` has windows to stop at."""
        super().__init__(app)
        self.seating, self._changed, self._fight, self._dm = seating, changed, fight, dm
        self._teams = dict(zip(SIDES, with_ids(*teams), strict=True))
        self._clubs = teams[0].club, teams[1].club
        rows = max(len(team.characters) for team in teams)
        self.size = 1860, 450 + 92 * fight + _ROW * rows + self.foot

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Who plays"))
        halves = columns(FRect(box.x, box.y + 56, box.width, box.height - 136), 2, 60)
        for side, half in zip(SIDES, halves, strict=True):
            self.compose_side(page, half, side)
        self.close_button(page, box, 320)

    def compose_side(self, page: Page, box: FRect, side: Side) -> None:
        team, seat = self._teams[side], self.seating.of_team(side)
        page.image(medallions.crest(team.club, side, page.px(56)), (box.x + 28, box.y + 28))
        name = words.team(self._clubs, side)
        page.text(name, (box.x + 68, box.y + 28), 30, face="title", room=box.width - 70)
        row = FRect(box.x, box.y + 72, box.width, 48)
        compose_seat(page, row, side, seat, partial(self._change_team, side))
        row.y += 116
        if self._fight:
            page.heading(_("Also ask us in every"), row.move_to(height=30))
            self._compose_stops(page, row.move(0, 34), side, seat)
            row.y += 92
        page.heading(_("Who plays each character"), row.move_to(height=30))
        row = FRect(row.x, row.y + 38, row.width, _ROW - 6)
        for index, sheet in enumerate(team.characters):
            self._compose_character(page, row.move(0, _ROW * index), side, sheet, f"{side}:{index}")

    def _compose_character(
        self, page: Page, row: FRect, side: Side, sheet: Character, key: str
    ) -> None:
        owner = self.seating.owner(sheet, side)
        page.plate(row, shapes.ROW)
        face = medallions.portrait(sheet, self._teams[side].club.colour, side, page.px(48))
        page.image(face, (row.x + 32, row.centery))
        page.text(sheet.name, (row.x + 64, row.centery), 21, face="bold", room=134)
        choices = self._choices(side, owner)
        labels = [(choice, label) for choice, (_seat, label) in choices.items()]
        labels.insert(1, (_SOMEONE_NEW, _("Name a person…")))
        page.dropdown(
            f"owner:{key}",
            FRect(row.x + 204, row.y + 5, 250, row.height - 10),
            labels,
            next(choice for choice, (seat, _label) in choices.items() if seat.is_same(owner)),
            lambda choice: (
                self._give(sheet, side, choices[choice][0])
                if choice in choices
                else self._ask_name(sheet, side)
            ),
        )
        if owner.team:
            return
        dice = FRect(row.x + 460, row.y + 5, 46, row.height - 10)
        page.toggle(
            f"real-dice:{key}",
            dice,
            "",
            lambda: self._change(owner, replace(owner, real_dice=not owner.real_dice)),
            owner.real_dice,
            icon="dice",
            tip=_("Real dice: this person rolls their own d20s, and types in the faces."),
        )
        rest = dice.move_to(x=dice.right + 6, width=row.right - dice.right - 12)
        if self._fight:
            self._compose_stops(page, rest, key, owner, narrow=True)
        else:
            colour = theme.GOLD if owner.real_dice else theme.QUIET
            said = _("Real dice") if owner.real_dice else _("The game’s dice")
            page.text(said, (rest.x + 6, rest.centery), 19, colour, room=rest.width - 8)

    def _choices(self, side: Side, owner: Seat) -> dict[str, tuple[Seat, str]]:
        choices = {"team": (self.seating.of_team(side), _("With the team"))}
        for seat in self.seating.seats:
            if seat.name:
                choices[f"person:{seat.name}"] = seat, seat.name
        if self._dm or owner.dm:
            choices["dm"] = DM, _("DM")
        for level in dict.fromkeys((*LEVELS_OFFERED, owner.level)):
            if level:
                label = _("Computer: {level}").format(level=level_name(level))
                choices[level] = Seat(side, level), label
        return choices

    def _compose_stops(
        self, page: Page, box: FRect, key: str, seat: Seat, narrow: bool = False
    ) -> None:
        def toggle(phase: Stop) -> None:
            self._change(seat, replace(seat, stops=tuple(sorted({*seat.stops} ^ {phase}))))

        idle = _("Ask this seat in that phase’s window, even when nothing is at stake.")
        always = _("Ask this seat about every attack and ability, even its own.")
        stops: tuple[tuple[Stop, str, str], ...] = (
            ("upkeep", _("Upkeep"), idle),
            ("end", _("End phase"), idle),
            ("stack", pgettext("stop", "Response"), always),
        )
        # A narrow row has no room for ticks, and shares itself out by the labels' lengths.
        shares = [page.measure(label, 16, "bold") if narrow else 1 for _phase, label, _tip in stops]
        cell = box.move_to(x=box.x - 6, width=0)
        for share, (phase, label, tip) in zip(shares, stops, strict=True):
            cell = cell.move_to(x=cell.right + 6, width=(box.width - 12) * share / sum(shares))
            name, click, on = f"stop:{key}:{phase}", bound(toggle, phase), phase in seat.stops
            if narrow:
                page.button(name, cell, label, click, chosen=on, tip=tip, size=16)
            else:
                page.toggle(name, cell, label, click, on, tip=tip)

    def _ask_name(self, sheet: Character, side: Side) -> None:
        def accept(name: str) -> None:
            self._give(sheet, side, person(name))

        self.app.push(NameDialog(self.app, _("Seat a person"), "", accept))

    def _give(self, sheet: Character, side: Side, seat: Seat) -> None:
        team = self.seating.of_team(side)
        if seat.is_same(team):
            self._keep(self.seating.give_team(side, team, [sheet]))
        else:
            self._keep(self.seating.give(sheet, seat))

    def _change_team(self, side: Side, seat: Seat) -> None:
        self._keep(self.seating.seat_team(side, seat))

    def _change(self, old: Seat, new: Seat) -> None:
        self._keep(self.seating.change(old, new))

    def _keep(self, seating: Seating) -> None:
        self.seating = seating
        self._changed(seating)
        self.refresh()
