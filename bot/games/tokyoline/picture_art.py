"""Tokyo Line's look: station signs, with a number badge in each line's colour."""

from functools import cache
from random import Random

from bot.ui.drawing.canvas import INK, WHITE, WIDTH, Box, Canvas, Colour
from bot.ui.drawing.lettering import Type
from bot.ui.drawing.shapes import DISC

NAVY = 0x14213A
SLATE = 0x27385A
STEEL = 0x71809E
PALE = 0xC5CFE3

COLOURS = {
    "JY": 0x80C342,
    "G": 0xFF9500,
    "M": 0xF62E36,
    "H": 0xB5B5AC,
    "T": 0x009BBF,
    "C": 0x00BB85,
    "Y": 0xC1A470,
    "Z": 0x8F76D6,
    "N": 0x00AC9B,
    "F": 0x9C5E31,
    "A": 0xDC435F,
    "I": 0x006AB8,
    "S": 0xB0BF1E,
    "E": 0xCE045B,
}
BOLT = "M 66 0 L 18 58 L 45 58 L 34 100 L 82 40 L 55 40"
"""Marks a trump, as ⚡ does in the text."""
TRAIN = (
    "M 30 2 L 70 2 C 82 2 88 8 88 20 L 88 68 C 88 76 82 82 74 82 L 88 99 L 76 99 L 62 82 L 38 82 "
    "L 24 99 L 12 99 L 26 82 C 18 82 12 76 12 68 L 12 20 C 12 8 18 2 30 2 - "
    "M 22 20 L 78 20 L 78 48 L 22 48 M 38 8 L 62 8 L 62 14 L 38 14 O 29 65 7 7 O 71 65 7 7"
)
_TOWER = (
    "M 48 0 L 52 0 L 54 30 L 60 30 L 60 36 L 56 36 L 60 56 L 70 56 L 70 65 L 64 65 "
    "C 70 80 82 92 96 100 L 70 100 C 62 82 38 82 30 100 L 4 100 C 18 92 30 80 36 65 "
    "L 30 65 L 30 56 L 40 56 L 44 36 L 40 36 L 40 30 L 46 30"
)


def badge(canvas: Canvas, line: str, number: int | None, x: int, y: int, size: int) -> None:
    """As on the platforms: a ring for the subway, and a square for the Yamanote line."""
    box = Box.around(x, y, size, size)
    _plate(canvas, line, box, COLOURS[line])
    _plate(canvas, line, box.grown(-max(5, size // 10)), WHITE)
    if number is None:
        canvas.text(line, x, y, Type(size // 4 * 2), INK)
    else:
        canvas.text(line, x, y - size * 0.2, Type(size * 5 // 32 * 2), INK)
        canvas.text(f"{number:02}", x, y + size * 0.125, Type(size * 7 // 32 * 2), INK)


def wide_badge(canvas: Canvas, line: str, number: int, box: Box) -> None:
    """A badge whose number stays large in a low row."""
    radius = 8 if line == "JY" else box.height
    canvas.box(box, COLOURS[line], radius)
    canvas.box(box.grown(-5), WHITE, radius - 4)
    canvas.text(line, box.left + 26, box.y, Type(24), INK)
    canvas.text(f"{number:02}", box.right - 31, box.y, Type(32), INK)


def _plate(canvas: Canvas, line: str, box: Box, colour: Colour) -> None:
    if line == "JY":
        canvas.box(box, colour, box.width // 8)
    else:
        canvas.stretch(DISC, box, colour)


@cache
def skyline() -> Canvas:
    """Shared, so draw on a copy."""
    canvas, rng, street = Canvas.filled(NAVY), Random(3), 126
    for left in range(0, WIDTH, 30):
        height = rng.randrange(14, 40) + left // 16
        canvas.box(Box(left, street - height, 28, height), 0x1D2D4D)
    canvas.stretch(_TOWER, Box(632, 10, 68, street - 10), 0xF0623A)
    for place, colour in enumerate(COLOURS.values()):
        canvas.box(Box(place * 52 - 4, street, 52, 6), colour)
    return canvas
