"""`yozure doctor`: checks what the bot needs, and changes nothing."""

import asyncio
import logging
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import discord

from bot import connection, envfile, logs, registration, settings
from bot.client import open_bot
from bot.delivery.permissions import invite_link
from data import schema


class _Report:
    def __init__(self) -> None:
        self.token = ""
        self.has_failed = False

    def ok(self, subject: str, text: str) -> None:
        self._say("ok", subject, text)

    def note(self, subject: str, text: str) -> None:
        self._say("note", subject, text)

    def fail(self, subject: str, text: str) -> None:
        self.has_failed = True
        self._say("FAIL", subject, text)

    def _say(self, verdict: str, subject: str, text: str) -> None:
        for line in logs.redact(text, self.token).splitlines():
            click.echo(f"{verdict:<5} {subject:<9} {line}")


@click.command()
def doctor() -> None:
    """Check the settings, database, token and commands.

    It also prints the invite link. It changes nothing, and is safe while the bot runs.
    """
    report = _Report()
    if chosen := _check_settings(report):
        report.token = chosen.token.get_secret_value()
        logs.start(report.token, logging.ERROR)
        is_new = _check_database(report, chosen.database)
        asyncio.run(_check_discord(report, chosen, is_new))
    sys.exit(1 if report.has_failed else 0)


def _check_settings(report: _Report) -> settings.Settings | None:
    try:
        chosen, warnings = settings.load()
    except settings.BadSettings as error:
        report.fail("Settings", str(error))
        return None
    path = envfile.find(Path.cwd())
    report.ok("Settings", f"From the environment and {path}" if path else "From the environment")
    for warning in warnings:
        report.note("Settings", warning)
    return chosen


def _check_database(report: _Report, path: Path) -> bool:
    """Returns whether the bot has yet to run."""
    path = path.resolve()
    try:
        version = schema.version_of(path)
        schema.check_writable(path)
        if version:
            schema.check_intact(path)
    except schema.UnusableDatabase as error:
        report.fail("Database", f"YOZURE_DATABASE: {error}")
        return False
    if not version:
        report.note("Database", f"{path} will be created by `yozure run`.")
    elif version < len(schema.migrations()):
        report.note("Database", f"{path} will be backed up and upgraded by `yozure run`.")
    else:
        report.ok("Database", f"{path} (schema {version})")
    return not version


async def _check_discord(report: _Report, chosen: settings.Settings, is_new: bool) -> None:
    # A bare client, since the bot's own would register its commands as it logs in.
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            application = await connection.log_in(client, chosen)
            report.ok("Token", f"Logs in as {client.user}")
            report.ok("Invite", invite_link(application.id))
            for fault in connection.portal_faults(application):
                report.fail("Portal", fault)
            with connection.explained(chosen):
                async with asyncio.timeout(connection.PATIENCE):
                    registered = await registration.registered(client)
            _check_commands(report, await _our_commands(), registered, is_new)
            await connection.try_gateway(client, chosen)
            report.ok("Gateway", "Accepts a connection")
        except settings.BadSettings as error:
            report.fail("Token", str(error))
        except connection.Unreachable as error:
            report.fail("Discord", str(error))


async def _our_commands() -> registration.Commands:
    with TemporaryDirectory(prefix="yozure-") as folder:
        scratch = settings.Settings(database=Path(folder) / "scratch.sqlite3")
        async with open_bot(scratch) as bot, bot:
            await bot.load_cogs()
            return await registration.ours(bot.tree)


def _check_commands(
    report: _Report, ours: registration.Commands, registered: registration.Commands, is_new: bool
) -> None:
    if is_new and not registered:
        report.note("Commands", "They will be registered by `yozure run`.")
    elif differences := registration.differences(ours, registered):
        advice = "Start or restart `yozure run`, and let no other program use this token."
        report.fail("Commands", f"{'; '.join(differences)}. {advice}")
    else:
        report.ok("Commands", f"All {len(ours)} are registered")
