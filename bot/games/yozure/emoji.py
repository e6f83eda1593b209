"""The twenty cards and four suits as emoji, and in words."""

from bot.games.yozure.cards import EMOJI, face, suit_name
from bot.games.yozure.picture_art import PAPER, SUITS
from bot.i18n import Translator
from bot.ui.card_emoji import CardEmoji
from bot.ui.drawing.canvas import INK, WHITE, Box, mix
from bot.ui.drawing.emoji import TILE, WHOLE, Emoji, Letters, Patch
from engine.games.yozure.cards import FACES, Card

_NAMES = {"R": "lantern", "B": "water", "G": "leaf", "Y": "moon"}
_SUIT_OF = {sign: suit for suit, sign in EMOJI.items()}


def _card(card: Card) -> Emoji:
    colour, shape = SUITS[card[0]]
    layers = (
        Patch(TILE, WHOLE, colour),
        Patch(TILE, WHOLE.grown(-5), PAPER),
        Patch(shape, Box(6, 31, 66, 66), colour),
        Letters(card[1], Box(70, 24, 48, 80), mix(colour, INK, 0.5)),
    )
    return Emoji(f"{_NAMES[card[0]]}_{card[1]}", layers)


def _suit(suit: str) -> Emoji:
    colour, shape = SUITS[suit]
    return Emoji(f"{_NAMES[suit]}_suit", (Patch(shape, WHOLE.grown(-6), mix(colour, WHITE, 0.15)),))


def _words(piece: str, t: Translator) -> str:
    return f"{suit_name(_SUIT_OF[piece[0]], t)} {piece[1:]}".strip()


CARD_EMOJI = CardEmoji(
    rf"[{''.join(EMOJI.values())}](?:[1-5](?!\d))?",
    {face(card): _card(card) for card in FACES} | {EMOJI[suit]: _suit(suit) for suit in SUITS},
    _words,
)
