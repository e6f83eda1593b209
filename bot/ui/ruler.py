"""How much of a phone's screen a message takes, estimated without a browser.

Sizes are pixels on a screen 390 wide. `tests/bench/heights.py` holds them against Chromium.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Protocol, TypeVar
from unicodedata import category, east_asian_width

from bot.ui.card_emoji import JOINER, NO_EMOJI, CardEmoji
from bot.ui.screen import Block, Divider, Image, Menu

HAND_HEIGHT = 560
TABLE_HEIGHT = 380
MOST_CHARACTERS = 4000
DOT = " · "
SMALL = "-# "

_WIDTH = 263
_PRIVATE_FRAME, _PUBLIC_FRAME = 122, 104
_PICTURE, _DIVIDER, _QUOTE_INDENT, _QUOTE_MARGINS = 176, 17, 16, 6
_BUTTON, _BUTTON_PADDING, _GAP, _ROW_MARGINS = 32, 24, 8, 6
_EMOJI, _EMOJI_CHARACTERS = 20, 32
_ROW_BUTTONS = 5
_HALF_EM, _TEXT_GAP = 7, 4

_DRAWN = "\ue000"
_COUNTDOWN = re.compile(r"<t:\d+:R>")
_MENTION = re.compile(r"<[@#]\d+>")
_MARKUP = re.compile(r"\\(.)|\*+|^(?:-#|#+|>|-) ")
_WIDE = _DRAWN + "\u2e80-\ud7af\uff00-\uffef\U0001f000-\U0001faff"
_PIECE = f"[{_WIDE}]|[^ {_WIDE}]+"
_NEVER_FIRST = "、。）：！…ーァィゥェォャュョッ"
_WORD = re.compile(f" *(?:{_PIECE})(?:[\u00a0{JOINER}](?:{_PIECE})?|[{_NEVER_FIRST}])*")
_EMS = {
    **dict.fromkeys(" \u00a0ijl.,:;'!·", 0.265),
    **dict.fromkeys("ftrIJ()[]/-", 0.37),
    **dict.fromkeys("csvyz–\u2002", 0.5),
    **dict.fromkeys("aekxEFLSTYZ+−0123456789", 0.57),
    **dict.fromkeys("wM%…", 0.9),
    **dict.fromkeys("mW", 0.935),
    **dict.fromkeys("→\u2003", 1.0),
}


class Labelled(Protocol):
    @property
    def label(self) -> str: ...

    @property
    def emoji(self) -> str | None: ...


B = TypeVar("B", bound=Labelled)


def small(line: str) -> str:
    return line if line.startswith(SMALL) else SMALL + line


def glued(*parts: str) -> str:
    """Words that wrap together or not at all."""
    return " ".join(filter(None, parts)).replace(" ", "\u00a0")


class Ruler:
    """Measures a message as it will be sent: with these emoji, or in plain Unicode."""

    def __init__(self, emoji: CardEmoji = NO_EMOJI) -> None:
        self._emoji = emoji

    def height(self, blocks: Iterable[Block], *, private: bool = True) -> float:
        """Of the whole message, from the line that names its sender."""
        frame = _PRIVATE_FRAME if private else _PUBLIC_FRAME
        shown = [block for block in blocks if block]
        under_text = (isinstance(a, str) and isinstance(b, tuple) for a, b in pairwise(shown))
        return frame + sum(map(self._block, shown)) + _TEXT_GAP * sum(under_text)

    def fits(self, blocks: Sequence[Block], *, private: bool = True) -> bool:
        """Whether it is short enough for a phone, and for Discord."""
        if self.height(blocks, private=private) > (HAND_HEIGHT if private else TABLE_HEIGHT):
            return False
        texts = (block for block in blocks if isinstance(block, str))
        return sum(_text_size(self._emoji, text)[1] for text in texts) <= MOST_CHARACTERS

    def flow(self, entries: Iterable[str], between: str = DOT, prefix: str = SMALL) -> list[str]:
        """Lines that break only between entries. Left to itself, a phone breaks anywhere."""
        size = 14 if prefix == SMALL else 16
        lines: list[str] = []
        used, gap = 0.0, _ems(between) * size
        for entry in entries:
            width = _width(self._emoji, entry, size)
            used += gap + width
            if lines and used <= _WIDTH:
                lines[-1] += between + entry
            else:
                lines.append(prefix + entry)
                used = width
        return lines

    def listing(self, caption: str, entries: Iterable[str]) -> list[str]:
        """Cards after a caption; nothing if there are none."""
        entries = list(entries)
        return self.flow([caption, *entries], " ") if entries else []

    def rows(self, buttons: Iterable[B]) -> list[tuple[B, ...]]:
        """Rows that a phone does not wrap."""
        rows: list[tuple[B, ...]] = []
        for button in buttons:
            if rows and self.fits_a_row((*rows[-1], button)):
                rows[-1] += (button,)
            else:
                rows.append((button,))
        return rows

    def captioned(self, buttons: Iterable[tuple[str, B]]) -> list[str | tuple[B, ...]]:
        """Rows of buttons, each under a line that has every button's caption above it."""
        blocks: list[str | tuple[B, ...]] = []
        line, row, edge = "", tuple[B, ...](), 0.0
        for caption, button in buttons:
            gap = max(2, round((edge - self._small_width(line)) / _HALF_EM))
            longer = line + "\u2002" * gap + caption
            if row and self.fits_a_row((*row, button)) and self._small_width(longer) <= _WIDTH:
                line, row = longer, (*row, button)
                blocks[-2:] = small(line), row
            else:
                line, row, edge = caption, (button,), 0
                blocks += small(line), row
            edge += _button_width(self._emoji, button.label, button.emoji) + _GAP
        return blocks

    def first_on_one_line(self, wordings: Sequence[str]) -> str:
        """In small type. If none fits, the last."""
        return small(next((w for w in wordings if self._small_width(w) <= _WIDTH), wordings[-1]))

    def fits_a_row(self, buttons: Sequence[Labelled]) -> bool:
        return len(buttons) <= _ROW_BUTTONS and self._row_lines(buttons) == 1

    def _small_width(self, text: str) -> float:
        return _width(self._emoji, text, 14)

    def _row_lines(self, buttons: Sequence[Labelled]) -> int:
        widths = [_GAP + _button_width(self._emoji, each.label, each.emoji) for each in buttons]
        return _wrap(widths, _WIDTH + _GAP, slack=_GAP)

    def _block(self, block: Block) -> float:
        match block:
            case str():
                return _text_size(self._emoji, block)[0]
            case tuple():
                return self._row_lines(block) * (_BUTTON + _GAP) - _GAP + _ROW_MARGINS
            case Image():
                return _PICTURE
            case Divider():
                return _DIVIDER
            case Menu():
                return _BUTTON + _GAP + _ROW_MARGINS
        return 2 * _BUTTON


