"""What we rely on in discord.py beyond its manual. Run this before raising its upper bound."""

# ruff: noqa: F811
import ast
import asyncio
import gc
import re
from pathlib import Path

import discord
import pytest
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from yarl import URL

from bot.discord import internals
from bot.discord.layout import Layout, uploads
from bot.ui.screen import Button, Image, Screen
from tests.support.host_fixtures import database, dead_end, home, server  # noqa: F401
from tests.support.loopback.server import until

ROOT = Path(__file__).parents[3]
DOCUMENTED = {"abc", "app_commands", "ext", "ui", "utils"}
MODULES = {name for name, value in vars(discord).items() if isinstance(value, type(discord))}
UNDOCUMENTED = {"http", "ws", "launch_shard", "launch_shards"}


class Bot(internals.ShardedBot):
    def __init__(self, gateway_url):
        intents = discord.Intents(guilds=True)
        super().__init__(
            gateway_url, command_prefix=(), intents=intents, shard_count=1, guild_ready_timeout=0.05
        )
        self.launched = []

    async def find_gateway(self):
        return (await internals.gateway_of(self))[1]

    def shard_launched(self, shard_id):
        self.launched.append(shard_id)

    async def before_identify_hook(self, shard_id, *, initial=False):
        pass


INHERITED = {*dir(Bot(None)), *dir(commands.Cog), *dir(discord.ui.LayoutView)}


@pytest.fixture
def channel(server):
    return server.add_channel()


@pytest.fixture
async def bot(server, channel, monkeypatch):
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda _: 0)
    async with Bot(None) as bot:
        internals.redirect(bot, server.api_url, None, lambda _: None)
        running = asyncio.create_task(bot.start(server.token))
        await until(bot.is_ready)
        yield bot
    await running


async def test_the_api_and_the_gateway_are_where_we_say(bot, server):
    shards, gateway, limits = await internals.gateway_of(bot)
    assert (shards, gateway, limits["remaining"]) == (1, server.gateway_url, 999)
    assert (internals.api_url(), bot.launched) == (server.api_url, [0])
    assert DiscordWebSocket.DEFAULT_GATEWAY.port == URL(gateway).port
    assert (await internals.request(bot, "GET", "/applications/@me"))["id"] == str(bot.user.id)


async def test_every_dial_is_turned_and_has_its_own_proxy(bot, server, dead_end):
    internals.redirect(bot, server.api_url, server.gateway_url, lambda _: None)
    socket = await internals.dial(bot, f"ws://{dead_end}/?v=10&encoding=json")
    assert (await socket.receive_json())["op"] == 10
    await socket.close()
    proxies = {server.gateway_url: f"http://{dead_end}"}
    internals.redirect(bot, server.api_url, None, proxies.get)
    with pytest.raises(OSError, match=dead_end):
        await internals.dial(bot, server.gateway_url)
    assert await internals.gateway_of(bot)


async def test_a_heartbeat_ends_only_when_it_is_answered(bot, server):
    with server.gateway.silenced():
        beat = asyncio.create_task(internals.heartbeat(bot, 0))
        await asyncio.sleep(0.2)
        assert not beat.done()
    await asyncio.wait_for(beat, 60)


async def test_a_shard_outlives_failed_dials_and_forgets_a_server_that_left(
    bot, server, channel, errors
):
    kept = server.add_guild()
    await until(lambda: len(bot.guilds) == 2)
    server.gateway.stumbles.extend([503, 4000])
    server.gateway.drop(resumable=False)
    server.remove_guild(channel.guild)
    await until(lambda: [guild.id for guild in bot.guilds] == [kept.id])
    assert not server.gateway.stumbles
    errors.take()


async def test_listeners_and_commands_are_found_and_cancelled(bot, server, channel):
    begun = []

    async def forever(interaction: discord.Interaction):
        begun.append(asyncio.current_task())
        await asyncio.Event().wait()

    bot.add_listener(forever, "on_interaction")
    bot.tree.add_command(app_commands.Command(name="wait", description="…", callback=forever))
    await bot.tree.sync()
    server.slash(server.add_user("Ann"), channel, "wait")
    await until(lambda: len(begun) == 2)
    assert set(internals.cancel_listeners()) == set(begun)
    await until(lambda: all(task.done() for task in begun))


