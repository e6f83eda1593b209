import sys

import pytest

from tests.hosting.host import running
from tests.loopback.process import BotProcess
from tests.loopback.server import until


async def test_the_module_starts_the_bot(server):
    async with BotProcess(server, (sys.executable, "-m", "bot")) as bot:
        assert server.gateway.is_ready()
        assert await bot.terminate() == 0


@pytest.mark.parametrize(("locale", "words"), [("en-US", "[add me]"), ("ja", "ボット本体")])
async def test_a_server_with_the_commands_but_no_bot_gets_the_invite(server, locale, words):
    channel, ann = server.add_channel(), server.add_user("Ann", locale=locale)
    server.remove_guild(channel.guild)
    async with running(server):
        server.slash(ann, channel, "yozure start")
        (answer,) = await until(lambda: server.visible(ann, channel))
    assert answer.ephemeral and words in answer.text and "scope=bot" in answer.text
