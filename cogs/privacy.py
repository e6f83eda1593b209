"""`/privacy`: what is stored about a person, a copy of it, and its erasure."""

import logging

import discord

from bot.app.jobs import attempt
from bot.discord.export_queue import ExportQueue
from bot.discord.reply import Reply
from bot.features.privacy.erasure import Eraser
from bot.features.privacy.personal_data import personal_files
from bot.features.privacy.removed_servers import GRACE_DAYS, RemovedServers
from bot.features.privacy.screens import Host, confirm_erasure_screen, privacy_screen
from bot.features.standings.updater import StandingsUpdater
from bot.i18n.refusal import Refusal
from bot.runtime.clock import Clock
from bot.ui.screen import Screen
from cogs.base import Buttons, Cog, Command, Declarations
from data.db.connection import StoreError

log = logging.getLogger(__name__)


class Privacy(Cog):
    client: discord.Client
    eraser: Eraser
    removed: RemovedServers
    updater: StandingsUpdater
    exports: ExportQueue
    clock: Clock

    def declare(self) -> Declarations:
        yield Command("privacy", self.explain)
        yield Buttons(
            privacy=self.explain, mydata=self.download, erasing=self.confirm, erase=self.erase
        )

    async def explain(self, reply: Reply) -> None:
        application = self.client.application
        assert application
        owner = (application.team and application.team.owner) or application.owner
        host = Host(owner.id, owner.name, application.privacy_policy_url)
        await reply.show(privacy_screen(GRACE_DAYS, host, reply.t))

    async def download(self, reply: Reply) -> None:
        await reply.think()
        await self.updater.catch_up_for(reply.person.id)
        note, now = reply.t("privacy-download"), self.clock.now()
        await self.exports.send(reply, note, personal_files, reply.person.id, now)

    async def confirm(self, reply: Reply) -> None:
        await reply.show(confirm_erasure_screen(reply.person.id, reply.t))

    async def erase(self, reply: Reply, user_id: str) -> None:
        if user_id != str(reply.person.id):
            raise Refusal("refused-unknown-button")
        await reply.defer()
        try:
            is_done = await self.eraser.forget(reply.person.id)
        except StoreError as error:
            log.error("An erasure was cut short: %s", error)
            raise Refusal("privacy-interrupted") from None
        elsewhere = "" if is_done else reply.t("privacy-erased-soon")
        await reply.show(Screen([reply.t("privacy-erased"), elsewhere]))

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_remove")
    async def came_or_went(self, guild: discord.Guild) -> None:
        if self.client.is_ready():
            await attempt("Noting a server", self.removed.note(guild.id))
