"""Discord on 127.0.0.1, and the controls with which a test plays its users."""

import asyncio
from collections import Counter
from contextlib import contextmanager
from itertools import count

from aiohttp import web

from tests.support.loopback import payloads, world
from tests.support.loopback.commands import Commands
from tests.support.loopback.emoji import Emoji
from tests.support.loopback.faults import ROUTES, Fault, Faults
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.interactions import Interactions
from tests.support.loopback.limits import Limits
from tests.support.loopback.messages import Messages
from tests.support.loopback.rest import Rest
from tests.support.loopback.world import BOT, Channel, Guild, Message, Post, User, snowflake

HOST = "127.0.0.1"


class Loopback:
    """Use with `async with`. An exception in a hook is raised on the way out."""

    def __init__(self, *, shards=1, limits=None, seed=0):
        self.token = "loopback.not-a-real.token"
        self.port = None
        self.limits = limits or Limits()
        self.faults = Faults(seed)
        self.requests = Counter()  # by (method, route, status)
        self.violations = []
        self.hooks = []  # each is called with every Change
        self.guilds = {}
        self.channels = {}
        self.commands = Commands()
        self.emoji = Emoji()
        self.gateway = Gateway(self.token, shards, self.guilds)
        self.messages = Messages(self.gateway, self._changed)
        self.interactions = Interactions(self.gateway, self.messages, self.limits)
        self._guild_numbers = count()
        self._no_guild = Guild(0, "", "", has_bot=False)
        self.users, self._dms = {}, {}
        self._hook_error = None

    async def __aenter__(self):
        rest = Rest(self)
        app = web.Application(client_max_size=10 << 20, middlewares=[rest.unknown_routes])
        app.add_routes([*rest.routes(), web.get("/gateway", self.gateway.serve)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = self.gateway_url
        return self

    async def __aexit__(self, *_):
        self.gateway.close()
        await self._runner.cleanup()
        self.port = None
        if self._hook_error:
            raise self._hook_error

    @property
    def api_url(self):
        return f"http://{self._address()}/api/v10"

    @property
    def gateway_url(self):
        return f"ws://{self._address()}/gateway"

    async def ready(self, seconds=30):
        await until(self.gateway.is_ready, seconds)

    def count(self, method=None, route=None, status=None):
        wanted = method, route, status
        return sum(
            times
            for key, times in self.requests.items()
            if all(want in (None, part) for want, part in zip(wanted, key, strict=True))
        )

    def add_guild(self, name="Server", *, locale="en-US", shard=None):
        """Servers go to each shard in turn, unless one is named."""
        number, shards = next(self._guild_numbers), self.gateway.shards
        stamp = ((1 << 36) + number) * shards + (number if shard is None else shard) % shards
        guild = Guild(stamp << 22, name, locale)
        self.guilds[guild.id] = guild
        joined = {**payloads.guild(guild), "unavailable": None}
        self.gateway.dispatch(guild, "GUILD_CREATE", joined)
        return guild

    def add_channel(
        self, guild=None, name="cards", *, app_permissions=world.APP_PERMISSIONS, kind=0
    ):
        guild = guild or self.add_guild()
        channel = Channel(snowflake(), name, guild, app_permissions, kind=kind)
        self.channels[channel.id] = guild.channels[channel.id] = channel
        self.gateway.dispatch(guild, "CHANNEL_CREATE", payloads.channel(channel))
        return channel

    def dm(self, user):
        """The bot's own DM with them."""
        if user not in self._dms:
            self._dms[user] = self._add_outside(self._no_guild, world.DM, recipient=user)
        return self._dms[user]

    def add_group_dm(self):
        return self._add_outside(self._no_guild, world.GROUP_DM)

    def add_channel_without_bot(self):
        """In a server of its own, which has not added the bot."""
        guild = Guild(snowflake(), "Elsewhere", "en-US", has_bot=False)
        return self._add_outside(guild, world.TEXT_CHANNEL)

    def add_bot_to(self, guild):
        guild.has_bot, self.guilds[guild.id] = True, guild
        for channel in guild.channels.values():
            channel.app_permissions = world.APP_PERMISSIONS
        self.gateway.dispatch(guild, "GUILD_CREATE", {**payloads.guild(guild), "unavailable": None})

    def _add_outside(self, guild, kind, **details):
        channel = Channel(snowflake(), "chat", guild, world.TOKEN_PERMISSIONS, kind=kind, **details)
        self.channels[channel.id] = guild.channels[channel.id] = channel
        return channel

    def add_thread(self, parent, name="thread", *, private=False):
        """Under a forum it is a post. The bot hears of a private one only once it is mentioned."""
        guild, kind = parent.guild, world.PRIVATE_THREAD if private else world.PUBLIC_THREAD
        thread = Channel(snowflake(), name, guild, parent.app_permissions, kind=kind, parent=parent)
        self.channels[thread.id] = guild.channels[thread.id] = thread
        thread.has_bot = False
        if not private:
            self._admit(thread)
        return thread

    def _admit(self, thread):
        thread.has_bot = True
        self.gateway.dispatch(thread.guild, "THREAD_CREATE", payloads.channel(thread))

    def add_user(self, name, *, locale="en-US", permissions=world.MEMBER_PERMISSIONS):
        user = User(snowflake(), name, locale, permissions)
        self.users[user.id] = user
        return user

    def permit(self, channel, permissions, *, by="channel"):
        """Changes what the bot may do in a channel. The bot is told of a change to its "channel",
        to a "role" or to its "member"; or, by None, of nothing, as when a timeout runs out."""
        guild = channel.guild
        for each in guild.channels.values():
            if channel in (each, each.parent):
                each.app_permissions = permissions
        role = {"id": str(guild.id), "name": "@everyone", "permissions": permissions.value}
        changes = {
            "channel": ("CHANNEL_UPDATE", payloads.channel(channel)),
            "role": ("GUILD_ROLE_UPDATE", {"role": role}),
            "member": ("GUILD_MEMBER_UPDATE", payloads.member(BOT)),
        }
        if by:
            event, data = changes[by]
            self.gateway.dispatch(guild, event, {**data, "guild_id": str(guild.id)})

    def delete_channel(self, channel):
        del self.channels[channel.id], channel.guild.channels[channel.id]
        for post in channel.posts.values():
            post.message = None
        channel.posts.clear()
        self.gateway.dispatch(channel.guild, "CHANNEL_DELETE", payloads.channel(channel))

    def remove_guild(self, guild):
        """Throws the bot out of a server."""
        del self.guilds[guild.id]
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    @contextmanager
    def outage(self, guild):
        """One server is `unavailable`: nobody can press there."""
        guild.unavailable = True
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
        try:
            yield
        finally:
            guild.unavailable = False
            self.gateway.dispatch(guild, "GUILD_CREATE", payloads.guild(guild))

    @contextmanager
    def traffic_held(self):
        """Every socket stays open, and nothing gets through until afterwards."""
        over = asyncio.Event()
        rule = self.faults.once(Fault(held_until=over), route=ROUTES, times=float("inf"))
        try:
            with self.gateway.silenced():
                yield
        finally:
            rule.left = 0
            over.set()

    def slash(self, user, channel, line, /, **options):
        """Admins can open any command to anyone, so default permissions do not stop this."""
        if not channel.guild.has_bot and line.split()[0] not in self.commands.offered(
            user, channel
        ):
            raise ValueError(f"/{line} is not listed there for {user.name}")
        return self.interactions.begin(user, channel, self.commands.typed(line, options))

    def press(self, user, message, button):
        """Presses a Control or a custom id on this version of a message, however stale."""
        custom_id = getattr(button, "custom_id", button)
        offered = any(each.custom_id == custom_id and each.enabled for each in message.buttons)
        data = {"component_type": world.BUTTON, "custom_id": custom_id}
        return self._use(user, message, data if offered else None, custom_id)

    def choose(self, user, message, option):
        """Chooses a Control or a value from one of the message's selects."""
        found = [each for each in message.options if option in (each, each.value) and each.enabled]
        data = found and {
            "component_type": world.SELECT,
            "custom_id": found[0].custom_id,
            "values": [found[0].value],
        }
        return self._use(user, message, data, option)

    def chat(self, user, channel, text="hello"):
        pings = frozenset([BOT.id] if f"<@{BOT.id}>" in text else [])
        if pings and not channel.has_bot:
            self._admit(channel)
        message = Message(snowflake(), channel, author=user, content=text, pings=pings)
        self.messages.publish(Post(message))
        return message

    def delete(self, message, *, silently=False):
        """As a moderator would; `silently`, as if the bot were offline at that moment."""
        self.messages.delete(self.messages.find(message), silently=silently)

    def current(self, message):
        """The newest version, or None if it is deleted."""
        post = self.messages.find(message)
        return post and post.message

    def visible(self, user, channel):
        """What the user sees in the channel, oldest first."""
        posts = [*channel.posts.values(), *user.ephemerals.values()]
        here = (post.message for post in posts if post.message.channel is channel)
        return sorted(here, key=lambda message: message.id)

    def _use(self, user, message, data, name):
        if message.only_for not in (None, user):
            raise ValueError(f"{user.name} cannot see that message")
        if not data:
            raise ValueError(f"{name!r} is missing from that message, or disabled")
        return self.interactions.begin(user, message.channel, data, message)

    def _changed(self, change):
        for hook in self.hooks:
            try:
                hook(change)
            except Exception as error:
                self._hook_error = self._hook_error or error

    def _address(self):
        if self.port is None:
            raise RuntimeError("the loopback server is not running")
        return f"{HOST}:{self.port}"


async def until(condition, seconds=60):
    """Polls until `condition()` is true, and returns it. A crowd should use hooks instead."""
    async with asyncio.timeout(seconds):
        while True:
            if result := condition():
                return result
            await asyncio.sleep(0.01)
