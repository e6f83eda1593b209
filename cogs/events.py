"""`/event`: game nights and leagues. All but creating and listing them is buttons."""

from functools import partial
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from bot.app.client import Yozure
from bot.app.registration import IN_SERVERS, localised
from bot.discord.reply import Reply
from bot.features.events import dates, entry, forms, house_rules, roles, steps, terms, times
from bot.features.events.feature import EventsFeature
from bot.features.events.rules_option import HouseRules
from bot.features.events.screens import dialogs, editing
from bot.features.events.screens.card import event_screen
from bot.features.events.screens.details import Tab, details_screen
from bot.features.events.steps import EventStep
from bot.features.events.terms import LONGEST_DESCRIPTION, LONGEST_NAME, EventTerms
from bot.features.events.times.option import StartTime
from bot.i18n.refusal import Refusal
from bot.tables.table import Pace
from bot.ui import form
from bot.ui.custom_ids import custom_id
from bot.ui.names import visible
from bot.ui.screen import Screen
from cogs.access import require_installed
from cogs.base import Cog, Handler, Param
from cogs.lobby import check_channel
from data.event import Event
from data.events import Listing
from engine.registry import GAMES

_CONFIRMED = "yes"


def _params(start: StartTime) -> tuple[Param, ...]:
    return (
        Param("game", "param-event-game", choices={g: f"{g}-name" for g in GAMES}, required=True),
        Param("name", "param-event-name", app_commands.Range[str, 1, LONGEST_NAME], required=True),
        Param("start", "param-event-start", start),
        Param("pace", "param-event-pace", choices={pace: f"pace-{pace}" for pace in Pace}),
        Param("best", "param-event-best", app_commands.Range[int, 1, steps.MOST_ROUNDS]),
        Param(
            "repeat", "param-event-repeat", choices={e: f"event-repeat-{e}" for e in dates.REPEATS}
        ),
        Param("rounds", "param-event-rounds", app_commands.Range[int, 1, steps.MOST_ROUNDS]),
        Param("final", "param-event-final", bool),
        Param("role", "param-event-role", discord.Role),
        Param("rules", "param-event-rules", HouseRules),
        Param(
            "description",
            "param-event-description",
            app_commands.Range[str, 1, LONGEST_DESCRIPTION],
        ),
    )


def _may_organise(reply: Reply, user_id: int) -> bool:
    return reply.person.id == user_id or reply.interaction.permissions.manage_guild


def _require_organiser(reply: Reply, event: Event) -> None:
    if not _may_organise(reply, event.user_id):
        raise Refusal("event-refused-not-organiser")


