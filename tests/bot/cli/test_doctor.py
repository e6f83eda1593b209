import pytest

from data import migrations
from data.db.database import Database
from data.db.sql import SQLITE
from tests.support.databases import environment_for, on_both
from tests.support.doctor import failures
from tests.support.host import contents, damage, running, use_scripts, yozure
from tests.support.loopback import payloads
from tests.support.loopback.server import until


async def test_before_the_first_run_it_gives_the_invite_and_makes_nothing(server, home):
    result = await yozure("doctor")
    assert result.exit_code == 0
    assert f"client_id={payloads.application()['id']}" in result.stdout
    assert "User Install" in result.stdout and "integration_type=1" not in result.stdout
    assert (contents(home), server.commands.registered, server.gateway.identifies) == ({}, {}, 0)


async def test_beside_a_running_bot_all_is_well(server, database):
    server.commands.user_installs = True
    async with running(server):
        await until(database.with_name(f"{database.name}.health").exists)
        await until(lambda: list(database.parent.glob("backups/*.sqlite3")))
        result = await yozure("doctor")
        assert [line.split()[0] for line in result.stdout.splitlines()] == ["ok"] * 9
        assert "integration_type=1" in result.stdout
        assert server.gateway.is_ready() and server.gateway.identifies == 1


async def test_commands_that_differ_are_named_and_a_restart_cures_them(server):
    async with running(server):
        commands = server.commands.registered
    commands["yozure"]["options"].pop()
    (line,) = await failures()
    assert "Out of date: /yozure. Start or restart" in line
    async with running(server):
        assert await failures() == []
    commands = server.commands.registered
    commands["music"] = {**commands.pop("help"), "name": "music"}
    (line,) = await failures()
    assert "Not registered: /help; Not Yozure's: /music." in line


@on_both
async def test_commands_that_a_new_version_has_yet_to_register_are_no_failure(
    server, location, monkeypatch
):
    for name, value in environment_for(location).items():
        monkeypatch.setenv(name, value)
    with monkeypatch.context() as earlier_version:
        earlier_version.setattr("cogs.privacy.Privacy.declare", lambda _: ())
        async with running(server):
            assert "privacy" not in server.commands.registered
    result = await yozure("doctor")
    assert result.exit_code == 0 and "note  Commands" in result.stdout


async def test_a_missing_privacy_policy_is_noted(server, monkeypatch):
    application = payloads.application() | {"privacy_policy_url": None}
    monkeypatch.setattr(payloads, "application", lambda: application)
    result = await yozure("doctor")
    assert result.exit_code == 0
    assert "note  Portal    The application has no privacy policy" in result.stdout


async def test_an_older_database_is_not_migrated(database, monkeypatch):
    async with Database.open(database):
        scripts = migrations.migrations(SQLITE)
    before = database.read_bytes()
    use_scripts(monkeypatch, [*scripts, "DROP TABLE notes;"])
    assert "will be backed up and upgraded" in (await yozure("doctor")).stdout
    assert database.read_bytes() == before


async def test_one_failure_does_not_hide_the_next(database):
    async with Database.open(database):
        pass
    damage(database)
    first, second = await failures()
    assert "yozure restore FILE" in first and "DISCORD_TOKEN is not set" in second


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "also.not-a-real.token"),
        ("YOZURE_CPU_PAUSE", "slow"),
        ("YOZURE_DATABASE", "."),
        ("YOZURE_DATABASE", f"{__file__}/y.db"),
        ("YOZURE_API_URL", "http://DEAD/api/v10"),
        ("YOZURE_GATEWAY_URL", "ws://me:not-a-real@DEAD"),
    ],
)
async def test_a_failure_names_its_setting(server, monkeypatch, dead_end, name, value):
    monkeypatch.setenv(name, value.replace("DEAD", dead_end))
    assert name in (await failures())[0]


async def test_portal_switches_that_break_the_bot(server, monkeypatch):
    switches = {"bot_require_code_grant": True, "interactions_endpoint_url": "https://x.invalid"}
    application = payloads.application() | switches
    monkeypatch.setattr(payloads, "application", lambda: application)
    first, second = await failures()
    assert "Interactions Endpoint URL" in first and "Code Grant" in second
