"""`yozure doctor`: checks what the bot needs, and changes nothing."""

import asyncio
import logging
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import discord

from bot.app import connection, envfile, logs, machine, registration, settings
from bot.app.application import check_unopened
from bot.app.backups import copies_of, refuse_if_lost
from bot.app.client import open_bot
from bot.app.proxies import BadProxy
from bot.cli.health import examine
from bot.discord.permissions import invite_link
from bot.i18n import sources
from data import migrations
from data.db import notes, sqlite_file
from data.db.address import Address
from data.db.connection import StoreError, UnusableDatabase
from data.db.copies import NoRoom, age_of
from data.db.damage import DamagedDatabase
from data.db.database import Location, require_driver, stream, version_of
from data.db.shards import Shards
from engine.plugins import installed_games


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
    """Check the settings, database, machine, token and commands.

    It also prints the invite link. It changes nothing, and is safe while the bot runs.
    """
    report = _Report()
    if chosen := _check_settings(report):
        report.token = chosen.token.get_secret_value()
        logs.start(report.token, logging.ERROR)
        location = chosen.location
        if isinstance(location, Address):
            asyncio.run(_check_postgresql(report, location))
        else:
            _check_database(report, chosen)
        if not report.has_failed:
            asyncio.run(_check_running(report, chosen))
        for fault in machine.faults(chosen):
            report.fail("Machine", fault)
        for problem in installed_games().broken:
            report.fail("Game", problem)
        for problem in sources.problems():
            report.fail("Language", problem)
        asyncio.run(_check_discord(report, chosen))
    sys.exit(1 if report.has_failed else 0)


def _check_settings(report: _Report) -> settings.Settings | None:
    try:
        chosen, warnings = settings.load()
    except settings.BadSettings as error:
        report.fail("Settings", str(error))
        return None
    path = envfile.find()
    report.ok("Settings", f"From the environment and {path}" if path else "From the environment")
    for warning in warnings:
        report.note("Settings", warning)
    return chosen


def _check_database(report: _Report, chosen: settings.Settings) -> None:
    path = chosen.database.resolve()
    try:
        version = sqlite_file.version_of(path)
        sqlite_file.check_writable(path)
        if version:
            sqlite_file.check_intact(path)
        else:
            refuse_if_lost(chosen)
    except DamagedDatabase as error:
        report.fail("Database", f"YOZURE_DATABASE: {error} {copies_of(chosen).advice()}")
        return
    except UnusableDatabase as error:
        report.fail("Database", f"YOZURE_DATABASE: {error}")
        return
    if not version:
        report.note("Database", f"{path} will be created by `yozure run`.")
    elif version < migrations.latest():
        report.note("Database", f"{path} will be backed up and upgraded by `yozure run`.")
    else:
        report.ok("Database", f"{path} (schema {version})")
    _check_backups(report, chosen)


def _check_backups(report: _Report, chosen: settings.Settings) -> None:
    copies, is_on = copies_of(chosen), chosen.backup_folder is not False
    if newest := copies.newest_good():
        report.ok("Backup", f"The newest good copy was made {age_of(newest)}: {newest}")
    elif is_on:
        report.note("Backup", f"There is none yet. `yozure run` makes one in {copies.folder}.")
    if not is_on:
        report.note("Backup", "Daily backups are turned off by YOZURE_BACKUP_FOLDER.")
        return
    try:
        copies.in_the_way()
    except (NoRoom, OSError) as error:
        report.fail("Backup", f"No copy can be made in {copies.folder}: {error}.")


async def _check_postgresql(report: _Report, address: Address) -> None:
    try:
        require_driver()
        from data.db.shard_locks import survey

        version, total, free = await survey(address)
    except UnusableDatabase as error:
        report.fail("Database", f"YOZURE_DATABASE_URL: {error}")
        return
    if not version:
        report.note("Database", f"{address} will get its tables from `yozure run`.")
    elif version < migrations.latest():
        report.note("Database", f"{address} will be upgraded by `yozure run`. Back it up first.")
    else:
        report.ok("Database", f"{address} (schema {version})")
    if total and free:
        report.note("Shards", f"No process is serving shard(s) {Shards(total, free)}.")


async def _check_running(report: _Report, chosen: settings.Settings) -> None:
    try:
        is_well, text = await examine(chosen)
    except UnusableDatabase as error:
        is_well, text = False, str(error)
    # No failure, since a host runs this before a start too.
    (report.ok if is_well else report.note)("Bot", text)


async def _check_discord(report: _Report, chosen: settings.Settings) -> None:
    # A bare client, since the bot's own would register its commands as it logs in.
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            application = await connection.log_in(client, chosen)
            report.ok("Token", f"Logs in as {client.user}")
            # The line about the database has said why, if it cannot be read.
            with suppress(UnusableDatabase, StoreError):
                await check_unopened(client, chosen)
            report.ok("Invite", invite_link(application.id))
            for fault in connection.portal_faults(application):
                report.fail("Portal", fault)
            for note in connection.portal_notes(application):
                report.note("Portal", note)
            with connection.explained(chosen):
                async with asyncio.timeout(connection.STEP_TIMEOUT):
                    registered = await registration.registered(client)
            _check_installs(report, application, registered)
            ours = await _our_commands(registration.allows_user_installs(application))
            last_sync = await _last_sync(chosen.location)
            outcome = registration.outcome(last_sync, application.id, ours)
            _check_commands(report, ours, registered, outcome)
            await connection.try_gateway(client, chosen)
            report.ok("Gateway", "Accepts a connection")
        except BadProxy as error:
            report.fail("Proxy", str(error))
        except settings.BadSettings as error:
            report.fail("Token", str(error))
        except connection.Unreachable as error:
            report.fail("Discord", str(error))


def _check_installs(
    report: _Report, application: discord.AppInfo, registered: registration.Commands
) -> None:
    link = registration.install_link(application.id)
    if not registration.allows_user_installs(application):
        report.note(
            "Install",
            "To let people play in group DMs and in any server, tick User Install in the "
            "Developer Portal, under Installation, and restart.",
        )
    elif registration.is_for_users(registered):
        report.ok("Install", link)
    else:
        report.note("Install", f"This works once `yozure run` has started or restarted: {link}")


async def _our_commands(user_installs: bool) -> registration.Commands:
    with TemporaryDirectory(prefix="yozure-") as folder:
        scratch = settings.Settings(database=Path(folder) / "scratch.sqlite3")
        async with open_bot(scratch) as bot, bot:
            await bot.load_cogs()
            return await registration.ours(bot.tree, user_installs)


async def _last_sync(location: Location) -> str | None:
    # The line about the database has said why, if it cannot be read.
    with suppress(UnusableDatabase, StoreError):
        if await version_of(location):
            rows = await asyncio.to_thread(list, stream(location, notes.query(registration.NOTE)))
            return str(rows[0][0]) if rows else None
    return None


def _check_commands(
    report: _Report,
    ours: registration.Commands,
    registered: registration.Commands,
    outcome: str | None,
) -> None:
    differences = "; ".join(registration.differences(ours, registered))
    if outcome:
        report.fail("Commands", f"{outcome}. Restart `yozure run` to try again.")
    elif not differences:
        report.ok("Commands", f"All {len(ours)} are registered")
    elif outcome is None:
        report.note("Commands", "This version's will be registered when `yozure run` starts.")
    else:
        advice = "Start or restart `yozure run`, and let no other program use this token."
        report.fail("Commands", f"{differences}. {advice}")
