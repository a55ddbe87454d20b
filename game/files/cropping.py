"""The part of a picture that is kept."""

import math
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

_CLOSEST = 8  # times nearer than the view that just fills the frame


class Crop(NamedTuple):
    """A frame over a picture of that `size`, in the picture's pixels."""

    size: tuple[int, int]
    aspect: float
    width: float
    centre: tuple[float, float]

    @classmethod
    def filling(cls, size: tuple[int, int], aspect: float, down: float = 0.5) -> "Crop":
        """`down` is the share of any spare height that is cut from the top."""
        width = min(size[0], size[1] * aspect)
        middle = width / aspect / 2 + (size[1] - width / aspect) * down
        return cls(size, aspect, width, (size[0] / 2, middle))

    @property
    def _widths(self) -> tuple[float, float]:
        """The widest frame holds the whole picture."""
        filling, widest = sorted((self.size[0], self.size[1] * self.aspect))
        return filling / _CLOSEST, widest

    @property
    def zoom(self) -> float:
        """From 0, which shows it all, to 1."""
        narrowest, widest = self._widths
        return math.log(widest / self.width, widest / narrowest)

    def zoomed(self, zoom: float) -> "Crop":
        narrowest, widest = self._widths
        width = widest * (narrowest / widest) ** min(max(zoom, 0), 1)
        return self._replace(width=width).moved(0, 0)

    def moved(self, across: float, down: float) -> "Crop":
        """The frame stays inside the picture, or the picture inside the frame."""

        def held(at: float, frame: float, picture: int) -> float:
            return sorted((frame / 2, at, picture - frame / 2))[1]

        x = held(self.centre[0] + across, self.width, self.size[0])
        y = held(self.centre[1] + down, self.width / self.aspect, self.size[1])
        return self._replace(centre=(x, y))

    def cut(self, image: "Image", longest: int) -> "Image":
        """Whatever of the frame lies beyond the picture is transparent."""
        wide, tall = max(1, round(self.width)), max(1, round(self.width / self.aspect))
        left, top = round(self.centre[0] - wide / 2), round(self.centre[1] - tall / 2)
        part = image.crop((left, top, left + wide, top + tall))
        part.thumbnail((longest, longest))
        return part
