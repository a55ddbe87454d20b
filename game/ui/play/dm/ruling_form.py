"""The DM's ruling on an other action."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.files.faults import FileFault
from game.files.kept_rulings import keep_ruling, load_rulings, rulings_path
from game.machine.futures import futures
from game.machine.prompts import Answer, Event
from game.machine.state import State, apply, refusal
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.rules.rulings import Adjudicating, Deny, Ruled, Ruling
from game.text.failures import write_failure
from game.text.match.rolls import percent
from game.text.phrases import Phrase, Span, fill
from game.text.teams import member
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.play.dm.column import Column
from game.ui.widgets.page import bound
from game.ui.widgets.search import Search, say_nothing_found


def kept_rulings(notify: Callable[[str], None]) -> dict[str, Ruling]:
    try:
        return load_rulings(rulings_path())
    except FileFault as fault:
        notify(str(fault).splitlines()[0])
        return {}


def attempt_phrase(position: Match | Fight, who: int, text: str) -> Phrase:
    template = _("{player} tries: {text}")
    return fill(template, player=member(position, who), text=Span(text, "strong"))


def _chance_of_success(state: State[Any], ruling: Ruling) -> Fraction:
    def succeeded(before: bool, events: Iterable[Event]) -> bool:
        return before or any(isinstance(event, Ruled) and event.success for event in events)

    ends = futures(apply(state, ruling)[0], False, succeeded)
    return sum((chance for end, chance in ends.items() if end.label), Fraction())


class RulingForm:
    def __init__(
        self, position: Match | Fight, prompt: Adjudicating, notify: Callable[[str], None]
    ) -> None:
        self.prompt, self._notify = prompt, notify
        self._kept = kept_rulings(notify)
        rivals = [
            who
            for who in prompt.opponents(position)
            if position.side(who) != position.side(prompt.who)
        ]
        usual = self._kept.get(prompt.text, Ruling(ap=int(position.game == "combat")))
        self.ruling = replace(usual, rival=next(iter(rivals), None))
        self._list = Search("kept")
        self._odds_at: State[Any] | None = None
        self._odds: dict[Ruling, Fraction] = {}

    def _setter(self, field: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            self.ruling = replace(self.ruling, **{field: value})

        return change

    def compose(self, column: Column, state: State[Any], submit: Callable[[Answer], None]) -> None:
        page, ruling, prompt, position = column.page, self.ruling, self.prompt, state.position
        words = attempt_phrase(position, prompt.who, prompt.text)
        column.note(words, 26 * min(3, len(page.wrap(words, 18, column.box.width))), theme.TEXT)
        checks = [("none", _("No roll")), ("roll", _("Roll")), ("contest", _("Contest"))]
        stats = [("str", _("STR")), ("dex", _("DEX"))]
        page.options("check", column.row(), checks, ruling.check, self._setter("check"), 18)
        if ruling.check != "none":
            page.options("stat", column.row(36), stats, ruling.stat, self._setter("stat"), 18)
            edges = [
                ("disadvantage", _("Disadv.")),
                ("none", _("Plain")),
                ("advantage", _("Advantage")),
            ]
            page.options("edge", column.row(36), edges, ruling.edge, self._setter("edge"), 17)
        if ruling.check == "roll":
            box = column.labelled(_("DC"))
            page.number("dc", box, ruling.dc, self._setter("dc"), 1, 99, relative=True)
        elif ruling.check == "contest":
            column.heading(_("Against"))
            column.portraits(
                "rival", position, prompt.opponents(position), [ruling.rival], self._setter("rival")
            )
            choose = self._setter("rival_stat")
            page.options("rival-stat", column.row(36), stats, ruling.rival_stat, choose, 18)
        if position.game == "combat":
            box = column.labelled(_("AP cost"))
            page.number("ap", box, ruling.ap, self._setter("ap"), 0, 99, relative=True)
        if ruling.check != "none" and not refusal(state, ruling):
            row = column.row(30)
            page.text(_("Chance of success"), row.midleft, 19, room=row.width - 90)
            page.text(self._chance(state), row.midright, 24, theme.GOLD, "bold", "right")
        deny, keep = column.cells(2)
        kept = self._kept.get(prompt.text) == replace(ruling, rival=None)
        page.button("deny", deny, _("Refuse it"), bound(submit, Deny()), icon="close", size=18)
        tip = _("Keep this ruling as a button for next time.")
        label, click = _("Kept") if kept else _("Keep"), partial(self._keep, prompt.text, ruling)
        page.toggle("keep", keep, label, click, kept, icon="save", tip=tip, size=18)
        self._compose_kept(column)

    def _chance(self, state: State[Any]) -> str:
        # A contest with advantage has over a thousand futures, too many for every hover.
        if state is not self._odds_at:
            self._odds_at, self._odds = state, {}
        if self.ruling not in self._odds:
            self._odds[self.ruling] = _chance_of_success(state, self.ruling)
        return percent(self._odds[self.ruling])

    def _compose_kept(self, column: Column) -> None:
        if not self._kept or column.rest.height < 76:
            return
        page, found = column.page, list(self._kept)
        if self._list.query or 44 * len(found) > column.rest.height - 26:
            # In the heading's place, since a contest leaves room for only one row.
            entries = [(text, text, True) for text in found]
            found = self._list.box(page, column.row(34), entries, _("Search kept rulings"))
        else:
            column.heading(_("Kept rulings"))
        if not found:
            say_nothing_found(page, column.rest)
        for index, (text, row) in enumerate(self._list.rows(page, column.rest, found, 38)):
            line = row.move_to(width=row.width - 44)
            page.button(f"kept:{index}", line, text, bound(self._use, text), size=18)
            bin_box = row.move_to(x=row.right - 38, width=38)
            forget = bound(lambda words: self._keep(words, None), text)
            page.button(
                f"forget:{index}", bin_box, "", forget, icon="trash", tip=_("Forget this ruling")
            )

    def _use(self, text: str) -> None:
        self.ruling = replace(self._kept[text], rival=self.ruling.rival)

    def _keep(self, text: str, ruling: Ruling | None) -> None:
        try:
            keep_ruling(text, ruling)
        except OSError as error:
            self._notify(write_failure(error))
        except FileFault as fault:
            self._notify(str(fault).splitlines()[0])
        self._kept = kept_rulings(self._notify)
