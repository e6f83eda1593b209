"""Smooth shapes, written as paths in a box of 100 by 100.

A path is a series of steps: `M x y` begins an outline, `L x y` and `C x y x y x y` continue it as
in SVG, and `O x y rx ry` is an ellipse. What follows a `-` is cut out.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import cos, sin, tau

from PIL import Image, ImageDraw

Shape = str
Point = tuple[float, float]

_FINE = 4
_STEP = re.compile(r"([MLCO-])([\d. ]*)")

DISC = "O 50 50 50 50"
SQUARE = "M 9 9 L 91 9 L 91 91 L 9 91"
TRIANGLE = "M 50 0 L 100 88 L 0 88"
WEDGE = "M 50 100 L 100 12 L 0 12"
RHOMBUS = "M 50 0 L 100 50 L 50 100 L 0 50"
RING = "O 50 50 50 50 - O 50 50 26 26"
PLUS = (
    "M 33 0 L 67 0 L 67 33 L 100 33 L 100 67 L 67 67 L 67 100 L 33 100 L 33 67 L 0 67 L 0 33 "
    "L 33 33"
)
STAR = "M 50 1 L 65 33 L 100 38 L 74 62 L 81 97 L 50 80 L 19 97 L 26 62 L 0 38 L 35 33"
CHECK = "M 2 55 L 16 41 L 37 62 L 84 14 L 98 28 L 37 90"
CROWN = (
    "M 8 32 L 31 52 L 50 20 L 69 52 L 92 32 L 83 74 L 17 74 M 17 79 L 83 79 L 83 89 L 17 89 "
    "O 8 29 7 7 O 50 16 7 7 O 92 29 7 7"
)
ROBOT = (
    "M 24 28 L 76 28 C 86 28 90 32 90 42 L 90 78 C 90 88 86 92 76 92 L 24 92 C 14 92 10 88 10 78 "
    "L 10 42 C 10 32 14 28 24 28 M 45 14 L 55 14 L 55 30 L 45 30 O 50 11 9 9 O 8 60 8 13 "
    "O 92 60 8 13 - O 34 54 9 9 O 66 54 9 9 M 34 73 L 66 73 L 66 80 L 34 80"
)


@lru_cache(maxsize=256)
def stencil(shape: Shape, width: int, height: int) -> Image.Image:
    """The shape as an anti-aliased mask. It is shared, so never draw on it."""
    mask = Image.new("L", (width * _FINE, height * _FINE))
    pen = ImageDraw.Draw(mask)
    for outline, ink in _outlines(shape):
        pen.polygon([(x * mask.width / 100, y * mask.height / 100) for x, y in outline], ink)
    return mask.reduce(_FINE)


def _outlines(shape: Shape) -> list[tuple[list[Point], int]]:
    outlines: list[tuple[list[Point], int]] = []
    ink = 255
    for step, text in _STEP.findall(shape):
        numbers = [float(number) for number in text.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        match step:
            case "M":
                outlines.append((points, ink))
            case "L":
                outlines[-1][0].extend(points)
            case "C":
                outline = outlines[-1][0]
                outline.extend(_curve([outline[-1], *points]))
            case "O":
                outlines.append((list(_ellipse(*numbers)), ink))
            case "-":
                ink = 0
    return outlines


def _curve(points: Sequence[Point], steps: int = 24) -> Iterator[Point]:
    for step in range(1, steps + 1):
        t = step / steps
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        pulls = [(x * w, y * w) for (x, y), w in zip(points, weights, strict=True)]
        yield sum(x for x, _ in pulls), sum(y for _, y in pulls)


def _ellipse(x: float, y: float, rx: float, ry: float) -> Iterator[Point]:
    for step in range(96):
        yield x + rx * cos(tau * step / 96), y + ry * sin(tau * step / 96)
