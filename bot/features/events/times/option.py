"""A command's option for a start time, which shows how it is read as one types."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord
from discord.app_commands import Choice

from bot.features.events import times
from bot.i18n import Translator, language_of, translator
from bot.i18n.refusal import Refusal
from bot.runtime.clock import Clock
from data.preferences import PreferenceStore

_LONGEST_CHOICE = 100


class StartTime:
    def __init__(self, preferences: PreferenceStore, clock: Clock) -> None:
        self._preferences, self._clock = preferences, clock

    async def choices(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if interaction.guild_id is None:
            return []
        server = await self._preferences.of_server(interaction.guild_id)
        own = await self._preferences.of_player(interaction.user.id)
        t = translator(own.language or language_of(interaction.locale.value))
        found = offers(typed, ZoneInfo(server.time_zone), self._clock.now(), t)
        return [Choice(name=label, value=text) for label, text in found.items()]


def offers(typed: str, zone: ZoneInfo, now: float, t: Translator) -> dict[str, str]:
    """Each label, with what choosing it sends. If there is no reading, the label says why."""
    typed = typed.strip()[: times.LONGEST] or "20:00"
    month_first = t.language == "ja"
    try:
        moments = times.readings(typed, zone, now, month_first)
    except Refusal as refusal:
        return {t(refusal.key, **refusal.arguments).replace("`", "")[:_LONGEST_CHOICE]: typed}
    behind = {each: times.zone_behind(each, typed, zone, now, month_first) for each in moments}
    # With one reading the words are sent as they are, since `now` moves on.
    return {
        _label(each, own, t): times.spell_in(each, own, zone) if len(moments) > 1 else typed
        for each, own in behind.items()
        if times.is_near(each, now)
    }


def _label(moment: float, zone: ZoneInfo, t: Translator) -> str:
    """It reads as that moment too: Discord sends the label of a choice that is then edited."""
    day, clock, *offset = times.spell(moment, zone).split()
    weekday = datetime.fromtimestamp(moment, zone).weekday()
    return t(
        "start-reading", day=day, weekday=weekday, clock=clock, zone="".join(offset) or zone.key
    )
