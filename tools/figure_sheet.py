"""Frame strips, to judge figures by: `python -m tools.figure_sheet OUT.png ACT,ACT LOOK...`.

A look is JSON such as `{"hair": "helm"}` or `{"beast": "wolf"}`. The act "still" gives a line-up.
"""

import os
import sys

import msgspec
import pygame

from game.content.looks import Look
from game.ui.gfx.figures import drawing
from game.ui.gfx.figures.acts import ACTS
from game.ui.gfx.figures.wardrobe import rig_of

_ACROSS, _SCALE = 8, 0.8


def main() -> None:
    out, wanted, *written = sys.argv[1:]
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    rigs = [rig_of(msgspec.json.decode(each, type=Look), "#2AA5BD") for each in written or ["{}"]]
    frames = [
        drawing.sprite(rig, _SCALE, act, step / (_ACROSS - 1))
        for rig in rigs
        for act in ACTS
        if act in wanted.split(",")
        for step in range(_ACROSS)
    ] or [drawing.sprite(rig, _SCALE) for rig in rigs]
    cell = round(max(rig.height for rig in rigs) * _SCALE) + 70
    sheet = pygame.Surface((cell * _ACROSS, cell * -(-len(frames) // _ACROSS)))
    sheet.fill("#5A4A62")
    for index, frame in enumerate(frames):
        feet = (index % _ACROSS + 0.5) * cell, (index // _ACROSS + 1) * cell - 20
        sheet.blit(frame.surface, frame.top_left(feet))
    pygame.image.save(sheet, out)


if __name__ == "__main__":
    main()
