"""The 52 cards and four suits as emoji."""

from bot.games.koira.cards import SYMBOLS, label, rank
from bot.games.koira.picture_art import SUITS
from bot.ui.card_emoji import CardEmoji
from bot.ui.drawing.canvas import WHITE, Box
from bot.ui.drawing.emoji import TILE, WHOLE, Emoji, Letters, Patch
from engine.games.koira.cards import DECK

# The rim shows a card's edge on a light theme.
_BLANK = (Patch(TILE, WHOLE, 0xB4B8C0), Patch(TILE, WHOLE.grown(-3), WHITE))


def _card(card: str) -> Emoji:
    colour, shape = SUITS[card[1]]
    index = Letters(rank(card), Box(62, 26, 60, 76), colour)
    return Emoji(card, (*_BLANK, Patch(shape, Box(6, 35, 58, 58), colour), index))


def _suit(suit: str) -> Emoji:
    colour, shape = SUITS[suit]
    return Emoji(suit, (*_BLANK, Patch(shape, WHOLE.grown(-18), colour)))


CARD_EMOJI = CardEmoji(
    rf"(?:{'|'.join(SYMBOLS.values())})(?:(?:10|[2-9JQKA])(?![0-9A-Za-z]))?",
    {label([card]): _card(card) for card in DECK} | {SYMBOLS[suit]: _suit(suit) for suit in SUITS},
)
