"""The settings, which apply at once and are kept."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.text.translation import LANGUAGES, _, language, pgettext
from game.ui.gfx import theme
from game.ui.gfx.canvas import columns
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page, bound


class SettingsDialog(Dialog):
    size = (1180, 740)

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.app.configure(**{name: value})

    def _switch(
        self, page: Page, box: FRect, name: str, label: str, tip: str | None = None
    ) -> None:
        on = getattr(self.app.settings, name)
        click = bound(self._setter(name), not on)
        page.toggle(name, box, label, click, on, tip=tip)

    def compose_inside(self, page: Page, box: FRect) -> None:
        settings = self.app.settings
        self.title(page, box, _("Settings"))
        labels = (
            _("Language"),
            _("Volume"),
            _("Animation speed"),
            _("Interface size"),
            _("Display"),
        )
        rows = [
            FRect(box.x + 320, box.y + 86 + 88 * n, box.width - 320, 62) for n in range(len(labels))
        ]
        for label, row in zip(labels, rows, strict=True):
            page.text(label, (box.x, row.centery), 25, theme.BRASS, "title", room=300)
        tongue, size = (columns(rows[n], 2, 6)[0] for n in (0, 3))
        page.dropdown(
            "language", tongue, list(LANGUAGES.items()), language(), self._setter("language")
        )
        slider, rest = columns(rows[1], 2, 6)
        number, mute = columns(rest, 2, 6)
        volume, percent = settings.volume, _("{whole}%").format(whole=settings.volume)
        slider.width -= 12
        page.slider("loudness", slider, volume, self._set_volume, 0, 100, step=5)
        page.number("volume", number, volume, self._set_volume, 0, 100, label=percent, step=10)
        self._switch(page, mute, "muted", _("Mute"))
        speeds = [
            ("slow", _("Slow")),
            ("normal", pgettext("speed", "Normal")),
            ("fast", _("Fast")),
            ("instant", _("Instant")),
        ]
        page.options("speed", rows[2], speeds, settings.speed, self._setter("speed"), 22)
        sizes = [(76, _("Small")), (88, _("Medium")), (100, _("Large"))]
        sizes += [(115, _("Extra large")), (150, _("Television"))]
        if (own := settings.interface_size) not in dict(sizes):
            sizes = sorted([*sizes, (own, _("{whole}%").format(whole=own))])
        page.dropdown("size", size, sizes, settings.interface_size, self._setter("interface_size"))
        full, still = columns(rows[4], 2, 6)
        self._switch(page, full, "full_screen", _("Full screen"))
        tip = _("Nothing sways, flies or sparkles.")
        self._switch(page, still, "reduced_motion", _("Reduced motion"), tip)
        if failure := self.app.settings_failure:
            area = FRect(box.x, rows[4].bottom + 16, box.width, 60)
            page.paragraph(failure, area, 19, theme.BAD, align="centre")
        self.close_button(page, box, 320)

    def _set_volume(self, volume: int) -> None:
        self.app.configure(volume=volume, muted=False)
        self.app.speaker.play("click")
