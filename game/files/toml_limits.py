"""Refuses the small TOML files on which the parser would spend minutes or gigabytes, or
report a fault that cannot be seen."""

import re

from game.text.translation import _

KEY_PARTS = 16
NESTING = 32
TABLES = 60_000
VALUES = 100_000
BARE_WORD = 200

# Every closing quote is optional, so that a broken file is still scanned only once.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+(?:"{3,5})?'
    r"|'''(?:[^']++|'(?!''))*+(?:'{3,5})?"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_LONG_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{KEY_PARTS}}}")
_ODD_SPACE = re.compile(r"[^\S\x00-\x7f]|[\u200b\ufeff]")
_LONG_WORD = re.compile(rf"(?<!\w)\w{{{BARE_WORD + 1}}}")


def excess(text: str) -> str | None:
    """A message, if the text is past a limit."""
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)

    def at(found: re.Match[str], message: str, limit: int = 0) -> str:
        return message.format(line=bare.count("\n", 0, found.start()) + 1, limit=limit)

    if found := _ODD_SPACE.search(bare):
        message = _("Line {line}: There is a no-break or invisible space. Type an ordinary one.")
        return at(found, message)
    if found := _LONG_KEY.search(bare):
        message = _("Line {line}: A key has more than {limit} dotted parts. Shorten it.")
        return at(found, message, KEY_PARTS)
    if found := _LONG_WORD.search(bare):
        message = _("Line {line}: A key or number has more than {limit} characters. Shorten it.")
        return at(found, message, BARE_WORD)
    depth = 0
    for count, mark in enumerate(re.finditer(r"[\[{.]|([\]}])", bare)):
        depth += -1 if mark[1] else mark[0] != "."
        if depth > NESTING:
            message = _("Line {line}: The TOML is nested more than {limit} deep. Close brackets.")
            return at(mark, message, NESTING)
        if count > 2 * TABLES:
            break
    if sum(map(bare.count, "[{.")) > TABLES:
        message = _("The file holds more than {limit} tables and lists. Split it.")
        return message.format(limit=TABLES)
    if sum(map(bare.count, ",=")) > VALUES:
        return _("The file holds more than {limit} values. Split it.").format(limit=VALUES)
    return None
