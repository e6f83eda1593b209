"""The tutorial: a whole game, in which one long tie between the CPUs uses up the stock."""

from engine.dealer import Deal
from engine.games.koira.moves import FLIP, TAKE
from engine.lesson import LEARNER, Lesson, LessonMove

LEFT, RIGHT = 1, 2

_PAIRS = "9c 9d 2c 2d Ac Ad 5h 5s Qc Qh 3d 3h 7d 7s Kc Kh 4d 4s 9h 9s 6h 6s Jc Jd 2h 2s 8h 8s"
_LONG_TIE = f"{_PAIRS} Th Ts Jh Js Ah 6d"

_DEAL = Deal(
    hands=[["Ks", "Qs", "3s"], ["5c", "8d", "4c"], ["6c", "7c", "3c"]],
    stock=f"Kd 4h As 8c 5d Qd Tc Td {_LONG_TIE} 7h".split(),
)

_COLLECTING = [
    LessonMove(LEARNER, "play Ks", "goal"),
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
    LessonMove(LEFT, "play 4h"),
    LessonMove(RIGHT, "play 3c"),
    LessonMove(LEARNER, "play Kd", "trump-card"),
    LessonMove(LEARNER, "play 5d", "last-card"),
    LessonMove(LEFT, "play Qd"),
    LessonMove(RIGHT, "play As"),
]

_SHEDDING = [
    LessonMove(RIGHT, "play 5d"),
    LessonMove(LEARNER, "play 8d", "beat"),
    LessonMove(LEFT, TAKE),
    LessonMove(RIGHT, "play Qd"),
    LessonMove(LEARNER, "play Kd", "clear"),
    LessonMove(LEARNER, "play 3c-8c", "run"),
    LessonMove(LEFT, TAKE),
    LessonMove(RIGHT, "play As"),
    LessonMove(LEARNER, TAKE, "take"),
    LessonMove(LEFT, "play 5d"),
    LessonMove(LEARNER, "play 4h", "trump"),
    LessonMove(LEARNER, "play Qs-As", "out"),
]

LESSON = Lesson(seats=3, deals=[_DEAL], moves=_COLLECTING + _SHEDDING)
