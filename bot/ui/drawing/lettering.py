"""Text in the two fonts that come with the install, and names that those fonts can draw."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from pylopdf_fonts_jp import sans_path, serif_path

from bot.i18n import Translator
from bot.ui.names import UNCUT, SeatHolder, distinct, plain, visible

_NAME_WIDTH = 24
_SMALLEST = 24
_NARROWEST = 0.8
_NO_GLYPH = "\U0010ffff"
# Letters that the font lacks, and that Unicode does not take apart into a letter and a mark.
_LOOKALIKES = str.maketrans("łŁıħĦəƏ", "lLihHeE")


class Type(NamedTuple):
    size: int
    bold: bool = True
    serif: bool = False


class Name(NamedTuple):
    """A player's name. The font is not consulted until the picture is drawn."""

    given: str
    stand_in: str
    cpu: bool
    seat: int = 0
    company: tuple["Name", ...] = ()
    """Those from whom it must differ, however little of it can be drawn."""

    def fitted(self, room: int) -> str:
        """The most of it that `lettering` need not cut, which might leave two names alike."""
        font = _font(_SMALLEST, False)
        shorter = map(self._cut_to, range(_NAME_WIDTH, 2, -1))
        fitting = (text for text in shorter if font.getlength(text) * _NARROWEST <= room)
        return next(fitting, None) or self._cut_to(2)

    def _cut_to(self, width: int) -> str:
        whole = {each.seat: drawable(each.given) or each.stand_in for each in (*self.company, self)}
        return distinct(whole, width)[self.seat]


def names_of(faces: Sequence[SeatHolder], t: Translator) -> list[Name]:
    stand_ins = [t("picture-player", number=seat + 1) for seat in range(len(faces))]
    names = [
        Name(plain(visible(face.name) or stand_in, UNCUT), stand_in, face.cpu, seat)
        for seat, (face, stand_in) in enumerate(zip(faces, stand_ins, strict=True))
    ]
    people = tuple(name for name in names if not name.cpu)
    return [name if name.cpu else name._replace(company=people) for name in names]


def alt_text(*sentences: str) -> str:
    return "\n".join(filter(None, sentences))[:1000]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def figure(number: float) -> str:
    return f"{number:.10g}".replace("-", "−")


@lru_cache(maxsize=2048)
def drawable(text: str) -> str:
    """What the font can draw of a text, or "" if that is too little to know it by."""
    cut = "…" if text.endswith("…") else ""
    whole = unicodedata.normalize("NFKC", text.removesuffix("…"))
    kept = " ".join("".join(map(_nearest, whole)).split())
    letters, kept_letters = (sum(map(str.isalpha, each)) for each in (whole, kept))
    recognisable = 2 * kept_letters >= letters and any(map(str.isalnum, kept))
    return kept + cut if kept and (recognisable or kept == whole) else ""


@lru_cache(maxsize=4096)
def _nearest(char: str) -> str:
    """The character, or else the same without its accents, or else nothing."""
    if unicodedata.category(char)[0] in "MC":
        return ""
    bare = unicodedata.normalize("NFD", char)[0].translate(_LOOKALIKES)
    font = _font(16, False)
    box = bytes(font.getmask(_NO_GLYPH))
    return next((each for each in (char, bare) if bytes(font.getmask(each)) != box), "")


@lru_cache(maxsize=64)
def _font(size: int, serif: bool) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every host draws the same picture.
    path = serif_path() if serif else sans_path()
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def lettering(text: str, style: Type, room: int | None = None) -> Image.Image:
    """One line as a mask, with its capitals centred in height. It is shared, so never draw on it.

    To fit its room it is first made smaller, then narrower, and only then cut short.
    """
    size = style.size
    if room is not None:
        length = _font(size, style.serif).getlength(text)
        if length > room:
            size = max(int(size * room / length) // 2 * 2, min(size, _SMALLEST))
        while len(text) > 1 and _font(size, style.serif).getlength(text) * _NARROWEST > room:
            text = text.removesuffix("…")[:-1].rstrip() + "…"
    font = _font(size, style.serif)
    mask = Image.new("L", (round(font.getlength(text)) + 4, size * 3 // 2))
    # The fonts have one weight; a thin outline makes it bold.
    weight = size / 48 if style.bold else 0
    at = (2, round(mask.height / 2 + size * 0.37))
    ImageDraw.Draw(mask).text(at, text, 255, font, "ls", stroke_width=weight)
    if room is not None and mask.width > room:
        return mask.resize((max(room, 1), mask.height), Image.Resampling.BICUBIC)
    return mask
