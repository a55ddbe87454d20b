"""The bottom bar: one fighter's actions, learned cards and innate abilities."""

from collections.abc import Callable

from pygame import FRect

from game.rules.combat import mana
from game.rules.combat.choices import Kind, Option
from game.text.combat import cards, names
from game.text.titles import title
from game.text.translation import _, pgettext
from game.ui.gfx import ability_art, shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.play.combat import glyphs
from game.ui.play.combat.ability_card import card_text, draw_card, weapon_amount
from game.ui.play.combat.selection import Selection
from game.ui.widgets.page import Control, Page, bound

_ACTIONS: tuple[Kind, ...] = ("attack", "reposition", "channel", "revive")
_CARDS, _NARROWEST_CARD = 4, 168
_NARROWEST_ACTIONS, _NARROWEST_INNATE = 290, 266
_HEADING = 30


def option_key(option: Option) -> str:
    return f"option:{option.kind}:{option.ability}"


def _inks(why_not: object) -> tuple[str, str]:
    """For an option's name and for its note."""
    return (theme.DIM, theme.DIM) if why_not else (theme.TEXT, theme.QUIET)


class Hand:
    def __init__(self, arm: Callable[[Option], None]) -> None:
        self._arm = arm
        self._leaf = 0  # which few of many learned abilities are showing
        self.hovered: tuple[Option, FRect] | None = None

    def compose(self, page: Page, box: FRect, selection: Selection) -> None:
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
            self._learned(page, learned, selection)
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
        fighter = selection.fight.fighters[selection.fighter]
        page.portrait(selection.fight, selection.fighter, (box.centerx, box.y + 64), box.width - 12)
        name = names.target(selection.fight, selection.fighter)
        page.text(
            name, (box.centerx, box.y + 138), 23, face="title", align="centre", room=box.width
        )
        label = page.text(_("AP"), (box.x + 4, box.y + 170), 18, theme.QUIET, "bold")
        glyphs.draw_ap(
            page,
            fighter.ap,
            fighter.sheet.action_points,
            (label.right + 8, box.y + 170),
            box.width / 8,
        )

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
            page.plate(cell, self._control(page, cell, selection, Option(kind)))
            why_not = selection.choice(Option(kind)).why_not
            colour, faint = _inks(why_not)
            icon = "bow" if kind == "attack" and fighter.sheet.weapon == "ranged" else kind
            at = cell.x + 10, cell.y + 25
            if cell.width > 165:
                page.icon(icon, (cell.x + 25, at[1]), 32, colour)
                at = cell.x + 46, at[1]
            page.text(names.action(kind), at, 20, colour, "bold", room=cell.right - at[0] - 6)
            note = selection.in_short(Option(kind)) or notes[kind]
            page.text(note, (cell.x + 10, cell.bottom - 20), 17, faint, room=cell.width - 12)

    def _learned(self, page: Page, box: FRect, selection: Selection) -> None:
        fighter = selection.fight.fighters[selection.fighter]
        known, y = fighter.sheet.knows, box.y + 14
        heading = page.text(
            pgettext("heading", "Learned"), (box.x, y), 19, theme.BRASS, "title", room=200
        )
        most = min(300, box.right - heading.right - 156)
        width = min(most, glyphs.pool_width(page, fighter.mana, 20))
        glyphs.draw_pool(page, fighter.mana, (box.right - width, y), 20, most)
        label = _("Mana") if width else names.mana(fighter.mana)
        page.text(label, (box.right - width - 8, y), 18, theme.QUIET, align="right")
        across = _CARDS if box.width >= _CARDS * _NARROWEST_CARD else _CARDS - 1
        across = min(across, max(2, len(known)))  # few cards have room for long words
        leaves = -(-len(known) // across) or 1
        self._leaf %= leaves
        for by, icon, x in ((-1, "left", 12), (1, "right", 54)) if leaves > 1 else ():
            arrow = FRect(heading.right + x, box.y, 38, 27)
            turn = bound(self._turn_leaf, by)
            page.button(f"hand-{icon}", arrow, "", turn, icon=icon, tip=_("More abilities"))
        row = FRect(box.x, box.y + _HEADING, box.width, box.height - _HEADING)
        for cell, index in zip(
            columns(row, across, 6), range(self._leaf * across, len(known)), strict=False
        ):
            option = Option("cast", index)
            skin = self._control(page, cell, selection, option)
            edge = theme.GOLD if skin in (shapes.CHOSEN, shapes.HOVER) else None
            lifted = cell.move(0, -8) if skin == shapes.CHOSEN else cell
            out = selection.in_short(option)
            draw_card(page, known[index], lifted, edge, out, selection.known)
        if not known:
            page.text(_("No learned abilities"), row.center, 19, theme.DIM, align="centre")

    def _turn_leaf(self, by: int) -> None:
        self._leaf += by

    def _innate(self, page: Page, box: FRect, selection: Selection) -> None:
        fighter, y = selection.fight.fighters[selection.fighter], box.y + 14
        page.text(pgettext("heading", "Innate"), (box.x, y), 19, theme.BRASS, "title", room=150)
        page.text(_("Energy"), (box.right - 54, y), 18, theme.QUIET, align="right")
        glyphs.draw_energy(page, fighter.energy, (box.right - 48, y), 20)
        if not fighter.sheet.innate:
            middle = (box.centerx, box.centery + _HEADING / 2)
            page.text(
                _("No innate abilities"), middle, 19, theme.DIM, align="centre", room=box.width
            )
        height = (box.height - _HEADING + 5) / 3
        for index, ability in enumerate(fighter.sheet.innate):
            row = FRect(box.x, box.y + _HEADING + index * height, box.width, height - 5)
            option = Option("innate", index)
            page.plate(row, self._control(page, row, selection, option))
            out = selection.choice(option).why_not
            chip = FRect(row.x + 6, row.y + 7, 62, row.height - 14)
            if narrow := row.width < 340:  # the effects then run under the price too
                chip.update(row.x + 6, row.y + 3, 62, 22)
            page.plate(chip, shapes.flat("#2C2440" if out else "#4A3478", 6))
            glyphs.draw_energy(page, cards.energy_text(ability), (chip.x + 6, chip.centery), 19)
            name, effects = title(ability), card_text(ability, known=selection.known)
            x, end = chip.right + 9, row.right - 7
            side = 26 if narrow else row.height - 8
            sign = FRect(row.right - side - 4, row.y + (2 if narrow else 4), side, side)
            beside = page.measure(name, 15, "title"), 0 if narrow else page.measure(effects, 15)
            if pictured := x + max(beside) <= sign.x - 3:  # long words come before the picture
                ability_art.draw_framed(page, ability, sign, dimmed=bool(out))
            right = sign.x - 3 if pictured else end
            colour, faint = _inks(out)
            page.text(name, (x, row.centery - 10), 19, colour, "title", room=right - x)
            x, right = (row.x + 9, end) if narrow else (x, right)
            page.text(effects, (x, row.centery + 11), 16, faint, room=right - x)
