"""The 52 cards and four suits as emoji, and in words."""

from bot.games.koira.cards import SYMBOLS, label, rank
from bot.games.koira.picture_art import SUITS
from bot.i18n import Translator
from bot.ui.card_emoji import CardEmoji
from bot.ui.drawing.canvas import WHITE, Box
from bot.ui.drawing.emoji import TILE, WHOLE, Emoji, Letters, Patch
from engine.games.koira.cards import DECK

_SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
# The rim shows a card's edge on a light theme.
_BLANK = (Patch(TILE, WHOLE, 0xB4B8C0), Patch(TILE, WHOLE.grown(-3), WHITE))


def _card(card: str) -> Emoji:
    colour, shape = SUITS[card[1]]
    index = Letters(rank(card), Box(62, 26, 60, 76), colour)
    name = f"{_RANK_NAMES.get(card[0], rank(card))}_of_{_SUIT_NAMES[card[1]]}"
    return Emoji(name, (*_BLANK, Patch(shape, Box(6, 35, 58, 58), colour), index))


def _suit(suit: str) -> Emoji:
    colour, shape = SUITS[suit]
    return Emoji(f"{_SUIT_NAMES[suit]}_suit", (*_BLANK, Patch(shape, WHOLE.grown(-18), colour)))


def _words(piece: str, t: Translator) -> str:
    suit = next(suit for suit, symbol in SYMBOLS.items() if piece.startswith(symbol))
    name, ranks = t(f"picture-koira-suit-{suit}"), piece.removeprefix(SYMBOLS[suit])
    return t("picture-koira-play", ranks=ranks, suit=name) if ranks else name


CARD_EMOJI = CardEmoji(
    rf"(?:{'|'.join(SYMBOLS.values())})(?:(?:10|[2-9JQKA])(?![0-9A-Za-z]))?",
    {label([card]): _card(card) for card in DECK} | {SYMBOLS[suit]: _suit(suit) for suit in SUITS},
    _words,
)
