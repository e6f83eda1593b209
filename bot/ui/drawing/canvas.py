"""A picture being drawn. Everything is a flat colour through a cached mask, which is quick."""

from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple, Self

from PIL import Image

from bot.ui.drawing.lettering import Name, Type, lettering
from bot.ui.drawing.shapes import DISC, ROBOT, Shape, stencil

WIDTH, HEIGHT = 720, 480

Colour = int
"""0xRRGGBB."""
Align = Literal["left", "centre", "right"]
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}

WHITE = 0xFFFFFF
GOLD = 0xFFD24A
INK = 0x1C1B26


def _channels(colour: Colour) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def mix(base: Colour, other: Colour, share: float) -> Colour:
    pairs = zip(_channels(base), _channels(other), strict=True)
    return int.from_bytes(bytes(round(a + (b - a) * share) for a, b in pairs))


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, x: float, y: float, width: int, height: int) -> Self:
        return cls(round(x - width / 2), round(y - height / 2), width, height)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def x(self) -> int:
        return self.left + self.width // 2

    @property
    def y(self) -> int:
        return self.top + self.height // 2

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, right: int, down: int) -> "Box":
        return Box(self.left + right, self.top + down, self.width, self.height)


WHOLE = Box(0, 0, WIDTH, HEIGHT)


@lru_cache(maxsize=64)
def _corners(radius: int) -> list[tuple[int, int, Image.Image]]:
    disc = stencil(DISC, 2 * radius, 2 * radius)
    return [
        (x, y, disc.crop((x * radius, y * radius, (x + 1) * radius, (y + 1) * radius)))
        for x in (0, 1)
        for y in (0, 1)
    ]


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def filled(cls, colour: Colour, height: int = HEIGHT) -> Self:
        return cls(Image.new("RGB", (WIDTH, height), _channels(colour)))

    def copy(self) -> "Canvas":
        return Canvas(self.image.copy())

    def box(self, box: Box, colour: Colour, radius: int = 0) -> None:
        ink, radius = _channels(colour), min(radius, box.width // 2, box.height // 2)
        self.image.paste(ink, (box.left, box.top + radius, box.right, box.bottom - radius))
        if radius:
            self.image.paste(ink, (box.left + radius, box.top, box.right - radius, box.bottom))
            for x, y, corner in _corners(radius):
                at = (box.left + x * (box.width - radius), box.top + y * (box.height - radius))
                self.image.paste(ink, at, corner)

    def stretch(self, shape: Shape, box: Box, colour: Colour) -> None:
        self.image.paste(_channels(colour), box[:2], stencil(shape, box.width, box.height))

    def shape(self, shape: Shape, x: float, y: float, size: int, colour: Colour) -> None:
        self.stretch(shape, Box.around(x, y, size, size), colour)

    def medal(self, shape: Shape, x: float, y: float, size: int, colour: Colour = GOLD) -> None:
        """A dark shape on a rimmed disc, which stands out against anything."""
        self.shape(DISC, x, y, size, INK)
        self.shape(DISC, x, y, size - 6, colour)
        self.shape(shape, x, y - 1, size * 5 // 16 * 2, INK)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Type,
        colour: Colour,
        align: Align = "centre",
        room: int | None = None,
    ) -> int:
        """Write a line whose middle is at `y`. Returns its width."""
        mask = lettering(text, style, room)
        at = (round(x - mask.width * _SHIFT[align]), round(y - mask.height / 2))
        self.image.paste(_channels(colour), at, mask)
        return mask.width

    def name(
        self,
        name: Name,
        x: float,
        y: float,
        size: int,
        colour: Colour,
        room: int,
        align: Align = "centre",
    ) -> None:
        """A player's name, behind a small robot if it is a CPU's."""
        icon = size * 7 // 8 if name.cpu else 0
        text = name.fitted(room - icon)
        width = icon + lettering(text, Type(size), room - icon).width
        left = x - width * _SHIFT[align]
        if icon:
            self.shape(ROBOT, left + icon / 2 - 1, y - 1, icon - 2, colour)
        self.text(text, left + icon, y, Type(size), colour, "left", room - icon)

    def tag(self, text: str, x: float, y: float, colour: Colour, ink: Colour, room: int) -> None:
        """A word or two on a pill."""
        width = lettering(text, Type(24), room - 20).width + 20
        self.box(Box.around(x, y, width, 36), colour, 18)
        self.text(text, x, y, Type(24), ink, room=room - 20)

    def png(self) -> bytes:
        # Flat colours fit a palette, which is several times quicker to compress, and smaller.
        file = BytesIO()
        indexed = self.image.quantize(256, Image.Quantize.FASTOCTREE)
        indexed.save(file, "PNG", compress_level=2)
        return file.getvalue()
