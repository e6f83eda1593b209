"""The real bot on simcord, and people who use it only through what Discord would show them."""

from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import simcord
from simcord import interactions
from simcord.components import walk_components

from bot.app.client import open_bot
from bot.app.settings import Settings
from bot.discord import floods
from bot.discord.emoji import ApplicationEmoji
from bot.features import services
from bot.features.daily import deals
from bot.features.events import service as event_service
from bot.runtime.clock import Clock
from bot.runtime.rate_limiter import RateLimiter
from bot.tables import saving
from bot.tables import service as table_service
from data.tables import TableRow
from tests.support import databases
from tests.support.settling import settle_quickly
from tests.support.starting import start_quickly


class TurnedClock(Clock):
    """simcord's time. Any real wait ends only when a test calls `club.wait`."""

    def __init__(self, club):
        super().__init__(lambda: club.env.now().timestamp())
        self._club = club

    async def sleep_until(self, moment):
        sleep = super().sleep_until(moment)
        if moment - self.now() > 0.5:
            sleep = self._club.env.external_wait(sleep, reason="the clock")
        await sleep


class Shown:
    """A message as it was when looked at."""

    def __init__(self, message):
        self.id, self.ephemeral = message.id, message.flags.ephemeral
        self.message = message
        self.parts = list(walk_components([part.to_dict() for part in message.components]))
        texts = [part["content"] for part in self.parts if "content" in part]
        self.text = message.content or "\n".join(texts)
        self.buttons = [part for part in self.parts if part["type"] == 2]
        self.labels = [button.get("label", "") for button in self.buttons]
        self.entries = [entry for part in self.parts for entry in part.get("options", ())]
        self.pictures = [item for part in self.parts for item in part.get("items", ())]

    def enabled(self, *actions):
        """The ids of the live buttons that do one of these things."""
        return [
            button["custom_id"]
            for button in self.buttons
            if not button.get("disabled") and button["custom_id"].split(":")[0] in actions
        ]

    def button(self, label_or_id):
        """Its id. An action will do, such as `join`, if only one button here has it."""
        for button in self.buttons:
            if label_or_id in (button.get("label"), button["custom_id"]):
                return button["custom_id"]
        ids = [button["custom_id"] for button in self.buttons]
        if len(doing := [each for each in ids if each.split(":")[0] == label_or_id]) == 1:
            return doing[0]
        raise AssertionError(f"no button {label_or_id!r} among {self.labels} in:\n{self.text}")


class Guest:
    def __init__(self, club, actor):
        self.club, self.actor, self.id = club, actor, actor.id
        self.hand_id = None

    def sees(self, channel=None):
        history = (channel or self.club.channel).history(viewer=self.actor)
        return [Shown(message) for message in history if message.components]

    @property
    def hand(self):
        """The latest private message that became a hand, as it is now."""
        return self.club.look(self.hand_id)

    def _answer(self, result):
        """What came back: the last new message, or else the pressed one redrawn, or None."""
        assert result.acknowledged
        responses = [response for response in (result.response, *result.followups) if response]
        return Shown(responses[-1].message) if responses else None

    async def slash(self, command, channel=None, **options):
        result = await self.actor.slash(channel or self.club.channel, command, **options)
        answer = self._answer(result)
        if command.split()[-1] in ("start", "tutorial", "hand", "daily"):
            self.hand_id = answer.message
        return answer

    async def press(self, shown, label_or_id):
        """Press a button as it was `shown`, even if the message has changed since."""
        custom_id = shown.button(label_or_id)
        answer = await self._send(shown, {"custom_id": custom_id, "component_type": 2})
        gives_hand = ("join", "hand", "sit", "back", "rematch", "real", "tutorial")
        if custom_id.split(":")[0] in gives_hand and answer:
            self.hand_id = answer.message
        return answer

    async def choose(self, shown, label):
        """Choose the entry of a menu whose label holds this text."""
        menu, entry = next(
            (part, entry)
            for part in shown.parts
            for entry in part.get("options", ())
            if label in entry["label"]
        )
        data = {"custom_id": menu["custom_id"], "component_type": 3, "values": [entry["value"]]}
        return await self._send(shown, data)

    async def _send(self, shown, data):
        stored = self.club.env.backend.get_message(shown.message.channel.id, shown.id)
        return self._answer(await simcord.actors._component_interaction(self.actor, stored, data))

    async def move(self):
        """Make one move by tapping at random. False if the hand offers none."""
        for _ in range(60):
            hand = self.hand
            moves, picks = hand.enabled("move"), hand.enabled("pick")
            if not moves and not picks:
                return False
            ready = moves and (not picks or self.club.rng.random() < 0.7)
            await self.press(hand, self.club.rng.choice(moves if ready else picks))
            if ready:
                return True
        raise AssertionError(f"no move can be reached from:\n{self.hand.text}")


