"""The DM's ruling on an other action."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.combat.position import Fight
from game.files.faults import FileFault
from game.files.kept_rulings import keep_ruling, load_rulings, rulings_path
from game.machine.prompts import Answer
from game.match.position import Match
from game.rulings import Adjudicating, Deny, Ruling
from game.text.failures import write_failure
from game.text.phrases import Span, fill
from game.text.teams import member
from game.text.translation import _
from game.ui import theme
from game.ui.dm.column import Column
from game.ui.page import bound
from game.ui.scroller import Scroller


def kept_rulings(notify: Callable[[str], None]) -> dict[str, Ruling]:
    try:
        return load_rulings(rulings_path())
    except FileFault as fault:
        notify(str(fault).splitlines()[0])
        return {}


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
        usual = self._kept.get(prompt.text, Ruling(ap=int(isinstance(position, Fight))))
        self.ruling = replace(usual, rival=next(iter(rivals), None))
        self._list = Scroller("kept")

    def _setter(self, field: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            self.ruling = replace(self.ruling, **{field: value})

        return change

    def compose(
        self, column: Column, position: Match | Fight, submit: Callable[[Answer], None]
    ) -> None:
        page, ruling, prompt = column.page, self.ruling, self.prompt
        words = fill(
            _("{player} tries: {text}"),
            player=member(position, prompt.who),
            text=Span(prompt.text, "strong"),
        )
        column.note(words, 70, theme.TEXT)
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
            column.number("dc", _("DC"), ruling.dc, self._setter("dc"), (1, 99))
        elif ruling.check == "contest":
            column.heading(_("Against"))
            column.portraits(
                "rival", position, prompt.opponents(position), [ruling.rival], self._setter("rival")
            )
            page.options(
                "rival-stat",
                column.row(36),
                stats,
                ruling.rival_stat,
                self._setter("rival_stat"),
                18,
            )
        if isinstance(position, Fight):
            column.number("ap", _("AP cost"), ruling.ap, self._setter("ap"), (0, 99))
        deny, keep = column.cells(2)
        page.button("deny", deny, _("Refuse it"), bound(submit, Deny()), icon="close", size=18)
        tip = _("Keep this ruling as a button for next time.")
        page.button(
            "keep",
            keep,
            _("Keep"),
            lambda: self._keep(prompt.text, ruling),
            icon="save",
            tip=tip,
            size=18,
        )
        self._compose_kept(column)

    def _compose_kept(self, column: Column) -> None:
        if not self._kept or column.rest.height < 76:
            return
        column.heading(_("Kept rulings"))
        page = column.page
        for index, (text, row) in enumerate(
            self._list.rows(page, column.rest, list(self._kept), 38)
        ):
            page.button(
                f"kept:{index}",
                row.move_to(width=row.width - 44),
                text,
                bound(self._use, text),
                size=18,
            )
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
