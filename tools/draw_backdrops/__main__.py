"""Render backdrops to assets/backdrops: `python -m tools.draw_backdrops [NAME...]`."""

import argparse
import io
from collections.abc import Callable
from pathlib import Path

import pygame
import resvg_py

from . import barrow, caldera, forest, glacier

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parents[1] / "assets" / "backdrops"
WIDTH, HEIGHT = 2560, 1440

SCENES: dict[str, Callable[[], str]] = {
    "ruins": lambda: (HERE / "ruins.svg").read_text(encoding="utf-8"),
    "forest": forest.draw,
    "caldera": caldera.draw,
    "glacier": glacier.draw,
    "barrow": barrow.draw,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.draw_backdrops")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(SCENES)}")
    names = parser.parse_args().names or list(SCENES)
    if unknown := [name for name in names if name not in SCENES]:
        parser.error(f"no backdrop named {', '.join(unknown)}; choose from {', '.join(SCENES)}")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name in names:
        png = resvg_py.svg_to_bytes(svg_string=SCENES[name](), width=WIDTH, height=HEIGHT)
        target = OUTPUT / f"{name}.jpg"
        pygame.image.save(pygame.image.load(io.BytesIO(bytes(png))), target)
        print(f"{target.name}: {target.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
