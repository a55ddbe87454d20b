"""Battlefield files."""

from pathlib import Path

from game.abilities import COLOURS
from game.combat.position import BACKDROPS, Battlefield
from game.files.abilities import MAX_AMOUNT
from game.files.typed import Fields, read_toml
from game.sheets import SIDES

BATTLEFIELD_KEYS = ("backdrop", "mana", "cover")


def load_battlefield(path: Path) -> Battlefield:
    file = read_toml(path).only(("name", *BATTLEFIELD_KEYS))
    return read_battlefield(file, file["name"].name())


def read_battlefield(file: Fields, name: str) -> Battlefield:
    offered = {each.word(COLOURS) for each in file.get("mana", list(COLOURS)).items()}
    cover = file.get("cover", {}).fields(SIDES)
    home, away = (cover.get(side, 0).integer(0, MAX_AMOUNT) for side in SIDES)
    return Battlefield(
        name,
        file.get("backdrop", "ruins").word(BACKDROPS),
        tuple(colour for colour in COLOURS if colour in offered),
        (home, away),
    )
