"""For the tests that play events."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from bot.features.events import service as table_service
from engine.registry import GAMES


@pytest.fixture(autouse=True)
def short_repeatable_games(monkeypatch):
    """Tokyo Line lasts one deal, and seatings are the same in each run."""
    game, seeds = GAMES["tokyoline"], Random(0)
    options = tuple(replace(o, default=1) if o.name == "deals" else o for o in game.options)
    monkeypatch.setitem(GAMES, "tokyoline", replace(game, options=options))
    repeatable = SimpleNamespace(token_hex=lambda size: seeds.randbytes(size).hex())
    monkeypatch.setattr(table_service, "secrets", repeatable)
