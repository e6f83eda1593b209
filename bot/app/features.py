"""Every feature that runs something of its own. The others have only a cog."""

import discord

from bot.app.backups import erasure_lists
from bot.app.settings import Settings
from bot.features.calls.feature import CallsFeature
from bot.features.daily.feature import DailyFeature
from bot.features.events.feature import EventsFeature
from bot.features.feature import Feature
from bot.features.privacy.feature import PrivacyFeature
from bot.features.services import Services
from bot.features.slow.feature import SlowFeature
from bot.features.standings.feature import StandingsFeature
from data.erased import ErasedList


class Features:
    def __init__(self, client: discord.Client, settings: Settings, services: Services) -> None:
        self.standings = StandingsFeature(services)
        self.daily = DailyFeature(services)
        self.events = EventsFeature(services)
        self.slow = SlowFeature(services)
        self.calls = CallsFeature(services)
        erased = ErasedList(
            services.database, lambda: erasure_lists(settings, client.application_id)
        )
        self.privacy = PrivacyFeature(services, erased)

    @property
    def all(self) -> list[Feature]:
        """In the order above, which is that in which they hear of things."""
        return list(vars(self).values())
