"""Spectators, facing right. Their shirts and hats are cut out onto a tile that takes dye."""

from random import Random

from ..svg import INK, SHADOW, at, box, fill, line, oval, tone
from ..tile import Dyed, dyed, layers

_SKINS = ("#D9A47C", "#B97F58", "#E6B994", "#8A5A3C", "#C99268", "#6E4630")
_HAIR = ("#3D2A2A", "#221B22", "#7A4526", "#B08A4A", "#A9A29C")
_SHIRTS = ("#E6E6E6", "#CCCCCC", "#B0B0B0", "#929292")
_HOMESPUN = ("#6B5D6E", "#8C7F6E", "#5B4A44")
_BODY = "M-14 0Q-16-22 0-22Q16-22 14 0Q0 3-14 0Z"
_CUTS = (
    "M-9-27Q-10-38 0-38Q10-38 9-29Q2-34-9-27Z",
    "M-11-19Q-13-38 0-38Q10-38 9-30Q2-33-3-31Q-3-22-11-19Z",
)
_HATS = ("M-10-30Q-8-40 0-42Q8-40 10-30Z", "M-12-31L-7-33L-3-45L7-33L12-31Z")


class _Sketch:
    """Keeps a mask in step with the drawing, so that a head in front hides the shirt behind."""

    def __init__(self) -> None:
        self.drawing = self.mask = ""

    def shape(self, data: str, colour: str, *, dye: bool = False) -> None:
        self.drawing += fill(data, colour) + fill(data, "url(#form)") + line(data, INK, 1.8)
        self.mask += fill(data, "#FFF" if dye else "#000") + line(data, "#000", 1.8)

    def limb(self, data: str, colour: str, width: float) -> None:
        self.drawing += line(data, INK, width + 3.4) + line(data, colour, width)
        self.mask += line(data, "#000", width + 3.4)

    def add(self, x: float, y: float, other: "_Sketch", scale: float) -> None:
        self.drawing += at(x, y, other.drawing, scale)
        self.mask += at(x, y, other.mask, scale)

    def tiles(self) -> Dyed:
        area = 'maskUnits="userSpaceOnUse" x="0" y="0" width="96" height="96"'
        mask = f'<mask id="cloth" {area}>{fill(box(0, 0, 96, 96), "#000")}{self.mask}</mask>'
        return dyed(self.drawing, f'{mask}<g mask="url(#cloth)">{self.drawing}</g>')


def _spectator(random: Random) -> _Sketch:
    person = _Sketch()
    # Dimmed, so that the crowd stays behind the players.
    skin = tone(random.choice(_SKINS), -0.2)
    pose, partisan = random.random(), random.random() < 0.85
    person.drawing += fill(oval(2, 0, 17, 5), SHADOW, 0.4)
    if pose < 0.22:
        person.limb("M-10-16L-15-25L-16-34", skin, 4)
    if pose < 0.42:
        person.limb("M10-16L15-25L16-34", skin, 4)
    if 0.32 < pose < 0.42:
        person.limb("M16-32V-46", "#8A6A44", 0.8)
        person.shape("M16-47L0-43L16-37Z", _SHIRTS[0], dye=True)
    person.shape(_BODY, random.choice(_SHIRTS if partisan else _HOMESPUN), dye=partisan)
    person.shape(oval(0, -27, 9), skin)
    if random.random() < 0.3:
        person.shape(random.choice(_HATS), random.choice(_SHIRTS), dye=True)
    else:
        person.shape(random.choice(_CUTS), tone(random.choice(_HAIR), -0.15))
    person.drawing += line("M1-27v1.4M6-27v1.4", INK, 1.8)
    if pose < 0.42:
        person.drawing += fill(oval(3.4, -22, 1.8), INK)
    return person


def _seat(sketch: _Sketch, random: Random, x: float, y: float) -> None:
    person = _spectator(random)
    x, y = x + random.uniform(-5, 5), y + random.uniform(-2, 2)
    sketch.add(x, y, person, random.uniform(0.9, 1.02))


def _column(seed: int, *, first: bool = False) -> Dyed:
    """Two files of seats. The people across the top and bottom edges are the same in all."""
    random, sketch = Random(seed), _Sketch()
    for x, offset in ((24, 14), (72, 28)):
        if not first:
            _seat(sketch, Random(x + 8), x, offset)
        for row in (1, 2):
            if random.random() < 0.93:
                _seat(sketch, random, x, offset + 32 * row + (4 if row == 1 else 0))
        _seat(sketch, Random(x + 8), x, offset + 96)
    return sketch.tiles()


def _rows(seed: int) -> Dyed:
    """Two rows of seats that stay inside their square."""
    random, sketch = Random(seed), _Sketch()
    for y, seats in ((49, (22, 48, 74)), (90, (24, 72) if seed % 2 else (22, 48, 74))):
        for x in seats:
            sketch.add(x + random.uniform(-2, 2), y + random.uniform(-2, 2), _spectator(random), 1)
    return sketch.tiles()


COLUMNS = [_column(seed) for seed in range(5)]
COLUMN_TOP = _column(9, first=True)
ROWS = [_rows(seed) for seed in range(20, 23)]

TILES = layers(*COLUMNS, COLUMN_TOP, *ROWS)
