"""What a host does, in this process: starting another takes seconds."""

import asyncio
from contextlib import asynccontextmanager

from click.testing import CliRunner

from bot.app.serving import serve
from bot.cli import main
from data import migrations
from tests.support.databases import sql
from tests.support.loopback.server import until


async def yozure(*arguments, charset="utf-8"):
    runner = CliRunner(charset=charset, catch_exceptions=False)
    return await asyncio.to_thread(runner.invoke, main, [str(each) for each in arguments])


@asynccontextmanager
async def running(server, *, wait=True):
    """Yields the task whose result is the exit code, and stops the bot on the way out."""
    stop, earlier = asyncio.Event(), server.gateway.identifies
    bot = asyncio.create_task(serve(stop.is_set))
    try:
        if wait:
            await until(lambda: server.gateway.is_ready(earlier) or bot.done())
            assert not bot.done()
        yield bot
    finally:
        stop.set()
        await asyncio.wait_for(asyncio.shield(bot), 60)


def use_scripts(monkeypatch, scripts):
    """As if they were this version's migrations."""
    monkeypatch.setattr(migrations, "migrations", lambda *_: scripts)
    monkeypatch.setattr(migrations, "latest", lambda: len(scripts))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def damage(path):
    """Spoils the last page, which opening the file does not read."""
    sql(path, "CREATE TABLE last AS SELECT 1")
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)
