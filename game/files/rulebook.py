"""The rulebook's source: a Markdown file for each game, and for homebrew, in each language.

`##` opens a chapter and `###` a rule, as `### M9 Pass` or, with no number, `### {words} Words`.
A rule holds paragraphs, lists and tables, and at most one `![caption](picture)`.
"""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.paths import ASSETS

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

Game = Literal["match", "combat", "homebrew"]
GAMES: tuple[Game, ...] = ("match", "combat", "homebrew")
FOLDER = ASSETS / "rulebook"

NUMBER = re.compile(r"\b[MCH]\d+\b")


class Paragraph(NamedTuple):
    text: str
    bullet: str = ""  # "-", or a number and its point


class TextTable(NamedTuple):
    rows: tuple[tuple[str, ...], ...]  # the first is the header


class Picture(NamedTuple):
    caption: str
    name: str


class Rule(NamedTuple):
    key: str
    title: str
    game: Game
    chapter: str
    blocks: tuple[Paragraph | TextTable, ...] = ()
    picture: Picture | None = None

    @property
    def number(self) -> str:
        return self.key if NUMBER.fullmatch(self.key) else ""

    @property
    def texts(self) -> list[str]:
        """Every paragraph and cell."""
        return [
            text
            for block in self.blocks
            for row in (block.rows if isinstance(block, TextTable) else [[block.text]])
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
def markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and the title menu needs none of it

    return MarkdownIt("commonmark", {"html": False}).enable("table")


@cache
def load_book(game: Game, language: str) -> Book:
    from markdown_it.tree import SyntaxTreeNode

    source = source_path(game, language).read_text(encoding="utf-8")
    title, chapter = "", ""
    rules: list[Rule] = []
    for node in SyntaxTreeNode(markdown().parse(source)).children:
        if node.tag == "h1":
            title = _text(node)
        elif node.tag == "h2":
            chapter = _text(node)
        elif node.tag == "h3":
            key, name = _text(node).split(" ", 1)
            rules.append(Rule(key.strip("{}"), name, game, chapter))
        elif image := next((each for each in node.walk() if each.type == "image"), None):
            rules[-1] = rules[-1]._replace(picture=Picture(image.content, str(image.attrs["src"])))
        else:
            rules[-1] = rules[-1]._replace(blocks=(*rules[-1].blocks, *_blocks(node)))
    return Book(title, tuple(rules))


def all_rules(language: str) -> dict[str, Rule]:
    return {rule.key: rule for game in GAMES for rule in load_book(game, language).rules}


def _blocks(node: "SyntaxTreeNode") -> list[Paragraph | TextTable]:
    if node.type == "table":
        rows = (row for row in node.walk() if row.type == "tr")
        return [TextTable(tuple(tuple(map(_text, row.children)) for row in rows))]
    if node.type == "paragraph":
        return [Paragraph(_text(node))]
    return [Paragraph(_text(item), item.info + item.markup) for item in node.children]


def _text(node: "SyntaxTreeNode") -> str:
    """Still in Markdown, on one line."""
    lines = (each.content for each in node.walk() if each.type == "inline")
    return " ".join(lines).replace("\n", " ")
