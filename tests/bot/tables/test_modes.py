"""What a mode can ask of a table, and what must hold for every mode."""

import asyncio
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.runtime.clock import HOUR
from bot.tables import schedule
from bot.tables import service as table_service
from bot.tables.modes import mode_of
from bot.tables.runner import StartingPosition
from bot.tables.table import Phase, Setup
from bot.tables.views.public import table_screen
from bot.ui.names import Person
from engine.options import Option
from engine.registry import GAMES
from tests.support.room import ANN, BO, CY, GUILD


def setup_of(game, **changes):
    return Setup(game, 4, GAMES[game].check(4, {}), "en", **changes)


@pytest.mark.parametrize("kind", ["public", "tutorial", "daily", "event", "practice"])
def test_every_kind_has_a_mode_and_a_lobby_needs_a_board(kind):
    assert mode_of(kind).has_public_message >= mode_of(kind).has_lobby


async def test_reserved_seats_start_at_once_and_play_on_past_no_shows(room, monkeypatch):
    for name in ("has_lobby", "takes_substitutes", "always_timed"):
        monkeypatch.setattr(mode_of("public"), name, name == "always_timed")
    room.id = (
        await room.table_service.open_for(GUILD, 1, [ANN, BO], setup_of("koira"), AsyncMock())
    ).id
    with pytest.raises(Refusal):
        await room.table_service.join(room.id, CY, late=True)
    await room.table_service.leave(room.id, BO.id, Phase.PLAYING)
    assert schedule.deadline(await room.table()) == room.clock.time + 90
    await room.wait(HOUR)
    assert (await room.table()).phase is Phase.FINISHED
    assert await room.results() == {ANN.id: (4, 1, 0), BO.id: (4, 1, 0)}


async def test_a_table_can_begin_from_a_position_and_count_for_nothing(room, monkeypatch):
    monkeypatch.setattr(mode_of("daily"), "counts", False)
    await room.start("koira", BO)
    past = await room.move()
    opening = StartingPosition(past.position, [past.awaited[0].seat])
    setup = setup_of("koira", kind="daily")
    table = await room.table_service.open(GUILD, 1, ANN, setup, opening=opening)
    assert (table.state, table.awaited[0].user_id) == (past.state, ANN.id)
    room.id = table.id
    assert (await room.finish()).phase is Phase.FINISHED
    assert await room.results() == {}


async def test_saved_tables_and_rematches_get_an_option_that_their_game_gains(room, monkeypatch):
    await room.start("koira", ANN)
    past = await room.finish()
    await room.start("koira", ANN)
    gained = (*GAMES["koira"].options, Option("new", False))
    monkeypatch.setitem(GAMES, "koira", replace(GAMES["koira"], options=gained))
    await room.restart()
    rematch, _ = await room.table_service.rematch(GUILD, 1, ANN, past.id, AsyncMock())
    for table in (await room.table(), rematch):
        assert table.setup.options["new"] is False
        assert table_screen(table, translator("en")).blocks


async def test_joins_at_one_moment_do_not_pass_a_persons_limit(room):
    ids = []
    for number in range(table_service.TABLES_PER_PLAYER + 2):
        await room.lobby("yozure", Person(100 + number, "Host"))
        ids.append(room.id)
    asks = [room.table_service.join(table_id, ANN, late=False) for table_id in ids]
    asks.insert(11, room.table_service.open(GUILD, 1, ANN, setup_of("yozure")))
    answers = await asyncio.gather(*asks, return_exceptions=True)
    assert [a.key for a in answers if isinstance(a, Refusal)] == ["refused-player-limit"] * 3
    assert (
        len(await room.table_service.open_tables(GUILD, ANN.id)) == table_service.TABLES_PER_PLAYER
    )
