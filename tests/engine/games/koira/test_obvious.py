"""Positions with one obviously right move. Spades are trump."""

import pytest

from engine.cpu.levels import Level, choose
from engine.games.koira import KOIRA
from tests.support.games.koira import C, phase_one, phase_two, run

POSITIONS = {
    "lead a whole hand that is one run": (
        phase_two("4h 5h 6h", "9h 2c", "3c 9d"),
        "play 4h-6h",
    ),
    "go out rather than take an ace": (
        run(phase_two("Ah 2c 4d", "2s 3s", "3c 9d"), "Ah"),
        "play 2s-3s",
    ),
    "complete the trick, then lead the last card": (
        run(phase_two("3h 5d 9c", "4h 6d Tc", "9h 2c"), "3h 4h"),
        "play 9h",
    ),
    "beat in suit and keep the trump": (
        run(phase_two("3h 9d Qc Kh", "4h 2d 2c As", "", out=(C,)), "3h"),
        "play 4h",
    ),
    "trump to win the lead when a take would lose at once": (
        run(phase_two("3h 9d", "2c 2s", "", out=(C,)), "3h"),
        "play 2s",
    ),
    "do not lead what the last opponent can go out on": (
        phase_two("3h Kd", "9h", "", out=(C,)),
        "play Kd",
    ),
    "lead the unbeatable trump before the loser": (
        phase_two("3h As", "9h 5d 2s", "", out=(C,)),
        "play As",
    ),
    "duck a trick of low cards when playing last": (
        run(phase_one("2c 9d", "3d Tc", "2h 5c", trump="As"), "2c 3d"),
        "play 2h",
    ),
    "win a trick of high trumps when playing last": (
        run(phase_one("Qs 9d", "Ks Tc", "As 2c"), "Qs Ks"),
        "play As",
    ),
}


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize("name", POSITIONS)
def test_the_obvious_move_is_made(name, level):
    state, move = POSITIONS[name]
    assert len(state.legal_moves(state.turn)) > 1
    assert choose(KOIRA, state.view(state.turn), level, "seed") == move
