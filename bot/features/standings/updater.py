"""Keeps the standings level with the results. A long count is done in the background."""

import asyncio
import gc
import logging
from contextlib import suppress
from typing import NamedTuple

from bot.features.standings import entries, ratings
from data.db.connection import StoreError
from data.db.database import Database
from data.history import HistoryStore
from data.preferences import PreferenceStore
from data.standings_cache import StandingsCache, StandingsCacheStore
from engine.registry import GAMES

log = logging.getLogger(__name__)

BATCH = 16
"""Games counted in one transaction, behind which a move may have to wait."""
AT_ONCE = 200
"""So few games are recomputed while the player waits, rather than in the background."""
LONGEST_WAIT = 300


class CacheStatus(NamedTuple):
    cache: StandingsCache
    is_recomputing: bool


class StandingsUpdater:
    def __init__(self, database: Database, preferences: PreferenceStore) -> None:
        self._database, self._preferences = database, preferences
        self._caches, self._history = StandingsCacheStore(database), HistoryStore(database)
        self._method = ratings.method()
        self._behind: list[tuple[int, str]] = []
        """Servers and games, which take turns."""
        self._work: asyncio.Task[None] | None = None

    async def cache_status(self, scope_id: int, game: str) -> CacheStatus | None:
        """The cache to show, without long work; None if nobody has played."""
        key = (scope_id, game)
        while key not in self._behind and not await self._advance(*key):
            if await self._caches.has_results(*key, more_than=AT_ONCE):
                self._queue(key)
        in_use = await self._caches.in_use(*key)
        if len(in_use) > 1:
            # The old cache goes on, so that a result can show its rating changes meanwhile.
            await self._count(in_use[0])
        return CacheStatus(in_use[0], key in self._behind) if in_use else None

    async def shown(self, scope_id: int, game: str) -> CacheStatus | None:
        """As they stand, without counting anything."""
        in_use = await self._caches.in_use(scope_id, game)
        return CacheStatus(in_use[0], (scope_id, game) in self._behind) if in_use else None

    async def prepare(self, scope_id: int, game: str) -> None:
        """Count what is quick to count, and begin any long recompute."""
        if game in GAMES:
            await self.cache_status(scope_id, game)

    async def rebuild(self, scope_id: int) -> None:
        """After an erasure: clear away what was derived from it, and count the server afresh."""
        await self._caches.clear(scope_id)
        for game in GAMES:
            await self.prepare(scope_id, game)

    async def catch_up_for(self, user_id: int) -> None:
        """Count all of someone's games in our own servers, unless that takes very long."""
        for key in await self._caches.played_by(user_id):
            await self.prepare(*key)
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                await self.settled()

    async def tidy(self) -> None:
        """Take up counting that was cut short or is outdated, and clear dropped caches away."""
        for key in await self._caches.unfinished(self._method):
            self._queue(key)
        self._start()

    async def settled(self) -> None:
        """Wait until there is no background work."""
        if self._work:
            await asyncio.shield(self._work)

    async def close(self) -> None:
        if self._work:
            self._work.cancel()
            await asyncio.wait([self._work])

    def _queue(self, key: tuple[int, str]) -> None:
        if key not in self._behind and key[1] in GAMES:
            self._behind.append(key)
        self._start()

    def _start(self) -> None:
        if self._work is None or self._work.done():
            self._work = asyncio.create_task(self._work_through())

    async def _work_through(self) -> None:
        try:
            # A recompute may be queued while we look for something to clear.
            while self._behind or await self._caches.clear_some() or self._behind:
                if self._behind:
                    is_level = await self._advance(*self._behind[0])
                    key = self._behind.pop(0)
                    if not is_level:
                        self._behind.append(key)
                    # openskill leaves cycles. Left to pile up, collecting them would stall a move.
                    gc.collect(0)
                await self._database.flush_log()
        except StoreError as error:
            log.warning("Standings could not use the database, and will try again: %s", error)
            self._behind.clear()
        except Exception:
            log.exception("Standings could not be recomputed")
            self._behind.clear()

    async def _advance(self, scope_id: int, game: str) -> bool:
        """Count one batch into the cache that is to be shown. True if it is then level."""
        terms = (self._method, (await self._preferences.of_server(scope_id)).time_zone)
        while True:
            in_use = await self._caches.in_use(scope_id, game)
            if cache := next((x for x in in_use if (x.method, x.time_zone) == terms), None):
                break
            if not await self._caches.has_results(scope_id, game):
                return True
            await self._caches.begin(scope_id, game, *terms)
        if not await self._count(cache):
            return False
        if len(in_use) > 1:
            await self._caches.keep_only(cache)
        # A result may have been voided, or a player erased, while we counted.
        in_use = await self._caches.in_use(scope_id, game)
        return [(each.id, each.method) for each in in_use] == [(cache.id, self._method)]

    async def _count(self, cache: StandingsCache) -> bool:
        """Count one batch. True if that was all."""
        while games := await self._history.after(cache.scope_id, cache.game, cache.counted, BATCH):
            user_ids = {result.user_id for game in games for result in game.starters}
            batch = await self._caches.entries_for(cache, user_ids)
            for game in games:
                entries.add(batch, game, cache.time_zone)
                await asyncio.sleep(0)
            if await self._caches.enter(cache, batch, games[-1].number):
                return len(games) < BATCH
            # Someone else counted first, but perhaps not as far.
            in_use = await self._caches.in_use(cache.scope_id, cache.game)
            if (again := next((each for each in in_use if each.id == cache.id), None)) is None:
                return False
            cache = again
        return True
