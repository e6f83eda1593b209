"""Help and rules."""

from bot.client import Yozure
from bot.delivery.reply import Reply
from bot.scenes import cast, rulebook
from bot.scenes.routes import route
from bot.scenes.screen import Block, Button, Divider, Screen, Style
from bot.tables.table import Setup
from cogs.base import Cog
from engine.registry import GAMES


def _usual_setup(name: str, reply: Reply) -> Setup:
    game = GAMES[name]
    return Setup(name, game.default_seats, game.check(game.default_seats, {}), reply.t.language)


class Guide(Cog):
    async def cog_load(self) -> None:
        self.command("help", self.help, in_dms=True)
        for name in GAMES:
            self.command("rules", self.usual_rules, game=name, in_dms=True)
        self.route(rules=self.rules, page=self.page)

    async def help(self, reply: Reply) -> None:
        t = reply.t
        blocks: list[Block] = []
        for name in GAMES:
            blocks += [
                f"**{cast.game_title(name, t)}** `/{name} start`\n{t(f'{name}-blurb')}",
                (
                    Button(t("button-tutorial"), route("tutorial", name), Style.BLUE),
                    rulebook.rules_button(_usual_setup(name, reply), t),
                ),
            ]
        await reply.private(Screen([*blocks, Divider(), t("help", game=next(iter(GAMES)))]))

    async def usual_rules(self, reply: Reply, name: str) -> None:
        await reply.private(rulebook.rules_screen(_usual_setup(name, reply), 0, reply.t))

    async def rules(self, reply: Reply, name: str, seats: str, options: str) -> None:
        setup = rulebook.unpack(name, seats, options, reply.t)
        await reply.private(rulebook.rules_screen(setup, 0, reply.t))

    async def page(self, reply: Reply, name: str, seats: str, options: str, page: str) -> None:
        setup = rulebook.unpack(name, seats, options, reply.t)
        await reply.update(rulebook.rules_screen(setup, int(page), reply.t))


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Guide(bot))
