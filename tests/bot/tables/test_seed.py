"""Whatever draws a table gets it without its seed."""

from bot.tables import saving
from engine.dealer import seed_hash
from tests.support.room import ANN, BO, GUILD

SEED = "nobody may know"


async def test_no_table_that_is_handed_out_has_its_seed(room):
    service, given = room.table_service, room.listener.told

    async def follow(table):
        given.append(table)

    room.listener.follow = follow
    await room.lobby("tokyoline", ANN, seed=SEED)
    given += await service.lobbies(GUILD, BO.id)
    given += [await service.join(room.id, BO, late=False) for _ in ("a change", "no change")]
    given.append(await service.start(room.id, ANN.id))
    given += await service.open_tables(GUILD, BO.id)
    await room.restart()
    given.append(await room.table_service.table(GUILD, room.id))
    await room.finish()

    assert not given[-1].is_open
    assert not any(SEED in repr(table) for table in given)
    assert {table.seed_hash for table in given} == {seed_hash(SEED)}
    assert saving.from_row(await room.store.load(room.id)).seed == SEED
