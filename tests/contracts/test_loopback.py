import asyncio
import sys
from contextlib import asynccontextmanager
from io import BytesIO
from typing import Literal

import aiohttp
import discord
import psutil
import pytest
from discord import app_commands, ui
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from tests.support.loopback.bare_bot import counter
from tests.support.loopback.faults import HANG, Fault, Faults
from tests.support.loopback.interactions import DEFER, REPLY, THINK, UPDATE
from tests.support.loopback.limits import Limits
from tests.support.loopback.process import BARE_BOT, BotProcess
from tests.support.loopback.server import Loopback, until
from tests.support.loopback.world import COMPONENTS_V2


class Client(commands.AutoShardedBot):
    """A bot that leaves each interaction for the test to answer."""

    def __init__(self):
        intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(commands.when_mentioned, intents=intents, guild_ready_timeout=0.01)
        self.inbox = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        pass

    async def on_interaction(self, interaction):
        self.inbox.put_nowait(interaction)

    async def next(self):
        return await asyncio.wait_for(self.inbox.get(), 60)

    def hear(self, event):
        return asyncio.ensure_future(self.wait_for(event, timeout=60))


@pytest.fixture
async def server(monkeypatch):
    async with Loopback(shards=2, limits=Limits(rates=False)) as server:
        monkeypatch.setattr(Route, "BASE", server.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(server.gateway_url))
        yield server


@pytest.fixture
def channel(server):
    return server.add_channel()


@pytest.fixture
def ann(server):
    return server.add_user("Ann", locale="ja")


@asynccontextmanager
async def connected(server):
    async with Client() as bot:
        await bot.login(server.token)
        running = asyncio.create_task(bot.connect())
        await server.ready()
        yield bot, running
    await asyncio.gather(running, return_exceptions=True)


@pytest.fixture
async def bot(server, channel):
    async with connected(server) as (bot, _):
        yield bot


@pytest.fixture
async def table(server, bot, channel, ann):
    await bot.get_channel(channel.id).send(view=counter(0))
    return server.visible(ann, channel)[0]


@pytest.fixture
async def post(server, channel):
    """Posts raw JSON, with none of discord.py's checks, waits or retries."""
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {server.token}"}) as session:

        async def post(where=channel, **body):
            url = f"{server.api_url}/channels/{where.id}/messages"
            async with session.post(url, json=body) as response:
                return response.status, await response.json(), response.headers

        yield post


def layout(*items):
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()
    return view


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


async def test_the_bare_bot_counts_on_both_shards_and_through_a_kill(server, channel, ann):
    other = server.add_channel()
    assert {server.gateway.shard_of(each.guild) for each in (channel, other)} == {0, 1}
    async with BotProcess(server, BARE_BOT) as process:
        first, second = [await server.slash(ann, each, "count") for each in (channel, other)]
        assert first.response == REPLY
        press = await server.press(ann, first.message, "press")
        assert (press.response, press.message.text) == (UPDATE, "1")
        assert 0 < press.seconds < 3
        await process.kill()
        await until(lambda: not server.gateway.connected(other.guild))
        lost = server.press(ann, second.message, "press")
        await process.start()
        assert (await server.press(ann, second.message, "press")).message.text == "2"
        assert not lost.delivered and not lost.answered
        await process.terminate()
    assert "has connected to Gateway" in process.log and "ERROR" not in process.log
    assert not process.directory.exists()
    assert server.violations == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
async def test_a_bot_that_exits_is_reported_and_leaves_no_child(server):
    process = BotProcess(server, ["sh", "-c", "sleep 60 & echo $!; exit 3"])
    with pytest.raises(RuntimeError, match="exit 3"):
        await process.__aenter__()

    def gone():
        try:
            return psutil.Process(int(process.log)).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert await until(gone)


async def test_a_bot_cannot_start_without_the_loopback_urls(server):
    idle = [sys.executable, "-c", ""]
    with pytest.raises(ValueError, match="cannot be replaced"):
        await BotProcess(server, idle, env={"YOZURE_API_URL": ""}).__aenter__()
    with pytest.raises(RuntimeError, match="not running"):
        await BotProcess(Loopback(), idle).__aenter__()


