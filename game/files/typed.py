"""Reading the TOML that people type: forgiving about form, exact about what is wrong."""

import difflib
import math
import re
import stat
import tomllib
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from charset_normalizer import from_bytes

from game.content.names import fold as fold
from game.content.sheets import MAX_NAME as MAX_NAME
from game.files.faults import MOST_FAULTS, FileFault
from game.files.toml_limits import excess
from game.text.failures import os_cause
from game.text.translation import _

MAX_BYTES = 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]

W = TypeVar("W", bound=str)

# Control characters and lone surrogates, which files and their names can hold and no font can draw.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# In double quotes, TOML would take the backslashes of a Windows path for escapes.
_PICTURE_PATH = re.compile(r'\bpicture *= *"[^"\n]{1,500}\.[a-z]{3,4} *"', re.IGNORECASE)
_BACKSLASH = re.compile(r"\\\\|\\(?!u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5})")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def suggestion(word: str, known: Collection[str]) -> str:
    by_fold = {fold(each): each for each in known}
    if close := difflib.get_close_matches(fold(word)[:80], by_fold, n=1):
        return _("Did you mean “{word}”?").format(word=by_fold[close[0]])
    return _("Use one of: {words}.").format(words=", ".join(known)) if known else ""


def read_start(path: Path, most: int) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if stat.S_ISREG(path.stat().st_mode):
            with path.open("rb") as file:
                return file.read(most)
        cause = _("it is a folder or a device")
    except OSError as error:
        cause = os_cause(error)
    except ValueError:
        cause = _("no file can have this name")
    message = _("The file cannot be read ({cause}). Check its name and folder.")
    raise FileFault(path, message.format(cause=cause))


def first_mark(raw: bytes) -> bytes:
    """The first visible ASCII character, which tells XML from JSON from TOML in any encoding."""
    return found[0] if (found := re.search(rb"[!-~]", raw)) else b""


def read_toml(path: Path) -> "Fields":
    return parse_toml(path, read_start(path, MAX_BYTES + 1))


def parse_toml(path: Path, raw: bytes) -> "Fields":
    if len(raw) > MAX_BYTES:
        raise FileFault(path, _("The file is over the limit of 1 MB. Make it smaller."))
    try:
        text = decode_text(raw)
        if too_much := excess(text):
            raise FileFault(path, too_much)
        return Fields(path, "", tomllib.loads(text))
    except UnicodeError as error:
        message = _("This is not TOML text, or it is damaged. Save it as UTF-8.")
        raise FileFault(path, message) from error
    except (ValueError, RecursionError) as error:
        too_deep = isinstance(error, RecursionError)
        cause = _("it is nested too deeply") if too_deep else printable(str(error))[-200:]
        message = _("This is not valid TOML: {cause}. Check the quotes, commas and brackets there.")
        raise FileFault(path, message.format(cause=cause)) from error


def decode_text(raw: bytes) -> str:
    # The library ranks its readings as prose, which turns a UTF-8 “Ωmega” into “Î©mega”.
    # TOML opens in ASCII, and bytes make whole characters together only when they were meant to.
    readings = from_bytes(
        raw, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    toml = [each for each in readings if str(each)[:1].isascii() or each.encoding == "utf_8"]
    if not toml:
        raise UnicodeError
    text = re.sub(r"\r\n?", "\n", str(max(toml, key=lambda each: each.multi_byte_usage)))
    return _PICTURE_PATH.sub(lambda found: _BACKSLASH.sub("/", found[0]), text)


class Value:
    """One value of a file, which knows its place there."""

    def __init__(self, path: Path, place: str, raw: Any) -> None:
        self.path, self.place, self.raw = path, place, raw

    def fail(self, message: str) -> NoReturn:
        placed = f"{self.place}: {message}".strip() if self.place else message
        raise FileFault(self.path, printable(placed))

    def _expected(self, what: str) -> NoReturn:
        found = str(self.raw).lower() if isinstance(self.raw, bool) else str(self.raw)
        self.fail(_("“{found}” does not fit. Write {what}.").format(found=found[:60], what=what))

    def integer(self, lowest: int, highest: int) -> int:
        number = self.raw
        if isinstance(number, str) and re.fullmatch(r"\s*[-+−]?\s*[0-9]{1,20}\s*", number):
            number = int("".join(number.split()).replace("−", "-"))
        if isinstance(number, float) and number.is_integer():
            number = int(number)
        if type(number) is not int or not lowest <= number <= highest:
            what = _("a whole number from {lowest} to {highest}")
            self._expected(what.format(lowest=lowest, highest=highest))
        return number

    def flag(self) -> bool:
        word = fold(str(self.raw))
        if word not in ("true", "false"):
            self._expected(_("true or false"))
        return word == "true"

    def text(self) -> str:
        if not isinstance(self.raw, str):
            self._expected(_("text in double quotes"))
        return self.raw

    def name(self) -> str:
        name = " ".join(self.text().split())
        if not 1 <= len(name) <= MAX_NAME or printable(name) != name:
            self._expected(_("a name of 1 to {most} characters").format(most=MAX_NAME))
        return name

    def word(self, choices: Sequence[W]) -> W:
        typed = self.raw if isinstance(self.raw, str) else str(self.raw)
        for choice in choices:
            if fold(choice) == fold(typed):
                return choice
        message = _("“{word}” is not known here. {mend}")
        return self.fail(message.format(word=typed[:60], mend=suggestion(typed, choices)))

    def items(self) -> list["Value"]:
        if isinstance(self.raw, str):  # a list of one, typed without its brackets
            return [self]
        if not isinstance(self.raw, list):
            self._expected(_("a list in square brackets"))
        return [Value(self.path, f"{self.place}[{n}]", raw) for n, raw in enumerate(self.raw, 1)]

    def fields(self, known: Iterable[str] | None = None) -> "Fields":
        if not isinstance(self.raw, dict):
            self._expected(_("a table of keys and values"))
        fields = Fields(self.path, self.place, self.raw)
        return fields if known is None else fields.only(known)


class Fields(Value):
    """A table, whose keys ignore letter case and stray spaces."""

    def __init__(self, path: Path, place: str, raw: dict[str, Any]) -> None:
        super().__init__(path, place, raw)
        self.values: dict[str, Value] = {}
        for key, value in raw.items():
            child = Value(path, self._child_place(key), value)
            if fold(key) in self.values:
                child.fail(_("This key is given twice. Remove one."))
            self.values[fold(key)] = child

    def _child_place(self, key: str) -> str:
        shown = printable(key.strip()[:60])
        return f"{self.place}.{shown}" if self.place else shown

    def only(self, known: Iterable[str]) -> "Fields":
        names = list(known)
        folded = set(map(fold, names))
        faults = [
            f"{value.place}: " + _("Unknown key. {mend}").format(mend=suggestion(key, names))
            for key, value in list(self.values.items())[:200]
            if key not in folded
        ]
        if faults:
            raise FileFault(self.path, *faults[:MOST_FAULTS])
        return self

    def check_version(self, latest: int) -> None:
        if (version := self.get("version", latest)).integer(1, 9999) > latest:
            message = _("A later version of the game wrote this file. Update the game to open it.")
            version.fail(message)

    def __contains__(self, key: str) -> bool:
        return fold(key) in self.values

    def __getitem__(self, key: str) -> Value:
        if key not in self:
            self.fail(_("The key “{key}” is missing. Add it.").format(key=key))
        return self.values[fold(key)]

    def get(self, key: str, default: Any) -> Value:
        return self.values.get(fold(key)) or Value(self.path, self._child_place(key), default)
