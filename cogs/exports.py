"""`/export`: a server's results for a spreadsheet."""

from functools import partial

from bot.discord.reply import Reply
from bot.features.exports.spreadsheet import results_files
from cogs.base import Cog


class Export(Cog):
    async def cog_load(self) -> None:
        self.command("export", self.export, moderators=True)

    async def export(self, reply: Reply) -> None:
        server = await self.services.preferences.of_server(reply.scope_id)
        database, language = self.services.database.path, reply.t.language
        job = partial(results_files, database, reply.scope_id, server.time_zone, language)
        await self.services.export_queue.send(reply, job, reply.t("export-ready"))


setup = Export.setup
