"""The first release's tutorial: a whole game, in which one long tie uses up the stock."""

from engine.dealer import Deal
from engine.games.koira.moves import FLIP, TAKE
from engine.lesson import LEARNER, Beat, Lesson

LEFT, RIGHT = 1, 2

_PAIRS = "9c 9d 2c 2d Ac Ad 5d 5h Qc Qd 3d 3h 7d 7s Kc Kh 4h 4s 9h 9s 6h 6s Jc Jd 2h 2s 8h 8s"
_LONG_TIE = f"{_PAIRS} Th Ts Ah As"

_DEAL = Deal(
    hands=[["Ks", "Qs", "3s"], ["5c", "8d", "4c"], ["6c", "7c", "Jh"]],
    stock=f"4d 3c 5s 8c Qh Tc Js Td {_LONG_TIE} Kd 6d 7h".split(),
)

_COLLECTING = [
    Beat(LEARNER, "play Ks", "collect"),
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
    Beat(LEFT, "play Js"),
    Beat(RIGHT, FLIP),
    Beat(RIGHT, "play Jh"),
    Beat(LEARNER, "play Qh", "trump-card"),
    Beat(LEFT, "play 3c"),
    Beat(LEARNER, "play 4d", "last-card"),
    Beat(RIGHT, "play 5s"),
]

_SHEDDING = [
    Beat(RIGHT, "play 5d"),
    Beat(LEARNER, "play 8d", "beat"),
    Beat(LEFT, TAKE),
    Beat(RIGHT, "play Td"),
    Beat(LEARNER, "play 7h", "trump"),
    Beat(LEARNER, "play 3c-8c", "run"),
    Beat(LEFT, TAKE),
    Beat(RIGHT, "play As"),
    Beat(LEARNER, TAKE, "take"),
    Beat(LEFT, "play 5d"),
    Beat(RIGHT, "play Jd"),
    Beat(LEARNER, "play Jh-Qh", "complete"),
    Beat(LEARNER, "play Qs-As", "out"),
    Beat(LEFT, TAKE),
    Beat(RIGHT, "play 2c"),
    Beat(LEFT, "play 3c-8c"),
    Beat(LEFT, "play Qs-As"),
]

EXAMPLE = Lesson(seats=3, deals=[_DEAL], beats=_COLLECTING + _SHEDDING)
