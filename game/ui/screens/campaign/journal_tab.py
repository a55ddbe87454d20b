"""The ledger as a story, newest first, beside the entry that is picked."""

from functools import cached_property, lru_cache, partial

from pygame import FRect

from game.campaign import ledger
from game.campaign.ledger import Note, Played, Row, Struck
from game.files.campaigns.folder import CampaignFolder
from game.text.campaign.entries import journal_rows
from game.text.campaign.journal import entry_characters, remark, searched_text
from game.text.searching import fold, terms_of
from game.text.translation import _, language, ngettext
from game.ui.gfx import shapes
from game.ui.gfx.canvas import centred, columns
from game.ui.screens.campaign.amending import Amending
from game.ui.screens.campaign.boon_cards import CARD_SIZE, boon_width, draw_boon
from game.ui.screens.campaign.corrections import NoteDialog, correct, why_not_corrected
from game.ui.screens.campaign.journal_entry import compose_entry, draw_row
from game.ui.screens.campaign.journal_page import export_journal
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.tab import Tab
from game.ui.shell import routes
from game.ui.shell.dialog import Message
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.search import Search, say_nothing_found

_LIST, _ROW = 800, 76


class _Index:
    """What is worked out once for each state of a campaign, and not at every hover."""

    def __init__(self, folder: CampaignFolder) -> None:
        self.campaign, self.language = folder.campaign, language()
        self.rows = journal_rows(self.campaign)[::-1]
        self.damage = folder.damage()
        self.as_of = lru_cache(maxsize=1)(folder.as_of)

    @cached_property
    def _texts(self) -> dict[int, str]:
        return {row.number: fold(searched_text(self.campaign, row)) for row in self.rows}

    def found(self, query: str, shown: str) -> list[Row]:
        rows = [row for row in self.rows if self._is_among(row, shown)]
        for term in terms_of(query):
            rows = [row for row in rows if term in self._texts[row.number]]
        return rows

    def _is_among(self, row: Row, shown: str) -> bool:
        if shown == "games":
            return isinstance(row.deed, Played | ledger.Decided)
        if shown == "marked":
            return row.struck or row.corrected or row.number in self.campaign.void
        return shown == "all" or isinstance(row.deed, Note)


class JournalTab(Tab):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper)
        self._search, self._reading = Search("journal"), Scroller("entry")
        self._shown, self._picked = "all", 0
        self._index: _Index | None = None

    def label(self) -> tuple[str, str]:
        return _("Journal"), "book"

    def compose(self, page: Page, box: FRect) -> None:
        index = self._index
        if not index or index.campaign is not self.keeper.campaign or index.language != language():
            index = self._index = _Index(self.keeper.folder)
        side = box.move_to(width=_LIST)
        self._search.box(page, side.move_to(height=50), (), _("Search the journal"))
        kinds = (
            ("all", _("Everything")),
            ("games", _("Games")),
            ("notes", _("Notes")),
            ("marked", _("Marked")),
        )
        page.options("shown", FRect(box.x, box.y + 58, _LIST, 46), kinds, self._shown, self._show)
        rows = index.found(self._search.query, self._shown)
        picked = next((row for row in rows if row.number == self._picked), next(iter(rows), None))
        tall = box.height - 114 - 52 * bool(index.damage)
        self._compose_list(page, FRect(box.x, box.y + 114, _LIST, tall), rows, picked)
        card = FRect(side.right + 20, box.y, box.width - _LIST - 20, box.height)
        page.plate(card, shapes.CARD)
        if picked:
            self._compose_entry(page, card.inflate(-64, -48), picked, index)
        else:
            say_nothing_found(page, card.move(0, card.height / 2 - 20))
        note, export = columns(FRect(card.x, box.bottom + 14, card.width, 62), 2, 16)
        page.button("write", note, _("Write a note"), self._write, icon="pencil", size=23)
        click = bound(export_journal, self.keeper)
        page.button("export", export, _("Export as a page"), click, icon="export", size=23)
        if count := len(index.damage):
            label = ngettext("{count} file is damaged", "{count} files are damaged", count)
            strip = FRect(box.x, box.bottom - 46, _LIST, 46)
            click = bound(self._tell_of_damage, "\n".join(map(str, index.damage)))
            page.button("damage", strip, label.format(count=count), click, icon="help")

    def _compose_list(self, page: Page, box: FRect, rows: list[Row], picked: Row | None) -> None:
        for row, cell in self._search.rows(page, box, rows, _ROW):
            click = bound(self._pick, row.number)
            hovered = page.add(Control(f"entry:{row.number}", cell, click))
            usual = shapes.DIMMED if row.struck else shapes.ROW
            page.plate(cell, shapes.CHOSEN if row is picked else shapes.HOVER if hovered else usual)
            draw_row(page, cell, self.keeper.campaign, row)

    def _compose_entry(self, page: Page, box: FRect, row: Row, index: _Index) -> None:
        keeper, deed, missing = self.keeper, row.deed, ""
        watch, change, strike = columns(FRect(box.x, box.bottom - 58, box.width, 58), 3, 12)
        if isinstance(deed, Played) and deed.length:
            replay = keeper.folder.replay(deed)
            if not replay.is_file():
                words = _("Its replay, {file}, is missing. The game still counts.")
                missing = words.format(file=replay.name)
            click = bound(self.app.go, routes.OpenFile(replay, watch=True))
            page.button(
                "replay", watch, _("Watch replay"), click, icon="play", why_not=missing or None
            )
        body = box.move_to(height=box.height - 72)
        if isinstance(deed, ledger.Chose | ledger.Gift) and not remark(keeper.campaign, row):
            who = entry_characters(row)
            if len(who) == 1 and (member := index.as_of(row.number).members.get(who[0])):
                size = boon_width(deed.boon), CARD_SIZE[1]
                card = centred(size, (body.centerx, body.bottom - size[1] / 2))
                draw_boon(page, deed.boon, member.sheet, keeper.folder.holdings.known, card)
                body.height -= size[1] + 8
        compose_entry(page, body, keeper.campaign, row, self._reading, missing)
        click, why_not = partial(correct, keeper, row), why_not_corrected(row)
        page.button("correct", change, _("Correct…"), click, icon="pencil", why_not=why_not)
        label, icon = (_("Restore…"), "undo") if row.struck else (_("Strike out…"), "trash")
        page.button("strike", strike, label, bound(self._strike, row), icon=icon)

    def _tell_of_damage(self, faults: str) -> None:
        self.app.push(Message(self.app, _("The rest is safe"), faults))

    def _show(self, shown: str) -> None:
        self._shown, self._search.top = shown, 0

    def _pick(self, number: int) -> None:
        self._picked, self._reading.top = number, 0

    def _strike(self, row: Row) -> None:
        self.app.push(Amending(self.keeper, Struck(row.number, restored=row.struck)))

    def _write(self) -> None:
        self.app.push(NoteDialog(self.app, self._keep))

    def _keep(self, note: Note) -> bool:
        if kept := self.keeper.enter(note):
            self._show("all")
            self._search.find("")
            self._pick(self.keeper.folder.last_number)
        return kept
