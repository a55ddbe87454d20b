"""A small vocabulary for writing SVG."""

import re
from pathlib import Path

SQUARE = 96
INK = "#1D1522"
SHADOW = "#120C1A"
SHINE = "#FFF3D8"
BRASS = "#C9A050"

# The art kit's stone texture and cloth shading, so that our tiles match its pieces.
DEFS = """<defs>
<filter id="texture" filterUnits="userSpaceOnUse" x="-4" y="-4" width="200" height="200"
 color-interpolation-filters="sRGB">
<feTurbulence type="fractalNoise" baseFrequency=".045" numOctaves="3" seed="SEED"/>
<feDiffuseLighting surfaceScale="1.4" diffuseConstant="1.1">
<feDistantLight azimuth="235" elevation="56"/></feDiffuseLighting>
<feComposite in2="SourceGraphic" operator="arithmetic" k1="1.08" result="lit"/>
<feComposite in="lit" in2="SourceGraphic" operator="atop"/></filter>
<filter id="soft" x="-.5" y="-.5" width="2" height="2"><feGaussianBlur stdDeviation="3"/></filter>
<linearGradient id="form" x2="100%" y2="35%">
<stop offset="0" stop-color="#FFF3D0" stop-opacity=".3"/>
<stop offset=".35" stop-color="#FFF3D0" stop-opacity="0"/>
<stop offset=".4" stop-color="#1A1026" stop-opacity="0"/>
<stop offset="1" stop-color="#1A1026" stop-opacity=".55"/></linearGradient>
<linearGradient id="fade-down" x2="0" y2="1"><stop stop-color="#120C1A"/>
<stop offset="1" stop-color="#120C1A" stop-opacity="0"/></linearGradient>
<linearGradient id="fade-right"><stop stop-color="#120C1A"/>
<stop offset="1" stop-color="#120C1A" stop-opacity="0"/></linearGradient>
<radialGradient id="halo"><stop stop-color="#FFC56A" stop-opacity=".75"/>
<stop offset=".5" stop-color="#FF7A2F" stop-opacity=".26"/>
<stop offset="1" stop-color="#FF5A1F" stop-opacity="0"/></radialGradient>
</defs>"""


def box(x: float, y: float, w: float, h: float) -> str:
    """Path data for a rectangle."""
    return f"M{x:.1f} {y:.1f}h{w:.1f}v{h:.1f}h{-w:.1f}Z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    """Path data for an ellipse or a circle."""
    arc = f"a{rx:.1f} {ry or rx:.1f} 0 1 0"
    return f"M{x - rx:.1f} {y:.1f}{arc} {2 * round(rx, 1)} 0{arc} {-2 * round(rx, 1)} 0Z"


def fill(data: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{data}" fill="{colour}" opacity="{opacity}"/>'


def line(data: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}"'
        f' opacity="{opacity}" stroke-linejoin="round" stroke-linecap="round"/>'
    )


def solid(data: str, colour: str, outline: float = 2) -> str:
    """A shape in the kit's manner: shaded, with an ink outline."""
    return fill(data, colour) + fill(data, "url(#form)") + line(data, INK, outline)


def at(x: float, y: float, body: str, scale: float = 1, turn: float = 0) -> str:
    move = f"translate({x:.2f} {y:.2f}) rotate({turn:.1f}) scale({scale:.3f})"
    return f'<g transform="{move}">{body}</g>'


def faded(body: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{body}</g>'


def textured(body: str) -> str:
    return f'<g filter="url(#texture)">{body}</g>'


def blurred(body: str) -> str:
    return f'<g filter="url(#soft)">{body}</g>'


def ground(colour: str) -> str:
    """The whole square, and a little more so that filters leave no rim."""
    return fill(box(-4, -4, 104, 104), colour)


def repeated(body: str) -> str:
    """What runs off one edge comes back on the other, so the tile has no seams."""
    steps = (-SQUARE, 0, SQUARE)
    return "".join(at(x, y, body) for y in steps for x in steps)


def mix(colour: str, other: str, amount: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def tone(colour: str, amount: float) -> str:
    """Lighter and warmer above zero, darker and cooler below."""
    return mix(colour, SHINE if amount > 0 else SHADOW, abs(amount))


def load(path: Path) -> str:
    """The drawing in an SVG file, about its own anchor."""
    return re.sub(r"</?svg[^>]*>|<title>.*</title>", "", path.read_text(encoding="utf-8"))
