"""The help overlay."""

from pygame import FRect

from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.shell import input_keys
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page


class Shortcuts(Dialog):
    size = (1180, 954)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Shortcuts"))
        note = _("The mouse is enough for everything. These are only quicker.")
        page.text(note, (box.centerx, box.y + 64), 21, theme.QUIET, align="centre", room=box.width)
        mac = input_keys.MAC
        shortcuts = (
            (_("Space, Return"), _("Press the golden button")),
            (
                _("Right-click, Ctrl-click") if mac else _("Right-click"),
                _("Cancel a choice, or skip an animation"),
            ),
            (_("Esc"), _("Cancel, go back, or open the menu")),
            (_("Cmd+Z, Shift+Cmd+Z") if mac else "Ctrl+Z, Ctrl+Y", _("Undo and redo")),
            (_("Tab"), _("Select the next player")),
            (_("Tab, Shift+Tab"), _("Move through a form")),
            (_("Wheel, drag, arrows"), _("Zoom and pan the field")),
            ("1–20", _("Enter a real die")),
            ("H", _("Ask for a hint")),
            ("M", _("Mute")),
            ("fn+F1" if mac else "F1", _("Show this list")),
            ("fn+F2" if mac else "F2", _("Open the rulebook")),
            ("Ctrl+Cmd+F" if mac else "F11", _("Full screen")),
        )
        for index, (keys, meaning) in enumerate(shortcuts):
            cap = FRect(box.x + 60, box.y + 104 + 54 * index, 340, 44)
            page.plate(cap, shapes.ROW)
            page.text(keys, cap.center, 21, theme.GOLD, "bold", "centre", cap.width - 16)
            page.text(meaning, (cap.right + 28, cap.centery), 23, room=box.right - cap.right - 28)
        self.close_button(page, box, 320)
