"""What each player, and each server's moderators, have chosen."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable

import msgspec
from msgspec import Struct

from data.archive import as_json
from data.database import Database

REMEMBERED = 20_000


class Preferences(Struct, frozen=True):
    language: str | None = None
    """None follows the player's Discord."""
    pings: bool = True


class ServerSettings(Struct, frozen=True):
    language: str | None = None
    """For new tables. None follows each table's host."""
    time_zone: str = "UTC"
    channels: tuple[int, ...] = ()
    """Where tables may open; anywhere if empty."""


class PreferenceStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Every press needs its player's language.
        self._recent: OrderedDict[int, Preferences] = OrderedDict()
        self._changing = asyncio.Lock()

    async def of_player(self, user_id: int) -> Preferences:
        if user_id not in self._recent:
            sql = "SELECT language, pings FROM preferences WHERE user_id = ?"
            row = await self._database.quick.one(sql, (user_id,))
            if len(self._recent) >= REMEMBERED:
                self._recent.popitem(last=False)
            found = Preferences(row[0], bool(row[1])) if row else Preferences()
            self._recent.setdefault(user_id, found)
        return self._recent[user_id]

    async def set_player(self, user_id: int, preferences: Preferences) -> None:
        """The defaults are stored as no row at all."""
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM preferences WHERE user_id = ?", (user_id,))
            if preferences != Preferences():
                await connection.execute(
                    "INSERT INTO preferences VALUES (?, ?, ?)",
                    (user_id, preferences.language, preferences.pings),
                )
        self._recent[user_id] = preferences

    async def of_server(self, guild_id: int) -> ServerSettings:
        sql = "SELECT language, time_zone, channels FROM servers WHERE guild_id = ?"
        if row := await self._database.quick.one(sql, (guild_id,)):
            return ServerSettings(row[0], row[1], msgspec.json.decode(row[2], type=tuple[int, ...]))
        return ServerSettings()

    async def set_server(self, guild_id: int, settings: ServerSettings) -> None:
        await self._database.write(
            """INSERT INTO servers (guild_id, language, time_zone, channels) VALUES (?, ?, ?, ?)
               ON CONFLICT (guild_id) DO UPDATE SET language = excluded.language,
               time_zone = excluded.time_zone, channels = excluded.channels""",
            (guild_id, settings.language, settings.time_zone, as_json(settings.channels)),
        )

    async def change_server(
        self, guild_id: int, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        """Changes take turns, so that two moderators at once both have their way."""
        async with self._changing:
            before = await self.of_server(guild_id)
            if (after := change(before)) != before:
                await self.set_server(guild_id, after)
            return after
