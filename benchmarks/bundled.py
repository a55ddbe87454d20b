"""The bundled content that the benchmarks play with."""

from msgspec.structs import replace

from game.content.names import spare_name
from game.content.sheets import Character, Team
from game.files import library
from game.files.arenas import bundled_arenas, load_arena
from game.files.battlefields import load_battlefield
from game.files.teams import bundled_teams, load_team
from game.paths import ASSETS
from game.rules.combat.position import Battlefield
from game.rules.match.arena import Arena


def teams(size: int = 3) -> dict[str, Team]:
    whole = {name: load_team(path) for name, path in bundled_teams().items()}
    return {name: Team(team.club, team.characters[:size]) for name, team in whole.items()}


def horde(*creatures: str) -> Team:
    """Those of a kind are numbered."""
    known, club = library.definitions(), replace(teams()["duskveil"].club, name="The Horde")
    sheets: list[Character] = []
    for key in creatures:
        sheet = known.equip(known.creatures[key])
        name = spare_name(sheet.name, [each.name for each in sheets])
        sheets.append(replace(sheet, name=name, id=f"{key}-{len(sheets)}"))
    return Team(club, tuple(sheets))


def eight_heroes() -> Team:
    ember, tide = (teams(6)[name] for name in ("ember-court", "tidewardens"))
    return Team(ember.club, ember.characters + tide.characters[:2])


def stadium() -> Arena:
    return load_arena(bundled_arenas()["stadium"]).arena


def battlefields() -> dict[str, Battlefield]:
    paths = sorted((ASSETS / "battlefields").glob("*.toml"))
    return {path.stem: load_battlefield(path) for path in paths}
