"""Seeded homebrew that nobody would write, as the text of a scenario file."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

from game.content.abilities import (
    AIMS,
    COLOURS,
    EFFECT_KINDS,
    LASTING_KINDS,
    LINES,
    STATS,
    TRIGGER_AIMS,
    WHENS,
)
from game.content.sheets import Team
from game.content.statuses import FIGHT_CHANGES, FORBIDDEN
from game.files.scenarios import load_scenario, open_scenario
from game.files.writing import TomlTable, toml_text
from game.session.session import Session

STATUSES = ("s1", "s2", "s3", "s4", "wet")  # the last replaces a bundled one
CREATURES = ("c1", "c2")
SPELLS, KNACKS = ("a1", "a2", "a3", "a4", "a5"), ("k1", "k2", "k3")
_KINDS: list[str] = [kind for kind in EFFECT_KINDS if kind not in ("counter", "revive")]
_KINDS += ["damage"] * 5 + ["status"] * 4 + ["summon"]


def _sometimes(rng: Random, chance: float, **keys: object) -> TomlTable:
    return {key: value for key, value in keys.items() if rng.random() < chance}


def _some(rng: Random, things: Sequence[str], most: int) -> list[str]:
    return rng.sample(things, rng.randint(0, most))


def _dice(rng: Random) -> str:
    return f"{rng.choice((1, 1, 2, 3))}d{rng.choice((2, 4, 6, 20, 100))}{rng.randint(-4, 2):+}"


def _effect(rng: Random, kind: str, saves: bool, x: bool) -> TomlTable:
    numbers = (0, 1, 2, 5, *["X"] * x)
    values: dict[str, Sequence[object]]
    values = {"move": LINES, "status": STATUSES, "remove": STATUSES, "summon": CREATURES}
    values |= dict.fromkeys(("revive", "cleanse", "by_dm"), (True,))
    effect = {kind: rng.choice(values.get(kind, (*numbers, "dealt", _dice(rng), _dice(rng))))}
    if kind in LASTING_KINDS or (kind == "status" and rng.random() < 0.7):
        effect["turns"] = rng.choice(numbers[kind != "status" :])
    if kind == "gain_mana":
        effect["colour"] = rng.choice(COLOURS)
    if kind == "summon":
        effect["count"] = rng.choice(numbers[1:])
    if saves:
        effect["saved"] = rng.choice(("none", "half", "full"))
    has, lacks = rng.sample(STATUSES, 2)
    if only_if := _sometimes(rng, 0.07, has=has, lacks=lacks, line=rng.choice(LINES), at_most=50):
        effect["if"] = only_if
    return effect if kind == "revive" else effect | _sometimes(rng, 0.2, on="self")


def _deed(rng: Random, target: str, revives: bool, x: bool = False) -> TomlTable:
    save = _sometimes(rng, 0.3, save={"stat": rng.choice(STATS), "dc": rng.randint(1, 22)})
    kinds = ["revive"] * revives + rng.choices(_KINDS, k=rng.randint(1, 3))
    effects = [_effect(rng, kind, bool(save), x) for kind in kinds]
    return {"target": target, "effects": effects} | save | _sometimes(rng, 0.4, reach=True)


def _ability(rng: Random, **price: object) -> TomlTable:
    target = rng.choice(AIMS if "cost" in price else [aim for aim in AIMS if aim != "stack"])
    if target == "stack":
        return price | {"target": target, "effects": [{"counter": True}]}
    return price | _deed(rng, target, target == "downed", price.get("energy") == "-X")


def _trigger(rng: Random) -> TomlTable:
    moment = {"when": rng.choice(WHENS)} | _sometimes(rng, 0.3, once=rng.choice(("turn", "fight")))
    return moment | _deed(rng, rng.choice(TRIGGER_AIMS), rng.random() < 0.15)


def _status(rng: Random) -> TomlTable:
    return {
        "changes": {key: rng.randint(-3, 3) for key in _some(rng, FIGHT_CHANGES, 2)},
        "forbids": list(FORBIDDEN) if rng.random() < 0.1 else _some(rng, FORBIDDEN, 2),
        "triggers": [_trigger(rng) for _ in range(rng.randint(0, 3))],
    } | _sometimes(rng, 0.3, taunts=True, ailment=True)


def _sheet(rng: Random) -> TomlTable:
    return {
        "endurance": rng.randint(1, 40),
        "dex": rng.randint(-2, 4),
        "weapon": rng.choice(("melee", "ranged")),
        "damage": rng.choice((0, 4, _dice(rng))),
        "knows": _some(rng, SPELLS, 3),
        "innate": _some(rng, KNACKS, 3),
        "traits": _some(rng, STATUSES, 2),
    } | _sometimes(rng, 0.15, minion=True, turns_a_round=rng.randint(2, 3))


def definitions(rng: Random) -> TomlTable:
    abilities = {key: _ability(rng, cost={"any": rng.randint(1, 3)}) for key in SPELLS}
    abilities |= {key: _ability(rng, energy=rng.choice((1, 2, -1, "-X"))) for key in KNACKS}
    return {
        "abilities": abilities,
        "statuses": {key: _status(rng) for key in STATUSES},
        "creatures": {key: _sheet(rng) for key in CREATURES},
    }


def fight_text(rng: Random) -> str:
    fighters = [
        {"name": f"{side} {number}", "team": side, "mana": {"red": rng.randint(0, 4)}}
        | ({"creature": rng.choice(CREATURES)} if rng.random() < 0.2 else _sheet(rng))
        for side in ("home", "away")
        for number in range(rng.choice((1, 2, 2, 3, 3, 8)))
    ]
    rules = {"round_limit": 3} | _sometimes(rng, 0.3, mana_cap=5, downed_stay=True)
    table = {"game": "combat", "seed": rng.randrange(2**32), "dm": True, "rules": rules}
    cover = {"home": rng.choice((0, 0, 6))}
    return toml_text(table | {"cover": cover, "fighters": fighters} | definitions(rng))


def _opened(text: str, folder: Path) -> Session:
    path = folder / "homebrew.toml"
    path.write_text(text, encoding="utf-8")
    return open_scenario(load_scenario(path))


def homebrew_fight(rng: Random, folder: Path) -> Session:
    return _opened(fight_text(rng), folder)


def _make_playable(rng: Random, ability: TomlTable) -> None:
    """Its first effect goes to the team that its writer would mean. The rest fall as they may."""
    first = ability["effects"][0].keys()
    if first & {"damage", "burn", "weaken", "drain_ap", "drain_mana"}:
        ability["target"] = rng.choice(("rival", "rival", "rivals", "rival_front", "rival_back"))
    elif first & {"heal", "shield", "regen", "strengthen", "gain_ap", "gain_mana", "gain_energy"}:
        ability["target"] = rng.choice(("self", "ally", "allies"))
    for effect in ability["effects"]:
        if "gain_mana" in effect and "cost" in ability:
            effect["gain_mana"], ability["cost"] = 1, {"any": max(3, ability["cost"]["any"])}
        if "summon" in effect:
            effect["count"] = 1
            if "cost" in ability:
                ability["cost"] = {"any": 5}
            elif ability["energy"] != "-X":
                ability["energy"] = -3


def _contender(rng: Random, statuses: TomlTable) -> TomlTable:
    """One who outlasts a first blow, has a weapon that hurts, and is never barred from using it."""
    traits = [key for key, status in statuses.items() if "attack" not in status["forbids"]]
    return {
        "endurance": rng.randint(15, 40),
        "dex": rng.randint(-2, 4),
        "weapon": rng.choice(("melee", "ranged")),
        "damage": rng.choice((4, 5, "1d6+1", "2d4")),
        "knows": rng.sample(SPELLS, 3),
        "innate": rng.sample(KNACKS, 2),
        "traits": _some(rng, traits, min(1, len(traits))),
    }


def homebrew_team(seed: int, folder: Path, size: int = 3) -> Team:
    """For a contest, which neither the first blow nor endless mana or summons settle."""
    rng = Random(seed)
    defined = definitions(rng)
    for ability in defined["abilities"].values():
        _make_playable(rng, ability)
    for status in defined["statuses"].values():
        for trigger in status["triggers"]:
            if any("summon" in effect for effect in trigger["effects"]):
                trigger["once"] = "fight"
    for creature in defined["creatures"].values():
        creature |= {"endurance": rng.randint(3, 10), "knows": [], "innate": [], "turns_a_round": 1}
        creature["traits"] = []
    fighters = [
        {"name": f"Fighter {number}", "team": "home"} | _contender(rng, defined["statuses"])
        for number in range(size)
    ]
    table = {"game": "combat", "fighters": [*fighters, {"name": "Rival", "team": "away"}]}
    text = re.sub(r"(?<=\d)d(20|100)", "d4", toml_text(table | defined))
    fight = _opened(text, folder).moments[0].state.position
    return Team(fight.club("home"), tuple(each.sheet for each in fight.fighters[:size]))
