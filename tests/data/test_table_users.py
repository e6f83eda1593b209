"""Who sits where is kept as rows, in step with each table."""

from pathlib import Path

import pytest

from bot.tables import invitations, saving, seating
from bot.tables.table import (
    Invitation,
    InvitationStatus,
    Phase,
    Player,
    Presence,
    Setup,
    Table,
)
from bot.ui.names import Person
from data.db.database import Database
from data.erasure import ErasureStore
from tests.support.databases import on_both, released, sql, with_session
from tests.support.room import ANN, BO, CY, GUILD, Room

pytestmark = on_both

DI, BIG = Person(4, "Di"), 1456074443980800021


@pytest.fixture
async def room(location):
    room = Room(location)
    await room.open()
    yield room
    await room.close()


def roles(location, table_id):
    return dict(sql(location, "SELECT user_id, role FROM table_users WHERE table_id = ?", table_id))


async def test_the_rows_follow_people_as_they_come_and_go(room):
    service = room.table_service
    await room.lobby("koira", ANN, BO, CY)
    await service.apply(room.id, seating.remove, ANN.id, CY.id)
    await service.apply(room.id, invitations.invite, ANN.id, [DI.id])
    await service.start(room.id, ANN.id)
    await service.leave(room.id, BO.id, Phase.PLAYING)
    assert roles(room.path, room.id) == {1: "seated", 2: "left", 3: "listed", 4: "listed"}
    assert [table.id for table in await service.tables_of(BO.id)] == [room.id]
    assert [await room.store.count_open(GUILD, user_id) for user_id in (1, 2, 3)] == [1, 0, 0]

    await service.join(room.id, BO, late=True)
    assert [table.id for table in await service.tables_of(BO.id)] == [room.id]
    assert [table.id for table in await service.open_tables(GUILD, BO.id)] == [room.id]
    await room.store.delete([room.id])
    assert roles(room.path, room.id) == {}


async def test_a_move_writes_none(room):
    before = await room.start("koira", ANN, BO)
    sql(room.path, "DELETE FROM table_users")
    assert (await room.move()).moves > before.moves
    assert roles(room.path, room.id) == {}


async def test_someone_is_found_in_every_scope_and_not_by_their_digits(room):
    for room.guild in (GUILD, GUILD + 1):
        await room.lobby("koira", Person(12, "Ann"))
    await room.lobby("koira", Person(123, "12"))
    rows = await ErasureStore(room.database).tables_naming(12)
    assert sorted(row.scope_id for row in rows) == [GUILD, GUILD + 1]


async def test_saving_a_table_that_has_been_deleted_does_nothing(room):
    table = await room.start("koira", ANN)
    await room.store.delete([table.id])
    await room.store.save(saving.to_row(table), [], saving.users(table))
    assert roles(room.path, table.id) == {}


async def test_the_upgrade_finds_everyone_even_at_a_damaged_table(location):
    if isinstance(location, Path):
        released(location)
    else:
        script = (Path(__file__).parent / "postgres_schema_4.sql").read_text(encoding="utf-8")
        with_session(location, lambda session: session.execute(script))
    players = [
        Player(BIG, '"user_id":77,"name" "removed":[78]'),
        Player(-5, "", presence=Presence.AWAY),
        Player(6, "Bo", presence=Presence.LEFT),
    ]
    invited = tuple(Invitation(each, InvitationStatus.ASKED) for each in (6, 7, BIG))
    setup = Setup("koira", 4, {}, "en")
    table = Table(0, GUILD, 1, setup, "s", 0, players, removed=(8, 9), invited=invited)
    body = saving.to_row(table).body
    for table_id, text in ((101, body), (102, body[:-9]), (103, "")):
        sql(
            location,
            """INSERT INTO tables (id, guild_id, channel_id, is_open, members, version, since, body)
               VALUES (?, 1, 1, true, ?, 1, 0, ?)""",
            *(table_id, f"[{BIG},-5]", text),
        )

    async with Database.open(location) as database:
        stored = await ErasureStore(database).tables_naming(ANN.id)
    assert roles(location, 101) == roles(location, 102) == saving.users(table)
    assert roles(location, 103) == {BIG: "seated", -5: "seated"}
    assert stored
    for row in stored:
        assert roles(location, row.id) == saving.users(saving.from_row(row))
