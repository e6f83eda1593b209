"""The twenty cards and four suits as emoji."""

from bot.games.yozure.cards import EMOJI, face
from bot.games.yozure.picture_art import PAPER, SUITS
from bot.ui.card_emoji import CardEmoji
from bot.ui.drawing.canvas import INK, WHITE, Box, mix
from bot.ui.drawing.emoji import TILE, WHOLE, Emoji, Letters, Patch
from engine.games.yozure.cards import FACES, Card


def _card(card: Card) -> Emoji:
    colour, shape = SUITS[card[0]]
    layers = (
        Patch(TILE, WHOLE, colour),
        Patch(TILE, WHOLE.grown(-5), PAPER),
        Patch(shape, Box(6, 31, 66, 66), colour),
        Letters(card[1], Box(70, 24, 48, 80), mix(colour, INK, 0.5)),
    )
    return Emoji(card, layers)


def _suit(suit: str) -> Emoji:
    colour, shape = SUITS[suit]
    return Emoji(suit, (Patch(shape, WHOLE.grown(-6), mix(colour, WHITE, 0.15)),))


CARD_EMOJI = CardEmoji(
    rf"[{''.join(EMOJI.values())}](?:[1-5](?!\d))?",
    {face(card): _card(card) for card in FACES} | {EMOJI[suit]: _suit(suit) for suit in SUITS},
)
