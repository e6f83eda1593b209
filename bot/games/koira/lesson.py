"""The tutorial: a whole game, in which one long tie between the CPUs uses up the stock."""

from engine.dealer import Deal
from engine.games.koira.moves import FLIP, TAKE
from engine.lesson import LEARNER, Beat, Lesson

LEFT, RIGHT = 1, 2

_PAIRS = "9c 9d 2c 2d Ac Ad 5h 5s Qc Qh 3d 3h 7d 7s Kc Kh 4d 4s 9h 9s 6h 6s Jc Jd 2h 2s 8h 8s"
_LONG_TIE = f"{_PAIRS} Th Ts Jh Js Ah 6d"

_DEAL = Deal(
    hands=[["Ks", "Qs", "3s"], ["5c", "8d", "4c"], ["6c", "7c", "3c"]],
    stock=f"Kd 4h As 8c 5d Qd Tc Td {_LONG_TIE} 7h".split(),
)

_COLLECTING = [
    Beat(LEARNER, "play Ks", "goal"),
    Beat(LEFT, "play 5c"),
    Beat(RIGHT, "play 6c"),
    Beat(LEARNER, FLIP, "flip"),
    Beat(LEFT, "play 8d"),
    Beat(RIGHT, "play 7c"),
    Beat(LEARNER, "play Qs", "tie"),
    Beat(LEFT, "play 4c"),
    Beat(LEARNER, "play 3s", "duck"),
    Beat(LEFT, "play Tc"),
    Beat(RIGHT, "play Td"),
    *[Beat(LEFT, FLIP), Beat(RIGHT, FLIP)] * (len(_LONG_TIE.split()) // 2),
    Beat(LEFT, "play 4h"),
    Beat(RIGHT, "play 3c"),
    Beat(LEARNER, "play Kd", "trump-card"),
    Beat(LEARNER, "play 5d", "last-card"),
    Beat(LEFT, "play Qd"),
    Beat(RIGHT, "play As"),
]

_SHEDDING = [
    Beat(RIGHT, "play 5d"),
    Beat(LEARNER, "play 8d", "beat"),
    Beat(LEFT, TAKE),
    Beat(RIGHT, "play Qd"),
    Beat(LEARNER, "play Kd", "clear"),
    Beat(LEARNER, "play 3c-8c", "run"),
    Beat(LEFT, TAKE),
    Beat(RIGHT, "play As"),
    Beat(LEARNER, TAKE, "take"),
    Beat(LEFT, "play 5d"),
    Beat(LEARNER, "play 4h", "trump"),
    Beat(LEARNER, "play Qs-As", "out"),
]

LESSON = Lesson(seats=3, deals=[_DEAL], beats=_COLLECTING + _SHEDDING)
