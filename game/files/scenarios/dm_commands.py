"""The DM's commands that both games share."""

from collections.abc import Callable

from msgspec.structs import replace

from game.content.amounts import Amount
from game.content.sheets import Stat
from game.files.scenarios.commands import Words
from game.files.typed import Value
from game.rules.dm_dice import ThrowDice, typed_amount
from game.rules.rulings import MAX_MARKER, MAX_MARKERS, MAX_TEXT, Deny, Edge, Ruling
from game.text.edits import amount_help, dice_help
from game.text.translation import _

_STATS: tuple[Stat, ...] = ("str", "dex")
_EDGES: tuple[Edge, ...] = ("advantage", "disadvantage")


def read_text(words: Words) -> str:
    return words.take(_("what they try, in double quotes"))[:MAX_TEXT]


def read_marker(words: Words) -> str:
    text = " ".join(words.take(_("a marker, in double quotes")).split())
    if not 0 < len(text) <= MAX_MARKER:
        words.fail(_("A marker has 1 to {most} letters.").format(most=MAX_MARKER))
    return text


def read_markers(value: Value) -> tuple[str, ...]:
    markers = tuple(dict.fromkeys(item.name() for item in value.items()))
    if len(markers) > MAX_MARKERS or any(len(each) > MAX_MARKER for each in markers):
        message = _("Give at most {count} markers, of at most {most} characters each.")
        value.fail(message.format(count=MAX_MARKERS, most=MAX_MARKER))
    return markers


def read_amount(words: Words) -> Amount:
    return typed_amount(words.take(_("a number"))) or words.fail(amount_help())


def read_throw(words: Words) -> ThrowDice:
    dice = typed_amount("".join(words.take("") for _word in range(len(words))))
    return ThrowDice(amount=dice) if isinstance(dice, str) else words.fail(dice_help())


def read_ruling(words: Words, read_name: Callable[[], int]) -> Ruling | Deny:
    """`no`, or any of `dex 12` or `str vs Rex dex`, an edge, and `ap 2`."""
    if words.skip("no"):
        return Deny()
    ruling = Ruling()
    if words.peek() in _STATS:
        stat = words.word(_STATS, "")
        if words.skip("vs"):
            rival = read_name()
            against = words.word(_STATS, "") if words.peek() in _STATS else stat
            ruling = Ruling("contest", stat, rival=rival, rival_stat=against)
        else:
            ruling = Ruling("roll", stat, words.number(_("a DC")))
    edge = words.word(_EDGES, "") if words.peek() in _EDGES else "none"
    return replace(ruling, edge=edge, ap=words.number(_("a number")) if words.skip("ap") else 0)
