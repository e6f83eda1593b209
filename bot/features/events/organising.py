"""What an organiser does: creating and editing an event, and moving it on."""

from dataclasses import dataclass
from functools import partial
from zoneinfo import ZoneInfo

import discord

from bot.discord.reply import Reply
from bot.features.events import dates, entry, forms, house_rules, roles, steps, terms, times
from bot.features.events.access import may_organise, require_organiser
from bot.features.events.messages import EventMessages
from bot.features.events.screens import dialogs, editing
from bot.features.events.service import EventService
from bot.features.events.steps import EventStep
from bot.features.events.terms import EventTerms
from bot.i18n.refusal import Refusal
from bot.runtime.clock import Clock
from bot.tables.opening import Opener
from bot.tables.table import Pace
from bot.ui import form
from bot.ui.custom_ids import custom_id
from bot.ui.names import visible
from bot.ui.screen import Screen
from data.event import Event
from data.preferences import PreferenceStore

_CONFIRMED = "yes"


@dataclass
class Organising:
    _events: EventService
    _messages: EventMessages
    _opener: Opener
    _preferences: PreferenceStore
    _clock: Clock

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
        server = await self._opener.check_channel(reply)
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
        zone, now = ZoneInfo(time_zone), self._clock.now()
        return times.read(typed, zone, now, reply.t.language == "ja") if typed else None

    async def _create(self, reply: Reply, chosen: EventTerms) -> None:
        event = await self._events.create(reply.scope_id, reply.channel_id, reply.person.id, chosen)
        await reply.show(dialogs.created_screen(event, reply.t))

    async def edit(self, reply: Reply, event: Event, name: str = "") -> None:
        require_organiser(reply, event)
        entry.require_open(event)
        offered = forms.forms(event, await self._zone(event), reply.t)
        if name in offered:
            await reply.form(offered[name])
        else:
            await reply.show(editing.edit_screen(event, offered, reply.t))

    async def save_edit(self, reply: Reply, event: Event, name: str, *answers: str) -> None:
        require_organiser(reply, event)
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
        return (await self._preferences.of_server(event.scope_id)).time_zone

    async def next_season(self, reply: Reply, event: Event, answer: str = "") -> None:
        require_organiser(reply, event)
        await self._opener.check_channel(reply)
        chosen = terms.next_season(event, self._clock.now())
        if answer == _CONFIRMED:
            await self._create(reply, chosen)
        else:
            await reply.show(editing.next_season_screen(event, chosen, reply.t))

    async def step(
        self, reply: Reply, event: Event, after_round: str, name: str, answer: str = ""
    ) -> None:
        step, t, number = EventStep(name), reply.t, int(after_round)
        wisher = None if may_organise(reply, event.user_id) else reply.person.id
        if wisher is None and answer != _CONFIRMED:
            now = self._clock.now()
            people = steps.to_seat(event, number, step, now)
            if text := dialogs.question(event, step, people, now, t):
                confirmed = custom_id("eventstep", event.id, number, step, _CONFIRMED)
                await reply.show(dialogs.confirm_screen(event, text, confirmed, t))
                return
        event = await self._events.step(event.id, number, step, wisher)
        if event.is_open and event.round == number:
            await self._messages.answer(reply, event, t("event-wished", quorum=steps.quorum(event)))
        elif reply.on_private_message:
            await reply.update(Screen([t(f"event-done-{step}")]))

    async def stop_tables(
        self, reply: Reply, event: Event, after_round: str, answer: str = ""
    ) -> None:
        require_organiser(reply, event)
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
