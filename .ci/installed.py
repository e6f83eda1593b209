"""Run outside the checkout: the package must bring its migrations, strings, cogs and font."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import bot
from bot.app.client import open_bot
from bot.app.settings import Settings
from bot.games.registry import RENDERERS
from bot.games.renderer import SeatHolder
from bot.i18n import translator
from engine import match
from engine.dealer import SeededDealer
from engine.registry import GAMES


async def main():
    assert "site-packages" in bot.__file__
    with TemporaryDirectory() as folder:
        async with open_bot(Settings(database=Path(folder, "new.sqlite3"))) as client, client:
            await client.load_cogs()
            assert {command.name for command in client.tree.get_commands()} >= set(GAMES)
    for name, game in GAMES.items():
        state, _ = match.begin(game, 4, {}, SeededDealer("seed"))
        picture = RENDERERS[name].table_picture(
            state.view(None), [SeatHolder("夜", False)] * 4, translator("ja")
        )
        assert picture.draw().startswith(b"\x89PNG")


asyncio.run(main())
