"""Another application's token changes nothing, until the host says that it is to."""

from dataclasses import replace
from pathlib import Path

import pytest

from bot.app.backups import erasure_lists
from bot.app.serving import NEEDS_FIXING
from bot.app.settings import load
from data.db.database import Database
from data.erased import ErasedList
from tests.support.databases import columns, environment_for, on_both, released, sql
from tests.support.host import running, yozure
from tests.support.loopback import world
from tests.support.loopback.server import until

OLD, NEW = world.BOT.id, world.BOT.id + 12345


@pytest.fixture
async def board(server, location, monkeypatch):
    """Of a lobby that the first application opened before it was stopped."""
    for name, value in environment_for(location).items():
        monkeypatch.setenv(name, value)
    channel = server.add_channel()
    async with running(server):
        await server.slash(server.add_user("Ann"), channel, "koira start", pace="slow")
        await until(lambda: sql(location, "SELECT 1 FROM tables WHERE message_id IS NOT NULL"))
    (post,) = channel.posts.values()
    return post


def become_another(monkeypatch, post):
    post.message = replace(post.message, author=world.User(OLD, "Former", bot=True))
    monkeypatch.setattr(world.BOT, "id", NEW)


def forget_the_id(location):
    sql(location, "DELETE FROM notes WHERE key = 'application'")


def owner(location):
    return [int(id) for (id,) in sql(location, "SELECT value FROM notes WHERE key = 'application'")]


def rows(location):
    found = {table: sql(location, f"SELECT * FROM {table}") for table in columns(location)}
    if not isinstance(location, Path):
        # A process signs for its shards as it connects.
        found["notes"] = [note for note in found["notes"] if "shard" not in note[0]]
    return {table: sorted(each, key=repr) for table, each in found.items()}


async def assert_refused(server, location, errors):
    before, identifies = rows(location), server.gateway.identifies
    writes = [server.count(method) for method in ("POST", "PUT", "PATCH", "DELETE")]
    async with running(server, wait=False) as bot:
        await until(lambda: bot.done() or server.gateway.identifies > identifies, 30)
    assert bot.result() == NEEDS_FIXING
    (error,) = errors.take()
    assert "yozure adopt" in error
    assert rows(location) == before
    assert writes == [server.count(method) for method in ("POST", "PUT", "PATCH", "DELETE")]


@on_both
async def test_it_is_refused_until_it_adopts_the_database_and_then_the_table_goes_on(
    server, location, board, monkeypatch, errors
):
    channel = board.message.channel
    become_another(monkeypatch, board)
    await assert_refused(server, location, errors)
    doctor = await yozure("doctor")
    assert doctor.exit_code == 1 and "yozure adopt" in doctor.output

    adopted = await yozure("adopt")
    assert (adopted.exit_code, owner(location)) == (0, [NEW])
    assert "Invite" not in adopted.output
    async with running(server):
        await until(lambda: len(channel.posts) == 2)
        message = channel.posts[max(channel.posts)].message
        join = next(each for each in message.buttons if each.custom_id.startswith("join:"))
        bo = server.add_user("Bo")
        await server.press(bo, message, join)
        await until(lambda: (bo.id,) in sql(location, "SELECT user_id FROM table_users"))
        assert "Stop it first" in (await yozure("adopt")).output


async def test_a_backup_that_is_adopted_brings_no_erased_person_back(
    server, location, board, monkeypatch
):
    ((ann,),) = sql(location, "SELECT user_id FROM table_users")
    await yozure("backup", "copy")
    async with Database.open(location) as database:
        await ErasedList(database, lambda: erasure_lists(load()[0], OLD)).add("person", ann)
    assert (await yozure("restore", "copy")).exit_code == 0
    become_another(monkeypatch, board)
    assert (await yozure("adopt")).exit_code == 0
    async with running(server):
        assert (ann,) not in sql(location, "SELECT user_id FROM table_users")


@pytest.mark.parametrize("is_in_the_server", [False, True])
async def test_a_database_with_no_id_yet_refuses_it_too(
    server, location, board, monkeypatch, errors, is_in_the_server
):
    forget_the_id(location)
    become_another(monkeypatch, board)
    if not is_in_the_server:
        server.remove_guild(board.message.channel.guild)
    await assert_refused(server, location, errors)


@pytest.mark.parametrize("trace", ["its message", "its servers"])
async def test_a_database_with_no_id_yet_knows_its_own_application(server, location, board, trace):
    forget_the_id(location)
    sql(location, "INSERT INTO servers (guild_id, removed_at) VALUES (1, 4e9)")
    if trace == "its message":
        sql(location, "INSERT INTO servers (guild_id) VALUES (2)")  # it left during the upgrade
    else:
        server.delete(board.message)
    async with running(server):
        assert owner(location) == [OLD]


@pytest.mark.parametrize("dump", ["released.sql", "released-6.sql"])
async def test_a_released_database_is_not_even_upgraded(server, database, errors, dump):
    database.parent.mkdir()
    released(database, dump)
    version = sql(database, "PRAGMA user_version")
    await assert_refused(server, database, errors)
    assert sql(database, "PRAGMA user_version") == version

    ((scope_id,),) = sql(database, "SELECT DISTINCT guild_id FROM games")
    adopted = await yozure("adopt")
    assert f"servers: {scope_id}." in adopted.output and f"client_id={OLD}" in adopted.output


async def test_there_is_nothing_to_adopt_before_the_first_start(server, database):
    assert (await yozure("adopt")).exit_code == 1
    assert not database.exists()
