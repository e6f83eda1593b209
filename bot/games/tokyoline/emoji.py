"""The lines' signs and the stations' number badges as emoji, and in words."""

from bot.games.tokyoline.cards import badge, line_name, sign
from bot.games.tokyoline.picture_art import COLOURS
from bot.i18n import Translator
from bot.ui.card_emoji import CardEmoji
from bot.ui.drawing.canvas import INK, WHITE, Box
from bot.ui.drawing.emoji import TILE, WHOLE, Emoji, Letters, Patch
from bot.ui.drawing.shapes import DISC
from engine.games.tokyoline.cards import LINES, STATIONS

_PALE_LINES = ("JY", "G", "H", "Y", "S")
_NAMES = {
    "JY": "yamanote", "G": "ginza", "M": "marunouchi", "H": "hibiya", "T": "tozai",
    "C": "chiyoda", "Y": "yurakucho", "Z": "hanzomon", "N": "namboku", "F": "fukutoshin",
    "A": "asakusa", "I": "mita", "S": "shinjuku", "E": "oedo",
}  # fmt: skip


def _sign(line: str) -> Emoji:
    """As on the platforms: a ring for the subway, and a square for the Yamanote line."""
    plate = TILE if line == "JY" else DISC
    layers = (
        Patch(plate, WHOLE, COLOURS[line]),
        Patch(plate, WHOLE.grown(-20), WHITE),
        Letters(line, Box(28, 36, 72, 56), INK),
    )
    return Emoji(f"{_NAMES[line]}_line", layers)


def _badge(station: str, line: str) -> Emoji:
    """A ring would leave the number too small to read, so the colour is a band."""
    ink = INK if line in _PALE_LINES else WHITE
    layers = (
        Patch(TILE, WHOLE, COLOURS[line]),
        Patch(TILE, Box(7, 52, 114, 70), WHITE),
        Letters(line, Box(16, 6, 96, 41), ink),
        Letters(f"{STATIONS[station][line]:02}", Box(14, 58, 100, 58), INK),
    )
    return Emoji(f"{_NAMES[line]}_{STATIONS[station][line]}", layers)


def _words(piece: str, t: Translator) -> str:
    if piece.startswith("["):
        return line_name(piece[1:-1], t)
    # Five whole names would not fit on Otemachi's button.
    return f"{line_name(piece[:-2], t).removesuffix(' Line')} {int(piece[-2:])}"


CARD_EMOJI = CardEmoji(
    r"\[[A-Z]{1,2}\]|(?<![0-9A-Za-z])[A-Z]{1,2}\d\d(?![0-9A-Za-z])",
    {sign(line): _sign(line) for line in LINES}
    | {badge(each, line): _badge(each, line) for each in STATIONS for line in STATIONS[each]},
    _words,
)
