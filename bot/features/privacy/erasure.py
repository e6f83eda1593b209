"""Erasing a person. Their games stay, under an alias, so that others' histories stay whole."""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.runtime.clock import Clock
from bot.tables import saving, seating
from bot.tables.manager import Manager
from bot.tables.table import Table
from data.db import rewriting
from data.db.database import Database
from data.erased import ErasedList, match, new_entry
from data.erasure import Erasure, ErasureStore
from data.preferences import Preferences, PreferenceStore
from data.scopes import of_person
from data.tables import TableRow, TableStore

log = logging.getLogger(__name__)


def _new_alias() -> int:
    """Negative, so it is nobody's id, and random, so it says nothing of whose it was."""
    return -1 - secrets.randbits(52)


class Eraser:
    """An erasure is stored before it begins, scope by scope, so that a kill only delays it."""

    def __init__(
        self,
        database: Database,
        preferences: PreferenceStore,
        manager: Manager,
        erase_in_features: Callable[[Erasure], Awaitable[None]],
        clock: Clock,
        erased: ErasedList,
    ) -> None:
        self._erased = erased
        self._database, self._store = database, ErasureStore(database)
        self._tables, self._preferences = TableStore(database), preferences
        self._manager, self._erase_in_features, self._now = manager, erase_in_features, clock.now
        self._turn = asyncio.Lock()

    async def forget(self, user_id: int) -> bool:
        """False if other processes have yet to do their part."""
        scopes = await self._request(user_id, new_entry("person", user_id))
        await self._erased.copy_out()
        await self.catch_up()
        return all(map(self._database.shards.has, scopes))

    async def _request(self, user_id: int, entry: str) -> set[int]:
        """Store an erasure for `catch_up`, with its entry. Returns the scopes that it concerns."""
        scopes = await self._store.scopes_knowing(user_id)
        await self._preferences.set_player(user_id, Preferences())
        await self._store.request(user_id, {each: _new_alias() for each in scopes}, entry)
        await rewriting.ask(self._database)
        return scopes

    async def erase_again(self) -> None:
        """A restored backup brings back whoever was erased since. `catch_up` sees to the people.

        Call it before any table is loaded, and before anyone can start afresh under an erased id.
        """
        if not (missed := await self._erased.missed()):
            return
        store, shards = self._store, self._database.shards
        servers = await asyncio.to_thread(match, missed, "server", await store.ids("scope_id"))
        # Another process's server is left to it.
        done = {key: each for key, each in servers.items() if not each or shards.has(each)}
        scope_ids = set(filter(None, done.values()))
        for scope_id in scope_ids:
            await store.erase_server(scope_id, open_tables_too=True)
            await rewriting.ask(self._database)
        people = await asyncio.to_thread(match, missed, "person", await store.ids("user_id"))
        user_ids = {user_id: entry for entry, user_id in people.items() if user_id}
        for user_id, entry in user_ids.items():
            await self._request(user_id, entry)
        await self._erased.note([*done, *people])
        log.info(
            "The database is older than some erasures: %d people and %d servers are erased again",
            len(user_ids),
            len(scope_ids),
        )

    async def catch_up(self) -> None:
        """Carry out the stored erasures in our own scopes."""
        async with self._turn:
            due: defaultdict[int, list[Erasure]] = defaultdict(list)
            for erasure in await self._store.pending():
                if self._database.shards.has(erasure.scope_id):
                    due[erasure.user_id].append(erasure)
            for user_id, erasures in due.items():
                await self._erase(user_id, erasures)
            if due:
                await self._database.empty_log()

    async def _erase(self, user_id: int, erasures: list[Erasure]) -> None:
        aliases = {erasure.scope_id: erasure.alias for erasure in erasures}
        # Tables come first: one that ends meanwhile leaves results.
        for row in await self._store.tables_naming(user_id):
            if row.scope_id in aliases:
                await self._withdraw(row, user_id, aliases[row.scope_id])
        games = await self._store.games_of(user_id)
        for erasure in erasures:
            await self._store.disown(user_id, games.get(erasure.scope_id, []), erasure.alias)
            await self._store.forget_names(user_id, erasure.scope_id)
            await self._erase_in_features(erasure)
            if erasure.scope_id == of_person(user_id):
                # Nobody else has played there, and its very number is their id.
                await self._store.erase_server(erasure.scope_id)
            await self._store.complete(erasure)

    async def _withdraw(self, row: TableRow, user_id: int, alias: int) -> None:
        if row.is_open:
            # It is refused if the table has just ended, or cannot be read.
            with suppress(Refusal):
                await self._manager.change(row.id, partial(self._leave, user_id, alias))
                return
        # The manager never saves an ended table again, so its row can be rewritten in place.
        if (ended := await self._tables.load(row.id)) is None:
            return
        try:
            table = saving.from_row(ended)
        except saving.DamagedTable:
            await self._tables.delete([row.id])
        else:
            _rename(table, user_id, alias)
            await self._tables.save(saving.to_row(table), [], saving.users(table))

    def _leave(self, user_id: int, alias: int, table: Table) -> None:
        if table.is_open and any(player.user_id == user_id for player in table.seated):
            seating.leave(table, user_id, self._now())
        _rename(table, user_id, alias)


def _rename(table: Table, user_id: int, alias: int) -> None:
    table.unlist(user_id)
    if player := table.player(user_id):
        player.user_id = alias
        player.only_card, player.away_until, player.back_at = False, 0, None
        player.name = translator(table.setup.language)("privacy-former-player")
