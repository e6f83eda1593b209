"""What a thousand starts of the bot can do without, or would each work out alike."""

import asyncio
import json
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from bot.app import registration
from data.db import sql, sqlite, sqlite_file

_translated, _statements = {}, {}


def start_quickly(monkeypatch, location):
    """Bots in processes, and the tests of the database itself, still do all of it."""
    monkeypatch.setattr(registration, "ours", _ours)
    monkeypatch.setattr(sql._compiled, "__wrapped__", _compiled)
    # Only a power cut would tell, and each commit would wait for the disk.
    monkeypatch.setattr(sqlite, "_WRITER", f"{sqlite._WRITER} PRAGMA synchronous = OFF;")
    # A trip to SQLite's thread, with simcord's watch over it, would be a quarter of a test's time.
    loop = SimpleNamespace(run_in_executor=_run_at_once)
    on_the_loop = SimpleNamespace(**vars(asyncio) | {"get_running_loop": lambda: loop})
    monkeypatch.setattr(sqlite, "asyncio", on_the_loop)
    if isinstance(location, Path) and not location.exists():
        location.touch(mode=0o600)
        location.write_bytes(_empty_database())


def _run_at_once(_thread, work):
    done = Future()
    try:
        done.set_result(work())
    except Exception as error:
        done.set_exception(error)
    return _after_others(done)


async def _after_others(done):
    await asyncio.sleep(0)
    return done.result()


async def _ours(tree, user_installs=False, ours=registration.ours):
    key = json.dumps([user_installs, [each.to_dict(tree) for each in tree.get_commands()]])
    if key not in _translated:
        _translated[key] = json.dumps(await ours(tree, user_installs))
    return json.loads(_translated[key])


def _compiled(statement, dialect, compiled=sql._compiled.__wrapped__):
    shape = statement._generate_cache_key()
    # A list of values might be changed later.
    if shape is None or any(each.expanding for each in shape.bindparams):
        return compiled(statement, dialect)
    key = dialect, shape.key, repr([each.effective_value for each in shape.bindparams])
    if key not in _statements:
        _statements[key] = compiled(statement, dialect)
    return _statements[key]


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        sqlite_file.migrate(path := Path(folder, "empty.sqlite3"))
        return path.read_bytes()
