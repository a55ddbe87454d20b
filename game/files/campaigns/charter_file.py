"""campaign.toml: the one file of a campaign that is meant to be edited."""

from itertools import pairwise
from typing import Any, TypeVar, get_args

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from game.campaign.charter import LEAGUE_SIZES, Charter, Earnings, League, Levels, Raises, Wounds
from game.files.faults import read_each, read_together
from game.files.typed import Fields, Value
from game.files.writing import TomlTable
from game.machine.sides import Game
from game.text.translation import _

S = TypeVar("S", bound=Struct)

VERSION = 1
SEEDS = (-(2**63), 2**63 - 1)

_KEYS = ("version", *Charter.__struct_fields__)


def read_charter(file: Fields) -> Charter:
    file.check_version(VERSION)
    file.only(_KEYS)
    return Charter(
        *read_together(
            lambda: file["name"].name(),
            lambda: file["seed"].integer(*SEEDS),
            lambda: file.get("wounds", "heal").word(get_args(Wounds)),
            lambda: _numbers(file.get("experience", {}), Earnings),
            lambda: _levels(file.get("levels", {})),
            lambda: _numbers(file.get("raises", {}), Raises),
            lambda: _league(file["league"]) if "league" in file else None,
        )
    )


def _numbers(value: Value, kind: type[S]) -> S:
    given = value.fields(kind.__struct_fields__).values.items()
    return kind(**dict(read_each(lambda each: (each[0], each[1].integer(0, 99)), given)))


def _levels(value: Value) -> Levels:
    table, usual = value.fields(Levels.__struct_fields__), Levels()
    listed = table.get("at", list(usual.at))
    at = tuple(read_each(lambda each: each.integer(1, 9999), listed.items()))
    if not at or any(low >= high for low, high in pairwise(at)):
        listed.fail(_("List the experience for each level from 2 on, each more than the last."))
    return Levels(at, table.get("then_every", usual.then_every).integer(1, 9999))


def _league(value: Value) -> League:
    table = value.fields(League.__struct_fields__)
    teams = tuple(dict.fromkeys(each.text() for each in table["teams"].items()))
    if len(teams) not in LEAGUE_SIZES:
        table["teams"].fail(league_size_text())
    flags = {key: table[key].flag() for key in ("home_and_away", "final") if key in table}
    points = {key: table[key].integer(0, 99) for key in ("win", "draw") if key in table}
    return replace(League(table["game"].word(get_args(Game)), teams), **flags, **points)


def league_size_text() -> str:
    message = _("A league has {fewest} to {most} teams.")
    return message.format(fewest=LEAGUE_SIZES[0], most=LEAGUE_SIZES[-1])


def charter_table(charter: Charter) -> TomlTable:
    def listed(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: listed(each) for key, each in value.items() if each is not None}
        return list(value) if isinstance(value, tuple) else value

    return {"version": VERSION, **listed(to_builtins(charter))}
