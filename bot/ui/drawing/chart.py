"""Line charts. Each line has its own marker and dashes, so colour is never needed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle, pairwise
from math import ceil, dist, floor
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.ui.drawing import shapes
from bot.ui.drawing.canvas import GOLD, WHITE, WIDTH, Box, Canvas, Colour, mix
from bot.ui.drawing.lettering import Type, drawable, figure, lettering
from bot.ui.drawing.shapes import Point, Shape

_FINE = 2
_AXIS = Type(24, bold=False)
_MOST_MARKERS = 9


class Pen(NamedTuple):
    colour: Colour
    marker: Shape
    dashes: tuple[int, ...] = ()
    """Lengths drawn and skipped in turn. None make a solid line."""
    width: int = 4


PENS = (
    Pen(GOLD, shapes.DISC, width=7),
    Pen(0x6CC7FF, shapes.SQUARE),
    Pen(0xFF8E7A, shapes.TRIANGLE, (16, 7)),
    Pen(0x86E3A8, shapes.RHOMBUS, (5, 5)),
    Pen(0xD3A6FF, shapes.WEDGE, (18, 5, 5, 5)),
    Pen(0xF2F2F2, shapes.PLUS, (10, 10)),
    Pen(0xFF9AD0, shapes.STAR, (28, 6)),
    Pen(0x5FDCD6, shapes.RING, (4, 10)),
)
"""For dark grounds. The first is the boldest."""


def plot(canvas: Canvas, box: Box, lines: Sequence[Sequence[float]], ground: Colour) -> None:
    """Chart lines in the order of `PENS`, the first on top, over a box of flat `ground`.

    Each line has a value for step 0, 1 and so on, and may stop early.
    """
    values = [value for line in lines for value in line] or [0]
    low, high = floor(min(values)), max(ceil(max(values)), floor(min(values)) + 1)
    rise = _round_step((high - low) / 5)
    levels = range(ceil(low / rise) * rise, high + 1, rise)
    margin = max(lettering(figure(level), _AXIS).width for level in levels) + 16
    area = Box(box.left + margin, box.top + 16, box.width - margin - 18, box.height - 58)
    steps = max(max(map(len, lines)) - 1, 1)

    def place(step: int, value: float) -> Point:
        height = (value - low) / (high - low)
        return area.left + area.width * step / steps, area.bottom - area.height * height

    faint = mix(ground, WHITE, 0.7)
    for level in levels:
        y = round(place(0, level)[1])
        canvas.box(Box(area.left, y - 1, area.width, 2), mix(ground, WHITE, 0.16))
        canvas.text(figure(level), area.left - 14, y, _AXIS, faint, "right")
    for step in range(0, steps + 1, _round_step(steps / 6)):
        canvas.text(str(step), place(step, 0)[0], area.bottom + 28, _AXIS, faint)
    paths = [[place(step, value) for step, value in enumerate(line)] for line in lines]
    drawn = [(path, pen) for path, pen in zip(paths, PENS, strict=False) if path][::-1]
    _stroke(canvas, area.grown(6), drawn)
    if steps <= _MOST_MARKERS:
        for path, pen in drawn:
            for point in path[1:-1]:
                canvas.shape(pen.marker, *point, 16, pen.colour)
    _mark_ends(canvas, drawn[::-1], ground)


def _mark_ends(
    canvas: Canvas, paths: Sequence[tuple[Sequence[Point], Pen]], ground: Colour
) -> None:
    """A marker that would hide another steps back along its line."""
    taken: list[Point] = []
    for path, pen in paths:
        places = (dash[0] for dash in _dashes(path[::-1], (2, 2)))
        free = (place for place in places if all(dist(place, other) > 23 for other in taken))
        x, y = next(free, path[-1])
        taken.append((x, y))
        canvas.shape(pen.marker, x, y, 30, ground)
        canvas.shape(pen.marker, x, y, 24, pen.colour)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20… that is large enough."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))


def _stroke(canvas: Canvas, box: Box, paths: Sequence[tuple[Sequence[Point], Pen]]) -> None:
    """Pillow's lines are jagged, so they are drawn large and scaled down."""
    patch = canvas.image.crop((box.left, box.top, box.right, box.bottom))
    patch = patch.resize((box.width * _FINE, box.height * _FINE), Image.Resampling.NEAREST)
    draw = ImageDraw.Draw(patch)
    for path, pen in paths:
        for dash in _dashes(path, pen.dashes):
            points = [((x - box.left) * _FINE, (y - box.top) * _FINE) for x, y in dash]
            draw.line(points, f"#{pen.colour:06x}", pen.width * _FINE, "curve")
    canvas.image.paste(patch.reduce(_FINE), box[:2])


def _dashes(path: Sequence[Point], pattern: Sequence[int]) -> Iterator[Sequence[Point]]:
    if not pattern:
        yield path
        return
    lengths = cycle(pattern)
    left, inked = float(next(lengths)), True
    for start, end in pairwise(path):
        while (gap := dist(start, end)) > left:
            share = left / gap
            stop = (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            if inked:
                yield start, stop
            start, left, inked = stop, next(lengths), not inked
        if inked:
            yield start, end
        left -= gap


@dataclass(frozen=True)
class LineChart:
    """One line of values, oldest first, with the latest written large."""

    values: tuple[float, ...]
    title: str
    alt: str

    def draw(self) -> bytes:
        ground = 0x1B2140
        canvas = Canvas.filled(ground, height=450)
        latest = figure(round(self.values[-1], 1)) if self.values else ""
        taken = canvas.text(latest, WIDTH - 28, 48, Type(52), GOLD, "right")
        canvas.text(drawable(self.title), 24, 48, Type(36), WHITE, "left", WIDTH - taken - 72)
        plot(canvas, Box(24, 96, WIDTH - 48, 342), [self.values], ground)
        return canvas.png()
