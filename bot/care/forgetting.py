"""Erasing a person. Their games stay, under an alias, so that others' histories stay whole."""

import secrets
from collections import defaultdict
from contextlib import suppress
from functools import partial

from bot.locales import words
from bot.refusal import Refusal
from bot.services import Services
from bot.tables import saving, seating
from bot.tables.table import Table
from data import erasure, ledgers
from data.preferences import Preferences
from data.tables import TableRow, TableStore


def _new_alias() -> int:
    """Negative, so it is nobody's id, and random, so it says nothing of whose it was."""
    return -1 - secrets.randbits(52)


async def forget(services: Services, user_id: int) -> None:
    """If it is cut short, calling it again finishes it."""
    database = services.database
    aliases: defaultdict[int, int] = defaultdict(_new_alias)
    # Tables come first: one that ends meanwhile leaves results.
    for row in await erasure.tables_naming(database, user_id):
        await _withdraw(services, row, user_id, aliases[row.guild_id])
    for guild_id, game_ids in (await erasure.games_of(database, user_id)).items():
        await erasure.disown(database, user_id, game_ids, aliases[guild_id])
        await ledgers.discard(database, guild_id)
    await erasure.forget_names(database, user_id)
    await services.preferences.set_player(user_id, Preferences())
    await database.empty_log()


async def _withdraw(services: Services, row: TableRow, user_id: int, alias: int) -> None:
    if row.is_open:
        # It is refused if the table has just ended, or cannot be read.
        with suppress(Refusal):
            await services.manager.change(row.id, partial(_leave, user_id, alias, services))
            return
    # The manager never saves an ended table again, so its row can be rewritten in place.
    store = TableStore(services.database)
    if (ended := await store.load(row.id)) is None:
        return
    try:
        table = saving.from_row(ended)
    except saving.Unreadable:
        await store.delete([row.id])
    else:
        _rename(table, user_id, alias)
        await store.save(saving.to_row(table), [])


def _leave(user_id: int, alias: int, services: Services, table: Table) -> None:
    if table.is_open and any(player.user_id == user_id for player in table.seated):
        seating.leave(table, user_id, services.clock.now())
    _rename(table, user_id, alias)


def _rename(table: Table, user_id: int, alias: int) -> None:
    table.removed = tuple(other for other in table.removed if other != user_id)
    if player := table.player(user_id):
        player.user_id = alias
        player.name = words(table.setup.language)("privacy-former-player")
