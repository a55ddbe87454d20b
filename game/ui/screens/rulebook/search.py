"""Finding rules by their words, whatever the case and the accents."""

from collections.abc import Iterable
from typing import NamedTuple

from game.files.rulebook import Rule
from game.text.house_rules import rule_text
from game.text.rule_refs import HOUSE_RULES
from game.text.searching import fold, terms_of
from game.ui.screens.rulebook.markup import bare


class Hit(NamedTuple):
    rule: Rule
    excerpt: str


def search(rules: Iterable[Rule], query: str) -> list[Hit]:
    """The rules that hold every word: by number first, then by title, then by whole phrase."""
    terms = terms_of(query)
    whole, ranked = " ".join(terms), []
    for rule in rules if terms else ():
        changes = [rule_text(name).name for name, key in HOUSE_RULES.items() if key == rule.key]
        texts = [bare(text) for text in rule.texts] + changes
        title, body = fold(f"{rule.number} {rule.title}"), " ".join(map(fold, texts))
        if all(term in title or term in body for term in terms):
            rank = (whole == fold(rule.number), f" {whole}" in f" {title}", whole in body)
            ranked.append((rank, Hit(rule, _excerpt(texts, whole, terms[0]))))
    return [hit for _rank, hit in sorted(ranked, key=lambda each: each[0], reverse=True)]


def _excerpt(texts: list[str], whole: str, term: str) -> str:
    holding = (text for wanted in (whole, term) for text in texts if wanted in fold(text))
    words = next(holding, texts[0]).split()
    start = max(0, next((n for n, word in enumerate(words) if term in fold(word)), 0) - 2)
    end = start + 10
    return "…" * bool(start) + " ".join(words[start:end]) + "…" * (end < len(words))
