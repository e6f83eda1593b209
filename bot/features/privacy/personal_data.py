"""A person's own data, as JSON."""

from datetime import UTC, datetime
from itertools import chain
from typing import Any

import msgspec

from bot.ui.packing import FileFormat, pack
from bot.ui.screen import Download
from data import scopes
from data.db.database import Location
from data.exports import personal_rows

_ARRAY = FileFormat("json", b"[\n", b",\n", b"\n]\n")
_SWITCHES = ("pings", "card_by_card", "card_words", "dms", "only_card", "stayed")
_ALREADY_JSON = ("setup", "figures", "own_moves", "comings", "record")


def personal_files(database: Location, user_id: int, now: float, limit: int) -> list[Download]:
    """An array with an object on each line, whose `kind` says what it is."""
    about = ("export", {"user_id": user_id, "made_at": now})
    rows = chain([about], personal_rows(database, user_id, now))
    return pack("yozure-my-data", _ARRAY, (_entry(*row) for row in rows), limit)


def _entry(kind: str, row: dict[str, Any]) -> bytes:
    if (scope_id := row.get("server_id")) and not scopes.server_of(scope_id):
        row = row | {"server_id": None, "chat_id": scopes.channel_of(scope_id)}
    return msgspec.json.encode({"kind": kind} | {key: _value(key, row[key]) for key in row})


def _value(key: str, value: Any) -> object:
    if value is None:
        return None
    if key in _ALREADY_JSON:
        return msgspec.Raw(value)
    if key.endswith("_id"):
        # Many a JSON reader would round a number this long.
        return str(value)
    if key.endswith("_at"):
        return datetime.fromtimestamp(int(value), UTC)
    return bool(value) if key.startswith("is_") or key in _SWITCHES else value
