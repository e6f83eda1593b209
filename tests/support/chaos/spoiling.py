"""Damage to the SQLite file in the chaos run, and the host's way back from it."""

import asyncio
import hashlib
import os
import sqlite3
from contextlib import closing
from typing import NamedTuple

from data.db.sqlite_file import CHECKED_AT_START
from tests.support.databases import sql
from tests.support.loopback.process import YOZURE_RUN

PROVOKED = ("is damaged",)


class Restore(NamedTuple):
    """Exit codes, and whether every row came back."""

    page: int
    run: int
    health: int
    restore: int
    is_whole: bool


def zero_page(path, page):
    """Numbered from 1. Not for a file that this process has open, whose locks it would drop."""
    sql(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    [(size,)] = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


async def damage_and_restore(bot, rng):
    """For a bot that has just been killed. The backup misses no move, so every check holds."""
    path, backup = bot.database, bot.directory / "chaos-backup.sqlite3"
    backup.unlink(missing_ok=True)
    await _yozure(bot, "backup", backup)
    before = await asyncio.to_thread(_digest, path)
    (page,) = rng.choice(sql(path, "SELECT rootpage FROM sqlite_master WHERE rootpage > 0"))
    zero_page(path, page)
    if path.stat().st_size > CHECKED_AT_START:
        # The bot would play until its own check ends, and the restore would undo those moves.
        await _yozure(bot, "backup", backup.with_name("refused.sqlite3"))
    await bot.start(wait=False)
    run = await bot.wait(120)
    health, restore = await _yozure(bot, "health"), await _yozure(bot, "restore", backup)
    return Restore(page, run, health, restore, await asyncio.to_thread(_digest, path) == before)


async def _yozure(bot, *arguments):
    process = await asyncio.create_subprocess_exec(
        YOZURE_RUN[0], *map(os.fspath, arguments), cwd=bot.directory, env=bot._environment()
    )
    return await process.wait()


def _digest(path):
    digest = hashlib.sha256()
    with closing(sqlite3.connect(path)) as connection:
        for line in connection.iterdump():
            digest.update(line.encode())
    return digest.digest()
