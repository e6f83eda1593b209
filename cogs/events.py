"""`/event`: game nights and leagues. All but creating and listing them is buttons."""

from functools import partial

import discord
from discord.app_commands import Group, Range

from bot.app.registration import IN_SERVERS, localised
from bot.discord.reply import Reply
from bot.features.events import dates, entry, steps, times
from bot.features.events.access import EventAccess, require_organiser
from bot.features.events.hands import EventHands
from bot.features.events.messages import EventMessages
from bot.features.events.organising import Organising
from bot.features.events.rules_option import rule_choices
from bot.features.events.screens import dialogs
from bot.features.events.screens.card import event_screen
from bot.features.events.screens.details import Tab, details_screen
from bot.features.events.service import EventService
from bot.features.events.terms import LONGEST_DESCRIPTION, LONGEST_NAME
from bot.features.events.times.option import StartTime
from bot.runtime.clock import Clock
from bot.tables.table import Pace
from bot.ui.screen import Screen
from cogs.base import Buttons, Cog, Command, Declarations, Param
from data.event import Event
from data.preferences import PreferenceStore
from engine.registry import GAMES


def _params(start: StartTime) -> tuple[Param, ...]:
    repeats = {each: f"event-repeat-{each}" for each in dates.REPEATS}
    time = Range[str, None, times.LONGEST]
    return (
        Param("game", "param-event-game", choices={g: f"{g}-name" for g in GAMES}, required=True),
        Param("name", "param-event-name", Range[str, 1, LONGEST_NAME], required=True),
        Param("start", "param-event-start", time, autocomplete=start.choices),
        Param("pace", "param-event-pace", choices={pace: f"pace-{pace}" for pace in Pace}),
        Param("best", "param-event-best", Range[int, 1, steps.MOST_ROUNDS]),
        Param("repeat", "param-event-repeat", choices=repeats),
        Param("rounds", "param-event-rounds", Range[int, 1, steps.MOST_ROUNDS]),
        Param("final", "param-event-final", bool),
        Param("role", "param-event-role", discord.Role),
        Param("rules", "param-event-rules", Range[str, None, 400], autocomplete=rule_choices),
        Param("description", "param-event-description", Range[str, 1, LONGEST_DESCRIPTION]),
    )


class Events(Cog):
    events: EventService
    access: EventAccess
    organising: Organising
    hands: EventHands
    messages: EventMessages
    preferences: PreferenceStore
    clock: Clock

    def declare(self) -> Declarations:
        about, start = localised("command-event"), StartTime(self.preferences, self.clock)
        group = Group(name="event", description=about, allowed_contexts=IN_SERVERS)
        yield Command("create", self.organising.create, _params(start), group=group)
        yield Command("list", self.list_events, group=group)
        yield Buttons(events=self.list_events)
        at_event = Buttons(
            event=self.look,
            eventshow=self.show,
            eventinfo=self.details,
            eventpage=self.turn_page,
            eventjoin=self.join,
            eventout=self.sit_out,
            eventbench=self.sit_others_out,
            eventhand=self.hands.show,
            eventstep=self.organising.step,
            eventstop=self.organising.stop_tables,
            eventnext=self.organising.next_season,
            eventedit=self.organising.edit,
            eventset=self.organising.save_edit,
        )
        yield Buttons({key: partial(self.access.at_event, each) for key, each in at_event.items()})

    async def list_events(self, reply: Reply, page: str = "0") -> None:
        seen, winners = await self.access.listed(reply), await self.events.winners(reply.scope_id)
        await reply.show(dialogs.list_screen(seen, winners, int(page), reply.t))

    async def look(self, reply: Reply, event: Event, _table_id: str) -> None:
        """From a finished game, whose result stays where it is."""
        await reply.private(event_screen(event, reply.t))

    async def show(self, reply: Reply, event: Event) -> None:
        await reply.show(event_screen(event, reply.t))

    async def details(self, reply: Reply, event: Event) -> None:
        await reply.private(self._page(reply, event, Tab.STANDINGS, 0))

    async def turn_page(self, reply: Reply, event: Event, tab: str, page: str) -> None:
        await reply.show(self._page(reply, event, Tab(tab), int(page)))

    def _page(self, reply: Reply, event: Event, tab: Tab, page: int) -> Screen:
        is_moderator = reply.interaction.permissions.manage_guild
        return details_screen(event, reply.person.id, is_moderator, tab, page, reply.t)

    async def join(self, reply: Reply, event: Event) -> None:
        event = await self.events.apply(event.id, entry.join, reply.person)
        is_pinged = (await self.preferences.of_player(reply.person.id)).pings
        await self.messages.answer(reply, event, dialogs.joined_text(event, is_pinged, reply.t))

    async def sit_out(self, reply: Reply, event: Event) -> None:
        event = await self.events.apply(event.id, entry.sit_out, [reply.person.id])
        await self.messages.answer(
            reply, event, dialogs.sat_out_text(event, reply.person.id, reply.t)
        )

    async def sit_others_out(self, reply: Reply, event: Event, *chosen: str) -> None:
        require_organiser(reply, event)
        who, now = [int(each) for each in chosen], self.clock.now()
        event = await self.events.apply(event.id, entry.sit_others_out, reply.person.id, who, now)
        await self.turn_page(reply, event, Tab.STANDINGS, "0")
