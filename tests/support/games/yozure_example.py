"""The first release's tutorial: seat 0 is spirited away, drops out, then survives."""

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


def _plays(plays: str) -> list[LessonMove]:
    """CPU players' cards, each written as seat, colon, card."""
    pairs = (play.split(":") for play in plays.split())
    return [LessonMove(int(seat), f"play {card}") for seat, card in pairs]


_FIRST_DEAL = _deal(
    "R3 R4 R5 B2 B4 G1 G2 Y5",
    "R2 R5 B4 B5 G3 G5 Y1 Y2",
    "R1 B1 B2 B3 G4 G5 Y3 Y4",
    "R1 R2 B1 B3 G3 G4 Y1 Y3",
)
_SPIRITED_AWAY = [
    *_asides("Y1 Y2", "Y3 Y4", "Y1 Y3"),
    LessonMove(LEARNER, "aside G1 G2", "aside"),
    LessonMove(LEARNER, "play R3", "lead"),
    *_plays("1:R5 2:R1 3:R2"),
    *_plays("1:B5 2:B1 3:B3"),
    LessonMove(LEARNER, "play B2", "follow"),
    *_plays("1:B4 2:B2 3:B1"),
    LessonMove(LEARNER, "play B4", "equal"),
    LessonMove(LEARNER, "play Y5", "spirited"),
    *_plays("1:G3 2:G4 3:R1"),
    LessonMove(1, DROP),
    LessonMove(2, DROP),
]

_SECOND_DEAL = _deal(
    "R1 R3 B2 G2 G3 G4 G5 Y3",
    "R1 R4 G1 G3 Y3 Y4 Y4 Y5",
    "R2 R3 R4 B1 B3 B5 Y1 Y2",
    "R2 R5 B1 B2 B3 B4 G1 Y1",
)
_DROPPING_OUT = [
    LessonMove(LEARNER, "trump G", "name"),
    *_asides("R1 R4", "Y1 Y2", "G1 Y1"),
    LessonMove(LEARNER, "aside B2 Y3", "void"),
    *_plays("1:Y5 2:R3 3:B3"),
    LessonMove(LEARNER, "play R1", "spectre"),
    *_plays("2:B5 3:B2"),
    LessonMove(LEARNER, "play G2", "trump"),
    LessonMove(LEARNER, DROP, "drop"),
    *_plays("2:R2 3:R5"),
    *_plays("3:B1 2:B3"),
    *_plays("2:R4 3:R2"),
    *_plays("2:B1 3:B4"),
]

_THIRD_DEAL = _deal(
    "R1 B1 B4 G1 G2 G5 Y2 Y5",
    "R2 R3 R4 R5 B5 G3 Y1 Y3",
    "R1 R2 B2 B3 G1 G4 Y1 Y4",
    "R3 R4 B1 B2 G2 G3 Y2 Y3",
)
_SURVIVING = [
    LessonMove(1, "trump R"),
    *_asides("G3 Y1", "G1 Y1", "Y2 Y3"),
    LessonMove(LEARNER, "aside G5 Y5", "bravery"),
    *_plays("2:B3 3:B2"),
    LessonMove(LEARNER, "play B1", "zero-win"),
    *_plays("1:B5"),
    LessonMove(1, DROP),
    LessonMove(2, DROP),
    LessonMove(3, DROP),
]

EXAMPLE = Lesson(
    seats=4,
    # The end of the third round deals a fourth, which is never played.
    deals=[_FIRST_DEAL, _SECOND_DEAL, _THIRD_DEAL, _FIRST_DEAL],
    moves=[*_SPIRITED_AWAY, *_DROPPING_OUT, *_SURVIVING],
)
