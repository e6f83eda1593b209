"""Several processes on one PostgreSQL database. Each is a connection and a manager of its own."""

import asyncio
from contextlib import AsyncExitStack
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.features.privacy.erasure import Eraser
from bot.features.privacy.removed_servers import RemovedServers
from bot.features.slow.feature import SlowFeature
from bot.features.standings.updater import StandingsUpdater
from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, HOUR
from bot.tables import schedule
from bot.tables.table import Pace
from data import migrations, scopes
from data.db import shard_locks
from data.db.connection import StoreError, UnusableDatabase
from data.db.shards import Shards
from data.erased import ErasedList
from data.exports import personal_rows
from data.preferences import Preferences, PreferenceStore
from data.standings_cache import StandingsCacheStore
from tests.support.databases import on_both, on_postgres, sql
from tests.support.loopback.server import until
from tests.support.results import CPU, past, store
from tests.support.room import ANN, BO, Room

EVEN, ODD = Shards(2, (0,)), Shards(2, (1,))
EAST, WEST = (2**40 + 0) << 22, (2**40 + 1) << 22
"""Servers on those shards, with ids as long as Discord's."""


class Process(Room):
    """Its tasks are not the only ones, so `settle` cannot count them."""

    async def settle(self):
        for _ in range(3):
            await asyncio.sleep(0.01)
            await self.database.write("SELECT 1")

    async def _preferences_of(self, user_id):
        return await PreferenceStore(self.database).of_player(user_id)

    def slow(self):
        parts = vars(self) | {"preferences": PreferenceStore(self.database)}
        membership = SimpleNamespace(has_left=AsyncMock(return_value=False))
        return SlowFeature(
            SimpleNamespace(**parts, delivery=SimpleNamespace(membership=membership))
        )

    def part(self, kind):
        preferences = PreferenceStore(self.database)
        updater = StandingsUpdater(self.database, preferences)
        self._stack.push_async_callback(updater.close)
        eraser = Eraser(
            self.database,
            preferences,
            self.manager,
            lambda erasure: updater.rebuild(erasure.scope_id),
            self.clock,
            ErasedList(self.database),
        )
        return {StandingsUpdater: updater, Eraser: eraser}[kind]


@pytest.fixture
async def start(location, monkeypatch):
    monkeypatch.setattr(shard_locks, "CHECK_INTERVAL", 0.02)
    async with AsyncExitStack() as stack:

        async def start(shards, guild=EAST, at=1000.0):
            process = Process(location, shards, guild)
            process.clock.time = at
            stack.push_async_callback(process.close)
            await process.open()
            return process

        yield start


@on_postgres
async def test_a_process_touches_only_its_own_servers(start, location):
    east, west = await asyncio.gather(start(EVEN, EAST), start(ODD, WEST))
    await west.lobby("yozure", ANN, BO)
    store(location, [past(99, [1, CPU, CPU, CPU], scope_id=WEST)])
    await StandingsCacheStore(west.database).begin(WEST, "yozure", "outdated", "UTC")
    everything = [f"SELECT * FROM {name}" for name in ("tables", "ledgers", "games", "servers")]
    before = [sql(location, each) for each in everything]

    for _ in range(2):
        await east.restart(downtime=31 * DAY)
        removed = RemovedServers(
            east.database, east.table_service, east.clock, EAST.__eq__, ErasedList(east.database)
        )
        updater = east.part(StandingsUpdater)
        await removed.review()
        await updater.tidy()
        await updater.settled()
    with pytest.raises(Refusal):
        await east.manager.get(west.id)
    assert [sql(location, each) for each in everything] == before


@on_both
async def test_one_shards_outage_stops_only_its_own_clocks(start):
    both = await start(Shards(2, (0, 1)))
    deadlines = {}
    for both.guild in (EAST, WEST):
        await both.lobby("yozure", ANN)
        deadlines[both.id] = schedule.next_action(await both.table(), 0).at
    both.manager.stop_clocks(ODD)
    await both.wait(HOUR)
    await both.manager.start_clocks(ODD)
    east, west = [await both.manager.get(table_id) for table_id in deadlines]
    assert not east.is_open
    assert schedule.next_action(west, 0).at == deadlines[west.id] + HOUR


@on_postgres
async def test_the_count_can_change_only_with_all_stopped_and_costs_no_time(start):
    west = await start(ODD, WEST)
    await west.lobby("yozure", ANN)
    table = await west.table()
    with pytest.raises(UnusableDatabase, match="YOZURE_SHARD_COUNT is 2, not 4"):
        await start(Shards(4, (0,)))
    await west.close()
    heir = await start(Shards(4, (1,)), at=west.clock.time + DAY)
    assert (await heir.manager.get(table.id)).since == table.since + DAY


