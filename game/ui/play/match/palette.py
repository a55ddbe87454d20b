"""Kinds of feature and of sphere, laid out to be picked from."""

from collections.abc import Iterable

from game.content.definitions import TABLES, Definitions
from game.content.field import Element
from game.rules.match.position import Match
from game.text.definitions import element_text, feature_text
from game.text.phrases import Phrase, Span
from game.text.titles import flavour, title
from game.ui.gfx.field_art import Piece
from game.ui.widgets.search import Entry


def piece_text(piece: Piece) -> str:
    return element_text(piece) if isinstance(piece, Element) else feature_text(piece)


def piece_tip(piece: Piece) -> Phrase:
    words = Span(title(piece), "gold"), Span(f" · {piece_text(piece)}")
    return (*words, Span(f" {flavour(piece)}", "quiet")) if piece.text else words


def entries(pieces: Iterable[Piece]) -> list[Entry[Piece]]:
    return [(each, f"{title(each)} {piece_text(each)}", not each.bundled) for each in pieces]


def on_offer(library: Definitions, match: Match) -> tuple[list[Piece], list[Piece]]:
    """The features and the spheres. What the game already knows keeps its meaning."""
    kinds = library.feature_kinds | match.terrain.kinds
    elements = library.elements | match.terrain.elements
    return list(kinds.values()), list(elements.values())


def piece_key(piece: Piece) -> str:
    """The table's own may share an id with a tool, or with one of the other sort."""
    return piece.id if piece.bundled else f"{TABLES[type(piece)]}:{piece.id}"
