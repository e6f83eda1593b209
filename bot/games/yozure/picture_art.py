"""Yozure's look: a night walk, in the flat colours of a woodblock print."""

from functools import cache
from random import Random

from bot.ui.drawing.canvas import GOLD, HEIGHT, INK, WHITE, WIDTH, Box, Canvas, mix
from bot.ui.drawing.lettering import Type
from bot.ui.drawing.shapes import DISC, RHOMBUS, STAR

GROUND = 0x0E1128
PAPER = 0xFBF3DF
MIST = 0xB9BFE8
MOON = Box(584, 12, 120, 120)
_ZENITH, _HORIZON = 0x141A45, 0x54408A

SUITS = {
    "R": (
        0xCF3528,
        "M 34 14 L 66 14 C 96 26 96 74 66 86 L 34 86 C 4 74 4 26 34 14 "
        "M 33 1 L 67 1 L 67 10 L 33 10 M 33 90 L 67 90 L 67 99 L 33 99 - "
        "M 5 30 C 35 35 65 35 95 30 L 95 34 C 65 39 35 39 5 34 "
        "M 5 47 C 35 52 65 52 95 47 L 95 51 C 65 56 35 56 5 51 "
        "M 5 64 C 35 69 65 69 95 64 L 95 68 C 65 73 35 73 5 68",
    ),
    "B": (
        0x1C6FCB,
        "M 50 0 C 60 22 85 42 85 65 C 85 85 69 99 50 99 C 31 99 15 85 15 65 C 15 42 40 22 50 0 - "
        "M 26 62 C 25 77 35 88 49 88 L 49 82 C 39 81 32 73 32 62",
    ),
    "G": (
        0x23864A,
        "M 96 4 C 98 56 72 94 22 82 L 8 98 L 2 93 L 16 77 C 2 32 42 4 96 4 - "
        "M 23 73 C 38 52 56 36 76 23 C 58 40 42 57 27 77",
    ),
    "Y": (0xC98A00, "O 52 50 48 48 - O 74 36 38 38"),
}
"""Each suit's colour and shape: lantern, water, leaf and moon."""

GHOST = (
    "M 50 3 C 76 3 88 22 88 46 L 88 97 L 75 84 L 62 97 L 50 84 L 38 97 L 25 84 L 12 97 L 12 46 "
    "C 12 22 24 3 50 3 - O 36 40 7 10 O 64 40 7 10 O 50 63 6 7"
)
HOUSE = (
    "M 50 6 C 62 26 80 42 100 48 L 96 56 L 82 54 L 82 94 L 18 94 L 18 54 L 4 56 L 0 48 "
    "C 20 42 38 26 50 6 - M 36 54 L 48 54 L 48 66 L 36 66 M 52 54 L 64 54 L 64 66 L 52 66 "
    "M 36 70 L 48 70 L 48 82 L 36 82 M 52 70 L 64 70 L 64 82 L 52 82"
)
"""For a player who has dropped out, and gone home."""
_FAR_HILLS = (
    "M 0 100 L 0 52 C 8 30 14 28 24 50 C 32 66 42 50 52 6 L 58 6 C 66 46 74 62 82 48 "
    "C 90 32 94 34 100 46 L 100 100"
)
_NEAR_HILLS = "M 0 100 L 0 20 C 14 0 26 70 46 66 C 66 62 80 0 100 24 L 100 100"


@cache
def night() -> Canvas:
    """Shared, so draw on a copy."""
    canvas, rng, shore = Canvas.filled(GROUND), Random(8), 336
    for top in range(0, shore, 28):
        canvas.box(Box(0, top, WIDTH, 28), mix(_ZENITH, _HORIZON, (top / shore) ** 1.5))
    for _ in range(36):
        x, y = rng.randrange(WIDTH), rng.randrange(112, 250)
        canvas.shape(DISC, x, y, rng.choice((3, 3, 5)), 0x9A9CD6)
    canvas.stretch(_FAR_HILLS, Box(0, 196, WIDTH, shore - 196), 0x2A2860)
    canvas.stretch(_NEAR_HILLS, Box(0, 272, WIDTH, shore - 272), 0x1A1B45)
    canvas.box(Box(0, shore, WIDTH, HEIGHT - shore), GROUND)
    for grown, glow in ((18, 0x262B60), (8, 0x414480), (0, PAPER)):
        canvas.stretch(DISC, MOON.grown(grown), glow)
    return canvas


def suit(canvas: Canvas, letter: str, x: int, y: int, size: int) -> None:
    colour, shape = SUITS[letter]
    canvas.shape(shape, x, y, size, colour)


def card(canvas: Canvas, box: Box, face: str, trump: bool) -> None:
    colour = SUITS[face[0]][0]
    canvas.box(box, PAPER, 12)
    canvas.box(box.grown(-5), colour, 8)
    canvas.box(box.grown(-7), PAPER, 6)
    canvas.text(face[1], box.x, box.top + 50, Type(72, serif=True), mix(colour, INK, 0.45))
    suit(canvas, face[0], box.x, box.top + 120, 68)
    if trump:
        canvas.medal(STAR, box.right - 8, box.top + 8, 44, WHITE)


def backs(canvas: Canvas, box: Box) -> None:
    """A hand, face down."""
    for step in (-1, 0, 1):
        back = box.grown(-14).moved(14 * step, 6 * step)
        canvas.box(back, MIST, 10)
        canvas.box(back.grown(-3), 0x2F3478, 8)
    canvas.shape(RHOMBUS, back.x, back.y, 72, GOLD)
    canvas.shape(RHOMBUS, back.x, back.y, 66, 0x2F3478)
    canvas.text("夜", back.x, back.y, Type(30, serif=True), GOLD)


def empty_place(canvas: Canvas, box: Box) -> None:
    canvas.box(box, 0x5B5C9E, 12)
    canvas.box(box.grown(-2), 0x1F2152, 10)


def score_cards(canvas: Canvas, prizes: tuple[int, ...], current: int) -> None:
    """The round's score cards hang from a cord, and the one at stake is lit."""
    left = 558 - 52 * len(prizes) - 20
    canvas.box(Box(left - 8, 16, 558 - left + 10, 3), 0x8C7A5B)
    for number, prize in enumerate(prizes, 1):
        lit = number == current
        tag = Box(left, 28, 66, 76) if lit else Box(left, 28, 46, 54)
        paper, ink = (0x23285C, 0x6A6FA8) if number < current else (0x484C8F, WHITE)
        canvas.box(Box(tag.x - 1, 16, 3, 12), 0x8C7A5B)
        canvas.box(tag, GOLD if lit else paper, 8)
        style = Type(48 if lit else 28)
        canvas.text(str(prize or "–"), tag.x, tag.y, style, INK if lit else ink)
        left = tag.right + 6
