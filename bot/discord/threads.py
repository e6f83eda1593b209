"""A thread of its own for each table, in a server that asks for that."""

import logging
from functools import partial

import discord

from bot.discord.delivery import DeliveryContext
from bot.discord.faults import FAILURES, describe
from bot.discord.permissions import missing_for_threads

log = logging.getLogger(__name__)

LONGEST_NAME = 100


async def place_for_table(
    delivery: DeliveryContext, scope_id: int, channel_id: int, name: str
) -> int:
    """A new thread of this name, if the server wants one and it can be had; else the channel.

    A thread's name outlives an erasure, so it must not hold a person's.
    """
    channel = delivery.client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel) or missing_for_threads(channel):
        return channel_id
    if not (await delivery.preferences.of_server(scope_id)).threads:
        return channel_id
    await delivery.channel_limiter.enter()
    kinds = discord.ChannelType
    kind = kinds.news_thread if channel.is_news() else kinds.public_thread
    # Three days of silence archive it, which is as long as any table waits.
    request = partial(
        channel.create_thread, name=name[:LONGEST_NAME], type=kind, auto_archive_duration=4320
    )
    try:
        if thread_id := await delivery.thread_limit.create(scope_id, request):
            return thread_id
        cause = "Discord allows no more for now"
    except FAILURES as error:
        cause = describe(error)
    log.warning("Server %d: a table got no thread: %s", channel.guild.id, cause)
    return channel.id
