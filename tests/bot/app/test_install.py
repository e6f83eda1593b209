import multiprocessing.synchronize
import shutil
import sys

import pytest

from tests.support.databases import environment_for, on_both
from tests.support.host import running, yozure
from tests.support.loopback import payloads
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import until
from tests.support.wording import says


async def test_the_module_starts_the_bot(server):
    async with BotProcess(server, (sys.executable, "-m", "bot")) as bot:
        assert server.gateway.is_ready()
        assert await bot.terminate() == 0


@pytest.mark.parametrize("locale", ["en-US", "ja"])
async def test_a_server_with_the_commands_but_no_bot_gets_the_invite(server, locale):
    channel, ann = server.add_channel(), server.add_user("Ann", locale=locale)
    server.remove_guild(channel.guild)
    async with running(server):
        server.slash(ann, channel, "yozure start")
        (answer,) = await until(lambda: server.visible(ann, channel))
    assert (
        answer.ephemeral
        and says(answer, "refused-no-bot", locale[:2])
        and "scope=bot" in answer.text
    )


@pytest.mark.parametrize("is_right", [False, True])
async def test_an_install_link_that_adds_no_bot_is_pointed_out(
    server, monkeypatch, caplog, is_right
):
    install = {"scopes": ["applications.commands", *["bot"] * is_right], "permissions": "0"}
    config = {"integration_types_config": {"0": {"oauth2_install_params": install}}}
    application = payloads.application() | config
    monkeypatch.setattr(payloads, "application", lambda: application)
    async with running(server):
        result = await yozure("doctor")
    assert result.exit_code == 0
    assert ("but no bot" in result.stdout) == ("but no bot" in caplog.text) == (not is_right)


@on_both
async def test_only_a_new_database_is_warned_of(server, location, monkeypatch, caplog):
    for name, value in environment_for(location).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("data.db.shard_locks.IDENTIFY_GAP", 0)
    for _ in range(2):
        async with running(server):
            assert caplog.text.count("Created a new, empty database") == 1


async def test_a_server_that_adds_the_bot_is_logged_by_number(server, caplog):
    server.add_guild()
    async with running(server):
        await until(lambda: "Ready as" in caplog.text)
        added = server.add_guild("Secret Club")
        await until(lambda: f"Server {added.id} has added us" in caplog.text)
    assert caplog.text.count("has added us") == 1 and "Secret Club" not in caplog.text


async def test_run_and_doctor_name_the_faults_of_the_machine(server, home, monkeypatch, caplog):
    def no_semaphores(*_, **__):
        raise OSError(38, "Function not implemented")

    nearly_full = shutil.disk_usage(home)._replace(free=3 * 2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    monkeypatch.setattr(multiprocessing.synchronize.SemLock, "__init__", no_semaphores)
    async with running(server):
        result = await yozure("doctor")
    assert result.exit_code == 1
    for words in ("has only 3 MiB free", "/dev/shm"):
        assert words in caplog.text and words in result.stdout
