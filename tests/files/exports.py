"""Battle maps for tests, as map makers export them."""

import base64
import io
import json

from PIL import Image


def picture(size=(192, 128), kind="PNG"):
    """Red on the left and blue on the right."""
    image = Image.new("RGB", size, "red")
    image.paste("blue", (size[0] // 2, 0, *size))
    image.save(content := io.BytesIO(), kind)
    return content.getvalue()


def export(path, size=(6, 4), kind="PNG", encoding="utf-8", **changes):
    """Its walls are inside the picture, across its edge, and outside it."""
    walls = [(5, 1), (5, 2)], [(5, 3), (5, 9)], [(20, 20), (22, 20)]
    resolution = {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": size[0], "y": size[1]}}
    content = {
        "format": 0.3,
        "resolution": {**resolution, "pixels_per_grid": 32},
        "line_of_sight": [[{"x": x, "y": y} for x, y in wall] for wall in walls],
        "image": base64.b64encode(picture(kind=kind)).decode(),
    }
    path.write_text(json.dumps(content | changes), encoding=encoding)
    return path
