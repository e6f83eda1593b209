"""Hands each cog what it uses, and gathers the commands and buttons that they declare."""

from discord import app_commands

from bot.app.client import Yozure
from bot.app.registration import localised
from bot.features.coach.reviews import Reviews
from bot.features.events.mode import MODE as EVENT
from cogs.base import Cog, Command
from cogs.calls import Calls
from cogs.coach import Coach
from cogs.daily import DailyDeals
from cogs.events import Events
from cogs.exports import Export
from cogs.gateway_events import Deletions, GatewayEvents
from cogs.guide import Guide
from cogs.hand import Hands
from cogs.history import History
from cogs.inbox import Inbox
from cogs.lobby import Lobby
from cogs.moderation import Moderation
from cogs.opening import Opening
from cogs.preferences import OwnPreferences
from cogs.privacy import Privacy
from cogs.router import Router
from cogs.settings import Settings
from cogs.standings import Standings
from cogs.watch import Watch
from data.threads import ThreadStore
from engine.registry import GAMES


def _cogs(bot: Yozure) -> list[Cog]:
    services, features = bot.services, bot.features
    tables, messages, access = services.table_service, services.table_messages, services.access
    preferences, clock, delivery = services.preferences, services.clock, services.delivery
    daily, events, slow = features.daily, features.events, features.slow
    standings, privacy, exports = features.standings, features.privacy, services.export_queue
    threads = ThreadStore(services.database)
    return [
        Calls(features.calls),
        Coach(Reviews(services.review_workers), access, tables, messages),
        DailyDeals(daily.deals, daily.boards, messages, services.sharing),
        Events(
            events.service,
            events.access,
            events.organising,
            events.hands,
            events.messages,
            preferences,
            clock,
        ),
        Export(exports, preferences),
        GatewayEvents(bot.jobs, bot.shard, services.uptime, delivery),
        Deletions(services.manager, tables, messages, delivery, threads, features.all),
        Guide(access, services.history),
        Hands(tables, messages, services.cpu, services.floods, slow, {EVENT.kind: events.own_hand}),
        History(access, services.history),
        Inbox(slow, tables, messages, preferences, clock),
        Lobby(access, tables, messages),
        Moderation(access, tables, standings.voids, standings.void_marks, events.service),
        Opening(services.opener),
        OwnPreferences(slow, delivery.direct, clock),
        Privacy(bot, privacy.eraser, privacy.removed, standings.updater, exports, clock),
        Settings(bot, preferences, clock, daily.deals, daily.mornings),
        Standings(access, standings.replies, events.service),
        Watch(tables, services.table_store, messages),
    ]


async def setup(bot: Yozure) -> None:
    services = bot.services
    router = Router(
        services.access,
        services.table_messages,
        services.preferences,
        bot.features.privacy.renamer,
        services.floods,
        services.unanswered,
        services.delivery.emoji,
        services.database.shards,
        services.clock,
    )
    await bot.add_cog(router)
    games = {
        each: app_commands.Group(name=each, description=localised(f"{each}-blurb"))
        for each in GAMES
    }
    for cog in _cogs(bot):
        await bot.add_cog(cog)
        for declared in cog.declare():
            if not isinstance(declared, Command):
                router.route(declared)
            elif group := games[declared.game] if declared.game else declared.group:
                group.add_command(router.slash_command(declared))
                bot.tree.add_command(group, override=True)
            else:
                bot.tree.add_command(router.slash_command(declared))
