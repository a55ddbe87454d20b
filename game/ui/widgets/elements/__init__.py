"""The one adapter to pygame-gui: nothing else makes its elements."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.widgets.elements.editors import Editor, TextArea, TextLine
    from game.ui.widgets.elements.look import Font
    from game.ui.widgets.elements.rows import Rows
    from game.ui.widgets.elements.thumbs import ScrollBar, Slider

__all__ = ["Editor", "Font", "Rows", "ScrollBar", "Slider", "TextArea", "TextLine"]

_MODULES = {
    **dict.fromkeys(("Editor", "TextArea", "TextLine"), "editors"),
    **dict.fromkeys(("ScrollBar", "Slider"), "thumbs"),
    "Font": "look",
    "Rows": "rows",
}


def __getattr__(name: str) -> object:
    """Imported on first use, as pygame-gui is slow to load and the title has no need of it."""
    if name not in _MODULES:
        raise AttributeError(name)
    return resolve_name(f"{__name__}.{_MODULES[name]}:{name}")


def warm_up() -> None:
    """Before a game, whose log gets its scroll bar in the middle of an animation."""
    __getattr__("ScrollBar")
