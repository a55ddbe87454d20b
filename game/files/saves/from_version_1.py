"""Version 1 had one seat a team, no character had an id, and no team caught up (C5)."""

from typing import Any

from msgspec import convert, to_builtins
from msgspec.structs import replace

from game.content.sheets import Character, Club
from game.machine.sides import SIDES
from game.rules.combat.arrivals import as_newcomer


def migrate(document: dict[str, Any]) -> dict[str, Any]:
    table = document["table"]
    seats = table.pop("seats")
    table["seating"] = {side: {**seats.get(side, {}), "team": side} for side in SIDES}
    sheets = convert(document["sheets"], list[Character])
    numbers: dict[Character, int] = {}
    ids: list[str] = []  # in the game itself, where nobody's number ever changes
    guests: list[str] = []  # those whom the DM has brought into the brawl that is on

    def identify(position: Any, known: list[str], brawl: bool) -> list[str]:
        """Each gets the id that today's rules give them when they first appear."""
        clubs, known = convert(position["clubs"], tuple[Club, Club]), list(known)
        for who, member in enumerate(position.get("players") or position["fighters"]):
            sheet = sheets[member["sheet"]]
            if who == len(known):
                club = clubs[member["side"] == "away"]
                known.append(as_newcomer(sheet, club, known, brawl).id)
            member["sheet"] = numbers.setdefault(replace(sheet, id=known[who]), len(numbers))
        return known

    for state in (moment["state"] for moment in document["history"] if "state" in moment):
        waiting = state["waiting"]
        if "fighters" in state["position"] and not waiting:
            state["position"]["rules"]["catch_up"] = False
        ids = identify((waiting or state)["position"], ids, brawl=False)
        if waiting:
            brawlers = [ids[who] for who in waiting["prompt"]["players"]]
            guests = identify(state["position"], brawlers + guests, brawl=True)[len(brawlers) :]
        else:
            guests = []
    return document | {"sheets": to_builtins(list(numbers))}
