"""What the two batteries share."""

from random import Random
from typing import ClassVar

import pytest

from engine.game import AnyGame
from engine.options import Options
from engine.registry import GAMES

MOST_MOVES = 20_000


def any_options(game: AnyGame, seats: int, rng: Random) -> Options:
    return game.check(seats, {option.name: rng.choice(option.values) for option in game.options})


class Battery:
    game: ClassVar[str]
    """The name of an installed game."""

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        assert self.game in GAMES, "the game is not installed, or did not load"
        sizes = GAMES[self.game].seats
        if "seats" in metafunc.fixturenames:
            metafunc.parametrize("seats", sizes)
        if "played" in metafunc.fixturenames:
            numbers = range(max(4, 16 // len(sizes)))
            cases = {f"{n}-seats-{k}": (self.game, n, k) for n in sizes for k in numbers}
            metafunc.parametrize("played", cases.values(), indirect=True, ids=cases, scope="class")