class Club:
    """One server with one text channel, to begin with."""

    def __init__(self, settings, shard_count):
        self.settings = settings
        self._options = {"clock": TurnedClock(self), "shard_count": shard_count}
        self.rng = Random(0)
        self.locales = {}
        self._running = AsyncExitStack()

    async def _new_bot(self):
        self.bot = await self._running.enter_async_context(open_bot(self.settings, **self._options))
        self.services, self.features = self.bot.services, self.bot.features
        return self.bot

    async def stop(self):
        await self._running.aclose()

    async def restart(self, downtime=0):
        await self.stop()
        self.env.backend.advance_clock(downtime)
        await self.env.restart_bot(await self._new_bot())

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def guest(self, name, locale="en-US", moderator=False, guild=None):
        guild = guild or self.guild
        manage = discord.Permissions(manage_guild=True)
        roles = [guild.create_role("mods", permissions=manage)] if moderator else []
        guest = Guest(self, guild.add_member(self.env.create_user(name), roles=roles))
        self.locales[guest.id] = locale
        return guest

    def look(self, message):
        stored = self.env.backend.get_message(message.channel.id, message.id)
        return Shown(simcord.results.to_discord_message(self.env, stored))

    def public(self, channel=None):
        """The bot's messages that everyone sees, oldest first."""
        history = (channel or self.channel).history()
        return [Shown(m) for m in history if m.components and not m.flags.ephemeral]

    def board(self, channel=None):
        """The newest table message, pings aside."""
        return [shown for shown in self.public(channel) if not shown.text.startswith("<@")][-1]

    def sql(self, statement, *parameters):
        return databases.sql(self.settings.location, statement, *parameters)

    def table(self, table_id=None):
        """As saved, to check what was shown against the truth. By default, the newest."""
        sql = f"SELECT {databases.TABLE_ROW} FROM tables WHERE id = coalesce(?, id)"
        return saving.from_row(TableRow(*self.sql(sql + " ORDER BY id", table_id)[-1]))

    async def start(self, game, host, *others, channel=None, **options):
        """Open a table, seat everyone and deal."""
        await host.slash(f"{game} start", channel, **options)
        for guest in others:
            await guest.press(self.board(channel), self.board(channel).enabled("join")[0])
        await host.press(self.board(channel), self.board(channel).enabled("start")[0])

    async def play(self, *guests, moves=5000):
        """Move until nobody can, or for so many moves. Returns how many were made."""
        for made in range(moves):
            for guest in guests:
                if await guest.move():
                    break
            else:
                return made
        return moves


def deal_repeatably(monkeypatch):
    for number, module in enumerate((table_service, event_service, deals)):
        monkeypatch.setattr(module, "secrets", _seeded_secrets(Random(number)))


def _seeded_secrets(seeds):
    return SimpleNamespace(token_hex=lambda size: seeds.randbytes(size).hex())


@asynccontextmanager
async def open_club(folder, monkeypatch, shard_count=1, emoji=False, **settings):
    settings = {"cpu_pause": 0, "pictures": False, **settings}
    settings.setdefault("database", folder / "club.sqlite3")
    club = Club(Settings(**settings), shard_count)
    start_quickly(monkeypatch, club.settings.location)
    if not emoji:
        # Uploading them takes a second, and Unicode is easier to assert on.
        monkeypatch.setattr(ApplicationEmoji, "refresh", AsyncMock())
    base_payload = interactions.base_payload

    def with_locale(*args, **kwargs):
        record, payload = base_payload(*args, **kwargs)
        return record, {**payload, "locale": club.locales.get(kwargs["user_id"], "en-US")}

    monkeypatch.setattr(interactions, "base_payload", with_locale)
    deal_repeatably(monkeypatch)
    # simcord has no rate limits, and its time stands still, so a queue would never move.
    monkeypatch.setattr(
        services, "RateLimiter", lambda clock, rate, burst: RateLimiter(clock, rate, 10**6)
    )
    monkeypatch.setattr(floods, "BURST", 10**6)
    settle_quickly(monkeypatch)
    club.env = simcord.Env(await club._new_bot(), settle_timeout=60)
    try:
        await club.env.start()
        club.guild = club.env.create_guild()
        club.channel = club.guild.create_text_channel("cards")
        await club.env.settle()
        yield club
    finally:
        await club._running.aclose()
        await club.env.shutdown()
    club.env.raise_errors()
