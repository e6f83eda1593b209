"""What the first release stored must open, whole, in every later one."""

from pathlib import Path

import pytest

from bot.features.standings.pages import Filters, Pages
from bot.features.standings.updater import StandingsUpdater
from bot.tables.table import Phase
from data.db.transfer import transfer
from data.history import HistoryStore
from data.preferences import Preferences, PreferenceStore, ServerSettings
from engine.audit import audit
from tests.support.databases import on_both, released
from tests.support.room import ANN, BO, CY, GUILD, Room

pytestmark = on_both

LOBBY = 8


@pytest.fixture
async def room(tmp_path, location):
    """On PostgreSQL, by way of a transfer."""
    room, is_file = Room(location), isinstance(location, Path)
    file = released(location if is_file else tmp_path / "released.sqlite3")
    if not is_file:
        await transfer(file, location, lambda *_: None)
    room.clock.time = 1_800_000_000.0
    await room.open()
    yield room
    await room.close()


async def leaderboard(room, game):
    updater = StandingsUpdater(room.database, PreferenceStore(room.database))
    pages = Pages(room.database, updater, room.clock)
    board = await pages.leaderboard(GUILD, game, Filters(), ANN.id, page=0)
    return {line.name: (line.games, line.wins, line.best) for line in board.lines}


async def audited(room, table_id):
    history = HistoryStore(room.database)
    record = await history.record(await history.game(GUILD, table_id), room.clock.now())
    audit(record)
    return record


@pytest.mark.parametrize(
    ("table_id", "game", "moves", "awaited", "anns_hand"),
    [
        (4, "yozure", 41, ANN, "R5 B1 G2 G4"),
        (5, "koira", 13, BO, "Qc 6d 9d"),
        (6, "koira", 82, BO, ""),
        (7, "tokyoline", 54, BO, "gotanda hongo-sanchome jimbocho kudanshita sugamo yoyogi"),
    ],
)
async def test_a_live_game_plays_on(room, table_id, game, moves, awaited, anns_hand):
    room.id = table_id
    table = await room.table()
    assert (table.moves, table.awaited[0].user_id) == (moves, awaited.id)
    assert table.position.view(table.player(ANN.id).seat).hand == tuple(anns_hand.split())
    assert (await room.finish()).phase is Phase.FINISHED
    assert (await audited(room, table_id)).game == game
    assert [games for games, _, _ in (await leaderboard(room, game)).values()] == [2, 2]


@pytest.mark.parametrize(
    ("table_id", "game", "anns", "bos"),
    [
        (1, "yozure", (1, 0, 9), (1, 0, 28)),
        (2, "koira", (1, 1, 0), (1, 1, 0)),
        (3, "tokyoline", (1, 1, 13), (1, 0, 9)),
    ],
)
async def test_a_finished_game_keeps_its_record_and_standings(room, table_id, game, anns, bos):
    assert (await audited(room, table_id)).game == game
    assert await leaderboard(room, game) == {"Ann": anns, "ボー": bos}


async def test_a_lobby_and_the_settings_are_kept(room):
    table = await room.table_service.start(LOBBY, ANN.id)
    assert [player.user_id for player in table.players] == [ANN.id, BO.id, CY.id]
    preferences = PreferenceStore(room.database)
    assert await preferences.of_player(BO.id) == Preferences("ja", pings=False)
    assert await preferences.of_server(GUILD) == ServerSettings("ja", "Asia/Tokyo")
