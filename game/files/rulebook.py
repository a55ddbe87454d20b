"""The rulebook's source: one file for each game and language, in a small part of Markdown.

`##` opens a chapter and `###` a rule, as `### M9 Pass` or, with no number, `### {words} Words`.
A rule holds paragraphs, lists and tables, one line to each paragraph, item or row, and at most
one `![caption](picture)`.
"""

import re
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from game.paths import ASSETS

Game = Literal["match", "combat"]
GAMES: tuple[Game, ...] = ("match", "combat")
FOLDER = ASSETS / "rulebook"

NUMBER = re.compile(r"\b[MC]\d+\b")
HEADING = re.compile(r"### (?:\{([a-z-]+)\}|([MC]\d+)) (.+)")
PICTURE = re.compile(r"!\[(.+)\]\(([a-z-]+)\)")
_ITEM = re.compile(r"(-|\d+\.) (.+)")


class Paragraph(NamedTuple):
    text: str
    bullet: str = ""  # "-", or a number and its point


class Table(NamedTuple):
    rows: tuple[tuple[str, ...], ...]  # the first is the header


class Picture(NamedTuple):
    caption: str
    name: str


class Rule(NamedTuple):
    key: str
    title: str
    game: Game
    chapter: str
    blocks: tuple[Paragraph | Table, ...]
    picture: Picture | None

    @property
    def number(self) -> str:
        return self.key if NUMBER.fullmatch(self.key) else ""

    @property
    def texts(self) -> list[str]:
        """Every paragraph and cell."""
        return [
            text
            for block in self.blocks
            for row in (block.rows if isinstance(block, Table) else [[block.text]])
            for text in row
        ]


class Book(NamedTuple):
    title: str
    rules: tuple[Rule, ...]


def source_path(game: Game, language: str) -> Path:
    """A language with no rulebook of its own reads the English one."""
    path = FOLDER / f"{game}.{language[:2]}.md"
    return path if path.is_file() else FOLDER / f"{game}.en.md"


@cache
def load_book(game: Game, language: str) -> Book:
    source = source_path(game, language).read_text(encoding="utf-8")
    title, chapter, rules = "", "", []
    for part in re.split(r"^(?=#)", source, flags=re.MULTILINE)[1:]:
        first, *lines = part.splitlines()
        if heading := HEADING.fullmatch(first):
            rules.append(Rule(heading[1] or heading[2], heading[3], game, chapter, *_read(lines)))
        elif first.startswith("## "):
            chapter = first.removeprefix("## ")
        else:
            title = first.removeprefix("# ")
    return Book(title, tuple(rules))


def all_rules(language: str) -> dict[str, Rule]:
    return {rule.key: rule for game in GAMES for rule in load_book(game, language).rules}


def _read(lines: list[str]) -> tuple[tuple[Paragraph | Table, ...], Picture | None]:
    blocks: list[Paragraph | Table] = []
    picture = None
    for above, line in zip(["", *lines], lines, strict=False):
        if shown := PICTURE.fullmatch(line):
            picture = Picture(shown[1], shown[2])
        elif item := _ITEM.fullmatch(line):
            blocks.append(Paragraph(item[2], item[1]))
        elif line.startswith("|-") or not line:
            continue
        elif line.startswith("|"):
            table = blocks.pop() if above.startswith("|") else Table(())
            assert isinstance(table, Table)
            blocks.append(Table((*table.rows, tuple(map(str.strip, line[1:-1].split("|"))))))
        else:
            blocks.append(Paragraph(line))
    return tuple(blocks), picture
