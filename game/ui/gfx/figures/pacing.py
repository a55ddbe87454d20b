"""New poses are slow to draw, so in a crowd some figures keep their last for a frame or two."""

import time
from collections.abc import Callable, Container, Mapping
from typing import Generic, TypeVar

P = TypeVar("P")

_LATEST_START = 0.0007  # seconds of drawing poses, after which the others wait


class Pacer(Generic[P]):
    def __init__(self) -> None:
        self._shown: dict[int, P] = {}  # whoever has kept a pose longest is first

    def poses(
        self, wanted: Mapping[int, P], acting: Container[object], draw: Callable[[int, P], object]
    ) -> Mapping[int, P]:
        """The poses for this frame. Only the `acting` wait, as they are sure of another frame."""
        began = time.perf_counter()
        self._shown = {who: pose for who, pose in self._shown.items() if who in wanted}
        for who in [who for who, pose in self._shown.items() if pose != wanted[who]]:
            if who in acting:
                if time.perf_counter() - began > _LATEST_START:
                    continue
                draw(who, wanted[who])
            del self._shown[who]
        self._shown |= {who: pose for who, pose in wanted.items() if who not in self._shown}
        return self._shown
