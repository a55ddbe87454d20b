"""The home tab's painting, with what is next written over it."""

from collections.abc import Sequence

from pygame import FRect

from game.content.sheets import Team
from game.files.campaigns.folder import CampaignFolder
from game.files.encounters import Encounter
from game.text.encounters import terms_text
from game.text.phrases import Phrase
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import LINE_HEIGHT, columns
from game.ui.screens.campaign.next_up import NextUp, Step
from game.ui.screens.campaign.scenery import compose_scenery, stand_team
from game.ui.widgets.page import Control, Page, bound

_WORDS_WIDTH = 790
_SIZES = range(27, 20, -1)  # to be read aloud, so never small
_CHOICE = 62


class NextPanel:
    def __init__(self) -> None:
        self._leaf, self._read = 0, ""

    def compose(self, page: Page, box: FRect, folder: CampaignFolder, up: NextUp) -> None:
        page.plate(box.inflate(6, 6), shapes.flat(theme.BRASS, 3))
        compose_scenery(page, box, folder, up.encounter)
        page.layer.set_clip(page.pixels(box))
        if len(up.teams) == 2:
            self._compose_fixture(page, box, up)
        else:
            self._compose_telling(page, box, up)
        page.layer.set_clip(None)

    def _compose_fixture(self, page: Page, box: FRect, up: NextUp) -> None:
        page.fill(box.move_to(height=220), theme.NIGHT + "E8", theme.NIGHT + "00")
        page.text(up.kind, (box.centerx, box.y + 40), 26, theme.BRASS, "title", "centre")
        names = FRect(box.centerx - 520, box.y + 64, 1040, 100)
        page.paragraph(up.title, names, 44, theme.GOLD, "title", "centre")
        for (side, team), half, x in zip(
            up.teams, columns(box, 2, 60), (box.x + 90, box.right - 90), strict=True
        ):
            page.image(medallions.crest(team.club, side, page.px(110)), (x, box.y + 80))
            stand_team(page, FRect(half.x, box.bottom - 270, half.width, 150), team, side, 0.95)
        _compose_steps(page, FRect(box.centerx - 370, box.bottom - 88, 740, 70), up.steps)

    def _compose_telling(self, page: Page, box: FRect, up: NextUp) -> None:
        shade = box.move_to(width=_WORDS_WIDTH - 40)
        page.fill(shade, theme.NIGHT + "EC", theme.NIGHT + "C8", across=True)
        fading = shade.move_to(x=shade.right, width=200)
        page.fill(fading, theme.NIGHT + "C8", theme.NIGHT + "00", across=True)
        ground = FRect(box.x + _WORDS_WIDTH, box.bottom - 190, box.w - _WORDS_WIDTH - 30, 170)
        for side, team in up.teams:
            stand_team(page, ground, team, side, 0.95 if len(team.characters) < 4 else 0.8)
            if up.encounter and side == "away":
                _compose_billing(page, ground.move_to(y=box.y + 18, height=88), team, up.encounter)
        area = FRect(box.x + 36, box.y + 20, _WORDS_WIDTH - 56, box.height - 42)
        page.text(up.kind, (area.x, area.y + 16), 24, theme.BRASS, "title", room=area.width - 200)
        page.text(up.title, (area.x, area.y + 62), 44, theme.GOLD, "title", room=area.width)
        foot = area.move_to(height=_CHOICE * len(up.steps) if up.is_choice else 70)
        foot.bottom = area.bottom
        (_compose_choices if up.is_choice else _compose_steps)(page, foot, up.steps)
        words = FRect(area.x, area.y + 102, area.width, foot.y - area.y - 114)
        self._compose_passages(page, words, up.passages, area.move_to(height=40))

    def _compose_passages(
        self, page: Page, box: FRect, passages: Sequence[str], top: FRect
    ) -> None:
        """On several leaves, if they would not fit on one."""
        text = "\n".join(passages)
        if text != self._read:
            self._leaf, self._read = 0, text
        paragraphs = [each for each in text.splitlines() if each.strip()]
        for size in _SIZES:
            step, y = size * LINE_HEIGHT, 0.0
            leaves: list[list[tuple[float, Phrase]]] = [[]]
            for paragraph in paragraphs:
                for line in page.wrap(paragraph, size, box.width):
                    if y + step > box.height:
                        leaves, y = [*leaves, []], 0
                    leaves[-1].append((y + step / 2, line))
                    y += step
                y += step / 2
            if len(leaves) == 1:
                break
        self._leaf = min(self._leaf, len(leaves) - 1)
        for down, line in leaves[self._leaf]:
            page.text(line, (box.x, box.y + down), size, room=box.width + 2)
        if len(leaves) > 1:
            turn = bound(self._turn, (self._leaf + 1) % len(leaves))
            label = _("Page {number} of {count}").format(number=self._leaf + 1, count=len(leaves))
            page.button("leaf", top.move_to(x=top.right - 200, width=200), label, turn, size=19)

    def _turn(self, leaf: int) -> None:
        self._leaf = leaf


def _compose_billing(page: Page, box: FRect, rivals: Team, encounter: Encounter) -> None:
    page.plate(box, shapes.WINDOW)
    page.image(medallions.crest(rivals.club, "away", page.px(64)), (box.x + 48, box.centery))
    terms = terms_text(encounter.game, encounter.rules.match, encounter.rules.combat)
    x, room, ink = box.x + 92, box.width - 108, theme.light(rivals.club.colour)
    page.text(title(rivals.club), (x, box.centery - 15 * bool(terms)), 28, ink, "title", room=room)
    page.text(terms, (x, box.centery + 19), 19, theme.QUIET, room=room)


def _compose_steps(page: Page, row: FRect, steps: Sequence[Step]) -> None:
    cells = row.move_to(width=420), row.move_to(x=row.x + 440, width=row.width - 440)
    for (key, label, click, icon, why_not), cell in zip(steps, cells, strict=False):
        if icon:
            page.button(key, cell, label, click, icon=icon, why_not=why_not, size=23)
        else:
            page.primary(key, cell, label, click, why_not=why_not)


def _compose_choices(page: Page, box: FRect, steps: Sequence[Step]) -> None:
    for index, step in enumerate(steps):
        row = FRect(box.x, box.y + index * _CHOICE, box.width, _CHOICE - 6)
        room = FRect(row.x + 56, row.y + 3, row.width - 68, row.height - 4)
        shown = page.cut_to(step.label, room, 19)
        tip = None if shown == step.label else step.label
        hovered = page.add(Control(step.key, row, step.click, tip))
        page.plate(row, shapes.HOVER if hovered else shapes.BUTTON)
        page.icon("right", (row.x + 28, row.centery), 28, theme.GOLD)
        if page.measure(shown, 22, "bold") <= room.width:
            page.text(shown, (room.x, row.centery), 22, face="bold")
        else:
            page.paragraph(shown, room, 19)
