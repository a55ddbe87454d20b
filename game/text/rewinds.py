"""How far a rewind goes, in words."""

from collections.abc import Sequence
from typing import Any

from game.machine.history import Moment
from game.machine.state import State
from game.rules.rulings import Rewound
from game.text.titles import title
from game.text.translation import _, ngettext


def decisions_since(moments: Sequence[Moment[Any]], cut: int) -> int:
    return sum(
        each.source in ("decision", "computer") and not isinstance(each.answer, Rewound)
        for each in moments[cut:]
    )


def rewind_reach(moments: Sequence[Moment[Any]], cut: int) -> str:
    position, count = moments[cut - 1].state.position, decisions_since(moments, cut)
    if position.game == "match":
        words = ngettext(
            "This goes back {count} decision, to turn {number}.",
            "This goes back {count} decisions, to turn {number}.",
            count,
        )
    else:
        words = ngettext(
            "This goes back {count} decision, to round {number}.",
            "This goes back {count} decisions, to round {number}.",
            count,
        )
    return words.format(count=count, number=position.period)


def kept_name(state: State[Any]) -> str:
    teams = " – ".join(map(title, state.position.clubs))
    return _("Before undoing: {teams}").format(teams=teams)
