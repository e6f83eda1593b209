"""Keeps people's names current. Discord tells the bot a name only with a press or a command."""

import logging
from contextlib import suppress
from functools import partial
from math import inf

from cachetools import TTLCache

from bot.i18n.refusal import Refusal
from bot.runtime.clock import MINUTE, Clock
from bot.tables import saving
from bot.tables.manager import Manager
from bot.tables.table import Table
from bot.ui.names import Person
from data.db.connection import StoreError
from data.members import MemberStore
from data.tables import TableStore

log = logging.getLogger(__name__)

TRUSTED = 10 * MINUTE
"""For so long, a name that is seen again unchanged costs no query."""


class Renamer:
    def __init__(
        self, members: MemberStore, tables: TableStore, manager: Manager, clock: Clock
    ) -> None:
        self._members, self._tables, self._manager = members, tables, manager
        self._seen = TTLCache[tuple[int, int], str](inf, TRUSTED, clock.now)

    async def notice(self, scope_id: int, person: Person) -> None:
        """Writes only what has changed, and never stores someone who is not stored already."""
        key = (scope_id, person.id)
        if self._seen.get(key) == person.name:
            return
        self._seen[key] = person.name
        try:
            await self._members.rename(scope_id, person.id, person.name)
            await self._at_tables(scope_id, person)
        except StoreError as error:
            self._seen.pop(key, None)
            log.warning("A name could not be brought up to date: %s", error)

    async def _at_tables(self, scope_id: int, person: Person) -> None:
        for row in await self._tables.open_in(scope_id, person.id):
            with suppress(Refusal, saving.DamagedTable):
                player = saving.from_row(row).player(person.id)
                if player and player.name != person.name:
                    await self._manager.change(row.id, partial(_rename, person))


def _rename(person: Person, table: Table) -> None:
    if player := table.player(person.id):
        player.name = person.name