async def test_our_edits_arrive_as_discord_pys_own_do(bot, server, channel):
    user, interactions, shown = server.add_user("Ann"), asyncio.Queue(), []

    async def note(interaction: discord.Interaction):
        await interaction.response.send_message(view=Layout(Screen([(Button("Go", "go"),)])))

    async def on_interaction(interaction):
        if interaction.message:
            await interactions.put(interaction)

    async def theirs(interaction, **fields):
        await interaction.response.edit_message(**fields)

    async def ours(interaction, **fields):
        await internals.edit_original(bot, interaction.token, **fields)

    bot.add_listener(on_interaction)
    bot.tree.add_command(app_commands.Command(name="note", description="…", callback=note))
    await bot.tree.sync()
    picture = Image(b"PNG", "A picture")
    screens = Screen([f"<@{user.id}>", picture]), Screen(["text"]), Screen(["again", picture])
    for answer, edit in (
        (theirs, discord.Interaction.edit_original_response),
        (internals.edit_pressed, ours),
    ):
        opened = await server.slash(user, channel, "note")
        press = server.press(user, opened.message, "go#1")
        interaction = await interactions.get()
        for send, screen in zip((answer, edit, edit), screens, strict=True):
            await send(interaction, view=Layout(screen), attachments=uploads(screen))
            now = press.message
            kind = interaction.response.type
            shown.append((now.text, now.flags, now.pings, kind, len(now.attachments)))
        internals.unlink_response(interaction)
        assert interaction not in gc.get_referents(interaction.response)
    assert shown[:3] == shown[3:]
    assert [pictures for *_, pictures in shown[:3]] == [1, 0, 1]
    assert not server.violations


@pytest.mark.parametrize("is_private", [False, True])
async def test_only_a_public_message_that_was_pressed_has_its_components(
    bot, server, channel, is_private
):
    async def note(interaction: discord.Interaction):
        view = Layout(Screen([(Button("Go", "go"),)]))
        await interaction.response.send_message(view=view, ephemeral=is_private)

    bot.tree.add_command(app_commands.Command(name="note", description="…", callback=note))
    await bot.tree.sync()
    opened = await server.slash(user := server.add_user("Ann"), channel, "note")
    pressing = bot.wait_for("interaction")
    server.press(user, opened.message, "go#1")
    message = (await pressing).message
    assert (message.id, bool(message.components)) == (opened.message.id, not is_private)


def private_uses(source):
    """Undocumented parts of discord.py that the source names."""
    inherited = INHERITED - set(re.findall(r"self\.(_\w+)(?::.*)? = ", source))
    for node in ast.walk(ast.parse(source)):
        names = []
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = [start + alias.name for alias in node.names]
        elif isinstance(node, ast.Attribute):
            is_private = re.fullmatch(r"_(?!replace$).*(?<!__)", node.attr)
            is_ours = ast.unparse(node.value) in ("self", "cls", "super()")
            if node.attr in UNDOCUMENTED or (
                is_private and (not is_ours or node.attr in inherited)
            ):
                yield node.attr
            elif isinstance(node.value, ast.Name):
                names = [ast.unparse(node)]
        for name in names:
            package, module, *_ = [*name.split("."), ""]
            if package == "discord" and module in MODULES - DOCUMENTED:
                yield name


@pytest.mark.parametrize(
    "line",
    ["client.http.proxy", "self._connection", "from discord.http import Route", "discord.state.X"],
)
def test_a_private_use_is_noticed(line):
    assert list(private_uses(line))


def test_no_other_module_uses_private_parts():
    sources = {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for package in ("bot", "cogs")
        for path in (ROOT / package).rglob("*.py")
    }
    found = {
        name: uses
        for name, source in sources.items()
        if "discord" in source or "bot.app.client" in source
        if (uses := set(private_uses(source)))
    }
    assert found.pop("bot/discord/internals.py")
    assert found == {}
