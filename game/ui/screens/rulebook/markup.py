"""A line of the rulebook's source as runs of bold, terms, † marks and links."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from msgspec import inspect

from game.files.house_rules import rule_types
from game.files.rulebook import NUMBER, markdown
from game.rules.combat.house_rules import CombatRules
from game.rules.match.house_rules import MatchRules
from game.text.house_rules import rule_text, value_text
from game.text.rule_refs import HOUSE_RULES

Look = Literal["plain", "bold", "term", "mark", "link"]

_EMPHASIS: dict[str, Look] = {"strong_open": "bold", "em_open": "term"}
_SIGNS = re.compile(f"(†|{NUMBER.pattern})")

LESSON_LINK = "lesson:"  # and its id; any other link is a rule's key


class Run(NamedTuple):
    text: str
    look: Look = "plain"
    link: str | None = None  # the key of a rule


def house_table(name: str) -> str:
    """The key of the table that lists this house rule."""
    return "match-house" if name in MatchRules.__struct_fields__ else "combat-house"


@cache
def _choices() -> set[str]:
    kinds = (rule_types(MatchRules) | rule_types(CombatRules)).values()
    literals = (kind for kind in kinds if isinstance(kind, inspect.LiteralType))
    return {str(value) for kind in literals for value in kind.values}


def _code(name: str) -> Run:
    """A file's word for a house rule or its value, as the menus show it."""
    if name in HOUSE_RULES:
        return Run(rule_text(name).name, "link", house_table(name))
    if name in ("true", "false"):
        return Run(value_text("", name == "true"), "bold")
    return Run(value_text("", name) if name in _choices() else name, "bold")


def _plain(text: str, base: Look) -> Run:
    if NUMBER.fullmatch(text):
        return Run(text, "link", text)
    return Run(text, "mark" if text == "†" else base)


@cache
def _tokens(text: str) -> list[tuple[str, str]]:
    (line,) = markdown().parseInline(text)
    return [(token.type, token.content) for token in line.children or ()]


def runs(text: str, base: Look = "plain") -> Iterator[Run]:
    emphasis = None
    for kind, content in _tokens(text):
        if kind == "code_inline":
            yield _code(content)
        elif kind != "text":
            emphasis = _EMPHASIS.get(kind)
        else:
            for part in filter(None, [content] if emphasis else _SIGNS.split(content)):
                yield Run(part, emphasis) if emphasis else _plain(part, base)


def bare(text: str) -> str:
    return "".join(run.text for run in runs(text))
