"""Koira's look: a four-colour deck on green baize, and the dog."""

from collections.abc import Sequence
from functools import cache

from bot.games.koira.cards import rank
from bot.ui.drawing.canvas import INK, WHITE, WHOLE, Box, Canvas, Colour, mix
from bot.ui.drawing.lettering import Type
from bot.ui.drawing.shapes import DISC

BAIZE = 0x17633F
SHADE = 0x0C3D28
RAIL = 0x08271A
CHALK = 0xCDE8D6
_RED = 0xD1222E
_GREEN = 0x0E9435
_ORANGE = 0xE57A00
_BACK = 0xA32834

_STEM = "M 47 58 L 53 58 C 53 80 58 92 68 98 L 32 98 C 42 92 47 80 47 58"
# A four-colour deck: at the size of an emoji, a black club looks like a spade.
# Diamonds are orange, not blue, because a button's label can only show the red ♦️.
SUITS = {
    "c": (_GREEN, f"O 50 25 23 23 O 24 58 23 23 O 76 58 23 23 O 50 52 12 12 {_STEM}"),
    "d": (_ORANGE, "M 50 0 C 62 20 74 36 90 50 C 74 64 62 80 50 100 C 38 80 26 64 10 50 "
          "C 26 36 38 20 50 0"),
    "h": (_RED, "M 50 96 C 36 72 2 56 2 30 C 2 2 42 0 50 28 C 58 0 98 2 98 30 C 98 56 64 72 50 96"),
    "s": (INK, "M 50 0 C 64 22 96 38 96 60 C 96 84 60 88 50 64 C 40 88 4 84 4 60 "
          f"C 4 38 36 22 50 0 {_STEM}"),
}  # fmt: skip

_DOG = (
    (0xC9762B, "M 10 52 C 4 30 8 10 16 2 C 28 6 38 14 44 26 L 56 26 C 62 14 72 6 84 2 "
     "C 92 10 96 30 90 52 O 50 56 45 38"),
    (0x6E3418, "M 17 34 C 15 26 16 18 19 12 C 26 16 30 20 33 25 "
     "M 83 34 C 85 26 84 18 81 12 C 74 16 70 20 67 25"),
    (0xFFF3DF, "M 50 46 C 58 46 60 58 70 60 C 80 62 86 60 93 66 C 86 86 68 95 50 95 "
     "C 32 95 14 86 7 66 C 14 60 20 62 30 60 C 40 58 42 46 50 46 O 34 39 5 3 O 66 39 5 3"),
    (0xF0707E, "M 43 77 L 57 77 C 59 96 41 96 43 77"),
    (INK, "O 32 50 5 5.5 O 68 50 5 5.5 O 50 64 8 6 M 48.5 66 L 51.5 66 C 52 77 60 77 65 71 "
     "L 67 73 C 62 81 54 80 50 76 C 46 80 38 81 33 73 L 35 71 C 40 77 48 77 48.5 66"),
)  # fmt: skip


@cache
def baize() -> Canvas:
    """Shared, so draw on a copy."""
    canvas = Canvas.filled(0x5B3720)
    canvas.box(WHOLE.grown(-5), 0xB98A48, 22)
    canvas.box(WHOLE.grown(-7), BAIZE, 20)
    canvas.stretch(DISC, Box(40, 84, 640, 250), mix(BAIZE, WHITE, 0.05))
    return canvas


def dog(canvas: Canvas, x: int, y: int, size: int) -> None:
    for colour, shape in _DOG:
        canvas.shape(shape, x, y, size, colour)


def suit(canvas: Canvas, letter: str, x: int, y: int, size: int) -> None:
    colour, shape = SUITS[letter]
    canvas.shape(shape, x, y, size, colour)


def play(canvas: Canvas, box: Box, cards: Sequence[str], faded: bool) -> None:
    """A card, or a run as a stack that names its two ends."""
    paper = mix(WHITE, BAIZE, 0.4) if faded else WHITE
    layers = min(len(cards), 3)
    face = box._replace(height=box.height - 8 * (layers - 1))
    for layer in range(layers):
        _blank(canvas, face.moved(0, 8 * layer), paper)
    face = face.moved(0, 8 * (layers - 1))
    label = rank(cards[0]) if len(cards) == 1 else f"{rank(cards[0])}-{rank(cards[-1])}"
    letter, size = cards[0][1], box.width * 9 // 32 * 2
    y = face.top + face.height * 0.28
    canvas.text(label, face.x, y, Type(size), SUITS[letter][0], room=box.width - 8)
    suit(canvas, letter, face.x, face.top + face.height * 7 // 10, size)


def back(canvas: Canvas, box: Box) -> None:
    _blank(canvas, box, WHITE)
    rim = max(4, box.width // 14)
    canvas.box(box.grown(-rim), _BACK, rim)
    dog(canvas, box.x, box.y, box.width * 2 // 3)


def empty_place(canvas: Canvas, box: Box) -> None:
    canvas.box(box, mix(BAIZE, WHITE, 0.4), 10)
    canvas.box(box.grown(-3), mix(BAIZE, SHADE, 0.4), 8)


def _blank(canvas: Canvas, box: Box, paper: Colour) -> None:
    radius = min(10, box.width // 6)
    canvas.box(box, SHADE, radius + 1)
    canvas.box(box.grown(-2), paper, radius)
