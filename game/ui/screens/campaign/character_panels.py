"""The two panels of a character's page that are only read: their sheet and their deeds."""

from collections.abc import Sequence

from pygame import FRect

from game.campaign.deeds import rows_about
from game.campaign.ledger import Played
from game.campaign.state import Campaign, Member
from game.content.abilities import Ability
from game.content.definitions import Definitions
from game.content.sheets import Character
from game.text.campaign.entries import entry_phrase
from game.text.campaign.names import number_name
from game.text.combat import names
from game.text.phrases import plain, signed
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Canvas, columns
from game.ui.play.combat.ability_card import draw_card
from game.ui.screens.campaign.boon_picker import NUMBER_ICONS
from game.ui.screens.workshop.previews import emblem, sentence
from game.ui.widgets.page import Control, Page
from game.ui.widgets.scroller import Scroller


def _tiles(canvas: Canvas, box: FRect, tiles: Sequence[tuple[str, str, str]]) -> None:
    """Each is an icon, a figure and its caption."""
    for cell, (icon, figure, caption) in zip(columns(box, len(tiles), 6), tiles, strict=True):
        canvas.plate(cell, shapes.ROW)
        at, room = (cell.centerx + 17, cell.y + 32), cell.width - 46
        placed = canvas.text(figure, at, 32, face="bold", align="centre", room=room)
        canvas.icon(icon, (placed.x - 20, at[1]), 28, theme.BRASS)
        at = cell.centerx, cell.bottom - 20
        canvas.text(caption, at, 18, theme.QUIET, align="centre", room=cell.width - 8)


def _section(page: Page, box: FRect, heading: str, is_empty: bool) -> FRect:
    page.heading(heading, box.move_to(height=26))
    if is_empty:
        page.text(_("None yet."), (box.x, box.y + 52), 20, theme.DIM)
    return FRect(box.x, box.y + 34, box.width, box.height - 34)


class SheetPanel:
    def __init__(self) -> None:
        self._scrollers = {key: Scroller(key) for key in ("knows", "innate", "traits")}

    def compose(self, page: Page, box: FRect, sheet: Character) -> None:
        weapon = "attack" if sheet.weapon == "melee" else "bow"
        tiles = [
            (NUMBER_ICONS["endurance"], str(sheet.endurance), number_name("endurance")),
            (NUMBER_ICONS["strength"], signed(sheet.strength), number_name("strength")),
            (NUMBER_ICONS["dexterity"], signed(sheet.dexterity), number_name("dexterity")),
            (NUMBER_ICONS["resilience"], str(sheet.resilience), number_name("resilience")),
            (weapon, str(sheet.damage), names.weapon(sheet.weapon)),
            ("diamond", str(sheet.action_points), _("AP")),
        ]
        _tiles(page, box.move_to(height=88), tiles)
        known = Definitions.carried_by([sheet])
        row = FRect(box.x, box.y + 104, box.width, 268)
        area = _section(page, row, _("Learned abilities"), not sheet.knows)
        self._compose_cards(page, area, "knows", sheet.knows, known)
        area = _section(page, row.move(0, 282), _("Innate abilities"), not sheet.innate)
        self._compose_cards(page, area, "innate", sheet.innate, known)
        row = FRect(box.x, row.y + 564, box.width, box.bottom - row.y - 564)
        area = _section(page, row, _("Traits"), not sheet.traits)
        for trait, cell in self._scrollers["traits"].rows(page, area, sheet.traits, 42, across=3):
            page.add(Control(f"traits:{trait.id}", cell, tip=sentence(trait, known)))
            page.plate(cell, shapes.ROW)
            emblem(page, trait, (cell.x + 24, cell.centery), 28)
            page.text(title(trait), (cell.x + 46, cell.centery), 20, face="bold", room=cell.w - 54)

    def _compose_cards(
        self, page: Page, box: FRect, key: str, held: Sequence[Ability], known: Definitions
    ) -> None:
        for ability, cell in self._scrollers[key].rows(page, box, held, box.height, 8, across=4):
            page.add(Control(f"{key}:{ability.id}", cell, tip=sentence(ability, known)))
            draw_card(page, ability, cell, known=known)


class DeedsPanel:
    def __init__(self) -> None:
        self._scroller = Scroller("deeds")

    def compose(self, page: Page, box: FRect, campaign: Campaign, member: Member) -> None:
        totals = [
            ("flag", str(member.games), _("Games")),
            ("dm", str(member.wins), _("Wins")),
            ("shoot", str(member.goals), _("Goals")),
            ("attack", str(member.felled), _("Felled")),
        ]
        _tiles(page, box.move_to(height=88), totals)
        rows = rows_about(campaign, member.sheet.id)[::-1]
        area = _section(page, FRect(box.x, box.y + 104, box.w, box.h - 104), _("Deeds"), not rows)
        for row, cell in self._scroller.rows(page, area, rows, 82):
            words, note = plain(entry_phrase(campaign, row)), f"{row.when:%Y-%m-%d}"
            page.add(Control(f"deed:{row.number}", cell, tip=words))
            page.plate(cell, shapes.ROW)
            page.text(note, (cell.x + 12, cell.y + 16), 17, theme.BRASS)
            if isinstance(row.deed, Played):
                earned = sum(p.experience for p in row.deed.parts if p.character == member.sheet.id)
                gain = _("{points} experience").format(points=f"{earned:+}")
                page.text(gain, (cell.right - 12, cell.y + 16), 17, theme.GOOD, align="right")
            text = FRect(cell.x + 12, cell.y + 29, cell.width - 24, 50)
            page.paragraph(page.cut_to(words, text, 19), text, 19)
