"""Telling our PostgreSQL database from others, and bringing it up to date."""

import logging

from data import migrations
from data.db import notes
from data.db.connection import StoreError, UnusableDatabase
from data.db.postgres import PostgresConnection
from data.db.sql import POSTGRESQL
from data.schema import metadata

log = logging.getLogger(__name__)

OLDEST_SERVER = 14
"""The first that can end an idle session, and so free a frozen process's shards."""
_VERSION = "schema"


async def check_server(connection: PostgresConnection) -> None:
    (server,) = await connection.one("SHOW server_version_num")
    if int(server) < OLDEST_SERVER * 10_000:
        raise UnusableDatabase(f"{connection.address} needs PostgreSQL {OLDEST_SERVER} or newer.")


async def check_writable(connection: PostgresConnection) -> None:
    (may,) = await connection.one("SELECT has_schema_privilege(current_schema, 'CREATE')")
    if not may:
        raise UnusableDatabase(f"{connection.address} does not let this user create tables.")


async def table_names(connection: PostgresConnection) -> set[str]:
    rows = await connection.all("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
    return {name for (name,) in rows}


async def version_of(connection: PostgresConnection) -> int:
    """The schema version, 0 for a new database. Changes nothing, and refuses what is not ours."""
    address = connection.address
    names = await table_names(connection)
    if names.isdisjoint(metadata.tables):
        return 0
    version = names >= {"notes", "finishes"} and await notes.read(connection, _VERSION)
    if not version:
        raise UnusableDatabase(f"{address} is not a Yozure database. Name an empty one.")
    if int(version) > migrations.latest():
        raise UnusableDatabase(
            f"{address} was written by a newer Yozure (schema {version}; this one knows up to "
            f"{migrations.latest()}). Upgrade Yozure, or restore a backup."
        )
    return int(version)


async def migrate(connection: PostgresConnection, version: int) -> None:
    """Within a transaction, so that it happens whole or not at all."""
    if version == migrations.latest():
        return
    if version:
        log.info("Upgrading the database to schema %d", migrations.latest())
    try:
        with connection.unhurried():
            await connection.run(migrations.script_from(version, POSTGRESQL))
        await note_version(connection)
    except StoreError as error:
        if not (version and connection.is_open):
            raise
        raise UnusableDatabase(
            f"{connection.address} could not be upgraded, and is as it was: {error}. "
            "The earlier Yozure can still use it."
        ) from None


async def note_version(connection: PostgresConnection) -> None:
    await notes.write(connection, _VERSION, str(migrations.latest()))