async def test_a_wrong_token_is_refused_at_login_and_at_the_gateway(server):
    async with Client() as bot:
        with pytest.raises(discord.LoginFailure):
            await bot.login("wrong")
    async with connected(server) as (_, running):
        server.gateway.token = "reset"
        server.gateway.drop(shard=0)
        with pytest.raises(discord.ConnectionClosed, match="4004"):
            await asyncio.wait_for(running, 60)


async def test_commands_are_typed_from_what_was_registered(server, bot, channel, ann):
    group, calls = app_commands.Group(name="game", description="Games"), []

    @group.command(description="Start")
    async def start(interaction, pace: Literal["fast", "slow"], seats: int, rival: discord.Member):
        calls.append((pace, seats, rival.display_name, interaction.locale.value))
        await interaction.response.defer(ephemeral=True)
        await interaction.followup.send(view=counter(7))

    bot.tree.add_command(group)
    await bot.tree.sync()
    assert [command.name for command in await bot.tree.fetch_commands()] == ["game"]
    asked = await server.slash(ann, channel, "game start", pace="fast", seats=3, rival=ann)
    await until(lambda: asked.message.text == "7")
    assert (asked.response, calls) == (THINK, [("fast", 3, "Ann", "ja")])
    assert server.visible(ann, channel) == [asked.message]
    assert server.visible(server.add_user("Bob"), channel) == []
    for wrong in ({"pace": "odd", "seats": 3}, {"pace": "fast", "seats": "3"}, {"seats": 3}):
        with pytest.raises(ValueError, match=r"pace|seats"):
            server.slash(ann, channel, "game start", rival=ann, **wrong)


async def test_a_token_follows_up_edits_and_deletes(server, bot, table, ann):
    changes = []
    server.hooks.append(changes.append)
    press = server.press(ann, table, table.button("Press"))
    interaction = await bot.next()
    assert await refusal(interaction.followup.send("early")) == 10015
    await interaction.response.defer()
    await interaction.edit_original_response(view=counter(1))
    menu = ui.Select(custom_id="menu", options=[discord.SelectOption(label="A", value="a")])
    hand = await interaction.followup.send(view=counter(2), ephemeral=True, wait=True)
    await hand.edit(view=layout(ui.ActionRow(menu)))
    assert await refusal(interaction.channel.get_partial_message(hand.id).delete()) == 10008
    server.choose(ann, press.message, "a")
    assert (await bot.next()).data["values"] == ["a"]
    with pytest.raises(ValueError, match="cannot see"):
        server.choose(server.add_user("Bob"), press.message, "a")
    await hand.delete()
    assert (press.response, table.text, server.current(table).text) == (DEFER, "0", "1")
    assert [change.kind for change in changes] == ["edit", "create", "edit", "delete"]
    await interaction.delete_original_response()
    server.press(ann, table, "press")
    assert await refusal((await bot.next()).response.edit_message(view=counter(3))) == 10008


async def test_one_response_in_time_and_a_token_that_expires(server, bot, table, ann):
    server.press(ann, table, "press")
    interaction = await bot.next()
    await interaction.response.defer()
    interaction.response._response_type = None
    assert await refusal(interaction.response.defer()) == 40060
    server.limits.response_seconds = 0.01
    assert not (await server.press(ann, table, "press")).answered
    assert await refusal((await bot.next()).response.defer()) == 10062
    server.limits.token_seconds = 0
    assert await refusal(interaction.edit_original_response(view=counter(1))) == 50027
    assert not server.interactions.tokens


