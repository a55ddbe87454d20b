"""The diagrams of the sphere match."""

from collections.abc import Callable

from game.content.field import ORIGINAL_ELEMENTS
from game.rules.match.geometry import line, square_name
from game.rules.match.passing import PASS_DC, SELF_PASS_DC
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.screens.rulebook.diagram import COLOURS, Diagram


def _dc(dc: int) -> str:
    return _("DC {dc}").format(dc=dc)


def _feet(feet: int) -> str:
    return _("{feet} ft").format(feet=feet)


def _spheres(board: Diagram) -> None:
    for column, element in zip("abcd", ORIGINAL_ELEMENTS, strict=True):
        board.sphere(f"{column}1", element.id)
        board.label(f"{column}1", f"+{element.points}", below=True)


def _line(board: Diagram) -> None:
    board.light(" ".join(map(square_name, line((0, 2), (4, 1)))))
    board.player("e2", "striker", turned=True)
    board.player("a3", "archer", holds="water")
    board.segment("a3", "e2")


def _field(board: Diagram) -> None:
    board.tint("a1", "f9", COLOURS["home"])
    board.tint("h1", "m9", COLOURS["away"])
    board.tint("f1", "h9", "#FFFFFF")
    board.hoop("a5", "home")
    board.hoop("m5")
    for spawn in ("b5", "l5"):
        board.sphere(spawn, "fire")
    for at, figure in (("e3", "archer"), ("c5", "guardian"), ("e7", "striker")):
        board.player(at, figure)
    for at, figure in (("i3", "mage"), ("k5", "brute"), ("i7", "healer")):
        board.player(at, figure, "away")


def _movement(board: Diagram) -> None:
    board.light("b1 c1 d1 b2 c3 d3")
    board.feature("b3", "hedge")
    board.player("c2", "striker")
    board.player("d2", "brute", "away")
    board.step("c2", "d3")


def _pass(board: Diagram) -> None:
    board.player("a2", "striker", holds="water")
    board.player("e2", "archer", turned=True)
    board.throw("a2", "e2", 0.7, 0.4)
    board.label("c2", f"{_feet(20)} · {_dc(PASS_DC)}")


def _lead(board: Diagram) -> None:
    board.light("e3")
    board.player("e2", "archer", turned=True)
    board.player("a2", "striker", holds="air")
    board.step("e2", "e3")
    board.throw("a2", "e3", 0.4, 0)


def _shot(board: Diagram) -> None:
    board.light("c2 d2")
    board.player("b2", "archer", holds="fire")
    board.player("d2", "brute", "away")
    board.hoop("e2")
    board.throw("b2", "e2", 0.8, 0.6)
    board.label("c2", _dc(15))


def _intercept(board: Diagram) -> None:
    board.light("b2 c2 d2", theme.BAD)
    board.player("a2", "striker", holds="earth")
    board.player("e2", "archer", turned=True)
    for order, (at, figure) in enumerate((("c2", "mage"), ("d2", "healer")), 1):
        board.player(at, figure, "away")
        board.label(at, str(order), theme.BAD, below=True)
    board.throw("a2", "e2", 0.9, 0.6)


def _self_pass(board: Diagram) -> None:
    board.light("d2")
    board.player("b2", "striker")
    board.player("c2", "brute", "away")
    board.sphere("d2", "air")
    board.throw("b2", "d2", 1, 0.35)
    board.label("e2", _dc(SELF_PASS_DC))


def _contact(board: Diagram) -> None:
    board.light("d2")
    board.player("a2", "guardian")
    board.player("b2", "mage", "away")
    board.step("b2", "d2")
    board.label("e2", _feet(10))
    board.player("d4", "striker")
    board.player("e4", "brute-down", "away")


def _pick_up(board: Diagram) -> None:
    board.light("b1 c1 d1 b2 c2 d2 b3 c3 d3")
    board.sphere("c2", "earth")
    board.player("b2", "healer")
    board.label("c3", _dc(10))


def _hurl(board: Diagram) -> None:
    board.player("a2", "guardian")
    board.player("d2", "healer", "away")
    board.sphere("g2", "fire")
    board.throw("a2", "g2", 1, 0.35)


def _features(board: Diagram) -> None:
    board.tint("c1", "e5", "#FFFFFF")
    board.feature("e1 c5", "spring")
    board.feature("e3 c3", "mud")
    board.feature("c2 e4", "pillar")


# The columns and rows of each.
DIAGRAMS: dict[str, tuple[int, int, Callable[[Diagram], None]]] = {
    "spheres": (4, 1, _spheres),
    "line": (5, 3, _line),
    "field": (13, 9, _field),
    "movement": (5, 3, _movement),
    "pass": (5, 2, _pass),
    "lead": (5, 3, _lead),
    "shot": (5, 2, _shot),
    "intercept": (5, 2, _intercept),
    "self-pass": (5, 2, _self_pass),
    "contact": (6, 4, _contact),
    "pick-up": (5, 3, _pick_up),
    "hurl": (7, 2, _hurl),
    "features": (7, 5, _features),
}
