"""Updates the catalogues from the code and content: `python -m tools.update_translations`.

New sentences are added untranslated, and those no longer used are dropped.
"""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from game.content.field import ORIGINAL_ELEMENTS, ORIGINAL_FEATURE_KINDS
from game.files.arenas import bundled_arenas, load_arena
from game.files.definitions import DEFINITION_KEYS
from game.text.translation import LANGUAGES

ROOT = Path(__file__).resolve().parents[1]
LOCALES = ROOT / "assets" / "locales"
TRANSLATED = [code for code in LANGUAGES if code != "en"]

_KEYWORDS: dict[str, Any] = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def _texts(value: Any, keys: tuple[str, ...]) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (value[key] for key in keys if isinstance(value.get(key), str))
        value = [each for key, each in value.items() if key != "characters"]
    for each in value if isinstance(value, list) else ():
        yield from _texts(each, keys)


def _content(folder: str, *keys: str) -> Iterator[tuple[str, Path]]:
    for path in sorted((ROOT / "assets" / folder).rglob("*.toml")):
        for text in _texts(tomllib.loads(path.read_text(encoding="utf-8")), keys):
            yield text, path


def template() -> Catalog:
    found = Catalog()

    def add(message: str | tuple[str, ...], path: Path, context: str | None) -> None:
        found.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)

    for path in sorted((ROOT / "game").rglob("*.py")):
        for _line, message, _comments, context in extract_from_file("python", path, _KEYWORDS):
            add(message, path, context)
    for folder in (*DEFINITION_KEYS, "teams", "battlefields", "rules", "stories"):
        for name, path in _content(folder, "name"):
            add(name, path, "bundled name")
    for folder in DEFINITION_KEYS:
        for text, path in _content(folder, "text"):
            add(text, path, "bundled text")
    for original in (*ORIGINAL_FEATURE_KINDS, *ORIGINAL_ELEMENTS):
        add(original.name, ROOT / "game/content/field.py", "bundled name")
    for path in bundled_arenas().values():
        add(load_arena(path).title, path, "bundled name")
    for name in ("Home", "Away"):
        add(name, ROOT / "game/files/scenarios/common.py", "bundled name")
    for text, path in _content("lessons", "title", "say", "tries"):
        add(text, path, "lesson")
    for text, path in _content("stories", "title", "text"):
        add(text, path, "story")
    return found


def catalogue(code: str) -> Catalog:
    path = LOCALES / f"{code}.po"
    if not path.exists():
        return Catalog(locale=code)
    with path.open("rb") as file:
        return read_po(file, locale=code)


def write(code: str, messages: Catalog) -> None:
    header = (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {code}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {messages.plural_forms}\\n"\n\n'
    )
    for message in messages:
        message.flags.clear()
    with (LOCALES / f"{code}.po").open("wb") as file:
        file.write(header.encode())
        write_po(
            file,
            messages,
            width=0,
            omit_header=True,
            ignore_obsolete=True,
            no_location=True,
            sort_output=True,
        )


def main() -> None:
    wanted = template()
    for code in TRANSLATED:
        messages = catalogue(code)
        messages.update(wanted, no_fuzzy_matching=True)
        write(code, messages)
        missing = sum(
            not all(m.string if isinstance(m.string, tuple | list) else [m.string])
            for m in messages
            if m.id
        )
        print(f"{code}: {len(messages)} sentences, {missing} untranslated")


if __name__ == "__main__":
    main()
