"""Where a campaign's game will be played, with its teams standing there."""

from pygame import FRect

from game.content.sheets import Team
from game.files.campaigns.folder import CampaignFolder
from game.files.encounters import Encounter
from game.machine.sides import Side
from game.ui.gfx import art
from game.ui.widgets.page import Page

_IN_A_RANK = 3


def compose_scenery(
    page: Page, box: FRect, folder: CampaignFolder, encounter: Encounter | None
) -> None:
    """In a story, a chapter with no battlefield borrows the nearest chapter's."""
    held, story, now = folder.holdings, folder.campaign.story, folder.campaign.chapter
    near: list[Encounter | None] = [encounter]
    if story and now:
        here = story.chapters.index(now)
        chapters = sorted(enumerate(story.chapters), key=lambda each: abs(each[0] - here))
        near += (held.encounters.get(chapter.id) for _place, chapter in chapters)
    fights = (each for each in near if each and each.game == "combat")
    field = next((held.battlefields.get(each.place) for each in fights), None)
    area = page.pixels(box)
    page.put(art.backdrop(art.backdrop_name(field) if field else "ruins", area.size), area.topleft)


def stand_team(page: Page, ground: FRect, team: Team, side: Side, size: float = 0.8) -> None:
    """In staggered ranks, with their feet in `ground`. The first is nearest the other side."""
    sheets = team.characters[: 3 * _IN_A_RANK]
    ranks = [sheets[first : first + _IN_A_RANK] for first in range(0, len(sheets), _IN_A_RANK)]
    step, forward = ground.width / (_IN_A_RANK + 0.6), 1 if side == "home" else -1
    for depth, rank in reversed(list(enumerate(ranks))):
        y, small = ground.bottom - ground.height * (depth + 0.5) / max(len(ranks), 2), 0.92**depth
        for place, sheet in enumerate(rank):
            along = (len(rank) - 1) / 2 - place + (0.2 - 0.4 * (depth % 2)) * (len(ranks) > 1)
            at = ground.centerx + forward * along * step, y
            page.figure(sheet, side, at, team.club.colour, size * small * 0.8, size * small)
