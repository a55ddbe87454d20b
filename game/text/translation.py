"""The language in force. Sentences are looked up when they are shown, never at import."""

import gettext
import hashlib
import io
import locale
import os
import struct
import sys
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from game.paths import ASSETS, cache_folder

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français"}

_catalogue = gettext.NullTranslations()
_language = "en"


def use_language(code: str) -> None:
    global _catalogue, _language
    _catalogue, _language = _load(code), code
    _.cache_clear()


def language() -> str:
    return _language


def system_language() -> str:
    """The first of the system's preferences that the game speaks, or else English."""
    names = [
        name
        for key in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        if (name := os.environ.get(key))
    ]
    wanted = names[0].split(":") if names else _desktop_languages()
    return next((code for name in wanted if (code := name[:2].lower()) in LANGUAGES), "en")


def _desktop_languages() -> list[str]:
    """Windows and macOS set no variable."""
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, plistlib.InvalidFileException):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(preferences.read_bytes()).get("AppleLanguages", []))
    return []


@cache
def _load(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    source = (ASSETS / "locales" / f"{code}.po").read_bytes()
    # Reading a .po file would double the time that the game takes to start.
    stored = cache_folder() / f"{code}-{hashlib.sha1(source).hexdigest()}.mo"
    with suppress(OSError, ValueError, struct.error):
        return gettext.GNUTranslations(io.BytesIO(stored.read_bytes()))
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(source)))
    with suppress(OSError):
        stored.parent.mkdir(parents=True, exist_ok=True)
        stored.write_bytes(compiled.getvalue())
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


@lru_cache(maxsize=1024)  # a page asks for hundreds, each time that it is laid out
def _(message: str) -> str:
    # The empty message is where a catalogue keeps its header.
    return message and _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)
