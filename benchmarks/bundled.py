"""The bundled content that the benchmarks play with."""

from game.content.sheets import Team
from game.files.arenas import bundled_arenas, load_arena
from game.files.battlefields import load_battlefield
from game.files.teams import bundled_teams, load_team
from game.paths import ASSETS
from game.rules.combat.position import Battlefield
from game.rules.match.arena import Arena


def teams(size: int = 3) -> dict[str, Team]:
    whole = {name: load_team(path) for name, path in bundled_teams().items()}
    return {name: Team(team.club, team.characters[:size]) for name, team in whole.items()}


def stadium() -> Arena:
    return load_arena(bundled_arenas()["stadium"]).arena


def battlefields() -> dict[str, Battlefield]:
    paths = sorted((ASSETS / "battlefields").glob("*.toml"))
    return {path.stem: load_battlefield(path) for path in paths}
