"""Choosing the house rules for the next game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.names import fold
from game.content.validity import name_faults
from game.files import library
from game.files.faults import FileFault
from game.files.house_rules import HouseRules, Preset
from game.files.store import Item, Store, failure_cause
from game.text.translation import _
from game.text.validity import why_not
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.screens.backdrop import compose_backdrop
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.inputs import Inputs, captioned
from game.ui.screens.workshop.item_list import ItemList
from game.ui.screens.workshop.preset_tab import preset_emblem
from game.ui.screens.workshop.rules_form import RulesForm
from game.ui.screens.workshop.tab import LIST_WIDTH
from game.ui.screens.workshop.trial_screen import compose_try
from game.ui.shell.app import App
from game.ui.shell.dialog import Question
from game.ui.widgets.page import Action, Page


class HouseRulesScreen(Editing):
    def __init__(self, app: App, rules: HouseRules, accept: Callable[[HouseRules], object]) -> None:
        """`accept` is called after the screen has closed."""
        super().__init__(app)
        self.rules = self._original = rules
        self._accept = accept
        self._presets: Store[Preset] = Store(library.PRESETS)
        self._list = ItemList(self, self._presets, preset_emblem)
        self._inputs = Inputs(self)
        self.form = RulesForm(app)
        self._last: Item[Preset] | None = None  # preferred when several hold the same rules
        self._name = ""
        self._fault: str | None = None

    @property
    def _preset(self) -> Item[Preset] | None:
        same = [item for item in self._presets.items if item.value.rules == self.rules]
        return self._last if self._last in same else next(iter(same), None)

    def all_inputs(self) -> list[Inputs]:
        return [self._inputs]

    def _change(self, rules: HouseRules) -> None:
        self.rules = rules

    def _rename(self, name: str) -> None:
        self._name, self._fault = name, None

    def _unless_lost(self, safe: bool, go: Action) -> None:
        if safe or self.rules == self._original:
            go()
        else:
            body = _("The rules that you have just chosen will not be used.")
            self.app.push(Question(self.app, _("Discard your changes?"), body, _("Discard"), go))

    def cancel(self, escape: bool) -> None:
        if self._may_discard(self.app.back):
            self.app.back()

    def may_close(self, anyway: Action) -> bool:
        def discard() -> None:
            self.rules, self._name, self._held = self._original, "", None
            self.focus(None)
            self.app.leave_for(anyway)

        return self._may_discard(discard)

    def _may_discard(self, discard: Action) -> bool:
        if self.rules != self._original:
            self._unless_lost(False, discard)
        elif self._name.strip() or self.is_unfinished:
            self.ask_to_drop(discard)
        else:
            return True
        return False

    def _confirm(self) -> None:
        def use() -> None:
            self.app.back()
            self._accept(self.rules)

        if self._name.strip():
            body = _("These rules are not saved under the name that you typed.")
            heading = _("Discard what you typed?")
            self.app.push(Question(self.app, heading, body, _("Discard"), use))
        else:
            use()

    def _load(self, item: Item[Preset]) -> None:
        def load() -> None:
            self.rules, self._last = item.value.rules, item

        self._unless_lost(self._preset is not None, load)

    def _save(self) -> None:
        name, store = " ".join(self._name.split()), self._presets
        old = next((i for i in store.items if fold(store.name(i.value)) == fold(name)), None)
        self._fault = why_not(name_faults(name, store.names(None if old and old.bundled else old)))
        if self._fault:
            self.focus("preset-name")
        elif old is None:
            self._write(name, None)
        else:
            heading, body = _("Replace {name}?").format(name=name), _("This cannot be undone.")
            write = partial(self._write, name, old)
            self.app.push(Question(self.app, heading, body, _("Replace"), write))

    def _write(self, name: str, old: Item[Preset] | None) -> None:
        preset = Preset(name, self.rules)
        item = Item(preset, old.path, saved=old.saved) if old else Item(preset)
        try:
            self._presets.write(item)
        except (OSError, FileFault) as error:
            self._fault = _("Not saved: {cause}").format(cause=failure_cause(error))
            return
        self._presets.items = [item, *(each for each in self._presets.items if each is not old)]
        self._last, self._name, self._fault = item, "", None
        self._list.reveal(item)

    def _ask_to_delete(self) -> None:
        assert self._preset is not None
        self._list.ask_to_delete(self._preset, _("This cannot be undone."))

    def compose(self, page: Page) -> None:
        box = compose_backdrop(page)
        page.text(_("House rules"), (box.centerx, box.y + 32), 54, theme.GOLD, "title", "centre")
        left = FRect(box.x, box.y + 78, LIST_WIDTH, box.height - 166)
        right = FRect(left.right + 16, left.y, box.width - LIST_WIDTH - 16, left.height)
        for panel in (left, right):
            page.plate(panel, shapes.WINDOW)
        self._compose_presets(page, left.inflate(-36, -36))
        form = right.inflate(-52, -52)
        self.form.compose_switch(page, form.move_to(height=60), self.rules)
        area = FRect(form.x, form.y + 80, form.width, form.height - 80)
        self.form.compose(page, area, self.rules, self._change)
        self.compose_footer(page, FRect(box.x, box.bottom - 70, box.width, 70))

    def compose_footer(self, page: Page, box: FRect) -> None:
        back, done = box.move_to(width=260), FRect(box.right - 424, box.y, 420, box.height)
        page.back_button(back, lambda: self.cancel(False))
        unfinished = self._inputs.why_not_done(page)
        page.primary("done", done, _("Use these rules"), self._confirm, why_not=unfinished)
        trial = done.move(-done.width - 24, 0)
        compose_try(page, trial, self._inputs, self.rules, self.form.game == "match")

    def _compose_presets(self, page: Page, box: FRect) -> None:
        page.heading(_("Presets"), box.move_to(height=30))
        rows, preset = FRect(box.x, box.y + 40, box.width, box.height - 220), self._preset
        self._list.compose(page, rows, preset, self._load)
        name = captioned(page, FRect(box.x, box.bottom - 166, box.width, 78), _("Keep these rules"))
        page.field(
            "preset-name",
            name,
            self._name,
            self._rename,
            hint=_("Name"),
            fault=self._fault,
            enter=self._save,
        )
        save, delete = columns(FRect(box.x, box.bottom - 56, box.width, 56), 2)
        page.button("save", save, _("Save"), self._save, icon="save")
        kept = None if preset and not preset.bundled else _("Choose a preset of your own first.")
        page.button("delete", delete, _("Delete"), self._ask_to_delete, icon="trash", why_not=kept)
