"""Where a campaign's game will be played, with its teams standing there."""

from pygame import FRect

from game.content.sheets import Character, Team
from game.files.arenas import load_arena
from game.files.campaigns.folder import CampaignFolder
from game.files.encounters import Encounter, arena_path
from game.files.faults import FileFault
from game.machine.sides import SIDES, Side
from game.rules.match.arena import Arena
from game.ui.gfx import art, theme
from game.ui.gfx.canvas import centred
from game.ui.gfx.figures import drawing
from game.ui.gfx.figures.rig import Rig
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.play.combat.ranks import GIANT
from game.ui.play.match.camera import Camera
from game.ui.play.match.field import Field
from game.ui.play.match.pieces import draw_hoop
from game.ui.widgets.page import Page

_IN_A_RANK = 3
_MEASURED_AT = 0.5  # pixels to a unit of a figure's drawing
_TALLNESS = 0.62  # a wide picture crops the arena, or there would be night on either side


def compose_scenery(
    page: Page, box: FRect, folder: CampaignFolder, encounter: Encounter | None
) -> None:
    """A match shows its arena. A choice borrows the nearest battlefield, unless it is an ending."""
    if encounter and encounter.game == "match" and _compose_arena(page, box, folder, encounter):
        return
    held, story, now = folder.holdings, folder.campaign.story, folder.campaign.chapter
    near: list[Encounter | None] = [encounter]
    if story and now and any(way.to for way in now.ways):
        here = story.chapters.index(now)
        chapters = sorted(enumerate(story.chapters), key=lambda each: abs(each[0] - here))
        near += (held.encounters.get(chapter.id) for _place, chapter in chapters)
    fights = (each for each in near if each and each.game == "combat")
    field = next((held.battlefields.get(each.place) for each in fights), None)
    area = page.pixels(box)
    page.put(art.backdrop(art.backdrop_name(field) if field else "ruins", area.size), area.topleft)


def _compose_arena(page: Page, box: FRect, folder: CampaignFolder, encounter: Encounter) -> bool:
    """False if its map cannot be read."""
    campaign, rivals = folder.campaign, encounter.rivals
    home = campaign.club(campaign.party)
    away = campaign.clubs.get(rivals.team) or rivals.club or home

    def lay() -> tuple[Arena, Field] | None:
        try:
            file = load_arena(arena_path(encounter.place))
        except FileFault:
            return None
        return file.arena, Field(file.arena, file.art, (home, away))

    if not (laid := page.form.keep("arena", lay, (encounter.place, home, away))):
        return False
    arena, field = laid
    camera = Camera(arena.size)
    camera.frame(
        centred((box.width, max(box.height, box.width * _TALLNESS)), box.center), page.scale
    )
    page.layer.set_clip(page.pixels(box))
    field.draw(page, camera, labels=False)
    for side, club in zip(SIDES, (home, away), strict=True):
        draw_hoop(page, camera, arena.half(side).hoop, club.colour)
    page.layer.set_clip(None)
    page.fill(box, theme.NIGHT + "00", theme.NIGHT + "90")
    return True


def stand_team(page: Page, ground: FRect, team: Team, side: Side, size: float = 0.8) -> None:
    """In staggered ranks, with their feet in `ground`. The tallest stand behind the others."""
    colour, ranks = team.club.colour, _ranks(team)
    step, forward = ground.width / (_IN_A_RANK + 0.6), 1 if side == "home" else -1
    for depth, rank in reversed(list(enumerate(ranks))):
        y = ground.bottom - ground.height * (depth + 0.5) / max(len(ranks), 2)
        for place, sheet in enumerate(rank):
            along = (len(rank) - 1) / 2 - place + (0.2 - 0.4 * (depth % 2)) * (len(ranks) > 1)
            left, right = _reach(rig_of(sheet.look, colour), side)
            small = min(size * 0.92**depth, ground.width / (left + right))
            x = max(ground.centerx + forward * along * step, ground.left + left * small)
            x = min(x, ground.right - right * small)
            page.figure(sheet, side, (x, y), colour, small * 0.8, small)


def _ranks(team: Team) -> list[list[Character]]:
    """From the front. A giant never shares one with somebody whom it would hide."""

    def height(sheet: Character) -> float:
        return rig_of(sheet.look, team.club.colour).height

    sheets = list(team.characters[: 3 * _IN_A_RANK])
    if len(sheets) > _IN_A_RANK:
        sheets.sort(key=height)
    giants = [each for each in sheets if height(each) >= GIANT]
    return [
        kind[first : first + _IN_A_RANK]
        for kind in ([each for each in sheets if each not in giants], giants)
        for first in range(0, len(kind), _IN_A_RANK)
    ]


def _reach(rig: Rig, side: Side) -> tuple[float, float]:
    """To the left and the right of its feet, in the drawing's units."""
    picture, (x, _y) = drawing.sprite(rig, _MEASURED_AT, flip=side == "away")
    return x / _MEASURED_AT, (picture.width - x) / _MEASURED_AT
