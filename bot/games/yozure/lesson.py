"""The tutorial: a whole game. A plain round comes first, and each later one is cut short."""

from collections import Counter

from engine.dealer import Deal
from engine.games.yozure.cards import DECK
from engine.games.yozure.moves import DROP
from engine.lesson import LEARNER, Lesson, LessonMove


def _deal(*hands: str) -> Deal:
    cards = [hand.split() for hand in hands]
    stock = Counter(DECK) - Counter(card for hand in cards for card in hand)
    return Deal(cards, list(stock.elements()))


def _asides(*pairs: str) -> list[LessonMove]:
    """What the three CPU players set aside."""
    return [LessonMove(seat, f"aside {pair}") for seat, pair in enumerate(pairs, start=1)]


def _trick(plays: str, topic: str = "") -> list[LessonMove]:
    """Each card is written as seat, colon, card."""
    cards = [(int(play[0]), play[2:]) for play in plays.split()]
    return [
        LessonMove(seat, f"play {card}", topic if seat == LEARNER else "") for seat, card in cards
    ]


def _drops(*seats: int) -> list[LessonMove]:
    return [LessonMove(seat, DROP) for seat in seats]


_FIRST_DEAL = _deal(
    "R2 R3 B2 B4 G1 G5 Y1 Y2",
    "R2 B1 B4 G2 G3 Y1 Y4 Y5",
    "R4 R5 B2 B3 G3 G4 Y3 Y4",
    "R1 R4 B1 B5 G2 G4 Y2 Y3",
)
# Everyone takes a score card, so that nobody is a Zero-Win Survivor yet.
_TAKING_TRICKS = [
    *_asides("Y1 Y4", "R4 Y4", "R4 Y3"),
    LessonMove(LEARNER, "aside Y1 Y2", "goal"),
    *_trick("0:R3 1:R2 2:R5 3:R1", "trick"),
    *_trick("2:B3 3:B5 0:B2 1:B1", "follow"),
    *_trick("3:G2 0:G1 1:G3 2:G4", "score-cards"),
    *_trick("2:Y3 3:Y2 0:R2 1:Y5", "discard"),
    *_trick("1:B4 2:B2 3:B1 0:B4", "equal"),
    *_trick("0:G5 1:G2 2:G3 3:G4", "bravery"),
]

_SECOND_DEAL = _deal(
    "R2 R3 R4 B2 G1 G2 G4 Y3",
    "R5 B1 B2 B3 B4 B5 G2 Y5",
    "R1 R5 B1 G1 Y2 Y3 Y4 Y5",
    "R1 R3 R4 B3 G3 G4 G5 Y1",
)
_GOING_HOME = [
    LessonMove(3, "trump G"),
    *_asides("B1 B2", "B1 G1", "R1 B3"),
    LessonMove(LEARNER, "aside B2 Y3", "trump"),
    *_trick("1:Y5 2:Y2 3:Y1 0:G2", "trumping"),
    *_trick("0:R2 1:R5 2:R1 3:R3", "spirited"),
    *_trick("1:B5 2:Y4 3:R4 0:G1", "spectre"),
    LessonMove(LEARNER, DROP, "drop"),
    *_trick("2:Y3 3:G3"),
]

_THIRD_DEAL = _deal(
    "R1 B1 B4 G1 G2 G5 Y2 Y5",
    "R2 R3 R4 R5 B5 G3 Y1 Y3",
    "R1 R2 B2 B3 G1 G4 Y1 Y4",
    "R3 R4 B1 B2 G2 G3 Y2 Y3",
)
_WINNING_NOTHING = [
    LessonMove(2, "exchange R1 R2"),
    LessonMove(1, "exchange Y3"),
    *_asides("G3 Y1", "G1 Y1", "Y2 Y3"),
    LessonMove(LEARNER, "aside G5 Y5", "exchange"),
    *_trick("2:B3 3:B2 0:B1 1:B5", "zero-win"),
    *_drops(1, 2, 3),
]

_LAST_DEAL = _deal(
    "R2 R4 B1 B3 G1 G2 G5 Y5",
    "R1 B1 B2 B4 G2 G3 Y1 Y2",
    "R3 R4 R5 B2 G1 G4 Y1 Y3",
    "B3 B4 B5 G3 G4 G5 Y2 Y4",
)
_SPIRITED_AWAY = [
    LessonMove(2, "trump R"),
    *_asides("Y1 Y2", "Y1 Y3", "Y2 Y4"),
    LessonMove(LEARNER, "aside B1 B3", "void"),
    *_trick("3:B5 0:R2 1:B1 2:B2", "plan"),
    *_trick("0:Y5 1:G3 2:G4 3:B4", "dare"),
    *_drops(1, 2),
]

LESSON = Lesson(
    seats=4,
    deals=[_FIRST_DEAL, _SECOND_DEAL, _THIRD_DEAL, _LAST_DEAL],
    moves=[*_TAKING_TRICKS, *_GOING_HOME, *_WINNING_NOTHING, *_SPIRITED_AWAY],
)
