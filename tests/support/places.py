"""People in the bot's DM, in a group DM, and in a server that has not added the bot."""

import asyncio
from random import Random

from bot.runtime.clock import MINUTE
from tests.support.loopback.players import Player, Sighting

SHORT = {
    "yozure": {"players": 3, "rounds": 1},
    "koira": {"players": 3},
    "tokyoline": {"players": 2, "deals": 1},
}
"""Each game's options for a quick one."""
CHATS = ("group_dm", "channel_without_bot")


def in_dm(venue, name="Ann", locale="en-US"):
    player = Player(venue.room(channel=venue.server.add_group_dm()), name, Random(name), locale)
    player.room.channel = venue.server.dm(player.user)
    return player


def in_chat(venue, kind="group_dm", names=("Ann", "Bo"), locale="en-US"):
    """Only the first of them has installed the app."""
    room = venue.room(channel=getattr(venue.server, f"add_{kind}")())
    players = [Player(room, name, Random(name), locale) for name in names]
    players[0].user.has_installed = True
    return players


def seen(player):
    """Oldest first."""
    return player.server.visible(player.user, player.room.channel)


def offering(player, action):
    return [message for message in seen(player) if Sighting.of(message).offers(action)]


async def slash(venue, player, line, **options):
    return await _answer(venue, player.slash(line, **options))


async def press(venue, player, action, message=None):
    """By default on the newest message that has such a button."""
    message = message or offering(player, action)[-1]
    button = Sighting.of(message).offers(action)[0]
    return await _answer(venue, player.press(message, button))


async def _answer(venue, interaction):
    await venue.time.until(lambda: interaction.answered and not _is_handling())
    await venue.wait(0.1)
    return interaction.message


def _is_handling():
    handlers = ("discord.py: on_interaction", "CommandTree-invoker")
    return any(task.get_name() in handlers for task in asyncio.all_tasks())


async def play(venue, room, moves=10**6):
    """So many moves, or to the end."""
    for _ in range(moves):
        await venue.wait(1)
        if not venue.mover(room) and not venue.sql("SELECT id FROM tables WHERE is_open"):
            return
        await venue.move(room)


async def restart(venue, downtime=0.0):
    await venue.stop()
    await venue.wait(downtime)
    await venue.start()
    await venue.wait(0.1 * MINUTE)
