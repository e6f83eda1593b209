"""*Call me*, and stopping it."""

from bot.discord.reply import Reply
from bot.features.calls.feature import CallsFeature
from bot.features.calls.screens import request_screen
from bot.i18n.refusal import Refusal
from bot.tables.access import require_installed
from cogs.base import Buttons, Cog, Declarations
from data import scopes


def _server(reply: Reply) -> int:
    if (server_id := scopes.server_of(reply.scope_id)) is None:
        raise Refusal("refused-needs-server")
    return server_id


class Calls(Cog):
    calls: CallsFeature

    def declare(self) -> Declarations:
        yield Buttons(callme=self.show, callfor=self.ask)

    async def show(self, reply: Reply) -> None:
        request = await self.calls.request_of(_server(reply), reply.person.id)
        await reply.private(request_screen(request, reply.t))

    async def ask(self, reply: Reply, game: str, on: str) -> None:
        if game:
            require_installed(game)
        await self.calls.ask(_server(reply), reply.person.id, game or None, on == "1")
        request = await self.calls.request_of(reply.scope_id, reply.person.id)
        await reply.show(request_screen(request, reply.t))
