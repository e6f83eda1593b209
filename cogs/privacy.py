"""`/privacy`: what is stored about a person, a copy of it, and its erasure."""

import logging
from functools import partial

import discord

from bot.app.client import Yozure
from bot.app.jobs import attempt
from bot.discord.reply import Reply
from bot.features.privacy.feature import PrivacyFeature
from bot.features.privacy.personal_data import personal_files
from bot.features.privacy.removed_servers import GRACE_DAYS
from bot.features.privacy.screens import Host, confirm_erasure_screen, privacy_screen
from bot.features.standings.updater import StandingsUpdater
from bot.i18n.refusal import Refusal
from bot.ui.screen import Screen
from cogs.base import Cog
from data.db.database import StoreError

log = logging.getLogger(__name__)


class Privacy(Cog):
    def __init__(self, bot: Yozure, privacy: PrivacyFeature, updater: StandingsUpdater) -> None:
        super().__init__(bot)
        self._eraser, self._removed, self._updater = privacy.eraser, privacy.removed, updater

    async def cog_load(self) -> None:
        self.command("privacy", self.explain)
        self.on_press(
            privacy=self.explain, mydata=self.download, erasing=self.confirm, erase=self.erase
        )

    async def explain(self, reply: Reply) -> None:
        application = self.bot.application
        assert application
        owner = (application.team and application.team.owner) or application.owner
        host = Host(owner.id, owner.name, application.privacy_policy_url)
        await reply.show(privacy_screen(GRACE_DAYS, host, reply.t))

    async def download(self, reply: Reply) -> None:
        await reply.think()
        await self._updater.catch_up_for(reply.person.id)
        database, now = self.services.database.path, self.services.clock.now()
        job = partial(personal_files, database, reply.person.id, now)
        await self.services.export_queue.send(reply, job, reply.t("privacy-download"))

    async def confirm(self, reply: Reply) -> None:
        await reply.show(confirm_erasure_screen(reply.person.id, reply.t))

    async def erase(self, reply: Reply, user_id: str) -> None:
        if user_id != str(reply.person.id):
            raise Refusal("refused-unknown-button")
        await reply.defer()
        try:
            is_done = await self._eraser.forget(reply.person.id)
        except StoreError as error:
            log.error("An erasure was cut short: %s", error)
            raise Refusal("privacy-interrupted") from None
        elsewhere = "" if is_done else reply.t("privacy-erased-soon")
        await reply.show(Screen([reply.t("privacy-erased"), elsewhere]))

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_remove")
    async def came_or_went(self, guild: discord.Guild) -> None:
        if self.bot.is_ready():
            await attempt("Noting a server", self._removed.note(guild.id))


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Privacy(bot, bot.features.privacy, bot.features.standings.updater))