@on_postgres
async def test_the_schema_changes_once_and_only_with_all_stopped(start, location, monkeypatch):
    old = await start(EVEN)
    latest = migrations.latest()
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "latest", lambda: latest + 1)
        patch.setattr(migrations, "migrations", lambda _: [""] * latest + ["CREATE TABLE new ()"])
        both = asyncio.gather(start(EVEN), start(ODD))
        await old.lobby("yozure", ANN)
        assert not (await asyncio.wait([both], timeout=0.3))[0]
        assert sql(location, "SELECT to_regclass('new')") == [(None,)]
        await old.close()
        await both
    assert sql(location, "SELECT * FROM new") == []
    with pytest.raises(UnusableDatabase, match="newer Yozure"):
        await start(ODD)


@on_postgres
async def test_one_that_was_frozen_writes_nothing_even_after_its_heir_has_gone(start, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shard_locks, "LEASE", 0.3)
        patch.setattr(shard_locks.ShardLocks, "_schedule", lambda _: None)
        frozen = await start(EVEN)
    await frozen.lobby("yozure", ANN)
    heir = await start(Shards(2, (0, 1)))
    await heir.table_service.join(frozen.id, BO, late=False)
    await heir.close()

    monkeypatch.setattr(shard_locks, "LEASE", 0.3)
    for _ in range(2):
        with pytest.raises(StoreError):
            await frozen.table_service.start(frozen.id, ANN.id)
        with pytest.raises(StoreError, match="taken over"):
            await frozen.database.locks.confirm()
    assert sql(frozen.path, "SELECT state FROM tables") == [(None,)]
    assert sql(frozen.path, "SELECT user_id FROM table_users ORDER BY user_id") == [(1,), (2,)]


@on_postgres
async def test_one_that_was_frozen_goes_on_if_nobody_took_over(start, location):
    alone = await start(EVEN)
    others = "datname = current_database() AND pid != pg_backend_pid()"
    sql(location, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")
    changes = []
    alone.database.locks.watch(changes.append)
    await until(lambda: None in changes)
    await alone.lobby("yozure", ANN)
    assert (await alone.table()).is_open and not alone.database.is_displaced


@on_postgres
async def test_preferences_a_download_and_an_erasure_span_the_processes(start, location):
    east, west = await start(EVEN, EAST), await start(ODD, WEST)
    here, there = PreferenceStore(east.database), PreferenceStore(west.database)
    assert await there.of_player(ANN.id) == Preferences()
    await here.set_player(ANN.id, Preferences("ja"))
    assert await there.of_player(ANN.id) == Preferences("ja")

    await west.lobby("yozure", BO, ANN)
    seats = [ANN.id, BO.id, CPU, CPU]
    store(location, [past(98, seats, scope_id=EAST), past(99, seats, scope_id=WEST)])

    async def servers(kind, person):
        rows = personal_rows(location, person.id, 0)
        return {
            row["server_id"] for each, row in await asyncio.to_thread(list, rows) if each == kind
        }

    assert await servers("game", ANN) == {EAST, WEST}
    await west.close()
    assert not await east.part(Eraser).forget(ANN.id)
    assert await servers("game", ANN) == await servers("name", ANN) == {WEST}
    await west.open()
    await west.part(Eraser).catch_up()
    assert list(await asyncio.to_thread(list, personal_rows(location, ANN.id, 0))) == []
    assert [player.name for player in (await west.table()).players] == ["Bo"]
    assert await servers("rating", BO) == {EAST, WEST}
    assert sql(location, "SELECT * FROM erasures") == []


@on_postgres
async def test_identifies_take_turns_across_processes(start):
    east, west = [(await start(shards)).database.locks for shards in (EVEN, ODD)]
    waits = await asyncio.gather(
        east.identify_wait(0), west.identify_wait(0), west.identify_wait(1)
    )
    assert sorted(wait > 0 for wait in waits) == [False, False, True] and waits[2] == 0


@on_postgres
async def test_a_beat_that_falls_due_during_a_stop_takes_no_shard_back(location, monkeypatch):
    monkeypatch.setattr(shard_locks, "CHECK_INTERVAL", 0)
    async with shard_locks.ShardLocks.take(location, EVEN) as locks:
        await locks._start_beat()
    await asyncio.sleep(0.3)
    assert not locks.writer.is_open
    assert (await shard_locks.survey(location))[2] == (0, 1)


@on_postgres
async def test_a_dm_links_to_another_processs_table_and_away_reaches_it(start):
    east, west = await asyncio.gather(start(EVEN, EAST), start(ODD, WEST))
    for each in (east, west):
        await each.start("koira", ANN, BO, pace=Pace.SLOW)
    in_dm = {"in_dm": True, "scope_id": scopes.of_person(ANN.id), "channel_id": 5}
    reply, slow = SimpleNamespace(person=ANN, t=translator("en"), **in_dm), east.slow()
    blocks = (await slow.screen(reply, await slow.entries(reply))).blocks
    buttons = [each.custom_id for row in blocks if isinstance(row, tuple) for each in row]
    assert [each for each in buttons if each.startswith("hand")] == [f"hand:{east.id}"]
    assert sum("<#1>" in each for each in blocks if isinstance(each, str)) == 2

    await slow.go_away(ANN.id, 3)
    assert not (await west.table()).player(ANN.id).away_until
    await west.slow().catch_up()
    for each in (east, west):
        assert (await each.table()).player(ANN.id).away_until == 1000 + 3 * DAY
