"""Writes the rules pages in docs/ from the English rulebook: `python -m tools.write_rules`."""

from pathlib import Path

from game.files.rulebook import GAMES, Game, load_book, source_path

DOCS = Path(__file__).resolve().parent.parent / "docs"
_NOTE = "<!-- Edit assets/rulebook/{game}.en.md, then run `python -m tools.write_rules`. -->\n\n"


def page_path(game: Game) -> Path:
    return DOCS / f"rules-{game}.md"


def page_text(game: Game) -> str:
    text = source_path(game, "en").read_text(encoding="utf-8")
    # Only the game can draw the pictures, and only it needs the keys.
    for rule in load_book(game, "en").rules:
        text = text.replace(f"### {{{rule.key}}} ", "### ")
        if rule.picture:
            text = text.replace(f"![{rule.picture.caption}]({rule.picture.name})\n\n", "")
    return _NOTE.format(game=game) + text


def main() -> None:
    for game in GAMES:
        page_path(game).write_text(page_text(game), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