class Events(Cog):
    def __init__(self, bot: Yozure, events: EventsFeature) -> None:
        super().__init__(bot)
        self._events, self._store = events.service, events.store
        self._manager, self._messages = events.manager, events.messages

    async def cog_load(self) -> None:
        about = localised("command-event")
        group = app_commands.Group(name="event", description=about, allowed_contexts=IN_SERVERS)
        start = StartTime(self.services.preferences, self.services.clock)
        self.command("create", self.create, *_params(start), group=group)
        self.command("list", self.list_events, group=group)
        self.bot.tree.add_command(group)
        handlers: dict[str, Handler] = {
            "event": self.look,
            "eventshow": self.show,
            "eventinfo": self.details,
            "eventpage": self.turn_page,
            "eventjoin": self.join,
            "eventout": self.sit_out,
            "eventbench": self.sit_others_out,
            "eventhand": self.hand,
            "eventstep": self.step,
            "eventstop": self.stop_tables,
            "eventnext": self.next_season,
            "eventedit": self.edit,
            "eventset": self.save_edit,
        }
        self.on_press(events=self.list_events)
        self.on_press(**{name: partial(self._at_event, each) for name, each in handlers.items()})

    async def _at_event(self, handler: Handler, reply: Reply, event_id: str, *rest: str) -> None:
        event = await self._visible(reply, int(event_id))
        advice = self._messages.pressed(event, reply)
        await handler(reply, event, *rest)
        if advice:
            await reply.private(Screen([advice]))

    async def _visible(self, reply: Reply, event_id: int) -> Event:
        event = await self._events.event(reply.scope_id, event_id)
        self.access.require_same(reply, event.created_at)
        require_installed(event.game)
        is_theirs = reply.person.id == event.user_id or event.entrant(reply.person.id) is not None
        if not await self._sees_event(reply, event.channel_id, is_theirs):
            raise Refusal("refused-unknown-button")
        return event

    async def _listed(self, reply: Reply) -> list[Listing]:
        theirs = await self._store.knowing(reply.scope_id, reply.person.id)
        return [
            each
            for each in await self._events.listed(reply.scope_id)
            if await self._sees_event(reply, each.channel_id, each.id in theirs)
        ]

    async def _sees_event(self, reply: Reply, channel_id: int, is_theirs: bool) -> bool:
        is_moderator = reply.interaction.permissions.manage_guild
        return is_theirs or is_moderator or await self.access.sees_channel(reply, channel_id)

    async def create(
        self,
        reply: Reply,
        game: str,
        name: str,
        start: str | None = None,
        pace: str = Pace.NORMAL,
        best: int | None = None,
        repeat: str = "",
        rounds: int | None = None,
        final: bool = False,
        role: discord.Role | None = None,
        rules: str = "",
        description: str = "",
    ) -> None:
        server = await check_channel(self.services, reply)
        if role:
            roles.require_pingable(role, reply.interaction)
        chosen = EventTerms(
            name=terms.clean_name(name),
            game=game,
            language=server.language or reply.t.language,
            pace=pace,
            best=best,
            starts_at=self._moment(reply, start, server.time_zone),
            time_zone=times.zone_of(start or "", ZoneInfo(server.time_zone)),
            repeat_days=dates.REPEATS.get(repeat, 0),
            rounds=rounds,
            has_final=final,
            role_id=role.id if role else None,
            description=visible(description),
            rules=house_rules.read(game, rules, reply.t),
        )
        await self._create(reply, chosen)

    def _moment(self, reply: Reply, typed: str | None, time_zone: str) -> float | None:
        zone, now = ZoneInfo(time_zone), self.services.clock.now()
        return times.read(typed, zone, now, reply.t.language == "ja") if typed else None

    async def _create(self, reply: Reply, chosen: EventTerms) -> None:
        event = await self._events.create(reply.scope_id, reply.channel_id, reply.person.id, chosen)
        await reply.show(dialogs.created_screen(event, reply.t))

    async def edit(self, reply: Reply, event: Event, name: str = "") -> None:
        _require_organiser(reply, event)
        entry.require_open(event)
        offered = forms.forms(event, await self._zone(event), reply.t)
        if name in offered:
            await reply.form(offered[name])
        else:
            await reply.show(editing.edit_screen(event, offered, reply.t))

    async def save_edit(self, reply: Reply, event: Event, name: str, *answers: str) -> None:
        _require_organiser(reply, event)
        zone, typed = await self._zone(event), form.answers(answers)
        read_time = partial(self._moment, reply, time_zone=zone)
        wanted = forms.wanted(event, name, typed, zone, read_time, reply.t)
        zone = times.zone_of(" ".join(typed.get("start", ())), ZoneInfo(zone))
        is_moderator = reply.interaction.permissions.manage_guild
        await self.edit(reply, await self._events.edit(event.id, wanted, zone, is_moderator))

    async def _zone(self, event: Event) -> str:
        """UTC is what an event has when nobody chose a zone, and the server may have one by now."""
        if event.time_zone != "UTC":
            return event.time_zone
        return (await self.services.preferences.of_server(event.scope_id)).time_zone

    async def next_season(self, reply: Reply, event: Event, answer: str = "") -> None:
        _require_organiser(reply, event)
        await check_channel(self.services, reply)
        chosen = terms.next_season(event, self.services.clock.now())
        if answer == _CONFIRMED:
            await self._create(reply, chosen)
        else:
            await reply.show(editing.next_season_screen(event, chosen, reply.t))

    async def list_events(self, reply: Reply, page: str = "0") -> None:
        seen, winners = await self._listed(reply), await self._events.winners(reply.scope_id)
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
        event = await self._events.join(event.id, reply.person)
        is_pinged = (await self.services.preferences.of_player(reply.person.id)).pings
        await self._answer(reply, event, dialogs.joined_text(event, is_pinged, reply.t))

    async def sit_out(self, reply: Reply, event: Event) -> None:
        event = await self._events.sit_out(event.id, [reply.person.id])
        await self._answer(reply, event, dialogs.sat_out_text(event, reply.person.id, reply.t))

    async def sit_others_out(self, reply: Reply, event: Event, *chosen: str) -> None:
        _require_organiser(reply, event)
        user_ids = [int(each) for each in chosen]
        event = await self._events.sit_others_out(event.id, reply.person.id, user_ids)
        await self.turn_page(reply, event, Tab.STANDINGS, "0")

    async def hand(self, reply: Reply, event: Event) -> None:
        """At their table; or a choice of them, in a league whose rounds overlap."""
        if event.unopened:
            event = await self._manager.when_opened(event.id)
        own = event.entrant(reply.person.id)
        tables = [table for table in event.in_play if own and own.number in table.entrants]
        if any(table.table_id is None for table in tables):
            raise Refusal("event-refused-opening")
        if not tables:
            why = "spectator" if event.final or not event.is_open else "no-game"
            is_in = own and own.is_in and why == "no-game"
            raise Refusal("event-refused-no-game-yet" if is_in else f"event-refused-{why}")
        if len(tables) > 1:
            await reply.private(dialogs.which_table_screen(tables, reply.t))
            return
        table = await self.tables.table(reply.scope_id, tables[0].table_id or 0)
        await self.show_hand(reply, table)

    async def step(
        self, reply: Reply, event: Event, after_round: str, name: str, answer: str = ""
    ) -> None:
        step, t, number = EventStep(name), reply.t, int(after_round)
        wisher = None if _may_organise(reply, event.user_id) else reply.person.id
        if wisher is None and answer != _CONFIRMED:
            now = self.services.clock.now()
            people = steps.to_seat(event, number, step, now)
            if text := dialogs.question(event, step, people, now, t):
                confirmed = custom_id("eventstep", event.id, number, step, _CONFIRMED)
                await reply.show(dialogs.confirm_screen(event, text, confirmed, t))
                return
        event = await self._events.step(event.id, number, step, wisher)
        if event.is_open and event.round == number:
            await self._answer(reply, event, t("event-wished", quorum=steps.quorum(event)))
        elif reply.on_private_message:
            await reply.update(Screen([t(f"event-done-{step}")]))

    async def stop_tables(
        self, reply: Reply, event: Event, after_round: str, answer: str = ""
    ) -> None:
        _require_organiser(reply, event)
        entry.require_open(event)
        is_moderator = reply.interaction.permissions.manage_guild
        if not (is_moderator or steps.may_stop_games(event, reply.person.id)):
            raise Refusal("event-refused-stop-as-player")
        if answer == _CONFIRMED:
            await self._events.stop_tables(event.id, int(after_round))
            await reply.show(Screen([reply.t("event-done-stop")]))
        else:
            text = reply.t("event-ask-stop", count=len(event.in_play))
            confirmed = custom_id("eventstop", event.id, event.round, _CONFIRMED)
            await reply.show(dialogs.confirm_screen(event, text, confirmed, reply.t))

    async def _answer(self, reply: Reply, event: Event, text: str) -> None:
        if reply.on_private_message:
            await reply.update(event_screen(event, reply.t))
        else:
            await self._messages.acknowledge(event, reply)
        await reply.private(Screen([text]))


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Events(bot, bot.features.events))