async def test_attachments_stay_only_if_listed(server, bot, channel, ann):
    view = layout(ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png")))
    file = discord.File(BytesIO(b"\r\n12345\r\n"), "a.png")
    sent = await bot.get_channel(channel.id).send(view=view, file=file)
    quiet = {"view": view, "allowed_mentions": discord.AllowedMentions.none()}
    await sent.edit(**quiet, attachments=sent.attachments)
    assert await refusal(sent.edit(**quiet)) == 50035
    assert await refusal(sent.edit(**quiet, attachments=[])) == 50035
    assert await refusal(sent.edit(view=view, attachments=sent.attachments)) == 50035
    [message] = server.visible(ann, channel)
    assert [(each.name, each.size) for each in message.attachments] == [("a.png", 9)]
    assert len(server.violations) == 3 and "a.png is not attached" in server.violations[0]


def text(length):
    return {"type": 10, "content": "x" * length}


def row(*ids):
    buttons = [{"type": 2, "style": 1, "label": "x", "custom_id": each} for each in ids]
    return {"type": 1, "components": buttons}


@pytest.mark.parametrize(
    ("fits", "too_much", "reason"),
    [
        ([text(1)] * 34 + [row(*"abcde")], [text(1)] * 35 + [row(*"abcde")], "41 components"),
        ([text(2000)] * 2, [text(2000), text(2001)], "4001 characters"),
        ([row(*"abcde")], [row(*"abcdef")], "a row holds"),
        ([row("a"), row("b")], [row("a"), row("a")], "repeated"),
        ([row("a" * 100)], [row("a" * 101)], "length 101"),
    ],
)
async def test_layout_limits(server, post, fits, too_much, reason):
    assert (await post(flags=COMPONENTS_V2, components=fits))[0] == 200
    assert (await post(flags=COMPONENTS_V2, components=too_much))[0] == 400
    assert len(server.violations) == 1 and reason in server.violations[0]


async def test_rate_limits(server, bot, channel, table, post, ann):
    server.limits.rates, server.limits.speed, server.limits.overall = True, 0.01, 7
    replies = [await post(content="x") for _ in range(6)]
    assert [status for status, _, _ in replies] == [200] * 5 + [429]
    assert [headers["X-RateLimit-Remaining"] for _, _, headers in replies] == list("432100")
    other = server.add_channel()
    assert (await post(other, content="x"))[0] == 200
    assert (await post(other, content="x"))[1]["global"] is True
    server.press(ann, table, "press")
    interaction = await bot.next()
    await interaction.response.defer()
    await interaction.edit_original_response(view=counter(1))
    assert server.count(status=429) == 2


async def test_discord_py_keeps_to_the_route_limit(server, bot, channel):
    server.limits.rates, server.limits.speed = True, 25
    for _ in range(7):
        await bot.get_channel(channel.id).send("x")
    assert (server.count("POST", "channel", 200), server.count(status=429)) == (7, 0)


async def test_faults_before_and_after_the_effect(server, bot, channel, post, ann):
    server.faults.once(Fault(500), "POST", "channel")
    server.faults.once(Fault(500, after=True), "POST", "channel")
    for status, shown in [(500, 0), (500, 1), (200, 1)]:
        assert (await post(content="x", nonce="n", enforce_nonce=True))[0] == status
        assert len(server.visible(ann, channel)) == shown
    server.faults.once(Fault(429, retry_after=0.01))
    server.faults.once(Fault(code=50083), channel=channel)
    assert await refusal(bot.get_channel(channel.id).send("x")) == 50083
    server.faults.once(HANG)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(post(content="x"), 0.1)
    channel.app_permissions = discord.Permissions(view_channel=True)
    server.faults.clear()
    assert await refusal(bot.get_channel(channel.id).send("x")) == 50013


def test_random_faults_follow_their_seed():
    def draws(seed):
        faults = Faults(seed)
        faults.sometimes(0.2, Fault(500))
        assert not any(faults.draw("GET", "login", None) for _ in range(50))
        return [bool(faults.draw("POST", "channel", None)) for _ in range(500)]

    assert draws(1) == draws(1) != draws(2)
    assert 70 < sum(draws(1)) < 130


async def test_a_resume_replays_missed_events_but_not_presses(server, bot, table, channel, ann):
    heard = bot.hear("raw_message_delete")
    server.gateway.drop()
    lost = server.press(ann, table, "press")
    server.delete(table)
    assert (await heard).message_id == table.id
    await server.ready()
    assert (server.gateway.identifies, server.gateway.resumes) == (2, 2)
    assert not lost.delivered and bot.inbox.empty()
    server.gateway.drop(resumable=False)
    await server.ready()
    assert (server.gateway.identifies, server.gateway.resumes) == (4, 2)


async def test_the_bot_hears_of_chat_and_of_what_is_removed(server, bot, channel, ann):
    target = bot.get_channel(channel.id)
    heard = [bot.hear(event) for event in ("message", "guild_channel_delete", "guild_remove")]
    server.chat(ann, channel, "private words")
    server.delete_channel(channel)
    server.remove_guild(channel.guild)
    chat, gone, left = await asyncio.gather(*heard)
    assert (chat.author.id, chat.content) == (ann.id, "")
    assert (gone.id, left.id) == (channel.id, channel.guild.id)
    assert await refusal(target.send("x")) == 10003
