"""The selection list. It holds only the rows in view, so a long list costs no more than a short."""

from collections.abc import Mapping, Sequence

import pygame
from pygame_gui.elements import UISelectionList

from game.ui.gfx import theme
from game.ui.widgets.elements.element import Element, Size
from game.ui.widgets.elements.look import Font, Look


class Rows(Element):
    def __init__(
        self, size: Size, height: int, font: Font, plates: Mapping[str, pygame.Surface], indent: int
    ) -> None:
        look = Look(
            font,
            plates,
            {"selected_text": theme.GOLD},
            list_item_height=height,
            text_horiz_alignment="left",
            text_horiz_alignment_padding=indent,
        )
        super().__init__(size, look)
        self._list = UISelectionList(self.rect, [], self.manager)
        self._shown: object = None

    def show(self, labels: Sequence[str], selected: int | None) -> None:
        if self._shown != (labels, selected):
            self._shown = labels, selected
            self._list.set_item_list(list(labels))
            if selected is not None:
                self._list.item_list[selected]["button_element"].select()
            self.settle()
