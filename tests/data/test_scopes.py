"""A scope that is no server needs nothing of its own from the tables."""

import pytest
from sqlalchemy import select

from bot.i18n.refusal import Refusal
from data.db.shards import Shards
from data.erasure import ErasureStore
from data.schema import tables
from tests.support.databases import on_both
from tests.support.room import ANN, BO, GUILD, Room

pytestmark = on_both

ODD_SERVER = 3 << 22
OUTSIDE = -ODD_SERVER


@pytest.fixture
async def room(location):
    room = Room(location, guild=OUTSIDE)
    await room.open()
    yield room
    await room.close()


async def test_python_and_sql_agree_that_it_is_on_shard_0(room):
    for room.guild in (OUTSIDE, ODD_SERVER):
        await room.lobby("koira", ANN)
    for shard, scope_id in zip(Shards(2, (0, 1)).each(), (OUTSIDE, ODD_SERVER), strict=True):
        assert [each for each in (OUTSIDE, ODD_SERVER) if shard.has(each)] == [scope_id]
        found = select(tables.c.scope_id).where(shard.having(tables.c.scope_id))
        assert [each for (each,) in await room.database.quick.all(found)] == [scope_id]


async def test_it_is_never_taken_for_a_removed_server(room):
    for room.guild in (OUTSIDE, GUILD):
        await room.lobby("koira", ANN)
    await room.removed_servers().review()
    assert list(await ErasureStore(room.database).removals()) == [GUILD]
    assert [await room.store.count_open(each) for each in (OUTSIDE, GUILD)] == [1, 0]


async def test_its_clocks_run_through_a_servers_outage_and_only_it_sees_its_tables(room):
    await room.start("yozure", ANN, BO)
    room.manager.stop_server(ODD_SERVER)
    assert (await room.miss_a_turn(ANN)).timeouts == 1
    assert await room.table_service.table(OUTSIDE, room.id)
    with pytest.raises(Refusal, match="refused-table-over"):
        await room.table_service.table(ODD_SERVER, room.id)
