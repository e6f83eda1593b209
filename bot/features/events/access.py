"""Who may see an event, and who may run it. Every button that names one is checked here."""

from bot.discord.reply import Reply
from bot.features.events.messages import EventMessages
from bot.features.events.service import EventService
from bot.i18n.refusal import Refusal
from bot.tables.access import Access, Handler, require_installed
from bot.ui.screen import Screen
from data.event import Event
from data.events import EventStore, Listing


def may_organise(reply: Reply, user_id: int) -> bool:
    return reply.person.id == user_id or reply.interaction.permissions.manage_guild


def require_organiser(reply: Reply, event: Event) -> None:
    if not may_organise(reply, event.user_id):
        raise Refusal("event-refused-not-organiser")


class EventAccess:
    def __init__(
        self, events: EventService, store: EventStore, messages: EventMessages, access: Access
    ) -> None:
        self._events, self._store, self._messages, self._access = events, store, messages, access

    async def at_event(self, handler: Handler, reply: Reply, event_id: str, *rest: str) -> None:
        event = await self._visible(reply, int(event_id))
        advice = self._messages.pressed(event, reply)
        await handler(reply, event, *rest)
        if advice:
            await reply.private(Screen([advice]))

    async def _visible(self, reply: Reply, event_id: int) -> Event:
        event = await self._events.event(reply.scope_id, event_id)
        self._access.require_same(reply, event.created_at)
        require_installed(event.game)
        is_theirs = reply.person.id == event.user_id or event.entrant(reply.person.id) is not None
        if not await self._sees_event(reply, event.channel_id, is_theirs):
            raise Refusal("refused-unknown-button")
        return event

    async def listed(self, reply: Reply) -> list[Listing]:
        theirs = await self._store.knowing(reply.scope_id, reply.person.id)
        return [
            each
            for each in await self._events.listed(reply.scope_id)
            if await self._sees_event(reply, each.channel_id, each.id in theirs)
        ]

    async def _sees_event(self, reply: Reply, channel_id: int, is_theirs: bool) -> bool:
        is_moderator = reply.interaction.permissions.manage_guild
        return is_theirs or is_moderator or await self._access.sees_channel(reply, channel_id)
