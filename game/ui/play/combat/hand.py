"""The bottom bar: one fighter's actions, learned cards and innate abilities."""

from collections.abc import Callable

from pygame import FRect

from game.rules.combat import mana
from game.rules.combat.choices import Kind, Option
from game.rules.combat.stack import Responding
from game.text.combat import names
from game.text.translation import _, pgettext
from game.ui.gfx import remembered, shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.play.combat import hand_rows
from game.ui.play.combat.ability_card import small_card, text_in, weapon_amount
from game.ui.play.combat.selection import Selection
from game.ui.shell.staged import Stages
from game.ui.widgets.page import Control, Page, bound

_ACTIONS: tuple[Kind, ...] = ("attack", "reposition", "channel", "revive")
_CARDS, _NARROWEST_CARD = 4, 168
_NARROWEST_ACTIONS, _NARROWEST_INNATE = 290, 266
_HEADING = 30


def option_key(option: Option) -> str:
    return f"option:{option.kind}:{option.ability}"


class Hand:
    def __init__(self, arm: Callable[[Option], None]) -> None:
        self._arm = arm
        self._leaf = 0  # which few of many learned abilities are showing
        self._opened_for: object = None
        self.hovered: tuple[Option, FRect] | None = None

    def stages(self, page: Page, box: FRect, selection: Selection) -> Stages:
        self.hovered = None
        portrait = box.move_to(width=128 if box.width > 1400 else 104)
        self._portrait(page, portrait, selection)
        spare = box.width - portrait.width - 3 * 14
        full = _CARDS * _NARROWEST_CARD
        fits = spare - full >= _NARROWEST_ACTIONS + _NARROWEST_INNATE
        middle = max(spare * 0.49, full if fits else full - _NARROWEST_CARD + 6)
        first = max(_NARROWEST_ACTIONS, (spare - middle) / 2)
        actions = FRect(portrait.right + 14, box.y, first, box.height)
        learned = FRect(actions.right + 14, box.y, middle, box.height)
        innate = FRect(learned.right + 14, box.y, box.right - learned.right - 14, box.height)
        self._actions(page, actions, selection)
        if selection.fighter in selection.veiled:
            self._veil(page, learned.union(innate))
        else:
            yield from self._learned(page, learned, selection)
            yield
            self._innate(page, innate, selection)

    def _veil(self, page: Page, box: FRect) -> None:
        page.plate(box, shapes.DIMMED)
        page.icon("hidden", (box.centerx, box.centery - 26), 56, theme.QUIET)
        words, at = (
            _("These cards show only while the DM’s panel is open."),
            (box.centerx, box.centery + 32),
        )
        page.text(words, at, 20, theme.QUIET, align="centre", room=box.width - 24)

    def _control(self, page: Page, box: FRect, selection: Selection, option: Option) -> shapes.Skin:
        # The reason goes on the preview card, so the control itself shows no tip.
        hovered = page.add(Control(option_key(option), box, bound(self._arm, option)))
        if hovered:
            self.hovered = option, box
        if selection.choice(option).why_not:
            return shapes.DIMMED
        resting = shapes.HOVER if hovered else shapes.BUTTON
        return shapes.CHOSEN if selection.option == option else resting

    def _portrait(self, page: Page, box: FRect, selection: Selection) -> None:
        fight, who = selection.fight, selection.fighter
        page.portrait(fight, who, (box.centerx, box.y + 64), box.width - 12)
        fighter, name = fight.fighters[who], names.target(fight, who)
        remembered.draw(page, hand_rows.owner, box, name, fighter.ap, fighter.sheet.action_points)

    def _actions(self, page: Page, box: FRect, selection: Selection) -> None:
        fight, fighter = selection.fight, selection.fight.fighters[selection.fighter]
        page.text(_("Actions"), (box.x, box.y + 14), 19, theme.BRASS, "title", room=box.width)
        height = (box.height - _HEADING - 6) / 2
        rows = (
            FRect(box.x, box.y + _HEADING + n * (height + 6), box.width, height) for n in (0, 1)
        )
        cells = [cell for row in rows for cell in columns(row, 2, 6)]
        notes = {
            "attack": _("1 AP, {amount} damage").format(amount=weapon_amount(fighter)),
            "reposition": _("{amount} AP").format(amount=1),
            "channel": _("{cost} AP, +{amount} mana").format(
                cost=mana.channel_cost(fight), amount=mana.channel_gain(fight, selection.fighter)
            ),
            "revive": _("1 AP, ends turn"),
        }
        for cell, kind in zip(cells, _ACTIONS, strict=True):
            option = Option(kind)
            skin, note = self._control(page, cell, selection, option), selection.in_short(option)
            icon = "bow" if kind == "attack" and fighter.sheet.weapon == "ranged" else kind
            remembered.draw(page, hand_rows.action, cell, skin, kind, icon, note or notes[kind])

    def _learned(self, page: Page, box: FRect, selection: Selection) -> Stages:
        fighter = selection.fight.fighters[selection.fighter]
        known, y = fighter.sheet.knows, box.y + 14
        heading = page.text(
            pgettext("heading", "Learned"), (box.x, y), 19, theme.BRASS, "title", room=200
        )
        pool = FRect(heading.right, box.y, box.right - heading.right, 28)
        remembered.draw(page, hand_rows.pool, pool, fighter.mana)
        across = _CARDS if box.width >= _CARDS * _NARROWEST_CARD else _CARDS - 1
        across = min(across, max(2, len(known)))  # few cards have room for long words
        leaves = -(-len(known) // across) or 1
        self._leaf %= leaves
        self._open_at_a_playable_card(selection, across)
        for by, icon, x in ((-1, "left", 12), (1, "right", 54)) if leaves > 1 else ():
            arrow = FRect(heading.right + x, box.y, 38, 27)
            turn = bound(self._turn_leaf, by)
            page.button(f"hand-{icon}", arrow, "", turn, icon=icon, tip=_("More abilities"))
        row = FRect(box.x, box.y + _HEADING, box.width, box.height - _HEADING)
        for cell, index in zip(
            columns(row, across, 6), range(self._leaf * across, len(known)), strict=False
        ):
            yield
            option = Option("cast", index)
            skin = self._control(page, cell, selection, option)
            edge = theme.GOLD if skin in (shapes.CHOSEN, shapes.HOVER) else None
            lifted = cell.move(0, -8) if skin == shapes.CHOSEN else cell
            does, out = text_in(selection.fight, known[index]), selection.in_short(option)
            remembered.draw(page, small_card, lifted, known[index], does, edge, out)
        if not known:
            page.text(_("No learned abilities"), row.center, 19, theme.DIM, align="centre")

    def _open_at_a_playable_card(self, selection: Selection, across: int) -> None:
        """For each new fighter and response window. After that the leaves are the player's."""
        window = selection.state if isinstance(selection.prompt, Responding) else None
        if self._opened_for != (occasion := (selection.fighter, window)):
            self._opened_for = occasion
            cards = range(len(selection.fight.sheet(selection.fighter).knows))
            leaves = [n // across for n in cards if selection.choice(Option("cast", n)).legal]
            if leaves and self._leaf not in leaves:
                self._leaf = leaves[0]

    def _turn_leaf(self, by: int) -> None:
        self._leaf += by

    def _innate(self, page: Page, box: FRect, selection: Selection) -> None:
        fighter = selection.fight.fighters[selection.fighter]
        remembered.draw(page, hand_rows.innate_heading, box.move_to(height=28), fighter.energy)
        if not fighter.sheet.innate:
            middle = (box.centerx, box.centery + _HEADING / 2)
            page.text(
                _("No innate abilities"), middle, 19, theme.DIM, align="centre", room=box.width
            )
        height = (box.height - _HEADING + 5) / 3
        for index, ability in enumerate(fighter.sheet.innate):
            row = FRect(box.x, box.y + _HEADING + index * height, box.width, height - 5)
            skin = self._control(page, row, selection, Option("innate", index))
            does = text_in(selection.fight, ability)
            remembered.draw(page, hand_rows.innate, row, skin, ability, does)
