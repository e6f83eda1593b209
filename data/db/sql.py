"""SQLAlchemy Core's statements as each driver takes them.

The drivers run them directly: Core's own asyncio layer would treble the cost of a commit.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from sqlalchemy import ClauseElement, Dialect, Table, Text, bindparam, func, literal_column, select
from sqlalchemy import cast as sql_cast
from sqlalchemy import true as always
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.dialects.postgresql import Insert, insert
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

SQLITE: Dialect = sqlite.dialect()
POSTGRESQL: Dialect = postgresql.asyncpg.dialect()  # type: ignore[no-untyped-call]
# Otherwise `WHERE is_void` becomes `WHERE is_void = 1`, which misses its partial index.
SQLITE.supports_native_boolean = True

Statement = ClauseElement | str
"""A string is the database's own SQL, and takes that driver's parameters."""
Parameters = Sequence[object] | Mapping[str, object]


def render(statement: Statement, parameters: Parameters, dialect: Dialect) -> tuple[str, Any]:
    """A statement that is given parameters is compiled once, so keep those in constants."""
    if isinstance(statement, str):
        return statement, parameters
    given = dict(cast(Mapping[str, object], parameters))
    compiled = (_compiled if given else _compiled.__wrapped__)(statement, dialect)
    if compiled.post_compile_params or compiled.literal_execute_params:
        expanded = compiled.construct_expanded_state(given)
        return expanded.statement, expanded.positional_parameters
    values = compiled.construct_params(given, escape_names=False)
    return compiled.string, [values[name] for name in compiled.positiontup or ()]


@lru_cache(maxsize=256)
def _compiled(statement: ClauseElement, dialect: Dialect) -> SQLCompiler:
    return cast(SQLCompiler, statement.compile(dialect=dialect))


def named(names: Iterable[str]) -> dict[str, Any]:
    """For `values`: each column takes the parameter of its name."""
    return {name: bindparam(name) for name in names}


def upsert(table: Table, **values: Any) -> Insert:
    """Insert a row, or set these columns of the one that has its key. Both spell it alike."""
    adding = insert(table).values(values)
    changes = {name: adding.excluded[name] for name in values if name not in table.primary_key}
    return adding.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


def insert_from_json(table: Table) -> Insert:
    """Takes `rows`, a JSON array of arrays. SQLite's `executemany` queues for the GIL each row."""
    rows = _Elements(bindparam("rows", type_=Text)).table_valued("value")
    fields = [
        sql_cast(_Field(rows.c.value, literal_column(str(index))), column.type)
        for index, column in enumerate(table.columns)
    ]
    # Without a WHERE, SQLite would take an ON CONFLICT for the ON of a join.
    return insert(table).from_select(list(table.columns), select(*fields).where(always()))


class JsonObject(FunctionElement[Any]):
    """Keys and values of many rows as one text, since SQLite queues for the GIL each row."""

    inherit_cache = True


@compiles(JsonObject)
def _json_object(element: JsonObject, compiler: SQLCompiler, **options: Any) -> str:
    key, value = (compiler.process(clause, **options) for clause in element.clauses)
    if compiler.dialect is SQLITE:
        return f"json_group_object(CAST({key} AS TEXT), {value})"
    return f"coalesce(json_object_agg({key}, {value})::text, '{{}}')"


class _Elements(FunctionElement[Any]):
    name, inherit_cache = "elements", True


class _Field(FunctionElement[Any]):
    inherit_cache = True


@compiles(_Elements)
def _elements(element: _Elements, compiler: SQLCompiler, **options: Any) -> str:
    (array,) = element.clauses
    if compiler.dialect is SQLITE:
        return compiler.process(func.json_each(array), **options)
    return f"json_array_elements({compiler.process(array, **options)}::json)"


@compiles(_Field)
def _field(element: _Field, compiler: SQLCompiler, **options: Any) -> str:
    array, index = (compiler.process(clause, **options) for clause in element.clauses)
    if compiler.dialect is SQLITE:
        return f"json_extract({array}, '$[{index}]')"
    return f"({array} ->> {index})"
