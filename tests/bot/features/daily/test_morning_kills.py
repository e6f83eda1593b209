"""A process that is killed in the midst of a morning post."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.features.daily.boards import day_before
from data.db.database import Database
from tests.support.loopback.faults import Fault
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until
from tests.support.results import CPU, past, store

ZONES = [ZoneInfo(name) for name in ("UTC", "Asia/Tokyo", "America/Los_Angeles")]


def sql(path, statement, *parameters):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


async def test_kills_before_and_after_it_arrives_leave_one_post(tmp_path):
    path = tmp_path / "yozure.db"
    async with Database.open(path):
        pass
    now = next(now for now in map(datetime.now, ZONES) if 8 <= now.hour < 23)
    day = day_before(now.date().isoformat())
    async with Loopback() as server:
        channel = server.add_channel()
        guild = channel.guild.id
        store(path, [past(1, [5, CPU, CPU, CPU], scope_id=guild, day=day)])
        sql(path, "INSERT INTO servers (guild_id, time_zone) VALUES (?, ?)", guild, now.tzinfo.key)
        sql(path, "INSERT INTO morning_posts VALUES (?, ?, 'en', '', NULL)", guild, channel.id)
        lost = Fault(status=504, held_until=asyncio.Event())
        unanswered = Fault(delay=3600, after=True)
        for fault in (lost, unanswered):
            server.faults.once(fault, "POST", "channel")
        async with BotProcess(server, env={"YOZURE_DATABASE": path}) as bot:
            for fault, posts in ((lost, 0), (unanswered, 1)):
                await until(lambda fault=fault: server.faults.thrown[fault], 30)
                await bot.kill()
                assert len(channel.posts) == posts
                await bot.start()
            await until(lambda: sql(path, "SELECT tried_at FROM morning_posts") == [(None,)], 30)
            assert len(channel.posts) == 1 and server.violations == []
