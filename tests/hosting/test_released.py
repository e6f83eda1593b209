"""What the first release stored must open, whole, in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.standings.keeper import Keeper
from bot.standings.pages import Filters, Pages
from bot.tables.table import Phase
from data.history import HistoryStore
from data.preferences import Preferences, PreferenceStore, ServerSettings
from engine.audit import audit
from tests.tables.room import ANN, BO, CY, GUILD, Room

RELEASED = Path(__file__).parent.parent / "data" / "released.sql"
LOBBY = 8


@pytest.fixture
async def room(tmp_path):
    room = Room(tmp_path / "released.sqlite3")
    with closing(sqlite3.connect(room.path)) as connection:
        connection.executescript(RELEASED.read_text(encoding="utf-8"))
    room.clock.time = 1_800_000_000.0
    await room.open()
    yield room
    await room.close()


async def leaderboard(room, game):
    keeper = Keeper(room.database, PreferenceStore(room.database))
    pages = Pages(room.database, keeper, room.clock)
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
    table = await room.desk.start(LOBBY, ANN.id)
    assert [player.user_id for player in table.players] == [ANN.id, BO.id, CY.id]
    preferences = PreferenceStore(room.database)
    assert await preferences.of_player(BO.id) == Preferences("ja", pings=False)
    assert await preferences.of_server(GUILD) == ServerSettings("ja", "Asia/Tokyo")
