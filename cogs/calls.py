"""*Call me*, and stopping it."""

from bot.app.client import Yozure
from bot.discord.reply import Reply
from bot.features.calls.feature import CallsFeature
from bot.features.calls.screens import request_screen
from bot.i18n.refusal import Refusal
from cogs.access import require_installed
from cogs.base import Cog
from data import scopes


def _server(reply: Reply) -> int:
    if (server_id := scopes.server_of(reply.scope_id)) is None:
        raise Refusal("refused-needs-server")
    return server_id


class Calls(Cog):
    def __init__(self, bot: Yozure, calls: CallsFeature) -> None:
        super().__init__(bot)
        self._calls = calls

    async def cog_load(self) -> None:
        self.on_press(callme=self.show, callfor=self.ask)

    async def show(self, reply: Reply) -> None:
        request = await self._calls.request_of(_server(reply), reply.person.id)
        await reply.private(request_screen(request, reply.t))

    async def ask(self, reply: Reply, game: str, on: str) -> None:
        if game:
            require_installed(game)
        await self._calls.ask(_server(reply), reply.person.id, game or None, on == "1")
        request = await self._calls.request_of(reply.scope_id, reply.person.id)
        await reply.show(request_screen(request, reply.t))


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Calls(bot, bot.features.calls))
