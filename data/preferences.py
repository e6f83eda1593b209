"""What each player, and each server's moderators, have chosen."""

import asyncio
from collections.abc import Callable

import msgspec
from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam, select

from data import schema
from data.archive import as_json
from data.db.database import Database, Store
from data.db.sql import upsert

REMEMBERED = 20_000


class Preferences(Struct, frozen=True):
    """Each field is a column of `preferences`."""

    language: str | None = None
    """None follows the player's Discord."""
    pings: bool = True
    card_by_card: bool = False
    """Whether CPU moves come one at a time even when they play alone."""
    dms: bool = False
    """Whether the pings of slow games come by direct message."""
    only_card: bool = False
    """Whether their only legal move is made for them."""
    away_ends_at: float | None = None
    allowance_full_at: float | None = None
    """When all the days that they have been away will have been given back."""
    back_at: float | None = None
    """When they last asked for all their seats again."""
    changed_at: float | None = None
    """When they last changed something that their open tables must learn of."""
    card_words: bool = False
    """Whether their private screens write cards as words."""

    @property
    def takes_dms(self) -> bool:
        return self.pings and self.dms


class ServerSettings(Struct, frozen=True):
    """Each field is a column of `servers`."""

    language: str | None = None
    """For new tables. None follows each table's host."""
    time_zone: str = "UTC"
    channels: tuple[int, ...] = ()
    """Where tables may open; anywhere if empty."""
    threads: bool = False
    """Whether each table gets a thread of its own."""


_players, _servers = schema.preferences, schema.servers
_PLAYER, _SERVER = Preferences.__struct_fields__, ServerSettings.__struct_fields__
_OF_PLAYER = select(*_players.c[_PLAYER]).where(_players.c.user_id == bindparam("id"))
_OF_SERVER = select(*_servers.c[_SERVER]).where(_servers.c.scope_id == bindparam("id"))


class PreferenceStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        # Every press needs its player's language.
        self._recent = LRUCache[int, Preferences](REMEMBERED)
        self._changing = asyncio.Lock()

    async def of_player(self, user_id: int) -> Preferences:
        if self._database.shards.share < 1:
            # They may have changed them in a server of another process.
            return await self._read_player(user_id)
        if user_id not in self._recent:
            self._recent.setdefault(user_id, await self._read_player(user_id))
        return self._recent[user_id]

    async def _read_player(self, user_id: int) -> Preferences:
        row = await self._quick.one(_OF_PLAYER, {"id": user_id})
        fields = dict(zip(_PLAYER, row or (), strict=False))
        return msgspec.convert(fields, Preferences, strict=False)

    async def set_player(self, user_id: int, preferences: Preferences) -> None:
        """The defaults are stored as no row at all."""
        try:
            await self._database.write(
                _players.delete().where(_players.c.user_id == user_id)
                if preferences == Preferences()
                else upsert(_players, user_id=user_id, **asdict(preferences))
            )
        finally:
            self._recent.pop(user_id, None)
        if self._database.shards.share == 1:
            self._recent[user_id] = preferences

    async def change_player(
        self, user_id: int, change: Callable[[Preferences], Preferences]
    ) -> Preferences:
        """Changes take turns, so that a double press spends nothing twice."""
        async with self._changing:
            before = await self.of_player(user_id)
            if (after := change(before)) != before:
                await self.set_player(user_id, after)
            return after

    async def changed_since(self, moment: float) -> list[int]:
        """Those at a table, of any process, who have changed something that it must learn of."""
        at_a_table = _players.c.user_id.in_(select(schema.table_users.c.user_id))
        sql = select(_players.c.user_id).where(_players.c.changed_at > moment, at_a_table)
        return await self._reports.all_as(int, sql)

    async def of_server(self, scope_id: int) -> ServerSettings:
        row = await self._quick.one(_OF_SERVER, {"id": scope_id})
        if row is None:
            return ServerSettings()
        fields = dict(zip(_SERVER, row, strict=True))
        fields["channels"] = msgspec.json.decode(fields["channels"])
        return msgspec.convert(fields, ServerSettings, strict=False)

    async def set_server(self, scope_id: int, settings: ServerSettings) -> None:
        fields = {**asdict(settings), "channels": as_json(settings.channels)}
        await self._database.write(upsert(_servers, scope_id=scope_id, **fields))

    async def change_server(
        self, scope_id: int, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        """Changes take turns, so that two moderators at once both have their way."""
        async with self._changing:
            before = await self.of_server(scope_id)
            if (after := change(before)) != before:
                await self.set_server(scope_id, after)
            return after
