"""The lines' signs and the stations' number badges as emoji."""

from bot.games.tokyoline.cards import badge, sign
from bot.games.tokyoline.picture_art import COLOURS
from bot.ui.card_emoji import CardEmoji
from bot.ui.drawing.canvas import INK, WHITE, Box
from bot.ui.drawing.emoji import TILE, WHOLE, Emoji, Letters, Patch
from bot.ui.drawing.shapes import DISC
from engine.games.tokyoline.cards import LINES, STATIONS

_PALE_LINES = ("JY", "G", "H", "Y", "S")


def _sign(line: str) -> Emoji:
    """As on the platforms: a ring for the subway, and a square for the Yamanote line."""
    plate = TILE if line == "JY" else DISC
    layers = (
        Patch(plate, WHOLE, COLOURS[line]),
        Patch(plate, WHOLE.grown(-20), WHITE),
        Letters(line, Box(28, 36, 72, 56), INK),
    )
    return Emoji(line, layers)


def _badge(station: str, line: str) -> Emoji:
    """A ring would leave the number too small to read, so the colour is a band."""
    ink = INK if line in _PALE_LINES else WHITE
    layers = (
        Patch(TILE, WHOLE, COLOURS[line]),
        Patch(TILE, Box(7, 52, 114, 70), WHITE),
        Letters(line, Box(16, 6, 96, 41), ink),
        Letters(f"{STATIONS[station][line]:02}", Box(14, 58, 100, 58), INK),
    )
    return Emoji(badge(station, line), layers)


CARD_EMOJI = CardEmoji(
    r"\[[A-Z]{1,2}\]|(?<![0-9A-Za-z])[A-Z]{1,2}\d\d(?![0-9A-Za-z])",
    {sign(line): _sign(line) for line in LINES}
    | {badge(each, line): _badge(each, line) for each in STATIONS for line in STATIONS[each]},
)
