import asyncio
from functools import partial
from types import SimpleNamespace

from bot.app.jobs import Jobs
from bot.app.settings import Settings
from bot.runtime.clock import Clock
from data.db import damage, rewriting
from data.db.database import Database
from data.db.sqlite import SqliteConnection


async def test_a_job_stops_though_it_fails_as_it_tidies_up(tmp_path, monkeypatch):
    """The file is found damaged while it is being rewritten, so its log cannot be emptied."""
    is_rewriting = asyncio.Event()

    async def long_vacuum(*_):
        is_rewriting.set()
        await asyncio.Event().wait()

    async with Database.open(tmp_path / "db") as database:
        await rewriting.ask(database)
        monkeypatch.setattr(SqliteConnection, "run", long_vacuum)
        services = SimpleNamespace(
            uptime=SimpleNamespace(sweep=partial(rewriting.rewrite_if_due, database)),
            refresh_emoji=partial(asyncio.sleep, 0),
            features=tuple,
            clock=Clock(lambda: 0),
        )
        jobs = Jobs(services, Settings(database=database.path, backup_folder="off"))
        jobs.start(has_servers=True)
        await is_rewriting.wait()
        damage.note(database.path)
        async with asyncio.timeout(10):
            await jobs.stop()
        damage.clear(database.path)