PLAIN = Ruler()


def _wrap(widths: Iterable[float], room: float, slack: float = 0) -> int:
    lines, used = 1, 0.0
    for width in widths:
        if used and used + width > room:
            lines, used = lines + 1, 0
        used += width
        while used > room + slack:
            lines, used = lines + 1, used - room
    return lines


def _visible(emoji: CardEmoji, text: str) -> str:
    text = _COUNTDOWN.sub("in 23 hours", emoji.swap(text, lambda _: _DRAWN))
    text = _MENTION.sub("@someone", text)
    return _MARKUP.sub(lambda found: found[1] or "", text)


@lru_cache(maxsize=8192)
def _width(emoji: CardEmoji, text: str, size: int) -> float:
    """Our own emoji are one size, whatever the type."""
    visible = _visible(emoji, text)
    return _ems(visible) * _weight(text) * size + visible.count(_DRAWN) * _EMOJI


def _weight(text: str) -> float:
    bold = sum(map(len, text.split("**")[1::2]))
    return 1 + 0.09 * bold / (len(text) or 1)


@lru_cache(maxsize=1024)
def _text_size(emoji: CardEmoji, text: str) -> tuple[float, int]:
    """Its height, and its length as Discord counts it."""
    lines, length = text.split("\n"), len(text)
    height: float = _QUOTE_MARGINS * any(line.startswith("> ") for line in lines)
    for line in lines:
        line_height, drawn = _line_size(emoji, line)
        height, length = height + line_height, length + drawn * _EMOJI_CHARACTERS
    return height, length


@lru_cache(maxsize=16384)
def _line_size(emoji: CardEmoji, line: str) -> tuple[float, int]:
    """Its height, and how many of our emoji it holds."""
    size = 14 if line.removeprefix("> ").startswith(SMALL) else 16
    quoted, text = line.startswith("> "), _visible(emoji, line.removeprefix("> "))
    scale = size * _weight(line)
    widths = (_ems(word) * scale + word.count(_DRAWN) * _EMOJI for word in _WORD.findall(text))
    lines = _wrap(widths, _WIDTH - _QUOTE_INDENT * quoted)
    spacing = 1.375 * size + (2.1 if size == 14 else 1.4) * (_DRAWN in text)
    return lines * spacing + 12 * line.startswith("##"), text.count(_DRAWN)


@lru_cache(maxsize=2048)
def _button_width(emoji: CardEmoji, label: str, icon: str | None) -> float:
    drawn, label = emoji.on_button(label, icon)
    front = _EMOJI if drawn else _ems(icon or "") * 14
    return _BUTTON_PADDING + front + _GAP * bool(front and label) + _ems(label) * 14


@lru_cache(maxsize=8192)
def _ems(text: str) -> float:
    return sum(map(_em, text))


@lru_cache(maxsize=4096)
def _em(char: str) -> float:
    kind = category(char)
    if char in _EMS:
        return _EMS[char]
    if kind in ("Cf", "Mn", "Co"):
        return 0
    if kind == "So":
        return 1.25
    if east_asian_width(char) in "WF":
        return 1
    return 0.7 if kind == "Lu" else 0.615
