"""Editing a status: what it forbids and changes, and its triggers as sentences."""

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import TRIGGER_AIMS, WHENS, Ability, Effect, Once, When
from game.content.statuses import FIGHT_CHANGES, FORBIDDEN, MATCH_CHANGES, MATCH_FORBIDDEN, Status
from game.content.validity import length_faults
from game.text.combat import triggers as words
from game.text.translation import _, pgettext
from game.text.validity import why_not
from game.ui.gfx import theme
from game.ui.gfx.canvas import columns
from game.ui.screens.workshop.bench import Bench
from game.ui.screens.workshop.definition_form import DefinitionForm
from game.ui.screens.workshop.effect_list import Edit, EffectList
from game.ui.screens.workshop.inputs import captioned
from game.ui.screens.workshop.parts import ChangeList, deed_toggles, reach_toggle, save_picker
from game.ui.widgets.page import Page, bound

_WITH_NO_OTHER = ("fight_starts", "upkeep", "end", "casts")
_ONCES: tuple[Once | None, ...] = (None, "turn", "fight")


class StatusForm(DefinitionForm[Status]):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._changes = ChangeList([*dict.fromkeys(FIGHT_CHANGES + MATCH_CHANGES)])
        self._effects, self._shown = EffectList(bench), 0

    def label(self) -> tuple[str, str]:
        return _("Statuses"), "status"

    def blank(self) -> Status:
        return Status("", _("New status"))

    def forget(self) -> None:
        self._changes.forget()
        self._shown = 0

    def compose_keys(self, page: Page, beside_name: FRect, box: FRect) -> None:
        status = self.value
        flags = (
            ("taunts", _("Taunts"), "pointer", _("Rivals must aim at them if they can")),
            ("ailment", _("Ailment"), "cleanse", _("A cleanse ends it")),
        )
        row = captioned(page, beside_name, _("Kind"))
        for cell, (key, label, icon, tip) in zip(columns(row, 2, 6), flags, strict=True):
            on = getattr(status, key)
            page.toggle(key, cell, label, bound(self.setter(key), not on), on, icon=icon, tip=tip)
        self._compose_forbidden(page, box.move_to(height=116))
        changes = FRect(box.x, box.y + 130, box.width, 146)
        self._changes.compose(page, changes, status.changes, self.setter("changes"))
        self._compose_triggers(page, FRect(box.x, box.y + 290, box.width, box.height - 290))

    def _compose_forbidden(self, page: Page, box: FRect) -> None:
        forbids, edit = self.value.forbids, self.setter("forbids")
        row = captioned(page, box, _("Its bearer cannot")).move_to(height=41)
        *cells, last = (*columns(row, 5, 6), *columns(row.move(0, 47), 5, 6))
        deed_toggles(page, cells, FORBIDDEN, forbids, edit)
        stunned = {*FORBIDDEN} - {*MATCH_FORBIDDEN} <= {*forbids}
        deeds = (d for d in FORBIDDEN if (d in forbids if d in MATCH_FORBIDDEN else not stunned))
        click, tip = bound(edit, tuple(deeds)), _("They can do nothing in a fight.")
        page.toggle("stun", last, _("Stun"), click, stunned, icon="chains", tip=tip, size=19)

    def _show(self, index: int) -> None:
        self._shown = index

    def _compose_triggers(self, page: Page, box: FRect) -> None:
        status, listed, put = self.value, self.value.triggers, self.setter("triggers")
        at = self._shown = max(0, min(self._shown, len(listed) - 1))

        def add() -> None:
            self._shown, effects = len(listed), (Effect("heal", 2),)
            put((*listed, Ability(status.id, status.name, "self", effects, when="upkeep")))

        def edit(*new: Ability) -> None:
            put((*listed[:at], *new, *listed[at + 1 :]))

        more = FRect(box.right - 300, box.y, 300, 42)
        page.heading(_("Triggers"), box.move_to(width=(190 if listed else box.w - 316), height=42))
        full = why_not(length_faults("triggers", len(listed) + 1))
        page.button("trigger-add", more, _("Add a trigger"), add, icon="plus", why_not=full)
        if not listed:
            hint = _("A trigger makes something happen by itself: when an ally falls, gain 1 AP.")
            page.text(hint, (box.x, box.y + 70), 20, theme.QUIET, room=box.width)
            return
        choices = [
            (n, f"{n + 1} / {len(listed)} · {words.when_text(each.when or 'upkeep')}")
            for n, each in enumerate(listed)
        ]
        page.dropdown(
            "trigger", FRect(box.x + 200, box.y, more.x - box.x - 262, 42), choices, at, self._show
        )
        bin_ = FRect(more.x - 56, box.y, 46, 42)
        page.button("trigger-remove", bin_, "", edit, icon="trash", tip=_("Remove"))
        self._compose_sentence(page, FRect(box.x, box.y + 52, box.w, box.h - 52), listed[at], edit)

    def _compose_sentence(self, page: Page, box: FRect, trigger: Ability, edit: Edit) -> None:
        when = trigger.when
        assert when

        def after(word: str, y: float) -> FRect:
            page.text(word, (box.x, y + 22), 21, theme.BRASS, "title", room=100)
            return FRect(box.x + 108, y, 400, 44)

        def set_off(by: When) -> None:
            aimless = trigger.target == "other" and by in _WITH_NO_OTHER
            edit(replace(trigger, when=by, target="self" if aimless else trigger.target))

        first = after(pgettext("trigger", "When"), box.y)
        page.dropdown("when", first, [(w, words.when_text(w)) for w in WHENS], when, set_off)
        right = FRect(box.right - 490, first.y, 490, 44)
        save_picker(page, right, trigger, edit)
        effects = FRect(box.x, box.y + 52, box.width, box.height - 104)
        self._effects.compose(page, effects, pgettext("trigger", "do"), trigger, edit)
        last = after(pgettext("trigger", "to"), box.bottom - 44)
        aims = [
            (aim, words.trigger_aim_text(aim, when))
            for aim in TRIGGER_AIMS
            if aim != "other" or when not in _WITH_NO_OTHER or aim == trigger.target
        ]
        page.dropdown(
            "target", last, aims, trigger.target, lambda aim: edit(replace(trigger, target=aim))
        )
        often = FRect(right.x, last.y, 300, 44)
        onces = [(once, words.once_text(once)) for once in _ONCES]
        page.dropdown(
            "once", often, onces, trigger.once, lambda once: edit(replace(trigger, once=once))
        )
        reach_toggle(page, FRect(often.right + 10, last.y, 180, 44), trigger, edit)
