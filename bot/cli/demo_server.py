"""The real bot on a simulated Discord, with a throw-away database and a page to play on."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord.backend.cdn import CDN_BASE

from bot.app.client import open_bot
from bot.app.settings import Settings
from bot.discord.emoji import ApplicationEmoji, art_of
from bot.games.registry import RENDERERS
from bot.i18n import translator
from data.preferences import Preferences

SETTLE_SECONDS = 60


@asynccontextmanager
async def open_demo(game: str, language: str) -> AsyncIterator[simcord.Preview]:
    """A channel in which the visitor has just opened a lobby."""
    t = translator(language)
    with TemporaryDirectory() as folder:
        # The page is drawn only once the bot is idle, so a pause would just freeze it.
        settings = Settings(database=Path(folder, "demo.sqlite3"), cpu_pause=0, pictures=True)
        async with AsyncExitStack() as stack:
            bot = await stack.enter_async_context(open_bot(settings, shard_count=1))
            # simcord gives a bot 5 s to start, in which a slow machine cannot upload every card.
            bot.jobs.omit(bot.services.refresh_emoji)
            env = await stack.enter_async_context(
                simcord.run(bot, settle_timeout=SETTLE_SECONDS, check_errors=False)
            )
            env.backend.bot_user.name = "Yozure"
            owner = env.create_user(t("demo-visitor"))
            guild = env.create_guild("Yozure", owner=owner)
            channel, visitor = guild.create_text_channel("demo"), guild.add_member(owner)
            await bot.services.preferences.set_player(visitor.id, Preferences(language))
            await bot.services.refresh_emoji()
            assets = emoji_assets(bot.services.delivery.emoji)
            await visitor.slash(channel, f"{game} start")
            locale = {"en": "en-US"}.get(language, language)
            async with env.preview(
                channel,
                viewers=[visitor],
                layout="channel",
                locale=locale,
                assets=assets,
            ) as preview:
                yield preview


def emoji_assets(emoji: ApplicationEmoji) -> dict[str, tuple[str, bytes]]:
    """simcord throws uploaded images away, so its page must be handed them."""
    return {
        f"{CDN_BASE}/emojis/{emoji.ids[each.name]}.png": (f"{each.name}.png", each.draw())
        for game in RENDERERS
        for each in art_of(game)
    }
