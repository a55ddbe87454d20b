"""Putting obstacles and aids on the preview of a match, to be there at kick-off."""

from collections.abc import Callable

from pygame import FRect

from game.content.definitions import Definitions
from game.files.encounter_games import why_unfit
from game.rules.match.position import Feature, Match
from game.text.titles import title
from game.text.translation import _
from game.ui.play.match.camera import Camera
from game.ui.shell.app import App
from game.ui.shell.dialog import Message
from game.ui.widgets.page import Control, Page


class FeatureBrush:
    def __init__(
        self, app: App, known: Definitions, change: Callable[[tuple[Feature, ...]], object]
    ) -> None:
        self._app, self._known, self._change = app, known, change
        self._kind: str | None = None

    def compose(self, page: Page, view: FRect, camera: Camera, match: Match) -> None:
        def paint() -> None:
            at, before = camera.square_at(self._app.pointer), match.terrain.features
            after = tuple(each for each in before if each.at != at)
            if self._kind and match.terrain.feature_at.get(at) != self._kind:
                after += (Feature(self._kind, at),)
            if why := why_unfit(match, after, self._known):
                self._app.push(Message(self._app, _("Nothing was changed"), why))
            else:
                self._change(after)

        if self._kind or match.terrain.features:
            page.add(Control("field", view, paint, tab_stop=False))
        kinds = sorted(self._known.feature_kinds.values(), key=lambda k: (k.bundled, title(k)))
        page.dropdown(
            "feature",
            FRect(view.right - 476, view.y + 8, 270, 46),
            [(kind.id, title(kind)) for kind in kinds],
            self._kind,
            self._choose,
            hint=_("Place a feature"),
            tip=_("Choose one, then click a square. Click it again to take it away."),
        )

    def _choose(self, kind: str) -> None:
        self._kind = kind
