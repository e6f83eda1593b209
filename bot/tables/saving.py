"""Tables to rows and back."""

import msgspec
from msgspec.structs import replace

from bot.tables import results, schedule
from bot.tables.table import Phase, Presence, Table
from data.archive import as_json
from data.tables import Role, TableRow, TableStore, Users
from engine.plugins import NotInstalled
from engine.record import Step


class DamagedTable(Exception):
    """A saved table is damaged. The message never quotes it: it holds secrets."""


class GameGone(DamagedTable):
    """Its game is not installed."""


def to_row(table: Table) -> TableRow:
    action = schedule.next_action(table, pause=0)
    return TableRow(
        id=table.id,
        scope_id=table.scope_id,
        channel_id=table.channel_id,
        series=table.series,
        is_open=table.is_open,
        version=table.version,
        since=table.since,
        wake_at=action.at if action else None,
        body=as_json(replace(table, state=None)),
        state=table.state and as_json(table.state),
    )


def users(table: Table) -> Users:
    listed = (*table.removed, *table.onlookers, *(each.user_id for each in table.invited))
    return dict.fromkeys(listed, Role.LISTED) | {
        player.user_id: Role.LEFT if player.presence is Presence.LEFT else Role.SEATED
        for player in table.players
    }


def from_row(row: TableRow) -> Table:
    try:
        table = msgspec.json.decode(row.body, type=Table)
        table.id, table.version, table.since = row.id, row.version, row.since
        table.setup = table.setup.resolved()
        if row.state is not None or table.phase is Phase.PLAYING:
            table.state = msgspec.json.decode(row.state or "", type=table.game.state_type)
            if sorted(table.position.cards()) != sorted(table.game.deck):
                raise ValueError
            table.position.view(None)
        schedule.next_action(table, pause=0)
    except NotInstalled as error:
        raise GameGone(error.args[0]) from None
    except Exception as error:
        raise DamagedTable(type(error).__name__) from None
    return table


async def commit(
    store: TableStore, before: Table, table: Table, steps: list[Step], now: float
) -> None:
    """Snapshot, log and any results, in one transaction."""
    named = users(table)
    if table.is_open:
        await store.save(to_row(table), steps, None if named == users(before) else named)
        return
    game, record = results.past_game(table, now), None
    if game and game.is_complete:
        record = results.record(table, await store.steps(table.id) + steps)
    await store.finish(to_row(table), named, game, record)
