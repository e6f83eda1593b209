"""Every feature that runs something of its own. The others have only a cog."""

from functools import partial
from pathlib import Path

import discord

from bot.app.backups import copies_of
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
        erased = ErasedList(services.database, partial(_erasure_lists, settings, client))
        self.privacy = PrivacyFeature(services, erased)

    @property
    def all(self) -> list[Feature]:
        """In the order above, which is that in which they hear of things."""
        return list(vars(self).values())


def _erasure_lists(settings: Settings, client: discord.Client) -> list[Path]:
    """Named for the application, which outlasts a change of database, and may share a folder.

    A backup folder may be on another disk, and so be all that is left.
    """
    folders = [settings.database.parent]
    if settings.backup_folder is not False and not settings.database_url:
        folders.append(copies_of(settings).folder)
    return [folder / f"erased-{client.application_id}.txt" for folder in folders]
