"""Whom a table names becomes rows.

A table's JSON is read as text: a damaged one must not stop the upgrade, or hide from an erasure.
"""

from alembic import op
from sqlalchemy import Text

from data.schema import Whole, key, part_of, required

# Each gives a table's id and a user's, for every number that follows `{mark}` in `{text}`.
_NUMBERS = {
    "postgresql": """SELECT id, CAST(found[1] AS BIGINT) AS user_id
        FROM tables, regexp_matches({text}, '{mark}(-?[0-9]+){then}', 'g') AS found""",
    "sqlite": """WITH RECURSIVE after (id, rest, is_found) AS (
            SELECT id, CAST({text} AS TEXT), false FROM tables
            UNION ALL
            SELECT id, substr(rest, instr(rest, '{mark}') + length('{mark}')), true
            FROM after WHERE instr(rest, '{mark}'))
        SELECT id, CAST(rest AS INTEGER) AS user_id FROM after
        WHERE is_found AND rest GLOB CAST(rest AS INTEGER) || '{then}*'""",
}
_REMOVED = {
    "postgresql": """substring(body FROM '"removed":([^]]*)')""",
    "sqlite": """substr(body, instr(body, '"removed":'),
        instr(substr(body, instr(body, '"removed":')), ']'))""",
}


def upgrade() -> None:
    op.create_table(
        "table_users",
        key("table_id", Whole, part_of("tables.id")),
        key("user_id", Whole),
        required("role", Text),
        sqlite_with_rowid=False,
    )
    op.create_index("table_users_by_user", "table_users", ["user_id"])
    dialect = op.get_context().dialect.name
    # The first role that a user is found in stands.
    for role, text, mark, then in (
        ("seated", "replace(members, '[', ',')", ",", ""),
        ("left", "body", '"user_id":', ',"name"'),
        ("listed", "body", '"user_id":', ""),
        ("listed", f"replace({_REMOVED[dialect]}, '[', ',')", ",", ""),
    ):
        numbers = _NUMBERS[dialect].format(text=text, mark=mark, then=then)
        op.execute(
            f"INSERT INTO table_users SELECT id, user_id, '{role}' FROM ({numbers}) AS numbers "
            "WHERE true ON CONFLICT DO NOTHING"
        )
    op.drop_column("tables", "members")
