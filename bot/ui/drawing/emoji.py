"""An emoji's art as plain data, so that a change to it is known without drawing anything."""

from dataclasses import dataclass
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from bot.ui.drawing.canvas import Box, Colour
from bot.ui.drawing.lettering import Type, lettering
from bot.ui.drawing.shapes import Shape, stencil

SIZE = 128
WHOLE = Box(0, 0, SIZE, SIZE)
TILE = (
    "M 16 0 L 84 0 C 94 0 100 6 100 16 L 100 84 C 100 94 94 100 84 100 L 16 100 "
    "C 6 100 0 94 0 84 L 0 16 C 0 6 6 0 16 0"
)


class Patch(NamedTuple):
    shape: Shape
    box: Box
    colour: Colour

    def mask(self) -> Image.Image:
        return stencil(self.shape, self.box.width, self.box.height)


class Letters(NamedTuple):
    """As tall as their box, and narrowed if they are wider."""

    text: str
    box: Box
    colour: Colour

    def mask(self) -> Image.Image:
        line = lettering(self.text, Type(160))
        line = line.crop(line.getbbox())
        width = min(self.box.width, line.width * self.box.height // line.height)
        return line.resize((width, self.box.height), Image.Resampling.LANCZOS)


@dataclass(frozen=True)
class Emoji:
    name: str
    """What a screen reader says for it: English words, with `_` between them."""
    layers: tuple[Patch | Letters, ...]
    """From the back to the front."""

    def draw(self) -> bytes:
        image = Image.new("RGBA", (SIZE, SIZE))
        for layer in self.layers:
            mask = layer.mask()
            ink = Image.new("RGB", mask.size, f"#{layer.colour:06x}")
            ink.putalpha(mask)
            image.alpha_composite(ink, (layer.box.x - mask.width // 2, layer.box.top))
        file = BytesIO()
        image.save(file, "PNG")
        return file.getvalue()
