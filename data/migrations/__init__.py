"""The steps from one schema to the next. A database's version is the number that it has had.

The first three are SQLite scripts. Each later one is a module whose `upgrade` calls Alembic's
operations, and serves both databases.
"""

import logging
from functools import cache
from importlib import import_module
from importlib.resources import files
from io import StringIO

from sqlalchemy import ClauseElement, Dialect
from sqlalchemy.schema import CreateIndex, CreateTable

from data.schema import metadata

_FOLDER = files(__package__)
_NAMES = sorted(
    file.name
    for file in _FOLDER.iterdir()
    if file.name[0].isdigit() and file.name.endswith((".sql", ".py"))
)


def latest() -> int:
    return len(_NAMES)


def migrations(dialect: Dialect) -> list[str]:
    """The scripts in order."""
    return [_script(name, dialect) for name in _NAMES]


def script_from(version: int, dialect: Dialect) -> str:
    """What brings a database of this version up to date. A new one has version 0."""
    return "\n".join(migrations(dialect)[version:]) if version else _creation(dialect)


@cache
def _creation(dialect: Dialect) -> str:
    statements: list[ClauseElement] = []
    for table in metadata.sorted_tables:
        statements.append(CreateTable(table))
        statements.extend(map(CreateIndex, table.indexes))
    return "".join(f"{statement.compile(dialect=dialect)};\n" for statement in statements)


def _script(name: str, dialect: Dialect) -> str:
    if name.endswith(".sql"):
        return (_FOLDER / name).read_text(encoding="utf-8")
    # It would say "non-transactional DDL" of a script that we run in a transaction of our own.
    logging.getLogger("alembic").setLevel(logging.WARNING)
    # Alembic takes 6 MB, which a bot with nothing to migrate is spared.
    from alembic.migration import MigrationContext
    from alembic.operations import Operations

    script = StringIO()
    options = {"as_sql": True, "literal_binds": True, "output_buffer": script}
    with Operations.context(MigrationContext.configure(dialect=dialect, opts=options)):
        import_module(f"{__package__}.{name.removesuffix('.py')}").upgrade()
    return script.getvalue()
