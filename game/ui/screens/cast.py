"""The bundled characters who stand about on the menus."""

from functools import cache

from msgspec.structs import replace

from game.content.sheets import Figure, Team
from game.files.teams import bundled_teams, load_team
from game.machine.sides import Side
from game.ui.gfx import art
from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.figures import drawing
from game.ui.gfx.figures.wardrobe import rig_of

_TEAMS = {"home": "ember-court", "away": "tidewardens"}


@cache
def _team(side: Side) -> Team:
    return load_team(bundled_teams()[_TEAMS[side]])


def stand_member(
    canvas: Canvas,
    figure: Figure,
    side: Side,
    at: Point,
    base: float,
    size: float,
    armed: bool = True,
) -> None:
    team = _team(side)
    sheet = next(each for each in team.characters if each.figure == figure)
    if not armed:
        sheet = replace(sheet, own_look=replace(sheet.look, weapon="none"))
    rig = rig_of(sheet.look, team.club.colour)
    statue = drawing.statue(rig, round(size * canvas.scale, 3), side == "away")
    canvas.sprite(art.base_name(side), at, base, team.club.colour)
    canvas.put(statue.surface, statue.top_left((at[0] * canvas.scale, at[1] * canvas.scale)))
