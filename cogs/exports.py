"""`/export`: a server's results for a spreadsheet."""

from bot.discord.export_queue import ExportQueue
from bot.discord.reply import Reply
from bot.features.exports.spreadsheet import results_files
from cogs.base import Cog, Command, Declarations
from data.preferences import PreferenceStore


class Export(Cog):
    queue: ExportQueue
    preferences: PreferenceStore

    def declare(self) -> Declarations:
        yield Command("export", self.export, moderators=True)

    async def export(self, reply: Reply) -> None:
        server = await self.preferences.of_server(reply.scope_id)
        which = (reply.scope_id, server.time_zone, reply.t.language)
        await self.queue.send(reply, reply.t("export-ready"), results_files, *which)
