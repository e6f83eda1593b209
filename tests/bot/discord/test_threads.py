"""A thread for each table, where a server asks for it and the bot may make one."""

import discord
import pytest

from bot.tables import service as table_service
from bot.tables.table import Closure
from tests.support.wording import says, words


@pytest.fixture
async def ann(club):
    ann = club.guest("Ann", moderator=True)
    assert says(await ann.slash("settings", threads=True), "settings-threads", state="on")
    return ann


async def test_each_table_gets_a_thread_and_its_rematch_stays_there(club, ann):
    bo = club.guest("Bo")
    hand = await ann.slash("tokyoline start", players=2, deals=1)
    [thread] = club.channel.threads
    assert (words("tokyoline-name") in thread.name, f"<#{thread.id}>" in hand.text) == (True, True)
    assert club.public() == []
    assert f"<#{thread.id}>" in (await bo.slash("lobbies")).text
    await bo.press(club.board(thread), words("button-join"))
    moved = await ann.press(club.board(thread), "start")
    assert (moved.message.channel.id, says(ann.hand, "hand-replaced")) == (thread.id, True)
    ann.hand_id = moved.message
    await club.play(ann, bo)
    await bo.press(club.board(thread), "rematch")
    assert (club.table().id, club.table().channel_id) == (2, thread.id)
    await ann.slash("koira start", thread)
    assert len(club.channel.threads) == 1
    await ann.slash("koira start")
    assert len(club.channel.threads) == 2


@pytest.mark.parametrize("permission", ["create_public_threads", "send_messages_in_threads"])
async def test_without_a_permission_tables_stay_in_the_channel(club, ann, permission):
    with club.env.time_context():
        channel = club.bot.get_channel(club.channel.id)
        overwrite = discord.PermissionOverwrite(**{permission: False})
        await channel.set_permissions(channel.guild.me, overwrite=overwrite)
    await club.env.settle()
    assert permission.replace("_", " ") in (await ann.slash("settings")).text.lower()
    await ann.slash("koira start")
    assert words("button-join") in club.board().labels
    assert not any(request.path.endswith("/threads") for request in club.env.http_requests)


async def test_a_thread_that_discord_refuses_leaves_the_table_in_the_channel(club, ann):
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    await ann.slash("koira start")
    assert (words("button-join") in club.board().labels, club.channel.threads) == (True, [])


async def test_a_refused_table_makes_no_thread(club, ann, monkeypatch):
    monkeypatch.setattr(table_service, "TABLES_PER_PLAYER", 0)
    assert says(await ann.slash("koira start"), "refused-player-limit")
    assert club.channel.threads == []


async def test_deleting_the_thread_closes_its_table(club, ann):
    await ann.slash("koira start")
    club.env.backend.delete_channel(club.channel.threads[0].id)
    await club.env.settle()
    assert club.table().closure is Closure.UNREACHABLE
