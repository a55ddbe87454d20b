"""The game's fonts, colours and plates, in the shapes in which pygame-gui asks for them."""

from collections.abc import Mapping
from typing import Any

import pygame
from pygame_gui.core import UIAppearanceTheme
from pygame_gui.core.interfaces import IGUIFontInterface
from pygame_gui.core.surface_cache import SurfaceCache

from game.ui.gfx import theme, typesetting
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.fonts import Face

_BARE = {"border_width": "0", "shadow_width": "0", "enable_arrow_buttons": "0", "padding": "0,0"}
_COLOURS = {
    **dict.fromkeys(("normal_text", "hovered_text", "active_text", "selected_text"), theme.TEXT),
    "text_cursor": theme.GOLD,
}


class Font(IGUIFontInterface):
    """Draws as a page does, so any script shows, and a line shrinks or ends in "…" to fit."""

    underline, underline_adjustment = False, 0.0

    def __init__(
        self, size: float, scale: float, face: Face = "body", room: float | None = None
    ) -> None:
        self._size, self._scale, self._face, self._room = size, scale, face, room
        self._ascent, self._descent = round(size * scale * 1.05), round(size * scale * 0.3)

    def size(self, text: str) -> tuple[int, int]:
        room = self._room and int(self._room)
        line = typesetting.fitted(text, self._size, self._face, room, self._scale)
        # pygame-gui divides by the width of any text that is not empty.
        return max(bool(text), round(line.width * self._scale)), self._ascent + self._descent

    def get_rect(self, text: str) -> pygame.Rect:
        return pygame.Rect((0, self._ascent), self.size(text))

    def render_premul(self, text: str, text_color: pygame.Color) -> pygame.Surface:
        return self.render_premul_to(text, text_color, self.size(text), (0, self._ascent))

    def render_premul_to(
        self,
        text: str,
        text_colour: pygame.Color,
        surf_size: tuple[int, int],
        surf_position: tuple[int, int],
    ) -> pygame.Surface:
        surface, scale = pygame.Surface(surf_size, pygame.SRCALPHA), self._scale
        at = surf_position[0] / scale, surf_position[1] / scale - self._size * 0.36
        canvas = Canvas(surface.blit, scale, {})
        canvas.text(text, at, self._size, text_colour.hex, self._face, room=self._room)
        return surface.premul_alpha()

    def get_metrics(self, text: str) -> list[tuple[int, ...]]:
        """Only asked whether there are any. No letter is refused."""
        return [(0, 0, 0, 0, 0) for _letter in text]

    @property
    def units(self) -> float:
        """Its size on the page."""
        return self._size

    def get_point_size(self) -> int:
        return round(self._size * self._scale)

    def get_padding_height(self) -> int:
        return self._descent

    def get_direction(self) -> int:
        return pygame.DIRECTION_LTR


class _NoCache(SurfaceCache):
    """Every background is clear, so none is worth the megabytes that the real cache takes."""

    def __init__(self) -> None: ...
    def update(self) -> None: ...
    def add_surface_to_cache(self, *_: Any) -> None: ...
    def remove_user_from_cache_item(self, *_: Any) -> None: ...
    def find_surface_in_cache(self, *_: Any) -> None: ...


class Look(UIAppearanceTheme):
    """The theme of one element, and its font dictionary. Unlike a real one it loads no files."""

    def __init__(
        self,
        font: Font,
        plates: Mapping[str, pygame.Surface] = {},
        colours: Mapping[str, str] = {},
        **options: object,
    ) -> None:
        """`plates` skin the element's buttons, by the name of a button's state."""
        self._font, self._colours, self._shape_cache = font, {**_COLOURS, **colours}, _NoCache()
        self._plates = {f"{state}_images": each.premul_alpha() for state, each in plates.items()}
        self._options = _BARE | {name: str(value) for name, value in options.items()}
        self.need_to_rebuild_data_manually_changed = False

    def update_caching(self, time_delta: float) -> None: ...

    def build_all_combined_ids(self, *_: Any, **__: Any) -> list[str]:
        return ["element"]

    def get_misc_data(self, misc_data_id: str, *_: Any, **__: Any) -> str:
        return self._options[misc_data_id]

    def get_colour_or_gradient(self, colour_id: str, *_: Any, **__: Any) -> pygame.Color:
        return pygame.Color(self._colours.get(colour_id, "#00000000"))

    def get_image_details(self, image_id: str, *_: Any, **__: Any) -> list[dict[str, Any]]:
        return [{"surface": self._plates[image_id], "position": (0.5, 0.5)}]

    def get_font_info(self, *_: Any) -> Any:
        return {"name": "game", "size": self._font.get_point_size()}

    def get_font_dictionary(self) -> Any:
        return self

    def get_font(self, *_: Any, **__: Any) -> Font:
        return self._font

    find_font = get_default_font = get_default_symbol_font = get_font
