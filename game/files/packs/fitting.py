"""Finding ids for a pack's definitions among those that the player already has."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.definitions import Definition, Definitions, Reference, with_new_ids
from game.content.names import spare_name
from game.files.definitions import bundled_definitions, definitions_table
from game.files.packs.format import without_paths
from game.files.packs.plan import Arrival, Fate, is_named_after
from game.files.packs.reaching import reached
from game.files.team_store import named_by, reference_to


class Fitted(NamedTuple):
    ids: dict[Reference, str]
    things: list[Definition]  # those to write, with their new ids
    arrivals: list[Arrival]


def fit(
    own: Definitions,
    known: Definitions,
    replaceable: Collection[Reference],
    users: Sequence[Definition] = (),
) -> Fitted:
    """One that differs from the `known` one of its id gets another, as do those that name it.

    A bundled id is never taken over, since that would change the player's other teams.
    """
    bundled = bundled_definitions()
    needed = (*own.things(), *reached((*users, *own.things()), bundled | own))
    things = {reference_to(thing): thing for thing in needed}
    names = {key: set(named_by([thing])) - {key} for key, thing in things.items()}
    versions = dict.fromkeys(things, 1)

    def fate(key: Reference) -> Fate | None:
        """None while its id is another's."""
        thing, (table, _id), is_moved = moved[key], key, versions[key] > 1
        if is_moved and (table, thing.id) in things:
            return None
        if (there := getattr(known, table).get(thing.id)) is None:
            return "beside" if is_moved else "new"
        if is_moved and is_named_after(there.name, thing.name):
            thing = replace(thing, name=there.name)
        if _alike(thing, there) or (thing.bundled and _alike(thing, things[key])):
            return "same"
        is_bundled = thing.id in getattr(bundled, table)
        return "replaces" if key in replaceable and not (is_moved or is_bundled) else None

    while True:
        ids = {key: f"{key[1]}-{n}" for key, n in versions.items() if n > 1}
        moved = {key: with_new_ids(thing, ids) for key, thing in things.items()}
        fates = {key: found for key in things if (found := fate(key))}
        if not (clashes := things.keys() - fates):
            break
        # The innermost first: once it is settled, what names it may turn out to be here already.
        innermost = [key for key in clashes if not names[key] & clashes]
        lowest = min(versions[key] for key in clashes)  # of those that name each other
        for key in innermost or [key for key in clashes if versions[key] == lowest]:
            versions[key] += 1

    fitted = Fitted(ids, [], [])
    for key, thing in moved.items():
        if fates[key] == "beside":
            taken = (each.name for each in (*getattr(known, key[0]).values(), *fitted.things))
            thing = replace(thing, name=spare_name(thing.name, taken))
        if fates[key] != "same":
            fitted.things.append(thing)
        if fates[key] != "same" or not thing.bundled:
            fitted.arrivals.append(Arrival(key[0], things[key].name, fates[key], thing.name))
    fitted.arrivals.sort(key=lambda each: each.sort != "creatures")
    return fitted


def _alike(one: Any, other: Any) -> bool:
    return bool(definitions_table([one]) == without_paths(definitions_table([other])))
