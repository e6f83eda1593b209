"""The first release's tutorial: a whole game, in which one long tie uses up the stock."""

from engine.dealer import Deal
from engine.games.koira.moves import FLIP, TAKE
from engine.lesson import LEARNER, Lesson, LessonMove

LEFT, RIGHT = 1, 2

_PAIRS = "9c 9d 2c 2d Ac Ad 5d 5h Qc Qd 3d 3h 7d 7s Kc Kh 4h 4s 9h 9s 6h 6s Jc Jd 2h 2s 8h 8s"
_LONG_TIE = f"{_PAIRS} Th Ts Ah As"

_DEAL = Deal(
    hands=[["Ks", "Qs", "3s"], ["5c", "8d", "4c"], ["6c", "7c", "Jh"]],
    stock=f"4d 3c 5s 8c Qh Tc Js Td {_LONG_TIE} Kd 6d 7h".split(),
)

_COLLECTING = [
    LessonMove(LEARNER, "play Ks", "collect"),
    LessonMove(LEFT, "play 5c"),
    LessonMove(RIGHT, "play 6c"),
    LessonMove(LEARNER, FLIP, "flip"),
    LessonMove(LEFT, "play 8d"),
    LessonMove(RIGHT, "play 7c"),
    LessonMove(LEARNER, "play Qs", "tie"),
    LessonMove(LEFT, "play 4c"),
    LessonMove(LEARNER, "play 3s", "duck"),
    LessonMove(LEFT, "play Tc"),
    LessonMove(RIGHT, "play Td"),
    *[LessonMove(LEFT, FLIP), LessonMove(RIGHT, FLIP)] * (len(_LONG_TIE.split()) // 2),
    LessonMove(LEFT, "play Js"),
    LessonMove(RIGHT, FLIP),
    LessonMove(RIGHT, "play Jh"),
    LessonMove(LEARNER, "play Qh", "trump-card"),
    LessonMove(LEFT, "play 3c"),
    LessonMove(LEARNER, "play 4d", "last-card"),
    LessonMove(RIGHT, "play 5s"),
]

_SHEDDING = [
    LessonMove(RIGHT, "play 5d"),
    LessonMove(LEARNER, "play 8d", "beat"),
    LessonMove(LEFT, TAKE),
    LessonMove(RIGHT, "play Td"),
    LessonMove(LEARNER, "play 7h", "trump"),
    LessonMove(LEARNER, "play 3c-8c", "run"),
    LessonMove(LEFT, TAKE),
    LessonMove(RIGHT, "play As"),
    LessonMove(LEARNER, TAKE, "take"),
    LessonMove(LEFT, "play 5d"),
    LessonMove(RIGHT, "play Jd"),
    LessonMove(LEARNER, "play Jh-Qh", "complete"),
    LessonMove(LEARNER, "play Qs-As", "out"),
    LessonMove(LEFT, TAKE),
    LessonMove(RIGHT, "play 2c"),
    LessonMove(LEFT, "play 3c-8c"),
    LessonMove(LEFT, "play Qs-As"),
]

EXAMPLE = Lesson(seats=3, deals=[_DEAL], moves=_COLLECTING + _SHEDDING)
