"""The language in force. Sentences are looked up when they are shown, never at import."""

import gettext

_catalogue = gettext.NullTranslations()


def install(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def language() -> str:
    return _catalogue.info().get("language", "en")
