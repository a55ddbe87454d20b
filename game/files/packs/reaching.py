"""Finding all the definitions that something needs."""

from collections.abc import Iterable

from game.content.definitions import Definition, Definitions, Reference
from game.content.sheets import Team
from game.files.definitions import bundled_definitions
from game.files.team_store import defining, named_by, own_definitions


def reached(things: Iterable[Definition], known: Definitions) -> list[Definition]:
    """The definitions that they name, however indirectly."""
    return reached_from(named_by(things), known)


def reached_from(references: Iterable[Reference], known: Definitions) -> list[Definition]:
    found: dict[Reference, Definition] = {}
    waiting = list(references)
    for table, key in waiting:
        if (table, key) not in found and (thing := getattr(known, table).get(key)):
            found[table, key] = thing
            waiting += named_by([thing])
    return list(found.values())


def standing_alone(team: Team, known: Definitions) -> Team:
    """With what it borrows from the player's other files in its own."""
    own = own_definitions(team)
    scope = (bundled_definitions() if team.club.bundled else known) | own
    needed = reached((*team.characters, *own.things()), scope)
    return defining(team, *(thing for thing in needed if not thing.bundled))
