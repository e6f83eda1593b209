"""What would come out the same at each of a thousand starts of the bot is worked out once."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import registration
from data.db import sqlite, sqlite_file

_translated = {}


def start_quickly(monkeypatch, location):
    """Bots in processes, and the tests of the database itself, still do all of it."""
    monkeypatch.setattr(registration, "ours", _ours)
    # Only a power cut would tell, and each commit would wait for the disk.
    monkeypatch.setattr(sqlite, "_WRITER", f"{sqlite._WRITER} PRAGMA synchronous = OFF;")
    if isinstance(location, Path) and not location.exists():
        location.touch(mode=0o600)
        location.write_bytes(_empty_database())


async def _ours(tree, user_installs=False, ours=registration.ours):
    key = json.dumps([user_installs, [each.to_dict(tree) for each in tree.get_commands()]])
    if key not in _translated:
        _translated[key] = json.dumps(await ours(tree, user_installs))
    return json.loads(_translated[key])


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        sqlite_file.migrate(path := Path(folder, "empty.sqlite3"))
        return path.read_bytes()
